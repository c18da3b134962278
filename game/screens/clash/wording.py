"""What is printed on a card, and what its words mean."""

from functools import lru_cache

from game.rules.clash.cards import Card, Effect
from game.rules.clash.model import HEALTH, MATCH, Creature, Mode, State
from game.rules.clash.themes import Theme, theme_of
from game.screens.clash.art.printing import Face

KEYWORDS = {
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
_NEEDS = {"creature": "if ally", "two_creatures": "if 2 allies", "discard": "if discard"}
_STATUS = {"resting": "Just arrived.", "ready": "Ready.", "spent": "Has attacked."}


def _gist(effect: Effect) -> str:
    verb, amount, aim = effect
    match verb:
        case "damage" if aim in ("enemy_creatures", "everyone"):
            return f"{amount} to {'all' if aim == 'everyone' else 'foes'}"
        case "damage":
            return {"enemy": f"{amount} to any", "enemy_creature": f"Wound {amount}"}.get(
                aim, f"Deal {amount}"
            )
        case "boost":
            return f"{'All ' * (aim == 'allies')}+{amount}/+{amount}"
        case "destroy":
            return "Destroy"
        case "ramp":
            return f"+{amount} a turn"
    return f"{verb.title()} {amount}"


def short_name(theme: Theme, card: Card) -> str:
    """Without the theme's own name in front."""
    return theme.names.get(card.id) or theme.name(card).removeprefix(f"{theme.title} ")


def printed(theme: Theme, card: Card, cost: int) -> Face:
    law = card.law
    gist = [
        *(keyword.title() for keyword in card.keywords),
        *([f"+{law.attack} attack"] if law and law.attack else ()),
        *([f"Costs −{law.discount}"] if law and law.discount else ()),
        *(f"{_gist(effect)}/turn" for effect in (law.each_turn if law else ())),
        *map(_gist, card.on_play),
        *(word for effect in card.on_death for word in ("On death", _gist(effect))),
        *(["Overpay"] if card.overpay else ()),
    ]
    stats = card.stats if card.kind == "creature" else None
    title = card.id, card.kind, card.sigil, theme.name(card), short_name(theme, card)
    condition = _NEEDS[card.needs] if card.needs else ""
    return Face(*title, cost, card.energy, stats, card.text, tuple(gist), condition)


def face_of(state: State, id: int) -> Face:
    return _face(state.options.theme, state.options.cards[id], state.price(id))


@lru_cache(maxsize=128)
def _face(theme: str, card: Card, cost: int) -> Face:
    return printed(theme_of(theme), card, cost)


def particulars(face: Face) -> str:
    """As in "Creature 2/2, cost 1, sun sigil"."""
    stats = " {}/{}".format(*face.stats) if face.stats else ""
    price = f"{face.energy} energy" if face.energy else f"cost {face.cost}"
    return f"{face.kind.title()}{stats}, {price}, {face.sigil} sigil"


def without_keywords(card: Card) -> str:
    """Its text, less the words that its glossary begins with."""
    return card.text.split(". ", len(card.keywords))[-1] if card.text.count(".") > len(card.keywords) else ""


def glossary(card: Card) -> list[str]:
    """A line for each of a card's words that has a meaning of its own."""
    lines = [f"{word.title()}: {meaning}" for word, meaning in KEYWORDS.items() if word in card.text.lower()]
    return [*lines, _KINDS[card.kind]] if card.kind in _KINDS else lines


def creature_state(state: State, creature: Creature) -> str:
    """As in "2 attack, 1 of 2 health. Ready."."""
    status = f" {_STATUS[creature.status]}" if creature in state.sides[state.active].board else ""
    shield = " Shielded." * creature.shielded
    attack = creature.attack + state.law.attack
    return f"{attack} attack, {creature.health} of {creature.defence} health.{shield}{status}"


def goal(mode: Mode, target: int) -> str:
    return {
        "health": f"Bring your opponent’s {HEALTH} health down to zero.",
        "collection": f"Play {MATCH} cards of one sigil to make a match. The first to {target} matches wins.",
        "sudden_death": "End a turn with an empty deck and the lead in health to win.",
    }[mode]
