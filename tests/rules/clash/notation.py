"""How Card Clash's goldens spell moves and facts.

A card is its name and id, as `scout#3`. A creature is `attack/health/defence`. The seats are `a` and `b`.
"""

from game.rules.clash import (
    RULES,
    AddCard,
    Attack,
    Discard,
    EndTurn,
    ImproveCard,
    KeepDeck,
    Mulligan,
    Options,
    Pick,
    Play,
    RemoveCard,
    SetMode,
    SetResources,
    UsePower,
)

SEATS = ("a", "b")
REWARDS = {"add": AddCard, "improve": ImproveCard, "remove": RemoveCard}


def options(given):
    return Options(**{name: tuple(value) if type(value) is list else value for name, value in given.items()})


def card_name(state, card):
    return f"{state.options.cards[card].id}#{card}"


def names(state, cards):
    return [card_name(state, card) for card in cards]


def read(_state, move):
    word, *rest = move.split()
    cards = [int(name.partition("#")[2]) for name in rest if "#" in name]
    match word:
        case "play":
            return Play(*cards)
        case "overpay":
            return Play(*cards, overpay=True)
        case "attack":
            return Attack(*cards)
        case "discard":
            return Discard(*cards)
        case "pick":
            return Pick(*cards)
        case "end-turn":
            return EndTurn()
        case "set-mode":
            return SetMode(rest[0])
        case "set-resources":
            return SetResources(int(rest[0]))
        case "mulligan":
            return Mulligan(tuple(cards))
        case "power":
            return UsePower(*cards)
        case "add" | "improve" | "remove":
            return REWARDS[word](rest[0])
        case "keep-deck":
            return KeepDeck()
    raise ValueError(f"{move!r} is not a move")


def write(state, action):
    def aimed(word):
        target = "" if action.target is None else f" at {card_name(state, action.target)}"
        return f"{word} {card_name(state, action.card)}{target}"

    match action:
        case Play():
            return aimed("overpay" if action.overpay else "play")
        case Attack():
            return aimed("attack")
        case Discard():
            return f"discard {card_name(state, action.card)}"
        case Pick():
            return f"pick {card_name(state, action.card)}"
        case EndTurn():
            return "end-turn"
        case SetMode():
            return f"set-mode {action.mode}"
        case SetResources():
            return f"set-resources {action.amount}"
        case Mulligan():
            return " ".join(["mulligan", *names(state, action.cards)])
        case UsePower():
            return "power" if action.target is None else f"power at {card_name(state, action.target)}"
        case AddCard() | ImproveCard() | RemoveCard():
            word = next(word for word, kind in REWARDS.items() if isinstance(action, kind))
            return f"{word} {action.card}"
        case KeepDeck():
            return "keep-deck"
    raise ValueError(f"the notation has no word for {type(action).__name__}")


def creature_text(creature):
    shield = " shielded" if creature.shielded else ""
    return f"{creature.attack}/{creature.health}/{creature.defence}{shield} {creature.status}"


def side_facts(state, side):
    return {
        "health": side.health,
        "block": side.block,
        "pool": side.pool,
        "refund": side.refund,
        "energy": side.energy,
        "dealt": side.dealt,
        "sigils": "/".join(map(str, side.sigils)),
        "deck": len(side.deck),
        "hand": names(state, side.hand),
        "offer": names(state, side.offer),
        "power": "used" if side.power_used else "",
        "ramp": len(side.ramp),
        "discards": len(side.discards),
        "board": names(state, [creature.card for creature in side.board]),
    }


def facts(state):
    found = {
        "turn": f"{state.turn} {SEATS[RULES.seat(state)]}",
        "phase": state.phase,
        "mode": state.mode,
        "resources": state.starting_resources,
        "location": "" if state.location is None else card_name(state, state.location),
        "last turn": state.last_turn or "",
        "ending": state.ending.cause if state.ending else "",
        "on offer": [*state.gauntlet.offer] if state.gauntlet else [],
    }
    for seat, side in zip(SEATS, state.sides, strict=True):
        found |= {f"{seat}.{name}": value for name, value in side_facts(state, side).items()}
        found |= {card_name(state, creature.card): creature_text(creature) for creature in side.board}
    # Counting the legal moves pins what guards, prices and combos forbid.
    legal = RULES.actions(RULES.view(state, RULES.seat(state)))
    found["choices"] = sum(isinstance(action, Play | Attack) for action in legal)
    return found


def preview_text(view, _action, preview):
    """Only when health is at stake, to keep the files short. The conformance suite checks the boards."""
    if list(preview.health) == [side.health for side in view.sides]:
        return ""
    return "health {} to {}".format(*preview.health)
