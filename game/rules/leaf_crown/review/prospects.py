"""How the best bot fares from a position, by curves over a few counts."""

from functools import lru_cache
from itertools import combinations
from math import sqrt

from game.rules.analyst import Features, chance, weighted
from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown.model import View
from game.rules.leaf_crown.review.curves import CURVES
from game.rules.leaf_crown.ruleset import Goal, Ruleset
from game.rules.leaf_crown.tactics import affinity
from game.rules.portable import log

_CARD_IN_DEFENCE = 6  # the value of one, on average


def prospects(view: View, extra_cards: float = 0) -> float:
    """`extra_cards` is a gain that the counts cannot see, such as an heirloom's, as cards in the deck."""
    goal = view.ruleset.goal
    if goal is Goal.SCORE:
        if view.over:
            return view.score
        lasting = chance(weighted(CURVES["classic_survival"], survival_features(view)))
        return view.score + lasting * max(0.0, weighted(CURVES["classic_points"], points_features(view)))
    if view.over:
        return 0.0 if view.royals_left else 1.0
    if goal is Goal.SURVIVAL:
        return chance(weighted(CURVES["usurper"], survival_features(view)))
    to_rest = chance(weighted(CURVES["succession_to_rest"], survival_features(view, extra_cards)))
    if royals_before_rest(view) == view.royals_left:
        return to_rest
    return to_rest * chance(weighted(CURVES["succession_beyond"], later_features(view)))


def royals_before_rest(view: View) -> int:
    every = view.ruleset.rest_every
    return min(view.royals_left, every - len(view.fallen) % every) if every else view.royals_left


def survival_features(view: View, extra_cards: float = 0) -> Features:
    """For lasting until the next rest, or the end."""
    health, threat = _ahead(view.ruleset, view.fallen, view.royal, royals_before_rest(view) - 1)
    health = (health + view.health) / 100
    threat = (threat + view.health * view.enemy.attack) / 1000
    cards = max(0.3, view.deck + len(view.hand) + extra_cards - view.owed / _CARD_IN_DEFENCE)
    # A lead counts for more as the end comes nearer.
    nearness = 1 / sqrt(health + 0.5)
    hand = [view.faces[card] for card in view.hand]
    counts = {
        "base": 1.0,
        "cards": cards / 10,
        "threat": threat,
        "health": health,
        "shield": min(view.shield, 30) / 10,
        "pips": sum([face.rank for face in hand]) / 40,
        "clubs": sum([face.rank for face in hand if face.suit is Suit.CLUBS]) / 10,
        "hearts": min(6, _unspent_hearts(view)) / 4 if view.ruleset.goal is not Goal.SCORE else 0,
    }
    features = {name: amount * nearness for name, amount in counts.items()}
    features |= {"always": 1.0, "log_cards": log(cards), "log_threat": log(threat + 0.05)}
    if view.ruleset.goal is Goal.SUCCESSION:
        features |= {
            "meter": view.meter / 100,
            "combos": sum([affinity(*pair) for pair in combinations(hand, 2)]) / 300,
            "heirlooms": len(view.heirlooms) + bool(view.offer),
            "recruits": len(view.recruits),
            "rounds": min(view.rounds, 4),
            "difficulty": view.options.difficulty - 1,
            "twist": bool(view.options.twist),
        }
    return features


def later_features(view: View) -> Features:
    """For winning, once the next rest is reached."""
    royals = view.royals_left - royals_before_rest(view)
    return {
        "always": 1.0,
        "log_royals": log(royals),
        "difficulty": view.options.difficulty - 1,
        "recruits": len(view.recruits) - len(view.fallen) / 4,
        "twist": bool(view.options.twist),
    }


def points_features(view: View) -> Features:
    """For the points still to come in a run that is won."""
    health, _ = _ahead(view.ruleset, view.fallen, view.royal, view.royals_left - 1)
    left = (health + view.health) / 100
    soon = min(1.0, left / 0.6)  # what is saved up is worth nothing with no time to spend it
    hand = [view.faces[card] for card in view.hand]
    low = [face for face in hand if face.rank <= 4]
    return {
        "always": 1.0,
        "health": left,
        "bounty": (health + view.enemy.health) / 100,
        "meter": view.meter / 100 * soon,
        "cards": min(view.deck + len(hand), 44) / 10 * min(1.0, left / 1.5),
        "shield": min(view.shield, view.ruleset.hardest_blow) / 20 * min(1.0, left / 1.5),
        "owed": view.owed / 10 * soon,
        "low_cards": len(low) * soon,
        "jokers": sum([face.rank == JOKER for face in hand]) * soon,
        "leaves": sum([face.suit is Suit.LEAVES for face in low]) * soon,
        "pairs": min(4, sum([one.rank == other.rank for one, other in combinations(low, 2)])) * soon,
    }


def _unspent_hearts(view: View) -> int:
    faces = view.faces
    spent = sum([faces[card].suit is Suit.HEARTS for card in view.discards])
    return sum([face.suit is Suit.HEARTS for face in faces]) - spent


@lru_cache(maxsize=64)
def _ahead(ruleset: Ruleset, fallen: tuple[int, ...], royal: int, count: int) -> tuple[float, float]:
    """The health of so many more royals, on average, and their health times their attack."""
    health = threat = 0.0
    waves = [wave for wave in ruleset.waves for _ in range(wave.size)]
    for wave in waves[len(fallen) + 1 :][:count]:
        unmet = [ruleset.royals[each] for each in wave.royals if each != royal and each not in fallen]
        health += sum([each.health for each in unmet]) / len(unmet)
        threat += sum([each.health * each.attack for each in unmet]) / len(unmet)
    return health, threat
