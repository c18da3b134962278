"""Jester's Collection, honours and unlocks."""

from functools import cache

from game.rules.jester.model import Options
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.wares import Shelf
from game.rules.phrases import listed
from game.runs import Records
from game.screens.jester import feats, wording
from game.screens.jester.art.courtiers import boss_figure, boss_portrait
from game.screens.jester.art.jesters import double_act_badge, jester_figure
from game.screens.jester.art.twists import challenge_card, costume_card
from game.screens.jester.art.wares import ware_card
from game.screens.progress.declarations import (
    WINS,
    GameProgress,
    Goal,
    Honour,
    Section,
    Thing,
    Unlock,
    card_sized,
    categories_won,
    round_sized,
)

_ANY_WIN = Goal("Win a run of Jester.", WINS)

# fmt: off
HONOURS = (
    Honour("head_still_on", "Head Still On", "executioner-hood", _ANY_WIN),
    Honour("kings_favourite", "The King’s Favourite", "crown",
        Goal("Win Classic at its highest rank.", "won_as_favourite")),
    Honour("eight_figures", "Eight Figures", "abacus",
        Goal("Score 10,000,000 with one hand.", feats.BEST_HAND, 10_000_000)),
    Honour("by_a_whisker", "By a Whisker", "hourglass",
        Goal("Pass an act on your last hand, less than 2% over its target.", feats.WHISKERS)),
    Honour("butterfingers", "Butterfingers", "earth-crack",
        Goal("Shatter 6 cards in one run.", feats.SHATTERED, 6)),
    Honour("faint_praise", "Faint Praise", "spoon",
        Goal("Score 100,000 with a High Card.", feats.BEST_HIGH_CARD, 100_000)),
    Honour("bare_stage", "A Bare Stage", "bar-stool",
        Goal("Pass 3 acts of one run with no jester.", feats.ACTS_ALONE, 3)),
    Honour("card_sharp", "Card Sharp", "gloves",
        Goal("Play a hand that no honest deck could hold.", feats.SECRET_HANDS)),
    Honour("yes_man", "Yes-Man", "fleur-de-lys",
        Goal("Keep 11 of the King’s whims in one run.", feats.WHIMS_KEPT, 11)),
    Honour("unforgiven", "Unforgiven", "skull-signet",
        Goal("Win while the King bears you 2 grudges.", feats.GRUDGES_AT_WIN, 2)),
    Honour("ensemble", "Ensemble", "linked-rings",
        Goal("Have 2 double acts on stage at once.", feats.DOUBLE_ACTS, 2)),
    Honour("mattress_money", "Mattress Money", "shiny-purse", Goal("Hold $100.", feats.MONEY, 100)),
)
# fmt: on

_COSTUMES = {
    "domino": Goal("Play 6 Flushes in one run.", feats.FLUSHES, 6),
    "rags": Goal("Play 4 Straights in one run.", feats.STRAIGHTS, 4),
    "cloth_of_gold": Goal("Hold $50.", feats.MONEY, 50),
    "royal_livery": Goal("Keep 4 of the King’s whims in one run.", feats.WHIMS_KEPT, 4),
    "pantomime_horse": Goal("Discover 3 double acts.", "met:double_act", 3),
    "glass_slippers": Goal("Shatter 2 cards in one run.", feats.SHATTERED, 2),
    "widows_weeds": _ANY_WIN,
}
_CHALLENGES_AT_A_TIME = 3
_CHALLENGES = (  # what opens each batch after the first
    _ANY_WIN,
    Goal("Win a challenge.", "stamped:challenge"),
    Goal("Win 3 different challenges.", "stamped:challenge", 3),
)
_SHELVES = {
    Shelf.MASK: "Buy one, or take it from a pack.",
    Shelf.DECREE: "Buy one, or take it from a pack.",
    Shelf.PROP: "Buy one in the shop.",
    Shelf.SCANDAL: "Cause one, in the Revels.",
}


def _revels() -> Ruleset:
    return Options(mode="revels").ruleset


def _wares(shelf: Shelf) -> tuple[Thing, ...]:
    return tuple(
        Thing(
            f"{shelf}:{ware.id}",
            goods.name,
            wording.rule(goods),
            card_sized(ware_card, goods),
            card_sized(jester_figure, ware.id) if shelf is Shelf.JESTER else None,
        )
        for ware, goods in _revels().goods.items()
        if ware.shelf is shelf
    )


def _costumes() -> tuple[Thing, ...]:
    costumes = _revels().costumes.values()
    return tuple(
        Thing(f"costume:{each.id}", each.name, each.text, card_sized(costume_card, each.id))
        for each in costumes
    )


def _challenges() -> tuple[Thing, ...]:
    return tuple(
        Thing(f"challenge:{each.id}", each.name, each.text, card_sized(challenge_card, each.troupe))
        for each in _revels().challenges.values()
    )


def _double_acts() -> tuple[Thing, ...]:
    ruleset = _revels()
    return tuple(
        Thing(
            f"double_act:{act.id}",
            act.name,
            f"{listed([ruleset.jesters[id].name for id in act.partners])}. {act.text}",
            round_sized(double_act_badge, act.partners),
        )
        for act in ruleset.double_acts.values()
    )


def _bosses() -> tuple[Thing, ...]:
    return tuple(
        Thing(f"boss:{id}", boss.name, boss.text, round_sized(boss_portrait, id), card_sized(boss_figure, id))
        for id, boss in _revels().bosses.items()
    )


@cache
def _sections() -> tuple[Section, ...]:
    return (
        Section("Jesters", "Hire one to meet them.", _wares(Shelf.JESTER)),
        Section("Double acts", "Stand two partners side by side, in the Revels.", _double_acts()),
        Section("Bosses", "Reach a Royal Command to meet one.", _bosses()),
        Section("Costumes", "Wear one for a run of the Revels.", _costumes()),
        Section("Challenges", "Play one to its end.", _challenges()),
        *(Section(wording.SHELVES[shelf], clue, _wares(shelf)) for shelf, clue in _SHELVES.items()),
    )


@cache
def _unlocks() -> tuple[Unlock, ...]:
    costumes = {thing.id: thing for thing in _costumes()}
    goals = [(costumes[f"costume:{id}"], goal) for id, goal in _COSTUMES.items()]
    for place, thing in enumerate(_challenges()[_CHALLENGES_AT_A_TIME:]):
        goals.append((thing, _CHALLENGES[min(place // _CHALLENGES_AT_A_TIME, len(_CHALLENGES) - 1)]))
    return tuple(Unlock(thing.id, thing.name, goal, thing.paint) for thing, goal in goals)


def _from_records(records: Records) -> dict[str, int]:
    return {"won_as_favourite": "favourite" in categories_won(records)}


def _difficulty_of(category: str) -> int:
    """As in "revels-3", or "barefaced-3" for a challenge."""
    level = category.rpartition("-")[2]
    return int(level) if level.isdecimal() else 0


PROGRESS = GameProgress(
    sections=_sections,
    honours=HONOURS,
    unlocks=_unlocks,
    note_event=feats.note_event,
    note_end=feats.note_end,
    from_records=_from_records,
    difficulty_of=_difficulty_of,
    choices="costume",
    choices_title="Wins by costume",
    favourites_title="Favourite jesters",
)
