"""A scenario for each jester. The goldens pin the figures, and these pin when and how often each is given."""

import pytest

from game.rules import Suit
from game.rules.jester import RULES, Hand, NextAct, Reroll, SellJester
from game.rules.jester.cards import Enhancement
from game.rules.jester.effects import Trigger
from game.rules.jester.operations import AddCounter
from game.rules.jester.wares import Shelf
from tests.rules.jester.positions import changed
from tests.rules.jester.revels.positions import (
    FLUSH,
    FULL_HOUSE,
    HIGH,
    PAIR,
    REVELS,
    STRAIGHT,
    THREE,
    TWO_PAIR,
    discarded,
    do,
    earned,
    faces,
    gains,
    played,
    shop,
    steps_of,
    tally,
    used,
    won,
)

SECOND = {"made": (Hand.PAIR,), "hands": 3}
FACES = "KS KH 2C / 3C"
GLASS = "8S:glass 8H:glass / 2C"


def case(cards=PAIR, jesters=None, **changes):
    return {"cards": cards, "jesters": jesters, **changes}


# Where each gives its first step, how many times, and a play in which it gives nothing.
GIVES = {
    "matchmaker": (case(THREE), 1, case(HIGH)),
    "chaperone": (case(), 1, case(STRAIGHT)),
    "changeling_twins": (case(TWO_PAIR), 1, case(FLUSH)),
    "dancing_master": (case(FULL_HOUSE), 1, case()),
    "sedan_bearers": (case(TWO_PAIR), 1, case(THREE)),
    "pallbearers": (case(TWO_PAIR), 1, case(FULL_HOUSE)),
    "three_graces": (case(FULL_HOUSE), 1, case(TWO_PAIR)),
    "viol_consort": (case(THREE), 1, case()),
    "innkeeper": (case(FULL_HOUSE), 1, case(THREE)),
    "pageant_leader": (case(STRAIGHT), 1, case(FLUSH)),
    "lamplighter": (case(STRAIGHT), 1, case()),
    "leapfrog": (case("4S 6H 7C 8D 9S"), 1, case("2S 4H 6C 7D 8S")),
    "pied_piper": (case(STRAIGHT), 5, case(FLUSH)),
    "abridger": (case("2H 5H 7H JH / 3S"), 1, case("2H 5H 7H 3S")),
    "wardrobe_mistress": (case(FLUSH), 1, case(STRAIGHT)),
    "silk_dyer": (case(FLUSH), 1, case()),
    "sign_painter": (case("2H 5D 7H JD KH"), 1, case("2H 5D 7H JD KS")),
    "peacock": (case(STRAIGHT), 1, case("8S 8H 2C 4D")),
    "miniaturist": (case(THREE), 1, case(TWO_PAIR)),
    "prompter": (case(**SECOND), 4, case(THREE, **SECOND)),
    "warm_up_man": (case(), 1, case(**SECOND)),
    "prima_donna": (case(hands=1), 1, case(hands=2)),
    "crown_jeweller": (case(TWO_PAIR), 1, case()),
    "serenader": (case(FLUSH), 5, case(HIGH)),
    "sexton": (case(STRAIGHT), 2, case(FLUSH)),
    "halberdier": (case(THREE), 1, case("8S 8H 2C")),
    "wigmaker": (case(FACES), 2, case()),
    "toady": (case(FLUSH), 2, case("8S 8H KC")),
    "limner": (case(FACES), 1, case()),
    "mask_maker": (case(), 2, case("8C / 2S", boss="marshal")),
    "clockmaker": (case(STRAIGHT), 2, case(FACES)),
    "hobgoblin": (case(STRAIGHT), 3, case()),
    "fencing_master": (case("AS AH"), 2, case(FACES)),
    "maze_gardener": (case(TWO_PAIR), 4, case(THREE)),
    "claqueur": (case(TWO_PAIR), 4, case()),
    "parrot": (case("8S / 8H"), 2, case()),
    "pretender": (case("2S / KS KH QC"), 2, case(FACES)),
    "lady_in_waiting": (case("2S / QS QH KC"), 2, case("QS / 2C")),
    "wallflower": (case("KS / 2S 7H 8C"), 2, case("2S / AS")),
    "plague_doctor": (case("8H / 2S 3C"), 1, case()),
    "penitent": (case(discards=0), 1, case(discards=1)),
    "glassblower": (case(GLASS), 2, case()),
    "soprano": (case(GLASS), 2, case()),
    "forger": (case("8S:mult 8H"), 1, case()),
    "rabbit_keeper": (case(), 1, case(THREE)),
    "rose_gardener": (case(), 1, case(HIGH)),
    "alchemist": (case("8S:gilded 8H"), 1, case()),
    "beggar": (case(money=9), 1, case(money=10)),
    "moneylender": (case(money=-5), 1, case(money=5)),
    "daredevil": (case(whim="no_relations"), 1, case()),
    "straight_man": (case(jesters="straight_man heckler wigmaker toady"), 2, case()),
    "genealogist": (case(jesters="genealogist juggler herald toady"), 2, case()),
    "mother_folly": (case(jesters="wigmaker mother_folly toady"), 2, None),
    "puck": (case(FACES), 3, None),
    **dict.fromkeys(("cap_and_bells", "kettledrummer", "fire_eater", "knife_thrower"), (case(), 1, None)),
    **dict.fromkeys(("scapegoat", "lord_of_misrule", "yorick", "scheherazade"), (case(), 1, None)),
}

