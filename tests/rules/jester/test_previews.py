"""What the rules foretell is what happens: previews, live values, warnings and hints."""

import re
from dataclasses import replace
from itertools import permutations

import pytest

from game.rules import Rng, decide
from game.rules.jester import RULES, Buy, BuyAndUse, Discard, Encore, Hand, NextAct, Play, Retire, Use, score
from game.rules.jester.cards import DECK
from game.rules.jester.classic import CLASSIC
from game.rules.jester.events import Paid, Played
from game.rules.jester.model import Ending
from game.rules.jester.previews import LiveValue, card_changes, live_value, loses_at_once, status
from game.rules.jester.wares import Owned
from tests.rules.jester.positions import changed, do, play, refusal, shop, table, tally, win

# Cutpurse pays in the middle of a hand, which no live value can know beforehand.
STEADY = [id for id in CLASSIC.jesters if id != "cutpurse"]
COURTIERS = [None, *(boss.id for boss in CLASSIC.bosses.values() if not boss.final)]


def position(number, jesters=tuple(CLASSIC.jesters)):
    """An act with any hand, troupe, boss and purse."""
    rng = Rng(number)
    extras = [None] * 6 + list(CLASSIC.enhancements)
    hand = " ".join(str(replace(card, enhancement=rng.choice(extras))) for card in rng.shuffled(DECK)[:8])
    troupe = " ".join(f"{id}={rng.below(9) + 1}" for id in rng.shuffled(jesters)[:5])
    state = table(hand, troupe, boss=rng.choice(COURTIERS), seed=str(number), money=rng.below(30))
    state = changed(state, hands=1 + rng.below(state.view.hands))
    return state, Play(rng.shuffled(state.view.hand)[: 1 + rng.below(5)])


def played(state, action):
    return next(event.tally for event in RULES.apply(state, action)[1] if isinstance(event, Played))


def hint(state):
    return decide(RULES.bots()["best"](state.view, Rng(1)))


def test_a_preview_and_a_warning_are_the_result():
    losses = 0
    for number in range(300):
        state, action = position(number)
        preview = RULES.preview(state.view, action)
        result = played(state, action)
        assert preview.low.score <= result.score <= preview.high.score
        if preview.low == preview.high:
            assert result == preview.low
            is_lost = RULES.outcome(do(state, action)) is not None
            assert loses_at_once(state.view, action) == is_lost
            losses += is_lost
    assert losses


def test_a_live_value_is_what_the_jester_then_gives():
    seen = set()
    for number in range(300):
        state, action = position(number, STEADY)
        # The play wins the act, so that the jesters who pay have their turn too.
        state = changed(state, score=state.view.target)
        steps = played(state, action).steps
        lines = [event.line for event in RULES.apply(state, action)[1] if isinstance(event, Paid)]
        for slot, owned in enumerate(state.view.jesters):
            value = live_value(state.view, slot)
            gains = [step.gain for step in steps if step.slot == slot]
            if value and value.gain.money:
                # A tax on the winning hand can lower the interest.
                paid = sum(line.amount for line in lines if line.source == owned.source)
                assert paid == value.gain.money or state.view.boss.effects
            elif value:
                assert str(value) == (str(LiveValue(gains[0], len(gains))) if gains else "nothing")
            if value:
                seen.add(owned.id)
    assert seen == {
        *("pantler", "archivist", "goldsmith", "apprentice_tumbler", "candle_snuffer", "belle_of_the_ball"),
        *("impresario", "pawnbroker", "troupe_leader", "soliloquist", "genealogist"),
        *("venetian_banker", "rising_favourite"),
    }


def test_a_hint_says_what_its_play_scores():
    plays = 0
    for number in range(80):
        state, _ = position(number)
        state = changed(state, discards=0, score=state.view.target - 400)
        advice = hint(state)
        preview = RULES.preview(state.view, advice.action)
        said = int(re.search(r"about ([\d,]+\b)", advice.reason)[1].replace(",", ""))
        assert preview.low.score <= said <= preview.high.score
        assert ("enough to win" in advice.reason) == (preview.low.score >= 400)
        assert "best" not in advice.reason
        plays += preview.low == preview.high
    assert plays > 40


def test_no_held_order_beats_the_hints():
    for number in range(25):
        state, _ = position(number)
        troupe = Rng(number).shuffled(map(Owned, ("pretender", "whipping_boy", "cap_and_bells")))
        cards = tuple(replace(card, rank=13) if card.id < 2 else card for card in state.view.cards)
        state = changed(state, discards=0, jesters=troupe, cards=cards, hand=state.view.hand[:6])
        action = hint(state).action
        scores = [RULES.preview(state.view, Play(action.cards, held)) for held in permutations(action.held)]
        assert scores[0].low.score == max(each.low.score for each in scores)


