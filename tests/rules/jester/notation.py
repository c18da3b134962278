"""How Jester's goldens spell moves and facts.

A card is `KS`. Once a decree has changed it, it also shows its id: `KH:glass#12`. An owned jester shows its
counter as `=3` and its added sale value as `+$2`. Slots, offers and the catalogue count from 0.
"""

from game.rules.jester import RULES, Discard, Hand, Options, Play, Use

ACTIONS = {kind.__name__: kind for kind in RULES.action_types}

# The moves that name no cards: each one's action, and the fields that follow its word.
PLAIN_MOVES = {
    "move": (ACTIONS["Move"], ("slot", "to")),
    "sell-jester": (ACTIONS["SellJester"], ("slot",)),
    "sell-item": (ACTIONS["SellItem"], ("slot",)),
    "buy": (ACTIONS["Buy"], ("offer",)),
    "buy-and-use": (ACTIONS["BuyAndUse"], ("offer",)),
    "reroll": (ACTIONS["Reroll"], ()),
    "pick": (ACTIONS["Pick"], ("choice",)),
    "skip": (ACTIONS["Skip"], ()),
    "next-act": (ACTIONS["NextAct"], ()),
    "encore": (ACTIONS["Encore"], ()),
    "retire": (ACTIONS["Retire"], ()),
    "accept": (ACTIONS["Accept"], ()),
    "decline": (ACTIONS["Decline"], ()),
    "win": (ACTIONS["Win"], ()),
    "take": (ACTIONS["Take"], ("ware",)),
}
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
FRESH_DECK = dict(enumerate(rank + suit for suit in "SHCD" for rank in RANKS))


def options(given):
    return Options(**given)


def card_name(card):
    name = RANKS[card.rank - 1] + card.suit[0].upper()
    if card.enhancement:
        name += f":{card.enhancement}"
    if card.seal:
        name += f":{card.seal}"
    return name if name == FRESH_DECK.get(card.id) else f"{name}#{card.id}"


def names(view, ids):
    return [card_name(view.cards[card]) for card in ids]


def read(state, move):
    view = RULES.view(state, 0)
    word, *rest = move.split()
    in_hand = dict(zip(names(view, view.hand), view.hand, strict=True))

    def cards(words):
        return tuple(in_hand[name] for name in words)

    if word == "play":
        played, _, held = " ".join(rest).partition(" holding ")
        return Play(cards(played.split()), cards(held.split()))
    if word == "discard":
        return Discard(cards(rest))
    if word == "use":
        return Use(int(rest[0]), cards(rest[1:]))
    kind, _ = PLAIN_MOVES[word]
    return kind(*map(int, rest))


def write(state, action):
    view = RULES.view(state, 0)
    if isinstance(action, Play):
        held = ["holding", *names(view, action.held)] if action.held else []
        return " ".join(["play", *names(view, action.cards), *held])
    if isinstance(action, Discard):
        return " ".join(["discard", *names(view, action.cards)])
    if isinstance(action, Use):
        return " ".join(["use", str(action.slot), *names(view, action.cards)])
    for word, (kind, fields) in PLAIN_MOVES.items():
        if isinstance(action, kind):
            return " ".join([word, *(str(getattr(action, field)) for field in fields)])
    raise ValueError(f"the notation has no word for {type(action).__name__}")


def jester_name(owned):
    counter = f"={owned.counter}" if owned.counter else ""
    bonus = f"+${owned.sell_bonus}" if owned.sell_bonus else ""
    finish = f":{owned.finish}" if owned.finish else ""
    return owned.id + counter + bonus + finish


def wager_text(wager):
    return f"{wager.whim} for {wager.prize}, {wager.stage} at {wager.progress}" if wager else ""


def facts(state):
    view = RULES.view(state, 0)
    return {
        "phase": str(view.phase),
        "boss": view.bosses[-1],
        "target": view.target,
        "score": view.score,
        "best": view.best_hand,
        "money": view.money,
        "hands": view.hands,
        "discards": view.discards,
        "hand": names(view, view.hand),
        "gone": names(view, view.gone),
        "jesters": [jester_name(owned) for owned in view.jesters],
        "items": [item.id for item in view.items],
        "props": list(view.props),
        **{f"{hand.name.lower()} level": view.levels[hand] for hand in Hand if view.levels[hand] > 1},
        "offers": [f"{ware.id}${view.price(ware)}" for ware in view.offers if ware],
        "reroll": f"${view.reroll_price}" if view.offers else "",
        "pack": [ware.id for ware in view.shop.pack],
        "wager": wager_text(view.wager),
        "favour": view.favour,
        "grudges": list(view.grudges),
        "scandals": list(view.scandals),
        "double acts": [pairing.act.id for pairing in view.double_acts],
    }


def acting_jesters(view, tally):
    """The ids of the jesters that added to a tally, in the order that they first did."""
    return list(dict.fromkeys(view.jesters[step.slot].id for step in tally.steps if step.slot is not None))


def preview_text(view, action, preview):
    if not isinstance(action, Play):
        return ""
    low, high = (f"{tally.chips} x {tally.mult} = {tally.score}" for tally in (preview.low, preview.high))
    text = f"{preview.low.hand.name.lower()} {low}"
    if high != low:
        text += f" to {high}"
    if acting := acting_jesters(view, preview.high):
        text += f" by {' '.join(acting)}"
    return text
