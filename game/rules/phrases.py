"""Wording that the rules and the screens share."""

from collections.abc import Sequence


def listed(names: Sequence[str]) -> str:
    """As in "A, B and C"."""
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"
