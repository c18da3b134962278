"""Decks of a player's own: what they may hold, why one is not legal, and how to fill one."""

from collections import Counter
from collections.abc import Sequence

from game.rules.clash.cards import Card
from game.rules.clash.model import Options
from game.rules.clash.ruleset import Ruleset

DECK_SIZE = 20
MAX_COPIES = 2
_DEAREST = 7  # the curve's last column holds this cost and all above
_LONGEST_QUOTE = 24


def _or_first(ruleset: Ruleset | None) -> Ruleset:
    return ruleset or Options(format="houses").ruleset


def choices(house: str, ruleset: Ruleset | None = None) -> tuple[Card, ...]:
    """The cards that a deck of this house may hold: cheapest first, and its own before the common ones."""
    ruleset = _or_first(ruleset)
    cards = [ruleset.cards[id] for id in (*ruleset.houses[house].cards, *ruleset.common)]
    return tuple(sorted(cards, key=lambda card: card.cost))


def starter(house: str, ruleset: Ruleset | None = None) -> tuple[str, ...]:
    return _or_first(ruleset).houses[house].starter


def problems(house: str, deck: Sequence[str], ruleset: Ruleset | None = None) -> tuple[str, ...]:
    """Every reason why a deck is not legal, each as a sentence. Any text is safe to ask about."""
    ruleset = _or_first(ruleset)
    if house not in ruleset.houses:
        return (f"There is no house called {_quoted(house)}.",)
    found = []
    for id, copies in Counter(deck).items():
        if reason := _foreign(house, id, ruleset):
            found.append(reason)
        elif copies > MAX_COPIES:
            found.append(
                f"It has {copies} copies of {ruleset.cards[id].title}, and the most is {MAX_COPIES}."
            )
    if len(deck) != DECK_SIZE:
        found.append(f"A deck needs {DECK_SIZE} cards, and this has {len(deck)}.")
    return tuple(found)


def cannot_add(house: str, deck: Sequence[str], id: str, ruleset: Ruleset | None = None) -> str | None:
    ruleset = _or_first(ruleset)
    if reason := _foreign(house, id, ruleset):
        return reason
    if deck.count(id) >= MAX_COPIES:
        return f"A deck holds at most {MAX_COPIES} copies of {ruleset.cards[id].title}."
    return f"The deck is full: it holds {DECK_SIZE} cards." if len(deck) >= DECK_SIZE else None


def curve(deck: Sequence[str], ruleset: Ruleset | None = None) -> tuple[int, ...]:
    """How many cards cost 1 or less, 2, and so on up to 7 or more."""
    cards = _or_first(ruleset).cards
    columns = [_column(cards[id]) for id in deck]
    return tuple(columns.count(column) for column in range(_DEAREST))


def legal_part(house: str, deck: Sequence[str], ruleset: Ruleset | None = None) -> tuple[str, ...]:
    """As many of these cards as a deck of the house may hold."""
    kept: list[str] = []
    for id in deck:
        if not cannot_add(house, kept, id, ruleset):
            kept.append(id)
    return tuple(kept)


def filled(house: str, deck: Sequence[str], ruleset: Ruleset | None = None) -> tuple[str, ...]:
    """A legal deck that keeps all it can of this one, and adds towards the starter's curve."""
    ruleset = _or_first(ruleset)
    kept = list(legal_part(house, deck, ruleset))
    model, pool = starter(house, ruleset), choices(house, ruleset)
    wanted = curve(model, ruleset)
    while len(kept) < DECK_SIZE:
        present = curve(kept, ruleset)
        needs = {
            card.id: (
                wanted[_column(card)] - present[_column(card)],
                model.count(card.id) - kept.count(card.id),
            )
            for card in pool
            if kept.count(card.id) < MAX_COPIES
        }
        kept.append(max(needs, key=needs.__getitem__))
    order = [card.id for card in pool]
    return tuple(sorted(kept, key=order.index))


def _column(card: Card) -> int:
    return min(max(card.cost, 1), _DEAREST) - 1


def _foreign(house: str, id: str, ruleset: Ruleset) -> str | None:
    """Why no deck of this house may hold the card."""
    if id in ruleset.common or id in ruleset.houses[house].cards:
        return None
    if id not in ruleset.cards:
        return f"There is no card called {_quoted(id)}."
    card = ruleset.cards[id]
    if card.house and id in ruleset.houses[card.house].cards:
        home, here = ruleset.houses[card.house].name, ruleset.houses[house].name
        return f"{card.title} is a {home} card, and this is a {here} deck."
    if card.is_improved or any(id == courtier.prize for courtier in ruleset.courtiers):
        return f"{card.title} can be won only in the Gauntlet."
    return f"{card.title} is not a card that a deck can hold."


def _quoted(text: str) -> str:
    shown = "".join(letter for letter in text[:_LONGEST_QUOTE] if letter.isprintable())
    return f"“{shown}{'…' if len(text) > _LONGEST_QUOTE else ''}”"
