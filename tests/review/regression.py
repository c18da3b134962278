"""Ridge regression, straight and logistic, by Newton's method."""

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul

Sample = tuple[Mapping[str, float], float]

_RIDGE = 0.5
_STEPS = 9


def fitted(samples: Sequence[Sample], *, is_chance: bool) -> dict[str, float]:
    names = sorted({name for features, _ in samples for name, amount in features.items() if amount})
    rows = [[features.get(name, 0.0) for name in names] for features, _ in samples]
    columns = list(zip(*rows, strict=True))
    weights = [0.0] * len(names)
    for _ in range(_STEPS if is_chance else 1):
        guesses = [sum(map(mul, weights, row)) for row in rows]
        slopes = [1.0] * len(rows)
        if is_chance:
            guesses = [1 / (1 + exp(-max(-30, guess))) for guess in guesses]
            slopes = [guess * (1 - guess) for guess in guesses]
        errors = [target - guess for (_, target), guess in zip(samples, guesses, strict=True)]
        system = []
        for place, column in enumerate(columns):
            scaled = list(map(mul, column, slopes))
            line = [sum(map(mul, scaled, other)) for other in columns]
            line[place] += _RIDGE
            system.append([*line, sum(map(mul, column, errors)) - _RIDGE * weights[place]])
        weights = [weight + step for weight, step in zip(weights, _solved(system), strict=True)]
    return {name: round(weight, 3) for name, weight in zip(names, weights, strict=True)}


def _solved(system: list[list[float]]) -> list[float]:
    """Gauss-Jordan. The ridge keeps every pivot above 0."""
    for place in range(len(system)):
        pivot = [amount / system[place][place] for amount in system[place]]
        system = [[a - line[place] * b for a, b in zip(line, pivot, strict=True)] for line in system]
        system[place] = pivot
    return [line[-1] for line in system]
