"""Events in words: for speech, and for the log. No card is named that its listener may not see."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.rules.clash import events as e
from game.rules.clash.model import Options, State, owner
from game.rules.clash.report import is_computer, player_name
from game.rules.clash.themes import theme_of
from game.runs.run import AnyRun
from game.ui.text import listed


class Entry(NamedTuple):
    """One action in the log."""

    seat: int
    round: int
    line: str
    brief: str  # the line without its target, for where that does not fit
    detail: str
    played: int | None

    @property
    def text(self) -> str:
        return f"{self.line} {self.detail}" if self.detail else self.line


def _name(options: Options, card: int) -> str:
    return theme_of(options.theme).short_name(options.cards[card])


def _is_you(options: Options, seat: int) -> bool:
    return is_computer(options, 1 - seat)


def _whose(options: Options, seat: int) -> str:
    return "Your" if _is_you(options, seat) else f"{player_name(options, seat)}’s"


def whose_turn(options: Options, seat: int) -> str:
    return f"{_whose(options, seat)} turn."


def _whom(options: Options, seat: int, target: int | None) -> str:
    """The target of this seat's move."""
    if target is not None:
        return _name(options, target)
    if _is_you(options, 1 - seat):
        return "you"
    return "the opponent" if is_computer(options, 1 - seat) else player_name(options, 1 - seat)


def _played(options: Options, event: e.Played, with_target: bool) -> str:
    who, card = player_name(options, event.seat), _name(options, event.card)
    if with_target and options.cards[event.card].aim:
        target = _whom(options, event.seat, event.target)
        return (
            f"{who} overpaid for {card} on {target}."
            if event.overpaid
            else f"{who} played {card} on {target}."
        )
    return f"{who} overpaid for {card}." if event.overpaid else f"{who} played {card}."


def narrate(options: Options, event: e.Event) -> str:
    def who(seat: int) -> str:
        return player_name(options, seat)

    def creature(card: int) -> str:
        return f"{_whose(options, owner(card))} {_name(options, card)}"

    match event:
        case e.TurnBegan(seat, turn, pool):
            return f"{_whose(options, seat)} turn, round {(turn + 1) // 2}, with {pool} to spend."
        # Two players share the speaker and the log, so then no draw is named.
        case e.Drew(seat, card) if _is_you(options, seat):
            return f"You drew {_name(options, card)}."
        case e.Drew(seat):
            return f"{who(seat)} drew a card."
        case e.Offered(seat, cards) if _is_you(options, seat):
            return f"Pick one of {listed([_name(options, card) for card in cards])}."
        case e.Played():
            return _played(options, event, with_target=True)
        case e.Attacked(seat, card, target):
            return f"{_name(options, card)} attacked {_whom(options, seat, target)}."
        case e.Hurt(seat, amount, 0, health):
            return f"{who(seat)} took {amount}: health {max(0, health)}."
        case e.Hurt(seat, amount, blocked, health):
            return f"{who(seat)} blocked {blocked} and took {amount}: health {max(0, health)}."
        case e.Healed(seat, amount, health):
            return f"{who(seat)} healed {amount}: health {health}."
        case e.Braced(seat, _, block):
            return f"{who(seat)} will block {block}."
        case e.Ramped(seat, _, pool):
            return f"{who(seat)} gained a resource: {pool} to spend."
        case e.Promised(seat, refund):
            return f"{who(seat)} will get {refund} back next turn."
        case e.Wounded(one, 0):
            return f"{creature(one.card)} lost its shield."
        case e.Wounded(one, amount):
            return f"{creature(one.card)} took {amount}."
        case e.Boosted(one, _, attack):
            return f"{creature(one.card)} grew to {attack}/{one.health}."
        case e.Mended(one, amount):
            return f"{creature(one.card)} healed {amount}."
        case e.Summoned(one, True):
            return f"{creature(one.card)} was summoned."
        case e.Transformed(card, one):
            return f"{creature(card)} turned into {_name(options, one.card)}."
        case e.Gained(card):
            return f"{who(owner(card))} gained {_name(options, card)}."
        case e.Lost(seat, card):
            return f"{who(seat)} lost {_name(options, card)}."
        case e.Died(card):
            return f"{creature(card)} died."
        case e.Collected(seat, sigil, count, matches) if not count % options.ruleset.match_size:
            return f"{who(seat)} made a {sigil} match: {matches} in all."
        case e.Discarded(card, True):
            return f"{who(owner(card))} discarded {_name(options, card)}."
        case e.Overflowed(seat, excess):
            return f"{who(seat)} must discard {excess}."
        case e.TurnEnded(seat):
            return f"{who(seat)} ended the turn."
        case e.Adjusted(mode, starting):
            return f"New rules: {options.ruleset.win_modes[mode].name}, start {starting}."
    return ""


def entry(before: State, events: Sequence[e.Event]) -> Entry:
    options, seat, first = before.options, before.active, events[0]
    sentences = [sentence for event in events if (sentence := narrate(options, event))]
    if before.phase == "draw" and isinstance(first, e.Drew):
        sentences = [f"{player_name(options, seat)} picked a card."]
    line, *rest = sentences
    if isinstance(first, e.Played):
        brief = _played(options, first, with_target=False)
        return Entry(seat, before.round, line, brief, " ".join(rest), first.card)
    return Entry(seat, before.round, line, line, " ".join(rest), None)


def entries(run: AnyRun, start: int = 0) -> list[Entry]:
    """A run whose moves do not replay has no log."""
    return [entry(move.before, move.events) for move in run.moves(start)] if run.replays else []


def log_text(log: Sequence[Entry]) -> str:
    """The whole log as plain text, oldest first."""
    rounds = groupby(log, key=lambda each: each.round)
    return "\n\n".join(
        "\n".join([f"Round {round}", *(each.text for each in moves)]) for round, moves in rounds
    )
