"""The Queens. Each makes one habit costly. The last four come later in a run, and are stronger."""

from game.rules.cards import KING, Suit
from game.rules.leaf_crown.operations import (
    AddAttack,
    AddDamage,
    AddMeter,
    AddShield,
    CancelSuit,
    GrantSuit,
    HealRoyal,
    MultiplyDamage,
    Recover,
    Wound,
)
from game.rules.leaf_crown.ruleset import Lines
from game.rules.leaf_crown.succession.declaring import on, royal
from game.rules.leaf_crown.succession.intents import FILCH, GUARD, HEAVY, MEND, PIERCE, STRIKE, WAIT, WILT
from game.rules.leaf_crown.vocabulary import AtLeast, Chosen, Figure, ForEach, IsCombo, Not, OfRanks, Trigger

QUEENS = (
    royal(
        "isolde",
        "Isolde the Widow",
        "QS",
        health=235,
        attack=19,
        intents=(STRIKE, WAIT, HEAVY),
        rule=on(Trigger.PLAY, "Hearts have no power against her.", CancelSuit(Suit.HEARTS)),
        gift=on(Trigger.PLAY, "Brings the power of hearts too.", GrantSuit(Suit.HEARTS)),
        lines=Lines(
            "You remind me of my fifth husband.",
            "He tried that, too.",
            "It will look like an accident.",
            "At least I am dressed for it.",
        ),
    ),
    royal(
        "griselda",
        "Griselda the Auditor",
        "QD",
        health=240,
        attack=19,
        intents=(STRIKE, FILCH),
        rule=on(
            Trigger.BLOW, "Her blow is 2 harder for each card that you play.", AddAttack(ForEach(Chosen(), 2))
        ),
        gift=on(
            Trigger.POWER, "Adds 2 to your shield for each card in the play.", AddShield(ForEach(Chosen(), 2))
        ),
        lines=Lines("I shall need receipts.", "That is not deductible.", "Plus interest.", "Write me off."),
    ),
    royal(
        "morwen",
        "Morwen of the Frost",
        "QS",
        health=250,
        attack=19,
        intents=(STRIKE, WILT, HEAVY),
        rule=on(Trigger.PLAY, "Your meter loses 10 each time that you attack her.", AddMeter(-10)),
        gift=on(Trigger.BLOW, "Chills the blow: it is 6 softer.", AddAttack(-6)),
        lines=Lines(
            "Do shut the door.",
            "I felt nothing. I never do.",
            "Wrap up warm.",
            "An early spring. How vulgar.",
        ),
    ),
    royal(
        "rosalind",
        "Rosalind the Thorned",
        "QH",
        health=235,
        attack=19,
        intents=(GUARD, STRIKE, PIERCE),
        rule=on(
            Trigger.BLOW,
            "Her blow is 6 harder if your play is worth 20 or more.",
            AddAttack(6),
            when=AtLeast(Figure.VALUE, 20),
        ),
        gift=on(Trigger.BLOW, "Pricks a royal that survives for 10.", Wound(10)),
        lines=Lines(
            "Come closer, dear.", "One does need pruning.", "Did that catch you?", "I come back every year."
        ),
    ),
    royal(
        "berenice",
        "Berenice the Bored",
        "QC",
        health=295,
        attack=22,
        intents=(WAIT, HEAVY, STRIKE),
        rule=on(
            Trigger.POWER, "A Flush deals half damage to her.", MultiplyDamage(50), when=IsCombo("flush")
        ),
        gift=on(Trigger.PLAY, "Deals 12 more damage in a Flush.", AddDamage(12), when=IsCombo("flush")),
        lines=Lines("Oh. Another one.", "Seen it.", "Must I?", "Well, that was new."),
    ),
    royal(
        "ottoline",
        "Ottoline the Snob",
        "QD",
        health=270,
        attack=22,
        intents=(STRIKE, GUARD, HEAVY),
        rule=on(
            Trigger.POWER,
            "A play with an ace, 2 or 3 deals half damage to her.",
            MultiplyDamage(50),
            when=AtLeast(ForEach(OfRanks(Chosen(), 1, 3)), 1),
        ),
        gift=on(
            Trigger.PLAY,
            "Deals 4 more damage for each card of 8 or more in the play.",
            AddDamage(ForEach(OfRanks(Chosen(), 8, KING), 4)),
        ),
        lines=Lines(
            "And who are your people?",
            "We have not been introduced.",
            "Tradesmen go round the back.",
            "Tell them it was a duke.",
        ),
    ),
    royal(
        "hesper",
        "Hesper the Apothecary",
        "QH",
        health=260,
        attack=22,
        intents=(STRIKE, PIERCE, MEND),
        rule=on(Trigger.BLOW, "She heals 6 after each attack.", HealRoyal(6)),
        gift=on(Trigger.POWER, "Wins back 2 discards.", Recover(2)),
        lines=Lines(
            "Any allergies?", "I have something for that.", "Twice daily, after meals.", "Wrong bottle."
        ),
    ),
    royal(
        "maud",
        "Maud the Armourer",
        "QC",
        health=290,
        attack=22,
        intents=(STRIKE, STRIKE, HEAVY),
        rule=on(
            Trigger.POWER,
            "A play worth less than 15 deals half damage to her.",
            MultiplyDamage(50),
            when=Not(AtLeast(Figure.VALUE, 15)),
        ),
        gift=on(
            Trigger.POWER,
            "Adds 9 to your shield in a play worth 15 or more.",
            AddShield(9),
            when=AtLeast(Figure.VALUE, 15),
        ),
        lines=Lines(
            "Who sold you that shield?", "That will hammer out.", "Hold still.", "Should have riveted it."
        ),
    ),
)
