"""Events in words: for speech, and for the log. No card is named that its listener may not see."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.rules.clash import events as e
from game.rules.clash.model import Options, State, owner
from game.rules.clash.report import is_computer, player_name
from game.rules.clash.themes import theme_of
from game.rules.phrases import listed
from game.runs.run import AnyRun
from game.ui.text import counted


class Entry(NamedTuple):
    """One action in the log."""

    seat: int
    round: int
    line: str
    brief: str  # the line without its target, for where that does not fit
    detail: str
    card: int | None  # that was played, or that attacked
    events: Sequence[e.Event]

    @property
    def text(self) -> str:
        return f"{self.line} {self.detail}" if self.detail else self.line


def short_name(options: Options, card: int) -> str:
    if options.format != "classic":
        return options.cards[card].title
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
        return short_name(options, target)
    if _is_you(options, 1 - seat):
        return "you"
    return "the opponent" if is_computer(options, 1 - seat) else player_name(options, 1 - seat)


def _has_target(options: Options, event: e.Played | e.PowerUsed) -> bool:
    aim = options.cards[event.card].aim
    return event.target is not None or (aim is not None and aim.opponent)


def _used(options: Options, event: e.PowerUsed, with_target: bool) -> str:
    who, power = player_name(options, event.seat), short_name(options, event.card)
    if with_target and _has_target(options, event):
        return f"{who} used {power} on {_whom(options, event.seat, event.target)}."
    return f"{who} used {power}."


def _played(options: Options, event: e.Played, with_target: bool) -> str:
    who, card = player_name(options, event.seat), short_name(options, event.card)
    if with_target and _has_target(options, event):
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
        return f"{_whose(options, owner(card))} {short_name(options, card)}"

    match event:
        case e.TurnBegan(seat, turn, pool):
            return f"{_whose(options, seat)} turn, round {(turn + 1) // 2}, with {pool} to spend."
        # Two players share the speaker and the log, so then no draw is named.
        case e.Drew(seat, card) if _is_you(options, seat):
            return f"You drew {short_name(options, card)}."
        case e.Drew(seat):
            return f"{who(seat)} drew a card."
        case e.Offered(seat, cards) if _is_you(options, seat):
            return f"Pick one of {listed([short_name(options, card) for card in cards])}."
        case e.Played():
            return _played(options, event, with_target=True)
        case e.Attacked(seat, card, target):
            return f"{short_name(options, card)} attacked {_whom(options, seat, target)}."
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
            return f"{creature(one.card)} grew to {attack} attack, {one.health} health."
        case e.Mended(one, amount):
            return f"{creature(one.card)} healed {amount}."
        case e.Summoned(one, True):
            return f"{creature(one.card)} was summoned."
        case e.Transformed(card, one):
            return f"{creature(card)} turned into {short_name(options, one.card)}."
        case e.Gained(card):
            return f"{who(owner(card))} gained {short_name(options, card)}."
        case e.Lost(seat, card):
            return f"{who(seat)} lost {short_name(options, card)} from the hand."
        case e.Died(card):
            return f"{creature(card)} died."
        case e.Collected(seat, sigil, count, matches) if not count % options.ruleset.match_size:
            return f"{who(seat)} made a {sigil} match: {matches} in all."
        case e.Discarded(card, True):
            return f"{who(owner(card))} discarded {short_name(options, card)}."
        case e.Overflowed(seat, excess):
            return f"{who(seat)} must discard {excess}."
        case e.TurnEnded(seat):
            return f"{who(seat)} ended the turn."
        case e.Adjusted(mode, starting):
            return f"New rules: {options.ruleset.win_modes[mode].name}, start {starting}."
    return _narrate_houses(options, event)


def _narrate_houses(options: Options, event: e.Event) -> str:
    def who(seat: int) -> str:
        return player_name(options, seat)

    match event:
        case e.DuelBegan(number):
            return f"Duel {number}: {options.ruleset.courtiers[number - 1].name}."
        case e.Mulliganed(seat, 0):
            return f"{who(seat)} kept the hand."
        case e.Mulliganed(seat, count):
            return f"{who(seat)} replaced {counted(count, 'card')}."
        case e.PowerUsed():
            return _used(options, event, with_target=True)
        case e.Triggered(card, seat):
            return f"{_whose(options, seat)} {short_name(options, card)} took effect."
        case e.Funded(seat, amount, pool):
            return f"{who(seat)} gained {amount}: {pool} to spend."
        case e.Charged(seat, amount, energy):
            return f"{who(seat)} gained {amount} charge: {energy} in all."
        case e.Shielded(one):
            return f"{_whose(options, owner(one.card))} {short_name(options, one.card)} gained a shield."
        case e.Plundered(seat, card):
            return f"{who(seat)} plundered {short_name(options, card)}."
        case e.Exhausted(seat):
            return f"{who(seat)} had no card to draw."
        case e.RewardOffered(cards):
            offered = listed([options.ruleset.cards[card].title for card in cards])
            return f"You won the duel. Choose your spoils: {offered} are on offer."
        case e.DeckChanged("kept"):
            return "You kept your deck."
        case e.DeckChanged(change, card):
            return f"You {change} {options.ruleset.cards[card].title}."
    return ""


def entry(before: State, events: Sequence[e.Event]) -> Entry:
    options, seat, first = before.options, before.active, events[0]
    sentences = [sentence for event in events if (sentence := narrate(options, event))]
    if before.phase == "draw" and isinstance(first, e.Drew):
        sentences = [f"{player_name(options, seat)} picked a card."]
    line, *rest = sentences
    brief = line
    if isinstance(first, e.Played):
        brief = _played(options, first, with_target=False)
    elif isinstance(first, e.PowerUsed):
        brief = _used(options, first, with_target=False)
    card = first.card if isinstance(first, e.Played | e.PowerUsed | e.Attacked) else None
    round = 0 if before.ending else before.round  # the choice of spoils opens the next duel
    return Entry(seat, round, line, brief, " ".join(rest), card, events)


def entries(run: AnyRun, start: int = 0) -> list[Entry]:
    """A run whose moves do not replay has no log."""
    return [entry(move.before, move.events) for move in run.moves(start)] if run.replays else []


def round_title(round: int) -> str:
    return f"Round {round}" if round else "Before the duel"


def log_text(log: Sequence[Entry]) -> str:
    """The whole log as plain text, oldest first."""
    rounds = groupby(log, key=lambda each: each.round)
    return "\n\n".join(
        "\n".join([round_title(round), *(each.text for each in moves)]) for round, moves in rounds
    )
