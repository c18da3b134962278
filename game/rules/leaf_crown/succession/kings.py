"""The Kings. Some leave a mark on the deck. The last four end a run, and are the strongest."""

from game.rules.cards import Suit
from game.rules.leaf_crown.operations import (
    AddAttack,
    AddDamage,
    AddShield,
    ChangeCards,
    DestroyCards,
    Forfeit,
    MultiplyDamage,
    Recover,
    SpendShield,
)
from game.rules.leaf_crown.ruleset import Lines
from game.rules.leaf_crown.succession.declaring import LEAVES_PLAYED, ODD_VALUE, THREE_OR_MORE, on, royal
from game.rules.leaf_crown.succession.intents import GUARD, HEAVY, MEND, PIERCE, STRIKE, WAIT, WILT
from game.rules.leaf_crown.vocabulary import (
    AtLeast,
    Chosen,
    Figure,
    ForEach,
    Held,
    Highest,
    LatestDiscards,
    Lowest,
    Not,
    OfRanks,
    OfSuit,
    Scaled,
    Trigger,
)

KINGS = (
    royal(
        "aldous",
        "Aldous the Breaker",
        "KS",
        health=350,
        attack=24,
        intents=(STRIKE, WAIT, HEAVY),
        rule=on(
            Trigger.BLOW,
            "He breaks half of your shield before each blow.",
            SpendShield(Scaled(Figure.SHIELD, 50)),
        ),
        gift=on(
            Trigger.POWER, "Deals more damage by half of your shield.", AddDamage(Scaled(Figure.SHIELD, 50))
        ),
        lines=Lines(
            "I am why we cannot have nice things.",
            "Good. Again.",
            "Was that valuable?",
            "So that is how it feels.",
        ),
    ),
    royal(
        "cuthbert",
        "Cuthbert the Gilder",
        "KD",
        health=355,
        attack=24,
        intents=(STRIKE, GUARD, HEAVY),
        rule=on(
            Trigger.BLOW,
            "He turns the highest spade that you hold back into a diamond, for good.",
            ChangeCards(Highest(OfSuit(Held(), Suit.SPADES)), suit=Suit.DIAMONDS),
        ),
        gift=on(
            Trigger.PLAY,
            "Turns the lowest card that you hold back into a 10, for good.",
            ChangeCards(OfRanks(Lowest(Held()), 1, 9), rank=10),
        ),
        lines=Lines(
            "It could all be so much shinier.",
            "That was gold leaf.",
            "Keep the change.",
            "Only plated, after all.",
        ),
    ),
    royal(
        "gorm",
        "Gorm the Glutton",
        "KH",
        health=355,
        attack=24,
        intents=(STRIKE, MEND, HEAVY),
        rule=on(
            Trigger.BLOW,
            "If he survives, he eats the highest card that you played, for good.",
            DestroyCards(Highest(Chosen())),
        ),
        gift=on(
            Trigger.PLAY,
            "Eats your latest discard for good, and adds 10 to your shield.",
            DestroyCards(LatestDiscards(1)),
            AddShield(10),
        ),
        lines=Lines("Are you going to finish those?", "Needs salt.", "Tenderising.", "Something I ate."),
    ),
    royal(
        "leopold",
        "Leopold the Odd",
        "KC",
        health=345,
        attack=24,
        intents=(HEAVY, WAIT, PIERCE),
        rule=on(
            Trigger.BLOW,
            "His blow is 8 harder if your play’s value is even.",
            AddAttack(8),
            when=Not(ODD_VALUE),
        ),
        gift=on(
            Trigger.PLAY, "Deals 14 more damage if the play’s value is odd.", AddDamage(14), when=ODD_VALUE
        ),
        lines=Lines(
            "Have you met my minister? He is a goose.",
            "Thursday!",
            "The goose insisted.",
            "The goose will hear of this.",
        ),
    ),
    royal(
        "ambrose",
        "Ambrose the Pedant",
        "KS",
        health=430,
        attack=27,
        intents=(STRIKE, WILT, PIERCE),
        rule=on(
            Trigger.POWER,
            "A play of fewer than 3 cards deals half damage to him.",
            MultiplyDamage(50),
            when=Not(THREE_OR_MORE),
        ),
        gift=on(
            Trigger.PLAY,
            "Deals 14 more damage in a play of 3 or more cards.",
            AddDamage(14),
            when=THREE_OR_MORE,
        ),
        lines=Lines(
            "Strictly, this is a usurpation.", "Fewer. Not less.", "See footnote.", "Felled. Not fallen."
        ),
    ),
    royal(
        "barnaby",
        "Barnaby the Woodcutter",
        "KC",
        health=425,
        attack=27,
        intents=(WAIT, HEAVY, STRIKE),
        rule=on(
            Trigger.BLOW,
            "His blow is 4 harder for each leaf that you play.",
            AddAttack(ForEach(LEAVES_PLAYED, 4)),
        ),
        gift=on(
            Trigger.PLAY,
            "Deals 7 more damage for each leaf in the play.",
            AddDamage(ForEach(LEAVES_PLAYED, 7)),
        ),
        lines=Lines("That crown wants cutting back.", "Just a splinter.", "Against the grain.", "Timber."),
    ),
    royal(
        "tancred",
        "Tancred the Sore",
        "KH",
        health=425,
        attack=27,
        intents=(STRIKE, STRIKE, GUARD),
        rule=on(
            Trigger.BLOW,
            "At 80 health or less, his blow is 10 harder.",
            AddAttack(10),
            when=Not(AtLeast(Figure.HEALTH, 81)),
        ),
        gift=on(
            Trigger.PLAY,
            "Deals 14 more damage to a royal with 80 health or less.",
            AddDamage(14),
            when=Not(AtLeast(Figure.HEALTH, 81)),
        ),
        lines=Lines(
            "It is only a game.", "That one did not count.", "I am perfectly calm.", "Best of three."
        ),
    ),
    royal(
        "silas",
        "Silas the Taxman",
        "KD",
        health=390,
        attack=27,
        intents=(STRIKE, WILT, GUARD),
        rule=on(
            Trigger.BLOW,
            "Before each blow, he discards the lowest card that you hold back.",
            Forfeit(Lowest(Held())),
        ),
        gift=on(
            Trigger.POWER,
            "A rebate: wins back 1 discard for each card in the play.",
            Recover(ForEach(Chosen())),
        ),
        lines=Lines(
            "One of two certainties.",
            "I shall add it to your bill.",
            "Payment is due.",
            "Ah. The other certainty.",
        ),
    ),
)
