"""A scenario for each jester, which fails if its effect is removed."""

import re
from collections import Counter

import pytest

from game.rules.jester import Buy, Hand, Move, Pick, Reroll, SellItem, SellJester, Use
from game.rules.jester.classic import CLASSIC
from tests.rules.jester.positions import changed, discard, do, play, refusal, seeds, shop, table, tally, win

SUITS = "9S 9H 9C 9D"
FULL = "9S 9H 9C 4D 4S"
RUN = "5S 6H 7C 8D 9S"
FLUSH = "2S 5S 7S 9S KS"

# The jester last, after any company it needs; "played | held"; the position; and what it adds.
SCORING = [
    ("cap_and_bells", "9S", {}, "+4 mult"),
    ("kettledrummer", "9S", {}, "+40 chips"),
    ("fire_eater", "9S", {}, "+15 mult"),
    ("crown_jeweller", "9D 9D 9S 2D", {}, "+3 mult; +3 mult"),
    ("serenader", "9H 9H 9S 9C 2H", {}, "+3 mult; +3 mult"),
    ("sexton", "9S 9S 9H 9C 2S", {}, "+3 mult; +3 mult"),
    ("halberdier", "9C 9C 9S 9D 2C", {}, "+3 mult; +3 mult"),
    ("matchmaker", FULL, {}, "+8 mult"),
    ("matchmaker", RUN, {}, ""),
    ("dancing_master", FULL, {}, "+10 mult"),
    ("dancing_master", SUITS, {}, ""),
    ("three_graces", SUITS, {}, "+12 mult"),
    ("three_graces", "9S 9H 4D 4S", {}, ""),
    ("pageant_leader", RUN, {}, "+12 mult"),
    ("pageant_leader", FLUSH, {}, ""),
    ("wardrobe_mistress", FLUSH, {}, "+10 mult"),
    ("wardrobe_mistress", RUN, {}, ""),
    ("chaperone", "2S 2S 7S 9S KS", {}, "+50 chips"),
    ("chaperone", FLUSH, {}, ""),
    ("sedan_bearers", FULL, {}, "+80 chips"),
    ("sedan_bearers", SUITS, {}, ""),
    ("viol_consort", FULL, {}, "+100 chips"),
    ("viol_consort", "9S 9H 4D 4S", {}, ""),
    ("lamplighter", RUN, {}, "+100 chips"),
    ("lamplighter", FLUSH, {}, ""),
    ("silk_dyer", FLUSH, {}, "+80 chips"),
    ("silk_dyer", RUN, {}, ""),
    ("miniaturist", "9S 2H 3H", {}, "+20 mult"),
    ("miniaturist", "9S 2H 3H 4H", {}, ""),
    ("pantler", "9S", {"discards": 2}, "+60 chips"),
    ("penitent", "9S", {"discards": 0}, "+15 mult"),
    ("penitent", "9S", {"discards": 1}, ""),
    ("archivist", "9S | 2S", {}, "+100 chips"),
    ("goldsmith", "9S", {"money": 7}, "+14 chips"),
    ("wigmaker", "9S 10H JC QD KS", {}, "+30 chips; +30 chips; +30 chips"),
    ("toady", "10H JC QD KS AS", {}, "+5 mult; +5 mult; +5 mult"),
    ("clockmaker", "2S 10S QS AS 7S", {}, "+4 mult; +4 mult"),
    ("hobgoblin", "2S JS KS AS 9S", {}, "+31 chips; +31 chips"),
    ("fencing_master", "2S JS KS AS 9S", {}, "+20 chips, +4 mult"),
    ("maze_gardener", "AS 2H 3C 4D 5S", {}, "+8 mult; +8 mult; +8 mult; +8 mult"),
    ("limner", "9S 10H JC QD KS", {}, "×2 mult"),
    ("claqueur", "AS 2S 5S 6S 9S", {}, "again; again"),
    ("whipping_boy", "9S | AS QH KD", {}, "+20 mult"),
    ("pretender", "KS | KH QH KD", {}, "×1.5 mult; ×1.5 mult"),
    ("plague_doctor", "9H | 2S 3C", {}, "×3 mult"),
    ("plague_doctor", "9H", {}, "×3 mult"),
    ("plague_doctor", "9S | 2S 3D", {}, ""),
    ("changeling_twins", FULL, {}, "×2 mult"),
    ("changeling_twins", RUN, {}, ""),
    ("prima_donna", "9S", {"hands": 1}, "×3 mult"),
    ("prima_donna", "9S", {"hands": 2}, ""),
    ("apprentice_tumbler", "9S", {}, "+1 mult"),
    ("candle_snuffer", "9S", {}, "+100 chips"),
    ("chronicler", "9S", {"plays": (4,) + (9,) * 11}, "+5 mult"),
    ("belle_of_the_ball=4", "9S", {}, "×1.4 mult"),
    ("kettledrummer toady ventriloquist", "9S", {}, "+40 chips"),
    ("impresario=3", "9S", {}, "×1.75 mult"),
    ("moneylender pretender pawnbroker", "9S", {}, "+5 mult"),
    ("toady troupe_leader", "9S", {}, "+6 mult"),
    ("toady soliloquist", "9S", {}, "×4 mult"),
    ("abridger goldsmith toady genealogist", "9S", {}, "×1.5 mult; ×1.5 mult"),
]


@pytest.mark.parametrize(("jesters", "cards", "position", "gains"), SCORING)
def test_what_a_jester_adds_to_a_hand(jesters, cards, position, gains):
    state = table(cards.replace("|", ""), jesters, **position)
    steps = tally(state, len(cards.partition("|")[0].split())).steps
    assert "; ".join(str(step.gain) for step in steps if step.slot == len(jesters.split()) - 1) == gains