# Where each gives its last step so many times over, as one.
SCALES = {
    "chronicler": (case(plays=(0, 4) + (0,) * 10), 5),
    "whipping_boy": (case("8S / KC 7H"), 7),
    "living_statue": (case(), 3),
    "pantler": (case(discards=2), 2),
    "tailor": (case(gone=(49, 50, 51)), 7),
    "archivist": (case(), 47),
    "social_climber": (case("8S 8H 2C 4D"), 2),
    "busker": (case("8S 2H 4C 6D"), 3),
    "goldsmith": (case(money=17), 17),
    "pawnbroker": (case(jesters="pawnbroker cap_and_bells toady"), 3),
    "candle_snuffer": (case(jesters="candle_snuffer=35"), 35),
    "gossip": (case(scandals=("lampoon", "embezzlement")), 2),
    "lapdog": (case(favour=4), 4),
    "confidante": (case(favour=7), 7),
    "troupe_leader": (case(jesters="troupe_leader toady sexton"), 3),
    "strongman": (case(jesters="toady sexton strongman herald"), 2),
    "soliloquist": (case(jesters="soliloquist toady"), 3),
}

# From a counter of 5: what happens, and the counter afterwards.
GROWS = {
    "cupid": [(lambda j: played(PAIR, j), 6), (lambda j: played(THREE, j), 5)],
    "quadrille_caller": [(lambda j: played(TWO_PAIR, j), 6), (lambda j: played(FLUSH, j), 5)],
    "juggler": [(lambda j: played(FULL_HOUSE, j), 6), (lambda j: played(PAIR, j), 5)],
    "tightrope_walker": [(lambda j: played(STRAIGHT, j), 6), (lambda j: played(PAIR, j), 4)],
    "herald": [(lambda j: played(FLUSH, j), 6), (lambda j: played(STRAIGHT, j), 5)],
    "hermit": [(lambda j: played(HIGH, j), 6), (lambda j: played("KS 2H", j), 5)],
    "quick_change": [(lambda j: played(THREE, j, **SECOND), 6), (lambda j: played(PAIR, j, **SECOND), 5)],
    "heckler": [(lambda j: played(PAIR, j), 6), (won, 5)],
    "belle_of_the_ball": [(lambda j: used("pedrolino", "/ 2S", j), 6), (lambda j: used("glass", PAIR, j), 5)],
    "scrivener": [(lambda j: used("glass", PAIR, j), 6), (lambda j: used("pedrolino", "/ 2S", j), 5)],
    "bell_ringer": [(lambda j: played(STRAIGHT, j), 7), (lambda j: played(THREE, j), 5)],
    "apprentice_tumbler": [(lambda j: played(PAIR, j), 6), (lambda j: discarded(PAIR, j), 4)],
    "sleeping_guard": [(lambda j: won(j, discards=2), 7), (lambda j: won(j, discards=0), 5)],
    "chimney_sweep": [(lambda j: discarded(THREE, j), 7), (lambda j: discarded(FLUSH, j), 5)],
    "bull": [(lambda j: used("banishment", GLASS, j), 7), (lambda j: used("banishment", PAIR, j), 5)],
    "mourner": [(lambda j: used("banishment", PAIR, j), 7)],
    "sword_swallower": [(lambda j: played(PAIR, j), 6), (lambda j: played(PAIR, j, **SECOND), 5)],
    "census_taker": [(lambda j: used("duplicate", HIGH, j), 7)],
    "miser": [(lambda j: won(j, money=20), 6), (lambda j: won(j, money=19), 5)],
    "spendthrift": [(lambda j: do(shop(j), Reroll()).view, 6)],
    "impresario": [(lambda j: do(shop(f"{j} toady"), SellJester(1)).view, 6)],
    "cupbearer": [(lambda j: won(j, whim="no_relations"), 6), (lambda j: won(j, whim="no_hearts"), 5)],
    "malcontent": [(lambda j: won(j, whim="no_hearts"), 6), (lambda j: won(j, whim="no_relations"), 5)],
}


