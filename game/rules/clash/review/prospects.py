"""The chance of winning a duel, from the bots' own rating of it as the opponent's turn begins."""

from game.rules.analyst import Features, chance, weighted
from game.rules.clash import lineup
from game.rules.clash.bots.houses.appraisal import evaluate
from game.rules.clash.bots.houses.sorting import deck_strength
from game.rules.clash.bots.judge import outlook
from game.rules.clash.model import View
from game.rules.clash.review.curves import CURVES

_CARDS_IN_A_DUEL = 8  # that a side plays, about
_LONGEST = 10  # rounds, after which one is much like another


def prospects(view: View, *, counts_deck: bool = False) -> float:
    """`counts_deck` is for comparing two decks, whose difference a few turns would not show."""
    if view.ending:
        winner = view.ending.winner
        return 0.5 if winner is None else float(winner == view.seat)
    deck = (
        _CARDS_IN_A_DUEL * deck_strength(view, lineup.deck_list(view, view.seat)) / 100 if counts_deck else 0
    )
    return chance(weighted(CURVES[curve_name(view)], features(view, deck)))


def curve_name(view: View) -> str:
    return "houses" if view.options.ruleset.houses else "classic"


def features(view: View, extra_rating: float = 0) -> Features:
    options = view.options
    rating = evaluate(view, view.seat) if options.ruleset.houses else outlook(view, view.seat)
    lead = max(-6.0, min(6.0, (rating + extra_rating) / 100))
    ours, theirs = view.sides[view.seat], view.sides[1 - view.seat]
    early = 1 - min(view.round, _LONGEST) / _LONGEST
    opponent: str = "hard" if options.opponent == "human" else options.opponent
    if view.gauntlet or options.twist:
        opponent = "courtier"
    return {
        "lead": lead,
        "early": early,
        "health": (ours.health - theirs.health) / 10,
        "first": (view.first == view.seat) * early,
        opponent: 1.0,
        "duel": view.gauntlet.won / 6 if view.gauntlet else 0,
        "difficulty": (options.difficulty - 1) / 7,
        "twist": bool(options.twist),
    }