def counters(state):
    return [owned.counter for owned in state.view.jesters]


def payout(jesters, **position):
    return win(table(jesters=jesters, **position)).view.money - win(table(**position)).view.money


def test_fire_eater():
    burnt = sum(not win(table(jesters="fire_eater", seed=seed)).view.jesters for seed in seeds(240))
    assert 25 <= burnt <= 55


def test_dice_caster():
    assert {tally(table("9S", "dice_caster", seed=seed)).mult.units - 1 for seed in seeds(200)} == set(
        range(24)
    )


def test_cutpurse():
    takings = Counter(play(table("KS KH 2S", "cutpurse", seed=seed), 3).view.money for seed in seeds(100))
    assert takings.keys() == {0, 2, 4}
    assert 35 <= takings[2] <= 65


def test_apprentice_tumbler():
    state = play(play(table(jesters="understudy apprentice_tumbler")))
    assert counters(state) == [0, 2]
    assert counters(discard(state, 5)) == [0, 1]
    assert counters(discard(discard(discard(state)))) == [0, 0]


def test_candle_snuffer():
    state = play(table(jesters="candle_snuffer=10"))
    assert counters(state) == [5]
    assert tally(state).steps[-1].gain.chips == 5
    assert play(state).view.jesters == ()


def test_belle_of_the_ball():
    state = shop("belle_of_the_ball", items="innamorati pedrolino")
    assert counters(do(state, Use(0), SellItem(0), Buy(7), Pick(0))) == [2]


def test_court_astrologer():
    states = [table("9S", "understudy court_astrologer", seed=seed) for seed in seeds(160)]
    outcomes = Counter((play(state).view.levels[Hand.HIGH_CARD], tally(state).score) for state in states)
    assert outcomes.keys() == {(1, 14), (2, 24 * 2), (3, 34 * 3)}
    assert 75 <= outcomes[1, 14] <= 105


def test_understudy():
    state = table("9S", "understudy cap_and_bells kettledrummer")
    assert tally(state).score == 54 * 9
    assert tally(do(state, Move(0, 1))).score == 94 * 5
    assert payout("understudy almoner") == 4


def test_impresario():
    assert counters(do(table(jesters="toady impresario sexton"), SellJester(0), SellJester(1))) == [2]
    assert counters(win(table(jesters="impresario=2"))) == [2]
    assert counters(win(table(jesters="impresario=2", boss="spymaster"))) == [0]


def test_conjurer():
    assert table(jesters="conjurer", boss="spymaster").view.hand_size == 9
    assert do(table(jesters="conjurer"), SellJester(0)).view.hand_size == 9


def test_chambermaid():
    assert table(jesters="chambermaid").view.discards == 4


def test_moneylender():
    assert refusal(shop(offer="toady", money=0), Buy(0)) == "You need $4 more."
    assert refusal(shop("moneylender", "toady", money=-17), Buy(0)) == "You need $1 more."
    assert do(shop("moneylender", "toady", money=-16), Buy(0), SellJester(0)).view.money == -19


def test_mountebank():
    state = do(shop(offer="mountebank"), Buy(0), Reroll())
    assert (state.view.money, state.view.reroll_price) == (16, 2)
    rehired = changed(do(state, SellJester(0)), jesters=state.view.jesters)
    assert rehired.view.reroll_price == 2
    assert refusal(shop("mountebank", money=-5), Reroll()) is None


def test_almoner():
    assert payout("almoner", boss="spymaster") == 4


def test_venetian_banker():
    assert win(table(jesters="almoner venetian_banker", money=14)).view.money == 14 + 2 + 2 + 3 + 3 + 4 + 2


def test_rising_favourite():
    assert (payout("rising_favourite", boss="censor"), payout("rising_favourite=3")) == (1, 3)
    assert counters(win(table(jesters="rising_favourite", boss="censor"))) == [3]
    assert counters(win(table(jesters="rising_favourite"))) == [1]


def test_antiquary():
    view = win(table(jesters="antiquary toady")).view
    assert (view.jester_value(0), view.jester_value(1)) == (5, 2)


def test_appraiser():
    view = win(table(jesters="toady appraiser")).view
    assert (view.jester_value(0), view.jester_value(1)) == (3, 4)


def test_scandalmonger():
    state = table("KS QH JC 2D", "understudy scandalmonger")
    assert (discard(state, 3).view.money, discard(state, 2).view.money) == (10, 0)
    assert discard(table("KS QH JC", "scandalmonger", boss="marshal"), 3).view.money == 0


def test_abridger():
    assert tally(table("5S 6S 7S 8S", "abridger"), 4).hand is Hand.STRAIGHT_FLUSH


def test_mask_maker():
    assert tally(table("2S", "mask_maker toady")).score == 7 * 6


def test_every_jester_has_a_scenario():
    scored = {jesters.split()[-1].partition("=")[0] for jesters, _, _, gains in SCORING if gains}
    assert [each for each in CLASSIC.jesters if each not in scored and f"test_{each}" not in globals()] == []


def test_the_first_editions_roster():
    jesters = CLASSIC.jesters.values()
    assert Counter(jester.rarity for jester in jesters) == {"common": 42, "uncommon": 13, "rare": 6}
    assert sum(jester.price for jester in jesters) == 310


@pytest.mark.parametrize("jester", CLASSIC.jesters.values(), ids=lambda jester: jester.id)
def test_a_jesters_text_states_its_fixed_gains(jester):
    for effect in jester.effects:
        if not effect.per:
            for _, words in effect.operation.gain.parts():
                assert words in jester.text or not re.search(r"chips|mult|\$", words)
        if effect.odds > 1:
            assert f"1 in {effect.odds}" in jester.text
