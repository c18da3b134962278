"""What is printed on a card, what its words mean, and what the table says of the duel."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.clash.cards import Card
from game.rules.clash.houses.wording import GLOSSARY
from game.rules.clash.lineup import house_of
from game.rules.clash.model import Creature, Options, State, View, owner
from game.rules.clash.report import is_computer, player_name
from game.rules.clash.ruleset import WinMode
from game.rules.clash.themes import Theme, theme_of
from game.rules.clash.victory import closing_victory
from game.screens.clash.art.looks import Look, look_of
from game.screens.clash.art.printing import Face
from game.screens.clash.cast import look_at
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
HOUSE_TERMS = GLOSSARY
_KINDS = {
    "ultimate": "Ultimate: Paid for with energy.",
    "location": "Location: Rules both sides until another replaces it.",
    "power": "Power: You may use it once a turn.",
}
_STATUS = {"resting": "Just arrived.", "ready": "Ready.", "spent": "Has attacked."}


class CardInfo(NamedTuple):
    """One card of a duel: all that a part of the table needs to draw and describe it."""

    id: int
    card: Card
    face: Face
    look: Look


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
    """At the price that it has now."""
    return _info_at(state, id, state.price(id))


def listed_info(view: View, card_id: str) -> CardInfo:
    """A card in a list or on offer, at its printed price."""
    cards = view.options.cards
    if view.options.ruleset.houses:
        id = cards.dealt_id(card_id, view.seat, 0)  # no card that is dealt is copy 0
    else:
        id = next(id for id, card in cards.items() if card.id == card_id and owner(id) == view.seat)
    return _info_at(view, id, cards[id].cost)


def _info_at(state: State, id: int, cost: int) -> CardInfo:
    options = state.options
    card = options.cards[id]
    look = look_of(card.house) if card.house else look_at(state, owner(id))
    theme = None if options.ruleset.houses else options.theme
    return _info(id, card, cost, look, theme, state.win_mode.by_matches)


@lru_cache(maxsize=256)
def _info(id: int, card: Card, cost: int, look: Look, theme: str | None, has_sigil: bool) -> CardInfo:
    face = printed_house(card, cost) if theme is None else printed(theme_of(theme), card, cost)
    return CardInfo(id, card, face if has_sigil else face._replace(sigil=""), look)


def printed_house(card: Card, cost: int) -> Face:
    stats = card.stats if card.kind == "creature" else None
    title, has_condition = card.title, card.needs is not None
    return Face(
        card.base,
        card.kind,
        "",
        title,
        title,
        cost,
        card.energy,
        stats,
        card.sentences,
        has_condition,
        card.is_improved,
        card.tribe,
    )


def particulars(face: Face) -> str:
    """As in "Creature, 2 attack, 2 health, cost 1, sun sigil."."""
    if face.kind == "rule":
        return "Lasts all duel."
    stats = ", {} attack, {} health".format(*face.stats) if face.stats else ""
    price = f"{face.energy} energy" if face.kind == "ultimate" else f"cost {face.cost}"
    sigil = f", {face.sigil} sigil" if face.sigil else ""
    return f"{face.kind.title()}{stats}, {price}{sigil}."


def terms_of(card: Card) -> tuple[str, ...]:
    """A card's words that have a meaning of their own."""
    return tuple(term for term in (*TERMS, *HOUSE_TERMS) if term in card.terms)


@lru_cache(maxsize=128)
def glossary(card: Card) -> tuple[str, ...]:
    """A line for each of its terms, and for its kind or tribe if that needs one."""
    meanings = TERMS | HOUSE_TERMS
    lines = [f"{term.title()}: {meanings[term]}" for term in terms_of(card)]
    if card.kind in _KINDS:
        lines.append(_KINDS[card.kind])
    if card.tribe:
        lines.append(f"Tribe: {card.tribe}.")
    return tuple(lines)


def resource_name(state: State, seat: int) -> str:
    return "Resources" if house_of(state, seat) else theme_of(state.options.theme).resource


def energy_name(options: Options) -> str:
    return "Charge" if options.ruleset.houses else "Energy"


def shared_rule(state: State) -> int | None:
    """The location, or the rule that a twist brings."""
    if state.options.twist:
        return next((rule for side in state.sides for rule in side.rules[1:]), None)
    return state.location


def stage_labels(state: State) -> tuple[str, ...]:
    """What stands under the round, longest first."""
    if state.gauntlet:
        duels = len(state.options.ruleset.courtiers)
        is_won = bool(state.ending and state.ending.winner == 0)
        return (f"Duel {state.gauntlet.won + 1 - is_won} of {duels}",)
    if not state.options.ruleset.houses:
        return f"{state.phase.title()} phase", state.phase.title()
    if is_computer(state.options, 1):
        return ("Their turn" if state.active else "Your turn",)
    return (player_name(state.options, state.active),)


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


def goal(options: Options, win_mode: WinMode, rival_health: int | None = None) -> str:
    ruleset = options.ruleset
    if win_mode.by_matches:
        return (
            f"Play {ruleset.match_size} cards of one sigil to make a match. "
            f"The first to {options.collection_target} matches wins."
        )
    if win_mode.by_empty_deck:
        return "End a turn with an empty deck and the lead in health to win."
    return f"Bring your opponent’s {rival_health or ruleset.health} health down to zero."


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


def mode_labels(state: State) -> tuple[str, ...]:
    """Ways to name the way to win, longest first. "Health" alone would look like a figure's label."""
    win_mode = state.win_mode
    if win_mode.by_matches or win_mode.by_empty_deck:
        return (win_mode.name,)
    return stage_labels(state) if state.options.ruleset.houses else (f"{win_mode.name} mode",)
