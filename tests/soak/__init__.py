"""Long runs that kill, starve and flood the real host. Not part of CI."""
