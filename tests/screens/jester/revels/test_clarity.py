"""What a newcomer must be told, and must be able to see."""

from dataclasses import replace

import pytest

from game.rules.jester import RULES, Accept, Hand, Play, Use
from game.rules.jester.model import Stage, Wager
from game.rules.jester.wares import Shelf, Ware
from game.screens.jester import heckles, ids, wording
from game.screens.jester.script import KING
from game.screens.jester.show import scenes
from game.screens.locks import Locks
from tests.rules.jester.positions import changed
from tests.screens.jester.revels.scenes import PAIR, REVELS, RULESET, act, beheaded, set_up, stocked
from tests.screens.jester.scenes import seated
from tests.screens.player import Player

PHONE, ON_ITS_SIDE = (390, 664), (844, 340)
COURTSHIP = RULESET.double_acts_of(PAIR[0])[0]


def nearly_won(state):
    return changed(state, score=state.view.target - 1)


def won(state, **settings):
    return seated(nearly_won(state), f"card:{state.view.hand[0]}", "Play Hand", speed=0, **settings)


def seen(player, words):
    """The part of the screen that the control with these words takes, and the part in which it shows."""
    scene = player.director.scene
    control = next(each for each in scene.controls if words in each.name)
    if control.scroller:
        return control.box.moved(*control.scroller.shift), control.scroller.box
    return control.box, scene.safe


def is_in_view(player, words):
    box, window = seen(player, words)
    return window.y - 1 <= box.y and box.bottom <= window.bottom + 1


@pytest.mark.parametrize("size", [PHONE, ON_ITS_SIDE, (320, 568)])
def test_the_shop_shows_the_prize_and_what_is_to_come_and_cuts_no_ware_in_two(size):
    player = won(changed(act(5), wager=Wager("waste_not", "purse", Stage.ACCEPTED)), size=size)
    view = player.run.view()
    for words in ("Prize: A Purse ($5)", view.venue_boss.name, "next whim"):
        assert is_in_view(player, words)
    for name in (RULESET.goods[ware].name for ware in view.offers if ware):
        box, window = seen(player, name)
        assert is_in_view(player, name) or box.y >= window.bottom - 1


@pytest.mark.parametrize("open_all", [False, True])
@pytest.mark.parametrize("size", [PHONE, ON_ITS_SIDE])
def test_set_up_shows_the_costume_and_the_difficulty_without_scrolling(size, open_all):
    player = set_up("The Revels", open_all=open_all)
    player.resize(size)
    assert is_in_view(player, RULESET.costumes["motley"].text)
    assert is_in_view(player, "Difficulty 1")


def test_a_locked_choice_says_what_opens_it():
    player = set_up("The Revels")
    player.director.top._locks = Locks((("costume:rags", "Win a run."), ("difficulty:2", "Win at 1.")))
    player.director.top.refresh()
    player.rest()
    assert [player.find(id).disabled for id in ("costume:rags", "difficulty:2", "costume:motley")] == [
        True,
        True,
        False,
    ]


def test_a_double_act_is_told_on_the_shelf_and_on_forming_without_its_scene():
    player = seated(stocked(), speed=0)
    assert COURTSHIP.text in player.find(f"jester:{PAIR[1]}").description
    player.tap(f"jester:{PAIR[1]}", "buy")
    assert wording.double_act(COURTSHIP) in player.table.feedback.notices[0].text


@pytest.mark.parametrize(
    ("id", "words"), [("courtship", "to their left"), ("rimshot", "early"), ("palace_plot", "early")]
)
def test_a_double_act_that_multiplies_says_when(id, words):
    assert words in wording.timing(RULESET.double_acts[id])
    assert not wording.timing(RULESET.double_acts["crosstalk"]) + wording.timing(RULESET.jesters["juggler"])


def test_a_second_tap_on_what_was_just_bought_does_not_offer_to_sell_it():
    player = seated(stocked(), f"jester:{PAIR[1]}", speed=0)
    player.tap("buy", wait=False)
    player.wait(0.6)
    player.tap(f"jester:{PAIR[1]}")
    assert not player.has("sell")
    player.tap(f"jester:{PAIR[1]}")
    assert player.has("sell")


def test_a_whim_names_the_most_played_hand():
    plays = tuple(int(hand is Hand.FLUSH) for hand in Hand)
    assert (
        "most played hand (Flush)" in seated(act(3, whim="not_that_again", plays=plays)).find(ids.WHIM).name
    )


def test_a_prize_explains_what_it_names():
    for rule in (*RULESET.finishes.values(), *RULESET.enhancements.values()):
        for prize in RULESET.prizes.values():
            assert rule.name not in prize.text or rule.text in prize.text


def test_a_defeat_says_how_short_it_fell():
    player = beheaded()
    view = player.run.view()
    assert f"You fell {view.target - view.score:,} short of {view.target:,}." in player.text


def test_a_short_deal_tells_its_twist_and_its_bonus_and_ends_without_an_encore():
    player = Player(speed=0)
    player.new_run("jester", replace(REVELS, twist="roses"), "a")
    player.rest()
    assert RULESET.short_deals["roses"].text in player.text
    state = changed(player.run.state, wager=None)
    assert f"Spare hands scored {3 * state.view.target // 2:,}" in won(state).text
    last = won(changed(state, act=3, scores=(1, 1, 1), bosses=(*state.view.bosses, "king")))
    assert (last.run.outcome.result, last.has("Encore")) == ("won", False)


def topic_of(state, action):
    after, told = RULES.apply(state, action)
    heckle = heckles.heckle(state.view, told, after.view, (), "seed")
    return heckle and next((topic for topic, lines in KING.items() if heckle.line in lines[1:]), "silence")


def test_the_king_says_nothing_that_the_table_shows_to_be_false():
    def one_card(state):
        return topic_of(state, Play(state.view.hand[:1]))

    assert one_card(act(4, whim="be_brief", stage=Stage.ACCEPTED)) == "broken"
    assert one_card(act(4, ("scapegoat",), whim="be_brief", stage=Stage.ACCEPTED)) == "pardoned"
    assert one_card(act(4, hands=2)) == "last_hand"
    assert one_card(changed(act(4, hands=2), act=16)) == "last_encore"
    last_hand = nearly_won(changed(act(1, (), hands=1, made=(Hand.PAIR,)), act=0))
    assert one_card(last_hand) == "reprieve"
    assert one_card(changed(last_hand, levels=(4,) * len(Hand))) == "pass"
    forgiven = act(5, grudges=("hush",), items=(Ware(Shelf.DECREE, "pardon"),))
    assert topic_of(forgiven, Use(0)) == "silence"
    assert topic_of(act(4, whim="hush"), Accept()) == "accepted"


def test_the_kings_word_at_a_victory_varies_by_run_and_is_the_same_in_its_scene():
    state = nearly_won(act(15))
    after, told = RULES.apply(state, Play(state.view.hand[:1]))
    heard = {seed: heckles.heckle(state.view, told, after.view, (), seed).text for seed in "ABCDE"}
    assert len(set(heard.values())) == 5
    assert heard == {seed: scenes.ovation("motley", seed).line for seed in heard}
