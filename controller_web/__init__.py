"""The phone's and the TV's pages. `node build.mjs` bundles them into `DIST`."""

from pathlib import Path

DIST = Path(__file__).parent / "dist"
