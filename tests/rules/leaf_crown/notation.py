"""How Leaf Crown's goldens spell moves and facts. A card is `7H` or `AL`, and the jokers `JK1` and `JK2`.

A card that a run made is its id, as in `#52`. A card keeps its first name when it is changed.
"""

from game.rules.leaf_crown import CARDS, ROYALS, RULES, Bloom, Discard, Graft, Mode, Options, Play, Take

LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
FIRST_JOKER = 50


def options(given):
    if "mode" in given:
        given = {**given, "mode": Mode(given["mode"])}
    return Options(**given)


def face(card):
    return f"{LETTERS.get(card.rank, card.rank)}{card.suit[0].upper()}"


def card_name(card):
    if card >= len(CARDS):
        return f"#{card}"
    return face(CARDS[card]) if CARDS[card].rank else f"JK{card - FIRST_JOKER + 1}"


def read(state, move):
    word, *names = move.split()
    in_hand = {card_name(card): card for card in RULES.view(state, 0).hand}
    if word == "take":
        return Take(*names)
    if word == "graft":
        return Graft(in_hand[names[0]])
    kind = {"play": Play, "discard": Discard, "bloom": Bloom}[word]
    return kind(tuple(in_hand[name] for name in names))


def write(_state, action):
    if isinstance(action, Take):
        return f"take {action.heirloom}"
    if isinstance(action, Graft):
        return f"graft {card_name(action.card)}"
    word = {Play: "play", Discard: "discard", Bloom: "bloom"}[type(action)]
    return " ".join([word, *map(card_name, action.cards)])


def facts(state):
    view = RULES.view(state, 0)
    return {
        "royal": view.enemy.id or face(ROYALS[view.royal]),
        "health": view.health,
        "shield": view.shield,
        "meter": view.meter,
        "score": view.score,
        "owed": view.owed,
        "hand": [card_name(card) for card in view.hand],
        "deck": view.deck,
        "discards": len(view.discards),
        "intent": f"{view.intent.id} {view.blow}" if view.intent else "",
        "offer": list(view.offer),
        "heirlooms": list(view.heirlooms),
        "recruits": [view.recruit_of(ally.card).id for ally in view.recruits],
        "edits": [f"{card_name(edit.card)}>{face(edit)}" for edit in view.edits],
        "destroyed": [card_name(card) for card in view.destroyed],
    }


def preview_text(_view, action, preview):
    if isinstance(action, Take | Graft):
        return f"deck {preview.deck}"
    if isinstance(action, Play | Bloom):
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
