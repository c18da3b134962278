"""All that happened in the other side's turn, gathered so that it can be taken in at a glance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.clash import events as e
from game.rules.clash.model import View, owner
from game.rules.phrases import listed
from game.screens.clash.cast import sitter_at
from game.screens.clash.narration import Entry, short_name
from game.ui.text import counted


class Recap(NamedTuple):
    cards: tuple[int, ...]  # those played, and the power if it was used
    tellings: tuple[str, ...]  # the whole turn in words, from the fullest to the briefest
    health: tuple[int, int]  # what each seat's changed by
    wounds: tuple[tuple[int, int], ...]  # creatures, and the damage that each took
    arrivals: tuple[int, ...]


def recap_of(view: View, log: Sequence[Entry]) -> Recap | None:
    """None unless the viewer has only just got the turn back."""
    events = _since_our_turn(view.seat, log)
    if not any(isinstance(event, e.TurnEnded) for event in events):
        return None
    health = [0, 0]
    wounds: Counter[int] = Counter()
    cards, arrivals = [], []
    for event in events:
        match event:
            case e.Played() | e.PowerUsed():
                cards.append(event.card)
            case e.Hurt(seat, amount):
                health[seat] -= amount
            case e.Healed(seat, amount):
                health[seat] += amount
            case e.Wounded(creature, amount):
                wounds[creature.card] += amount
            case e.Summoned(creature) | e.Transformed(_, creature):
                arrivals.append(creature.card)
    tellings = tuple(" ".join(_sentences(view, events, health, detail)) for detail in (2, 1, 0))
    return Recap(tuple(cards), tellings, (health[0], health[1]), (*wounds.items(),), tuple(arrivals))


def _since_our_turn(seat: int, log: Sequence[Entry]) -> list[e.Event]:
    """With what the end of our own turn set off, and the start of this one."""
    start = len(log)
    while start and log[start - 1].seat != seat:
        start -= 1
    ours = log[start - 1].events if start else ()
    ends = [place for place, event in enumerate(ours) if isinstance(event, e.TurnEnded)]
    handed_over = ours[ends[0] + 1 :] if ends else ()
    return [*handed_over, *(event for entry in log[start:] for event in entry.events)]


def _sentences(view: View, events: Sequence[e.Event], health: Sequence[int], detail: int) -> Iterator[str]:
    """At `detail` 2 everything is named, at 1 only what was played or lost, and at 0 nothing."""
    ours, rival = view.seat, sitter_at(view, 1 - view.seat).name

    def named(cards: Sequence[int], noun: str, least_detail: int) -> str:
        if detail < least_detail:
            return counted(len(cards), noun)
        names = Counter(short_name(view.options, card) for card in cards)
        return listed([name if count == 1 else f"{name}\u00a0×{count}" for name, count in names.items()])

    deeds = []
    if played := [event.card for event in events if isinstance(event, e.Played)]:
        deeds.append(f"played {named(played, 'card', 1)}")
    if used := [event.card for event in events if isinstance(event, e.PowerUsed)]:
        deeds.append(f"used {named(used, 'power', 1)}")
    if attackers := [event.card for event in events if isinstance(event, e.Attacked)]:
        deeds.append(f"attacked with {named(attackers, 'creature', 2)}" if detail else "attacked")
    yield f"{rival} {', and '.join(deeds) if detail else listed(deeds)}." if deeds else f"{rival} passed."

    dead = [event.card for event in events if isinstance(event, e.Died)]
    for seat, who in (ours, "You"), (1 - ours, "They"):
        losses = []
        if creatures := [card for card in dead if owner(card) == seat]:
            losses.append(named(creatures, "creature", 1))
        if health[seat] < 0:
            losses.append(f"{-health[seat]} health")
        if losses and (detail or seat == ours):
            yield f"{who} lost {', and '.join(losses)}."
        if health[seat] > 0 and detail:
            yield f"{who} gained {health[seat]} health."
    if discarded := [event.card for event in events if isinstance(event, e.Lost) and event.seat == ours]:
        yield f"You had to discard {named(discarded, 'card', 1)}."
    if taken := [event.card for event in events if isinstance(event, e.Plundered) and event.seat != ours]:
        yield f"They plundered {named(taken, 'card', 1)}."
