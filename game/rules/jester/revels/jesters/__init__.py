"""The Revels' jesters. Each reads as its id, name and price, its text, its flavour, and then its effects."""

from game.rules.jester.revels.jesters import cards, court, deck, poker, purse
from game.rules.rulesets import by_id

JESTERS = by_id(*poker.JESTERS, *cards.JESTERS, *deck.JESTERS, *purse.JESTERS, *court.JESTERS)
