"""Jester: poker hands for chips × mult, act by act at a masked court. These exports are public."""

from game.rules.jester.actions import (
    Accept,
    Buy,
    BuyAndUse,
    Decline,
    Discard,
    Encore,
    Move,
    NextAct,
    Pick,
    Play,
    Reroll,
    Retire,
    SellItem,
    SellJester,
    Skip,
    Use,
)
from game.rules.jester.contribution import worth
from game.rules.jester.hands import Hand
from game.rules.jester.model import Options, State, View
from game.rules.jester.position import score
from game.rules.jester.rules import RULES
from game.rules.jester.tally import Tally

__all__ = [
    "RULES",
    "Accept",
    "Buy",
    "BuyAndUse",
    "Decline",
    "Discard",
    "Encore",
    "Hand",
    "Move",
    "NextAct",
    "Options",
    "Pick",
    "Play",
    "Reroll",
    "Retire",
    "SellItem",
    "SellJester",
    "Skip",
    "State",
    "Tally",
    "Use",
    "View",
    "score",
    "worth",
]
