"""How Leaf Crown's goldens spell moves and facts. A card is `7H` or `AL`, and the jokers `JK1` and `JK2`."""

from game.rules.leaf_crown import CARDS, ROYALS, RULES, Discard, Mode, Options, Play

LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
FIRST_JOKER = 50


def options(given):
    if "mode" in given:
        given = {**given, "mode": Mode(given["mode"])}
    return Options(**given)


def face(card):
    return f"{LETTERS.get(card.rank, card.rank)}{card.suit[0].upper()}"


def card_name(card):
    return face(CARDS[card]) if CARDS[card].rank else f"JK{card - FIRST_JOKER + 1}"


def read(state, move):
    word, *names = move.split()
    in_hand = {card_name(card): card for card in RULES.view(state, 0).hand}
    kind = {"play": Play, "discard": Discard}[word]
    return kind(tuple(in_hand[name] for name in names))


def write(_state, action):
    word = {Play: "play", Discard: "discard"}[type(action)]
    return " ".join([word, *map(card_name, action.cards)])


def facts(state):
    view = RULES.view(state, 0)
    return {
        "royal": face(ROYALS[view.royal]),
        "health": view.health,
        "shield": view.shield,
        "meter": view.meter,
        "score": view.score,
        "owed": view.owed,
        "hand": [card_name(card) for card in view.hand],
        "deck": view.deck,
        "discards": len(view.discards),
    }


def preview_text(_view, action, preview):
    if isinstance(action, Play):
        title = preview.combo
        figures = {
            "value": preview.value,
            "multiplier": preview.multiplier,
            "meter": preview.meter,
            "damage": preview.damage,
            "chips": preview.chips,
            "points": preview.points,
            "shielded": preview.shielded,
            "drawn": preview.drawn,
            "recovered": preview.recovered,
            "cancelled": preview.cancelled,
            "bounty": preview.bounty,
            "absorbed": preview.absorbed,
            "owed": preview.owed,
        }
    else:
        title = "Discard"
        figures = {"value": preview.value, "owed": preview.owed, "cooled": preview.cooled}
    return ", ".join([title, *(f"{name} {figure}" for name, figure in figures.items() if figure)])
