"""The Jacks. The first four have rules that help you: two only strike, and two bring in the Wind-Up."""

from game.rules.cards import Suit
from game.rules.leaf_crown.operations import (
    AddAttack,
    AddDamage,
    AddMeter,
    AddShield,
    HealRoyal,
    Recover,
    SpendShield,
)
from game.rules.leaf_crown.ruleset import Lines
from game.rules.leaf_crown.succession.declaring import FIRST_ATTACK, LEAVES_PLAYED, THREE_OR_MORE, on, royal
from game.rules.leaf_crown.succession.intents import FILCH, GUARD, HEAVY, MEND, PIERCE, STRIKE, WAIT
from game.rules.leaf_crown.vocabulary import ForEach, HasSuit, IsCombo, Not, Trigger

JACKS = (
    royal(
        "pip",
        "Pip the Page",
        "JH",
        health=80,
        attack=14,
        intents=(STRIKE,),
        rule=on(Trigger.PLAY, "A Pair deals 10 more damage to him.", AddDamage(10), when=IsCombo("pair")),
        gift=on(Trigger.PLAY, "Deals 6 more damage.", AddDamage(6)),
        lines=Lines(
            "They said it would be good experience.",
            "Is it meant to do that?",
            "Sorry. Sorry.",
            "Can I go home now?",
        ),
    ),
    royal(
        "wat",
        "Wat the Squire",
        "JS",
        health=80,
        attack=14,
        intents=(STRIKE,),
        rule=on(
            Trigger.POWER,
            "A play with a spade adds 4 more to your shield.",
            AddShield(4),
            when=HasSuit(Suit.SPADES),
        ),
        gift=on(Trigger.POWER, "Adds 4 to your shield.", AddShield(4)),
        lines=Lines(
            "I usually just hold the horse.",
            "I had only just polished that.",
            "Like this, is it?",
            "Somebody see to the horse.",
        ),
    ),
    royal(
        "osric",
        "Osric the Late",
        "JC",
        health=140,
        attack=14,
        intents=(WAIT, HEAVY),
        rule=on(
            Trigger.PLAY, "Your first attack on him deals 15 more damage.", AddDamage(15), when=FIRST_ATTACK
        ),
        gift=on(
            Trigger.PLAY,
            "Deals 12 more damage in your first attack on a royal.",
            AddDamage(12),
            when=FIRST_ATTACK,
        ),
        lines=Lines("Have we started?", "I was resting my eyes.", "Better late.", "Five more minutes."),
    ),
    royal(
        "florian",
        "Florian the Florist",
        "JD",
        health=140,
        attack=14,
        intents=(WAIT, HEAVY, STRIKE),
        rule=on(
            Trigger.PLAY,
            "Each leaf that you play adds 15 more to your meter.",
            AddMeter(ForEach(LEAVES_PLAYED, 15)),
        ),
        gift=on(Trigger.PLAY, "Adds 15 to your meter.", AddMeter(15)),
        lines=Lines(
            "I do weddings and funerals.", "Mind the stems.", "With sympathy.", "No flowers, by request."
        ),
    ),
    royal(
        "nim",
        "Nim the Cutpurse",
        "JD",
        health=235,
        attack=18,
        intents=(STRIKE, FILCH),
        rule=on(Trigger.BLOW, "He steals 5 of your shield before each blow.", SpendShield(5)),
        gift=on(Trigger.BLOW, "Steals 5 from the blow.", AddAttack(-5)),
        lines=Lines(
            "Lovely cards. Whose are they?",
            "That is assault, that is.",
            "You dropped this.",
            "I was only minding it.",
        ),
    ),
    royal(
        "crispin",
        "Crispin the Duellist",
        "JS",
        health=235,
        attack=18,
        intents=(STRIKE, PIERCE),
        rule=on(
            Trigger.BLOW,
            "His blow is 5 harder if you play 3 or more cards.",
            AddAttack(5),
            when=THREE_OR_MORE,
        ),
        gift=on(
            Trigger.BLOW,
            "The blow is 7 softer if you play 1 or 2 cards.",
            AddAttack(-7),
            when=Not(THREE_OR_MORE),
        ),
        lines=Lines("Two at a time, like gentlemen.", "Not the face.", "Do take notes.", "I was going easy."),
    ),
    royal(
        "bram",
        "Bram the Doorman",
        "JC",
        health=205,
        attack=18,
        intents=(STRIKE, GUARD),
        rule=on(Trigger.POWER, "Every attack deals 6 less damage to him.", AddDamage(-6)),
        gift=on(Trigger.POWER, "Adds 6 to your shield.", AddShield(6)),
        lines=Lines(
            "You are not on the list.",
            "Still not on the list.",
            "Mind the step.",
            "Oh. There you are. Page two.",
        ),
    ),
    royal(
        "valentine",
        "Valentine the Suitor",
        "JH",
        health=215,
        attack=18,
        intents=(STRIKE, MEND),
        rule=on(
            Trigger.BLOW,
            "He heals 8 after any attack with no heart.",
            HealRoyal(8),
            when=Not(HasSuit(Suit.HEARTS)),
        ),
        gift=on(Trigger.POWER, "Wins back 1 discard.", Recover(1)),
        lines=Lines(
            "I have written you a poem.",
            "So you do feel something.",
            "This hurts me more.",
            "There were nine more verses.",
        ),
    ),
)
