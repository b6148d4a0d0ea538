"""How fast simulated people react."""

from math import log, sqrt

# The mean and the standard deviation, in milliseconds.
ADULT = (800, 150)
CHILD = (1200, 250)


def reaction_ms(person, chance):
    """Log-normal."""
    mean, deviation = person
    variance = log(1 + (deviation / mean) ** 2)
    return chance.lognormvariate(log(mean) - variance / 2, sqrt(variance))
