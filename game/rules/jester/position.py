"""Scoring a position described in words, as the command line and tests do."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from game.rules.cards import split_cards
from game.rules.jester.actions import Play
from game.rules.jester.cards import read
from game.rules.jester.classic import CLASSIC
from game.rules.jester.hands import MAX_PLAYED, Hand
from game.rules.jester.luck import Dice
from game.rules.jester.model import Options, View
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.scoring import Scorer
from game.rules.jester.tally import Tally
from game.rules.jester.wares import Owned
from game.rules.rng import stream

T = TypeVar("T")

_LARGEST = 10**6
_MAX_LISTED = 12


def score(
    cards: str,
    *,
    held: str = "",
    jesters: Iterable[str] = (),
    levels: Mapping[str, int] | None = None,
    boss: str | None = None,
    money: int = 0,
    hands: int = CLASSIC.base.hands - 1,
    discards: int = CLASSIC.base.discards,
    seed: str = "",
    mode: str = "classic",
    favour: int = 0,
) -> Tally:
    """Score `cards` ("KS KD:glass 9C"), or raise `ValueError` saying what is wrong with the position.

    A jester is its id, or "id=counter". `levels` is by hand id: {"pair": 3}. `hands` are those left
    after this play. The draw pile is empty, nothing was played before, and chance follows `seed`.
    In the Revels a card may have a seal, as "KD:glass:ribbon", and a jester a finish, as "cupid=3:gilt".
    """
    options = Options(mode=mode)
    ruleset = options.ruleset
    played, kept = split_cards(cards), split_cards(held)
    _within("the number of cards played", len(played), 1, MAX_PLAYED)
    _within("the number of cards held", len(kept), 0, _MAX_LISTED)
    troupe = tuple(_owned(ruleset, word) for word in jesters)
    _within("the number of jesters", len(troupe), 0, _MAX_LISTED)
    by_id = {hand.id: hand for hand in Hand}
    raised = {_named("hand", by_id, name): _within("a level", n, 1) for name, n in (levels or {}).items()}
    words = enumerate(played + kept)
    deck = tuple(read(word, place, ruleset.enhancements, ruleset.seals) for place, word in words)
    view = View(
        options,
        favour=_within("favour", favour, 0, ruleset.max_favour),
        money=_within("money", money, -_LARGEST),
        hands=_within("hands", hands) + 1,
        discards=_within("discards", discards),
        jesters=troupe,
        levels=tuple(raised.get(hand, 1) for hand in Hand),
        cards=deck,
        hand=tuple(range(len(deck))),
    )
    if boss is not None:
        rule = _named("boss", ruleset.bosses, _as_id(boss).removeprefix("the_"))
        view = replace(view, act=len(ruleset.audiences) - 1, bosses=(rule.id,))
        if rule.only_hands is not None:
            view = replace(view, hands=rule.only_hands)
        if rule.only_discards is not None:
            view = replace(view, discards=rule.only_discards)
    dice = Dice(stream(seed, "jester"), view, "play")
    return Scorer(view, dice).tally(Play(view.hand[: len(played)]))


def _as_id(typed: str) -> str:
    """People may type "Mask-Maker" for mask_maker."""
    return typed.lower().replace(" ", "_").replace("-", "_")


def _owned(ruleset: Ruleset, word: str) -> Owned:
    if ruleset.finishes and ":" in word:
        rest, _, finish = word.rpartition(":")
        return replace(_unfinished(ruleset, rest), finish=_named("finish", ruleset.finishes, finish).id)
    return _unfinished(ruleset, word)


def _unfinished(ruleset: Ruleset, word: str) -> Owned:
    name, equals, counter = word.partition("=")
    jester = _named("jester", ruleset.jesters, name)
    if not equals:
        return Owned(jester.id, jester.counter)
    if not (counter.isascii() and counter.isdigit() and len(counter) <= len(str(_LARGEST))):
        raise ValueError(f"{jester.id}'s counter should be from 0 to {_LARGEST:,}, not {counter[:40]!r}")
    return Owned(jester.id, _within("a counter", int(counter)))


def _named(kind: str, known: Mapping[str, T], name: str) -> T:
    wanted = _as_id(name.strip())
    if wanted not in known:
        alike = [each for each in known if len(known) <= len(Hand) or wanted[:3] in each][: len(Hand)]
        raise ValueError(f"there is no {kind} {name[:40]!r}" + (f": try {', '.join(alike)}" if alike else ""))
    return known[wanted]


def _within(what: str, number: int, least: int = 0, most: int = _LARGEST) -> int:
    if not least <= number <= most:
        raise ValueError(f"{what} should be from {least:,} to {most:,}, not {number:,}")
    return number
