"""Logarithms and powers that come out the same, to the last bit, on every machine.

A bot's choice can turn on that bit, and the `math` module leaves it to the platform's C library.
These use only arithmetic that IEEE 754 defines exactly, and are good to about eight digits.
For the same reason a bot adds floats with `math.fsum`: `sum` rounds differently from Python 3.12 on.
"""

from math import frexp, ldexp

_LOG_OF_2 = 0.6931471805599453
_ROOT_OF_HALF = 0.7071067811865476


def log(number: float) -> float:
    """The natural logarithm of a number above 0."""
    fraction, doublings = frexp(number)
    if fraction < _ROOT_OF_HALF:  # the series is shortest near 1
        fraction *= 2
        doublings -= 1
    step = (fraction - 1) / (fraction + 1)
    square = step * step
    series = 2 + square * (2 / 3 + square * (2 / 5 + square * (2 / 7 + square * (2 / 9))))
    return doublings * _LOG_OF_2 + step * series


def exp(number: float) -> float:
    doublings = round(number / _LOG_OF_2)
    rest = number - doublings * _LOG_OF_2
    tail = 1 / 24 + rest * (1 / 120 + rest * (1 / 720 + rest / 5040))
    return ldexp(1 + rest * (1 + rest * (1 / 2 + rest * (1 / 6 + rest * tail))), doublings)


def power(base: float, exponent: float) -> float:
    """Of a base and an exponent that are not below 0."""
    if exponent == 1 or base == 1:
        return base
    if base <= 0:
        return 0.0 if exponent else 1.0
    return exp(exponent * log(base))
