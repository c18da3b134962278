"""Which of his lines the King says after a move. It depends on the run alone, so a reload hears the same."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from game.rules.jester import events
from game.rules.jester.events import Event
from game.rules.jester.model import Phase, View
from game.rules.jester.tally import Tally
from game.rules.jester.wares import Shelf
from game.screens.jester.script import KING
from game.screens.jester.wording import Feat, feat_of
from game.ui.text import figure

_PRAISE = {Feat.PASS: "pass", Feat.BRAVO: "bravo", Feat.OVATION: "ovation", Feat.PANDEMONIUM: "pandemonium"}
_PLAIN = 10**7  # a longer number would not fit his bubble


class Heckle(NamedTuple):
    text: str = ""
    face: str = ""  # with none, he shows his mood
    line: str = ""  # as the script has it


def pick(lines: Sequence[str], seed: str) -> list[str]:
    """The lines in the order that this run hears them."""
    first = sum(place * ord(sign) for place, sign in enumerate(seed, 1)) % len(lines)
    return [*lines[first:], *lines[:first]]


def opening(seed: str) -> Heckle:
    return _unsaid(["opening"], {}, (), seed)


def heckle(
    before: View, told: Sequence[Event], after: View, said: Collection[str], seed: str
) -> Heckle | None:
    """None if the move gives him no reason to stop saying what he was."""
    names = {"venue": after.ruleset.venues[: after.venue][-1], "boss": after.venue_boss.name}
    topics: list[str] = []
    if after.wager and any(isinstance(event, events.ActBegan) for event in told):
        speech = after.ruleset.whims[after.wager.whim].speech
        if speech not in said:
            return Heckle(speech, "sly", speech)
    for event in told:
        match event:
            case events.Played(tally, score):
                need = figure(before.target - score, _PLAIN)
                names |= {"hand": tally.hand.title, "score": figure(tally.score, _PLAIN), "need": need}
                topics += _of_a_hand(before, tally, score, after)
            case events.Discarded():
                topics.append("discard" if after.discards else "no_discards")
            case events.ActBegan():
                topics.append("finale" if after.boss.final else "boss" if after.boss.id else "audience")
            case events.Hired(jester, None) if before.phase is Phase.SHOP:
                names["jester"] = after.ruleset.name_of(jester.source)
                topics.append("hired")
            case events.Sold(ware) if ware.shelf is Shelf.JESTER:
                names["jester"] = after.ruleset.goods[ware].name
                topics.append("sold")
            case events.WhimDeclined():
                topics.append("declined")
            case _ if news := _news(event, before, after):
                topics.insert(0, news)
    if topics:
        return _unsaid(topics, names, said, seed)
    # What he was saying may have counted the score to go, the hands or the discards.
    is_stale = (before.target, before.hands, before.discards) != (after.target, after.hands, after.discards)
    return Heckle() if is_stale else None


def _news(event: Event, before: View, after: View) -> str | None:
    """What matters more than anything before it in the move."""
    match event:
        case events.WhimAccepted() if not after.ruleset.whims_are_orders:
            return "accepted"
        case events.WhimKept():
            return "kept"
        case events.WhimBroken():
            return "broken" if len(after.grudges) > len(before.grudges) else "pardoned"
        case events.DoubleActFormed():
            return "double_act"
        case events.ScandalBroke():
            return "scandal"
        case events.ActWon(phase=Phase.TRIUMPH):
            return "triumph"
        case events.Ended() if len(after.scores) == after.act:
            return "defeat"
    return None


def _of_a_hand(before: View, tally: Tally, score: int, after: View) -> Iterator[str]:
    target = before.target
    if score >= target:
        feat = feat_of(score, target)
        is_close = score * 4 < target * 5
        if is_close and before.hands == 1 and before.made and not _is_encore(before):
            yield "reprieve"
        yield _PRAISE[feat]
    elif tally.void:
        yield "void"
    elif after.hands == 1:
        yield "last_encore" if _is_encore(before) else "last_hand"
    elif score * 5 >= target * 4:
        yield "close"
    elif tally.score * 8 < target:
        yield "feeble"
    if not tally.void:
        yield tally.hand.id
        if score < target:
            yield "middling"


def _is_encore(view: View) -> bool:
    """In which no head is at stake."""
    return view.act >= view.ruleset.acts


def _unsaid(topics: Sequence[str], names: dict[str, str], said: Collection[str], seed: str) -> Heckle:
    """He would rather be silent than repeat himself."""
    for topic in filter(KING.__contains__, topics):
        face, *lines = KING[topic]
        for line in pick(lines, seed):
            if line not in said:
                return Heckle(line.format(**names), face, line)
    return Heckle()
