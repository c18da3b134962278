"""Jesters who earn money, or who care how much there is."""

from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.declarations import Perks, common, rare, uncommon
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.operations import AddCounter, AddSellValue, Earn, Score
from game.rules.jester.revels.shorthand import after_act, growing, on_hand

# fmt: off
JESTERS = (
    # Earning.
    common("almoner", "Almoner", 4,
        "{0} after each act.",
        after_act(Earn(4)),
        flavour="Charity begins at home, and he is seldom out."),
    common("cutpurse", "Cutpurse", 4,
        "Each face card scored has a 1 in 2 chance of {0}.",
        Effect(Trigger.CARD_SCORED, Earn(2), c.face, odds=2),
        flavour="Moves in the best circles, quickly."),
    common("busker", "Busker", 4,
        "{0} for each card played that does not score.",
        on_hand(Earn(2), per=c.how_many(s.idle_cards)),
        flavour="A penny to play, and twopence to stop."),
    common("scandalmonger", "Scandalmonger", 4,
        "{0} when you discard 2 or more face cards at once.",
        Effect(Trigger.DISCARD, Earn(7), c.at_least_faces(2)),
        flavour="Seen leaving together!"),
    common("venetian_banker", "Venetian Banker", 5,
        "Pays your interest twice more after each act.",
        Effect(Trigger.ACT_WON, Earn(2), per=c.interest),
        flavour="His assets are extremely liquid."),
    common("rising_favourite", "Rising Favourite", 5,
        "+$5 after each act. The sum rises by $2 after each Royal Command.",
        Effect(Trigger.ACT_WON, Earn(1), per=c.counter),
        after_act(AddCounter(2), c.royal_command),
        counter=5,
        flavour="It is the calves."),
    common("antiquary", "Antiquary", 4,
        "Sells for $5 more after each act.",
        after_act(AddSellValue(5)),
        flavour="Is himself of some interest to collectors."),
    common("appraiser", "Appraiser", 5,
        "Every jester you own sells for $3 more after each act.",
        after_act(AddSellValue(3, jesters=s.every_jester)),
        flavour="Sucks his teeth in four languages."),

    # Hoarding.
    uncommon("goldsmith", "Goldsmith", 6,
        "{0} for each $1 you hold.",
        on_hand(Score(chips=6), per=c.dollars),
        flavour="Bites everything, to be sure."),
    uncommon("miser", "Miser", 6,
        "Gains {0} mult after each act that you win with $20 or more in hand.",
        *growing(Score(times=125), Trigger.ACT_WON, c.at_least(20, c.dollars)),
        flavour="Breathes in more than he breathes out."),
    uncommon("pawnbroker", "Pawnbroker", 6,
        "{0} for each $1 your other jesters would sell for.",
        on_hand(Score(mult=2), per=c.others_sell_values),
        flavour="The crown is due back on Friday."),

    # Spending.
    common("beggar", "Beggar", 4,
        "{0} while you hold less than $10.",
        on_hand(Score(times=200), c.unless(c.at_least(10, c.dollars))),
        flavour="Can, as it happens, be a chooser."),
    common("moneylender", "Moneylender", 1,
        "You may spend until you are $20 in debt. {0} while you hold less than $5.",
        on_hand(Score(mult=12), c.unless(c.at_least(5, c.dollars))),
        perks=Perks(credit=20),
        flavour="Think of her as a friend who knows where you live."),
    uncommon("spendthrift", "Spendthrift", 5,
        "Gains {0} with each reroll.",
        *growing(Score(mult=3), Trigger.REROLL),
        counter=2,
        flavour="Has run through three fortunes, one of them his."),
    common("mountebank", "Mountebank", 4,
        "2 free rerolls in each shop.",
        perks=Perks(free_rerolls=2),
        flavour="Cures gout, baldness and doubt."),
    rare("impresario", "Impresario", 8,
        "Gains {0} mult with each jester you sell.",
        *growing(Score(times=125), Trigger.JESTER_SOLD),
        counter=1,
        flavour="Darling, you were marvellous. Leave the hat."),
)
# fmt: on