def test_the_hint_holds_the_whipping_boys_card_before_the_pretenders():
    state = table("8S 8H KD JC AS", "whipping_boy pretender", discards=0)
    assert tally(state, 2).score == 598
    assert played(state, hint(state).action).score == 858
    assert "858" in hint(state).reason


def test_on_the_last_hand_the_hint_finds_an_unlikely_win():
    state = table("AS 2H 4C 6D 8S 10H JC KD", "clockmaker", hands=1)
    state = changed(state, score=state.view.target - 70)  # only the 10 alone scores so much
    assert do(state, hint(state).action).view.scores[-1] >= state.view.target


@pytest.mark.parametrize(
    ("jesters", "boss", "said"),
    [
        ("apprentice_tumbler=3", None, "Now gives +4 mult"),
        ("genealogist goldsmith claqueur abridger", None, "Now gives ×3.375 mult"),
        ("goldsmith", "spymaster", "Silenced by the Spymaster"),
    ],
)
def test_status(jesters, boss, said):
    assert status(table(jesters=jesters, boss=boss).view, 0) == said


def test_a_silenced_jester_has_a_live_value_only_if_it_still_pays():
    assert live_value(table(jesters="pantler", boss="spymaster").view, 0) is None
    assert str(live_value(table(jesters="rising_favourite", boss="spymaster").view, 0)) == "+$1"
    ahead = win(table(jesters="pantler", act=19, boss="spymaster"))
    assert (live_value(ahead.view, 0), status(ahead.view, 0)) == (None, "Will be silenced by the Spymaster")
    assert do(ahead, NextAct()).view.is_silenced(0)


@pytest.mark.parametrize("decree", CLASSIC.decrees.values(), ids=lambda decree: decree.id)
def test_a_decrees_changes_are_foretold(decree):
    state = table("AS:glass KH:mult 2C 3C 4C 5C 6C 7C", items=decree.id)
    use = Use(0, state.view.hand[: decree.most])
    after = do(state, use).view
    expected = [(state.view.cards[id], None if id in after.gone else after.cards[id]) for id in use.cards]
    assert [(change.before, change.after) for change in card_changes(state.view, use)] == expected


def test_a_decree_warns_of_what_it_would_wrap_replace_or_waste():
    view = table("AS:glass KH:mult", items="preferment favour").view
    assert [change.wraps for change in card_changes(view, Use(0, (0, 1)))] == [True, False]
    changes = card_changes(view, Use(1, (0, 1)))
    assert [(each.lost_enhancement, each.is_idle) for each in changes] == [("glass", False), (None, True)]
    assert card_changes(view, Use(0)) == ()


def test_throwing_away_the_last_cards_loses_at_once():
    state = replace(changed(table("AS KH"), gone=tuple(range(2, 52))), draw=())
    assert [loses_at_once(state.view, Discard(cards)) for cards in ((0,), (0, 1))] == [False, True]
    assert RULES.outcome(do(state, Discard((0, 1)))).result == "lost"


def test_buy_and_use_needs_no_slot():
    full = shop("belle_of_the_ball", offer="innamorati", items="glass favour")
    assert "slots are full" in refusal(full, Buy(0))
    assert BuyAndUse(0) in RULES.actions(full.view)
    after = do(full, BuyAndUse(0)).view
    assert (after.levels[Hand.PAIR], after.items, after.money) == (2, full.view.items, 17)
    roomy = changed(full, items=())
    assert do(roomy, BuyAndUse(0)) == do(roomy, Buy(0), Use(0))
    assert refusal(changed(full, money=2), BuyAndUse(0)) == "You need $1 more."
    assert refusal(full, BuyAndUse(1)) == "Only a mask can be used as it is bought."
    assert refusal(full, BuyAndUse(99)) == "That is sold out."


def test_a_tally_tells_of_its_rounding():
    rounded = score("TD", held="KS 3H KD", jesters=["pretender", "whipping_boy"])
    assert (str(rounded.product), rounded.score, rounded.is_rounded) == ("168.75", 168, True)
    assert not score("9S", held="KS", jesters=["pretender"]).is_rounded


def test_the_three_endings():
    crowned = win(table(act=23))
    encore = do(crowned, Encore(), NextAct())
    assert (crowned.view.ending, do(crowned, Retire()).view.ending) == (None, Ending.RETIRED)
    assert play(changed(encore, hands=1)).view.ending is Ending.ENCORE_LOST
    assert play(table(hands=1)).view.ending is Ending.LOST
    assert win(encore).view.encores_won == 1
