"""A review's findings in plain words, for the page and the command line alike."""

from math import fsum

from game.rules.analyst import Measure
from game.rules.review.reviewer import Luck, Moment, Reviewer

# From so many standard deviations upwards.
_LUCK_NAMES = (1.5, "Very lucky"), (0.6, "Lucky"), (-0.6, "Even"), (-1.5, "Unlucky")
_SOUND_PLAY = 0.9  # the accuracy from which a win counts as well played


def amount(measure: Measure, value: float) -> str:
    """The edges are hedged, since a curve cannot know that a thing is certain."""
    if not measure.is_chance:
        return f"{round(value, -1):,.0f} points"
    if 0 < value < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < value < 1 else f"{value:.0%}"


def stake(measure: Measure, moment: Moment) -> str:
    """What lay between a moment's two moves."""
    gap = moment.contrast.gap
    if not measure.is_chance:
        return f"about {amount(measure, gap)}"
    return f"about {max(1, round(100 * gap))} in 100"


def luck_name(luck: Luck) -> str:
    return next((name for least, name in _LUCK_NAMES if luck.deviations >= least), "Very unlucky")


def answer(review: Reviewer, *, is_won: bool) -> str:
    """To "was it me, or the cards?", once the review is done."""
    luck = luck_name(review.luck)
    is_lucky, is_unlucky = luck in ("Lucky", "Very lucky"), luck in ("Unlucky", "Very unlucky")
    if not review.decisions:
        return "There was no decision to judge."
    if not review.faults:
        if is_unlucky and not is_won:
            return "It was the cards. The review found no fault in your play."
        return "Well played. The review found no fault in your play."
    if is_won:
        if review.accuracy >= _SOUND_PLAY:
            return "Well played, and the cards helped." if is_lucky else "Well played. You earned this one."
        return "The cards helped, and there was more to be had." if is_lucky else "There was more to be had."
    cost = fsum([fault.contrast.gap for fault in review.faults])
    misfortune = -review.luck.total if is_unlucky else 0
    if misfortune > cost:
        return "It was more the cards than you."
    if 2 * misfortune > cost:
        return "It was some of each."
    return "It was more you than the cards."
