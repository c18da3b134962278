"""Events in words: for speech, and for the log. No card is named that its listener may not see."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.clash import events as e
from game.rules.clash.model import MATCH, MODE_NAMES, Options, State, owner
from game.rules.clash.report import player_name
from game.rules.clash.themes import theme_of
from game.screens.clash.wording import short_name
from game.ui.text import listed


class Entry(NamedTuple):
    """One action in the log."""

    seat: int
    round: int
    line: str
    detail: str
    played: int | None


def _name(options: Options, card: int) -> str:
    return short_name(theme_of(options.theme), options.cards[card])


def _whose(options: Options, seat: int) -> str:
    who = player_name(options, seat)
    return "Your" if who == "You" else f"{who}’s"


def _whom(options: Options, seat: int, target: int | None) -> str:
    return (
        player_name(options, 1 - seat).replace("You", "you").replace("Opponent", "the opponent")
        if target is None
        else _name(options, target)
    )


def narrate(options: Options, event: e.Event) -> str:
    def who(seat: int) -> str:
        return player_name(options, seat)

    def creature(card: int) -> str:
        return f"{_whose(options, owner(card))} {_name(options, card)}"

    # Two players share the speaker and the log, so then no draw is named.
    private = 0 if options.opponent != "human" else None
    match event:
        case e.TurnBegan(seat, turn, pool):
            return f"{_whose(options, seat)} turn, round {(turn + 1) // 2}, with {pool} to spend."
        case e.Drew(seat, card):
            return f"{who(seat)} drew {_name(options, card) if seat == private else 'a card'}."
        case e.Offered(seat, cards) if seat == private:
            return f"Pick one of {listed([_name(options, card) for card in cards])}."
        case e.Played(seat, card, target, overpaid):
            aimed = f" on {_whom(options, seat, target)}" if options.cards[card].aim else ""
            return f"{who(seat)} {'overpaid for' if overpaid else 'played'} {_name(options, card)}{aimed}."
        case e.Attacked(seat, card, target):
            return f"{_name(options, card)} attacked {_whom(options, seat, target)}."
        case e.Hurt(seat, amount, blocked, health):
            stopped = f"blocked {blocked} and " if blocked else ""
            return f"{who(seat)} {stopped}took {amount}: health {max(0, health)}."
        case e.Healed(seat, amount, health):
            return f"{who(seat)} healed {amount}: health {health}."
        case e.Braced(seat, _, block):
            return f"{who(seat)} will block {block}."
        case e.Ramped(seat, _, pool):
            return f"{who(seat)} gained capacity: {pool} to spend."
        case e.Promised(seat, refund):
            return f"{who(seat)} will get {refund} back next turn."
        case e.Wounded(one, amount):
            return f"{creature(one.card)} {f'took {amount}' if amount else 'lost its shield'}."
        case e.Boosted(one):
            return f"{creature(one.card)} grew to {one.attack}/{one.health}."
        case e.Died(card):
            return f"{creature(card)} died."
        case e.Collected(seat, sigil, count, matches) if not count % MATCH:
            return f"{who(seat)} made a {sigil} match: {matches} in all."
        case e.Discarded(card, True):
            return f"{who(owner(card))} discarded {_name(options, card)}."
        case e.Overflowed(seat, excess):
            return f"{who(seat)} must discard {excess}."
        case e.TurnEnded(seat):
            return f"{who(seat)} ended the turn."
        case e.Adjusted(mode, starting):
            return f"New rules: {MODE_NAMES[mode]}, start {starting}."
    return ""


def entry(before: State, events: Sequence[e.Event]) -> Entry:
    options, seat = before.options, before.active
    sentences = [sentence for event in events if (sentence := narrate(options, event))]
    if before.phase == "draw" and isinstance(events[0], e.Drew):
        sentences = [f"{player_name(options, seat)} picked a card."]
    line, *rest = sentences
    played = events[0].card if isinstance(events[0], e.Played) else None
    return Entry(seat, before.round, line.removesuffix("."), " ".join(rest), played)
