"""A result in words, to share."""

from game.rules.protocol import Outcome
from game.runs.run import AnyRun

_RESULTS = {"won": "Won with {score:,}", "lost": "Lost with {score:,}", "drawn": "Drawn with {score:,}"}


def result_text(run: AnyRun, result: Outcome, streak: int = 0) -> str:
    """A line that gives nothing of the deal away."""
    deal = f"daily deal {run.daily}" if run.daily else f"seed {run.seed}"
    title = f"Velvet Court: {run.rules.title}, {deal}"
    parts = [
        f"{title} (practice)" if run.practice else title,
        _RESULTS[result.result].format(score=result.score),
    ]
    if streak > 1:
        parts.append(f"{streak} days in a row")
    return " · ".join(parts)
