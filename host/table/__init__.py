"""The party and its match. No I/O: a message and the time go in, letters and errands come out.

Every time here is in milliseconds.
"""