def money_of(id):
    return max(effect.operation.gain.money for effect in REVELS.jesters[id].effects)


def over_seeds(question):
    """How many of 60 seeds give a true answer."""
    return sum(bool(question(f"seed {number}")) for number in range(60))


def next_act(jesters, **changes):
    return do(shop(jesters, **changes), NextAct()).view


# All that is not a step of a score: a figure, and what it should be.
DOES = {
    "sign_painter": lambda: (tally("2H 5D 7H JD KH", "sign_painter").hand, Hand.FLUSH),
    "court_astrologer": lambda: (10 < over_seeds(lambda s: gains("court_astrologer", seed=s)) < 30, True),
    "dramaturge": lambda: ([discarded(PAIR, "dramaturge", discards=n).levels[0] > 1 for n in (1, 2)], [1, 0]),
    "conjurer": lambda: (len(next_act("conjurer").hand), 10),
    "chambermaid": lambda: (next_act("chambermaid").discards, 5),
    "glassblower": lambda: (next_act("glassblower").cards[52].enhancement, Enhancement.GLASS),
    "soprano": lambda: (faces(played(PAIR, "soprano"), (0, 1)), "8S 8H:glass"),
    "ratcatcher": lambda: ([discarded(cards, "ratcatcher").gone for cards in (HIGH, PAIR)], [(0,), ()]),
    "sword_swallower": lambda: (played("8S / 9C 3D KH", "sword_swallower").gone, (2,)),
    "knife_thrower": lambda: (played("8S / 9C", "knife_thrower").gone, (1,)),
    "forger": lambda: (faces(played(PAIR, "forger"), (52,)), "8S:mult"),
    "rabbit_keeper": lambda: (faces(played(PAIR, "rabbit_keeper"), (52,)), "8S"),
    "rose_gardener": lambda: ({c.suit for c in discarded(THREE, "rose_gardener").cards[:3]}, {Suit.HEARTS}),
    "social_climber": lambda: (faces(played("8S 8H 2C", "social_climber"), (0, 1, 2)), "8S 8H 3C"),
    "alchemist": lambda: (faces(played("8S:mult 8H 2C", "alchemist"), (0, 1, 2)), "8S:mult 8H:gilded 2C"),
    "town_crier": lambda: ([item.shelf for item in won("town_crier").items], [Shelf.DECREE]),
    "almoner": lambda: (earned("almoner"), money_of("almoner")),
    "cutpurse": lambda: (18 < over_seeds(lambda s: played(HIGH, "cutpurse", seed=s).money) < 42, True),
    "scandalmonger": lambda: (
        [discarded(cards, "scandalmonger").money for cards in (FACES, HIGH)],
        [money_of("scandalmonger"), 0],
    ),
    "venetian_banker": lambda: (earned("venetian_banker", money=15), 6),
    "rising_favourite": lambda: (won("rising_favourite=5", boss="bishop").jesters[0].counter, 7),
    "antiquary": lambda: (won("antiquary").jesters[0].sell_bonus, 5),
    "appraiser": lambda: ([owned.sell_bonus for owned in won("appraiser toady").jesters], [3, 3]),
    "moneylender": lambda: (RULES.check(changed(shop("moneylender"), money=-10).view, Reroll()), None),
    "mountebank": lambda: (do(shop("mountebank"), Reroll(), Reroll()).view.money, won().money),
    "fire_eater": lambda: (3 < over_seeds(lambda s: not won("fire_eater", seed=s).jesters) < 20, True),
    "candle_snuffer": lambda: (played(PAIR, "candle_snuffer=5").jesters, ()),
    "dice_caster": lambda: (
        15 < over_seeds(lambda s: tally(HIGH, "dice_caster", seed=s).score > 165) < 45,
        True,
    ),
    "bookmaker": lambda: (earned("bookmaker", whim="no_relations", money=25), money_of("bookmaker")),
    "scapegoat": lambda: (played(PAIR, "scapegoat", whim="no_hearts").grudges, ()),
    "understudy": lambda: (gains("understudy", FACES, "understudy toady"), gains("toady", FACES)),
    "ventriloquist": lambda: (
        gains("ventriloquist", FACES, "toady sexton ventriloquist"),
        gains("toady", FACES),
    ),
    "lord_of_misrule": lambda: (tally(PAIR, "lord_of_misrule", levels=(1,) * 11 + (6,)).level, 6),
    "yorick": lambda: ((view := played(PAIR, "yorick", hands=1)).hands + view.discards * 10, 21),
    "scheherazade": lambda: ((view := next_act("scheherazade")).score, view.target // 2),
}


def test_every_jester_has_a_scenario():
    assert {*GIVES, *SCALES, *GROWS, *DOES} == REVELS.jesters.keys()


@pytest.mark.parametrize("id", GIVES)
def test_it_gives_when_its_text_says(id):
    hit, times, miss = GIVES[id]
    assert gains(id, **hit).count(steps_of(REVELS.jesters[id])[0]) == times
    assert miss is None or gains(id, **miss) == []


@pytest.mark.parametrize("id", SCALES)
def test_it_counts_what_its_text_says(id):
    position, count = SCALES[id]
    assert gains(id, **position)[-1] == steps_of(REVELS.jesters[id])[-1].scaled(count)


@pytest.mark.parametrize("id", GROWS)
def test_it_grows_by_what_its_text_says(id):
    for happen, counter in GROWS[id]:
        assert happen(f"{id}=5").jesters[0].counter == counter
    cards = "AS 9H 2C 4D / 3C"  # by which none of them grows first, but for the Tumbler
    count = 6 if id == "apprentice_tumbler" else 5
    assert gains(id, cards, f"{id}=5") == [steps_of(REVELS.jesters[id])[0].scaled(count)]


@pytest.mark.parametrize("id", DOES)
def test_it_does_what_its_text_says(id):
    found, expected = DOES[id]()
    assert found == expected


def test_twenty_grow_and_from_many_things():
    causes = {
        jester.id: effect.trigger
        for jester in REVELS.jesters.values()
        for effect in jester.effects
        if isinstance(effect.operation, AddCounter) and effect.operation.amount > 0
    }
    assert len(causes) >= 20
    assert {Trigger.CARD_DESTROYED, Trigger.WHIM_KEPT, Trigger.ACT_WON} < set(causes.values())


def test_each_has_its_own_flavour_and_a_short_text():
    jesters = REVELS.jesters.values()
    assert len({jester.flavour for jester in jesters} - {""}) == 120
    assert [jester.id for jester in jesters if len(jester.text) > 100] == []
