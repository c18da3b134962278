"""Leaf Crown in words: what is spoken, what the status line says, and what a card does."""

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown import events
from game.rules.leaf_crown.content import CARDS, MAX_VALUE, ROYALS, Card
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.model import PlayPreview, View
from game.ui.text import counted, listed

OPENING = "New run. Beat every royal and chase leaf combos for score."
PROMPT = f"Tap cards to select. Value must be {MAX_VALUE} or less to attack."

POWERS = {
    Suit.CLUBS: "Doubles the damage.",
    Suit.SPADES: "Adds the play’s value to your shield.",
    Suit.DIAMONDS: "Draws as many cards as the play’s value.",
    Suit.HEARTS: "Returns discards to your deck.",
    Suit.LEAVES: "Raises the multiplier and the meter.",
}


def power_of(card: Card) -> str:
    wild = "Worth 0, and fills a gap in a run. " if card.rank == JOKER else ""
    return wild + POWERS[card.suit]


def narrate(event: Event) -> str:
    match event:
        case events.RoyalArrived(royal, health):
            return (
                f"The {ROYALS[royal].name} steps up, with {health} health and {ROYALS[royal].attack} attack."
            )
        case events.Drew(cards):
            return f"You draw {listed([CARDS[card].name for card in cards])}."
        case events.Played(_, worth):
            return f"You play {worth.combo}."
        case events.Cancelled(suit):
            return f"The royal cancels {suit}."
        case events.Doubled():
            return "Clubs double the damage."
        case events.Shielded(_, shield):
            return f"Your shield rises to {shield}."
        case events.Recovered(cards):
            return f"Hearts return {counted(len(cards), 'card')} to the deck."
        case events.Struck(_, damage, health):
            return f"{damage} damage leaves {health} health."
        case events.Scored(worth, score):
            return f"{worth.points:,} points make {score:,}."
        case events.RoyalFell(royal, bounty):
            return f"The {ROYALS[royal].name} falls, for {bounty} points!"
        case events.StruckBack(attack, _, _, 0):
            return f"Your shield blocks all {attack}."
        case events.StruckBack(attack, _, _, owed):
            return f"The royal strikes for {attack}. {_owing(owed)}"
        case events.Defended(_, _, owed):
            return _owing(owed) if owed else "You hold the blow off."
        case events.Discarded(cards):
            return f"You discard {counted(len(cards), 'card')}, and the meter cools."
        case events.Ended(outcome):
            return f"{outcome.reason} Final score {outcome.score:,}."


def _owing(owed: int) -> str:
    return f"Defend: discard cards worth {owed} or more."


def status(view: View, last: Event | None, *, resting: bool) -> str:
    """Where things stand, after the last event worth mentioning. Only at rest does it ask for a move."""
    if view.owed and not isinstance(last, events.Ended):
        return _owing(view.owed)
    said = narrate(last) if last else ""
    if view.over or not resting:
        return said
    if view.options.terms.cancels_own_suit:
        return f"{said or 'Choose your attack.'} This royal cancels {ROYALS[view.royal].suit}."
    return f"{said} Choose your attack.".strip() if last or view.score else OPENING


def bar_prompt(view: View, *, watching: bool) -> str:
    """What the selection bar says while nothing is selected."""
    if view.over:
        return "The run is over."
    if watching:
        return "You are watching a replay."
    return "Tap cards to select, then discard them." if view.owed else PROMPT


def forecast(play: PlayPreview) -> str:
    """What the selected cards would do."""
    parts = [f"{play.damage} damage"]
    parts += [f"+{play.shielded} shield"] * bool(play.shielded)
    parts += [f"draw {play.drawn}"] * bool(play.drawn)
    parts += [f"recover {play.recovered}"] * bool(play.recovered)
    parts += [f"{play.cancelled} cancelled"] * bool(play.cancelled)
    then = (
        "The royal falls!"
        if play.bounty
        else f"Then defend {play.owed}."
        if play.owed
        else "Your shield holds."
    )
    return f"{', '.join(parts)}. {then}"
