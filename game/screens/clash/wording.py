"""What is printed on a card, what its words mean, and what the table says of the duel."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.clash.cards import Card
from game.rules.clash.model import Creature, Options, State, owner
from game.rules.clash.ruleset import WinMode
from game.rules.clash.themes import Theme, theme_of
from game.rules.clash.victory import closing_victory
from game.screens.clash.art.printing import Face
from game.ui.text import counted

TERMS = {
    "guard": "Enemies must attack it first.",
    "haste": "It can attack on the turn it is played.",
    "shield": "It ignores the first damage it takes.",
    "drain": "Its damage heals its owner.",
    "deadly": "It destroys any creature that it damages.",
    "block": "Stops that much damage to you until your next turn.",
    "capacity": "The resources you get each turn. You also gain 1 at once.",
    "overpay": "You may pay that much more for the bonus.",
    "refund": "Extra resources on your next turn.",
}
_KINDS = {
    "ultimate": "Ultimate: Paid for with energy.",
    "location": "Location: Rules both sides until another replaces it.",
}
_STATUS = {"resting": "Just arrived.", "ready": "Ready.", "spent": "Has attacked."}


class CardInfo(NamedTuple):
    """One card of a duel: all that a part of the table needs to draw and describe it."""

    id: int
    card: Card
    face: Face


def printed(theme: Theme, card: Card, cost: int) -> Face:
    stats = card.stats if card.kind == "creature" else None
    name, short_name = theme.name(card), theme.short_name(card)
    has_condition = card.needs is not None
    return Face(
        card.id,
        card.kind,
        card.sigil,
        name,
        short_name,
        cost,
        card.energy,
        stats,
        card.sentences,
        has_condition,
    )


def info_of(state: State, id: int) -> CardInfo:
    return _info(id, state.options.theme, state.options.cards[id], state.price(id))


@lru_cache(maxsize=256)
def _info(id: int, theme: str, card: Card, cost: int) -> CardInfo:
    return CardInfo(id, card, printed(theme_of(theme), card, cost))


def particulars(face: Face) -> str:
    """As in "Creature 2/2, cost 1, sun sigil."."""
    stats = " {}/{}".format(*face.stats) if face.stats else ""
    price = f"{face.energy} energy" if face.energy else f"cost {face.cost}"
    return f"{face.kind.title()}{stats}, {price}, {face.sigil} sigil."


@lru_cache(maxsize=128)
def glossary(card: Card) -> tuple[str, ...]:
    """A line for each of a card's words that has a meaning of its own."""
    lines = [f"{term.title()}: {meaning}" for term, meaning in TERMS.items() if term in card.terms]
    if card.kind in _KINDS:
        lines.append(_KINDS[card.kind])
    return tuple(lines)


def creature_state(creature: Creature, attack: int, is_its_turn: bool) -> str:
    """As in "2 attack, 1 of 2 health. Ready."."""
    sentences = [f"{attack} attack, {creature.health} of {creature.defence} health."]
    if creature.shielded:
        sentences.append("Shielded.")
    if is_its_turn:
        sentences.append(_STATUS[creature.status])
    return " ".join(sentences)


def is_its_turn(state: State, creature: Creature) -> bool:
    return owner(creature.card) == state.active


def goal(options: Options, win_mode: WinMode) -> str:
    ruleset = options.ruleset
    if win_mode.by_matches:
        return (
            f"Play {ruleset.match_size} cards of one sigil to make a match. "
            f"The first to {options.collection_target} matches wins."
        )
    if win_mode.by_empty_deck:
        return "End a turn with an empty deck and the lead in health to win."
    return f"Bring your opponent’s {ruleset.health} health down to zero."


def turns_left(state: State) -> int | None:
    """With this one. None unless the duel is counting down."""
    if state.ending:
        return None
    if closing_victory(state):
        return 1
    # Where an empty deck wins, any turn may be the last, so a count would mislead.
    if state.last_turn is None or state.win_mode.by_empty_deck:
        return None
    return state.last_turn - state.turn + 1


def countdown(turns: int) -> tuple[str, ...]:
    """Ways to say it, longest first."""
    if turns == 1:
        return "Last turn", "Last"
    return f"{counted(turns, 'turn')} left", f"{turns} left", str(turns)


def mode_labels(win_mode: WinMode) -> tuple[str, ...]:
    """Ways to name it, longest first. "Health" alone would look like a figure's label."""
    if win_mode.by_matches or win_mode.by_empty_deck:
        return (win_mode.name,)
    return f"{win_mode.name} mode", win_mode.name
