"""The chance of winning a duel, from the bots' own rating of it as the opponent's turn begins."""

from game.rules.analyst import Features, chance, weighted
from game.rules.clash import lineup
from game.rules.clash.bots.houses.appraisal import evaluate
from game.rules.clash.bots.houses.sorting import deck_strength
from game.rules.clash.bots.judge import outlook
from game.rules.clash.model import View
from game.rules.clash.review.curves import CURVES

_CARDS_IN_A_DUEL = 8  # that a side plays, about
_SLIGHT_LEAD = 1.5  # each point of a lead counts for more up to here
_GREATEST_LEAD = 6.0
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
    return view.options.format


def features(view: View, extra_rating: float = 0) -> Features:
    options = view.options
    rating = evaluate(view, view.seat) if options.ruleset.houses else outlook(view, view.seat)
    lead = (rating + extra_rating) / 100
    lead = max(-_GREATEST_LEAD, min(_GREATEST_LEAD, lead))
    ours, theirs = view.sides[view.seat], view.sides[1 - view.seat]
    early = 1 - min(view.round, _LONGEST) / _LONGEST
    found = {
        "lead": lead,
        "slight_lead": max(-_SLIGHT_LEAD, min(_SLIGHT_LEAD, lead)),
        "early_lead": lead * early,
        "early": early,
        "health": (ours.health - theirs.health) / 10,
        "first": (view.first == view.seat) * early,
    }
    if view.gauntlet:
        duel = f"duel_{view.gauntlet.won + 1}"
        difficulty = (options.difficulty - 1) / 7
        return found | {duel: 1, f"early_in_{duel}": early, options.house: 1, "difficulty": difficulty}
    if options.twist:
        return found | {"twist": 1, f"twist_{options.twist}": 1}
    opponent: str = "hard" if options.opponent == "human" else options.opponent
    if not options.ruleset.houses:
        return found | {opponent: 1, f"in_{view.mode}": 1, f"lead_in_{view.mode}": lead}
    houses = options.house, options.rival_house
    return found | {opponent: 1, houses[view.seat]: 1, f"against_{houses[1 - view.seat]}": 1}
