"""Jester: poker hands for chips × mult, through 24 acts at a masked court."""
