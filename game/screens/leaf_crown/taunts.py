"""What the plain Jacks, Queens and Kings say. The Succession's royals bring their own lines."""

from game.rules.cards import read_card
from game.rules.leaf_crown.ruleset import Enemy, Lines

_LINES = {
    "JH": Lines("Be gentle. I bruise.", "I did say.", "With love.", "Tell them I was handsome."),
    "JD": Lines("Do you take credit?", "That was hired.", "On the house.", "Send me the bill."),
    "JC": Lines("Members only.", "Bad form.", "Club rules.", "I resign."),
    "JS": Lines("I brought my own spade.", "A scratch.", "Dig in.", "Handy, the spade."),
    "QH": Lines("How sweet. A challenger.", "Heartless.", "Kiss, kiss.", "We shall not write."),
    "QD": Lines("Is that what you wear?", "Those were real.", "Cut and polished.", "Paste, all of it."),
    "QC": Lines("Who let you in?", "How very forward.", "Do sit down.", "I was just leaving."),
    "QS": Lines("Black suits me.", "Noted.", "My condolences.", "At least I am dressed for it."),
    "KH": Lines("My people adore me.", "Guards? Anyone?", "For your own good.", "They will miss me. Surely."),
    "KD": Lines("The house always wins.", "A market dip.", "With interest.", "The house is surprised."),
    "KC": Lines("I dislike cards.", "I dislike that more.", "Hold still.", "I preferred chess."),
    "KS": Lines("Kneel. It saves time.", "You have my attention.", "Next.", "Mind the crown. It pinches."),
}
_BY_CARD = {read_card(card): lines for card, lines in _LINES.items()}


def lines_of(enemy: Enemy) -> Lines:
    return enemy.lines if enemy.id else _BY_CARD[enemy.rank, enemy.suit]
