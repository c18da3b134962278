"""The rules that every run of the Succession has, and whole runs through the shared layers."""

from dataclasses import replace
from functools import cache

import pytest

from game.rules import Rng, decide
from game.rules.leaf_crown import RULES, Bloom, Discard, Graft, Mode, Options, Play, Take, preview
from game.rules.leaf_crown.model import Ally, Tally
from game.rules.leaf_crown.position import card_ids
from game.rules.protocol import ImpossibleError
from game.runs import Run, export_run, link_to
from tests.rules.conformance import play as playthrough
from tests.rules.leaf_crown.positions import kinds
from tests.rules.leaf_crown.succession.positions import RECRUIT, RULESET, play, position, totals, view
from tests.rules.leaf_crown.test_conformance import previewed_in_succession
from tests.runs.helpers import imported, same

SUCCESSION = Options(Mode.SUCCESSION)


@cache
def best_steps():
    hardest = Options(Mode.SUCCESSION, difficulty=8)
    return [*playthrough(RULES, SUCCESSION, "whole", "best"), *playthrough(RULES, hardest, "whole", "best")]


def at_an_offer():
    return next(step.after for step in best_steps() if step.after.offer)


def test_the_guided_deal():
    state, _ = RULES.start(SUCCESSION, "HEIR-1155")
    assert (view(state).enemy.id, state.health, view(state).blow) == ("pip", 80, 14)
    state, _ = play(state, "10C 10S")
    assert (state.health, state.owed) == (20, 8)
    state, _ = play(state, "9L", Discard)
    state, _ = play(state, "2S 3H 4L")
    assert view(state).recruit_of(RECRUIT).id == "pip"


@pytest.mark.parametrize(
    ("cards", "damage"),
    [
        ("4D 6H", 10),
        ("10D 10H", 30),
        ("10D 10C", 45),
        ("3H 3D 5H 5D", 28),
        ("8D 9H 10D", 54),
        ("10D 10H 10S", 75),
        ("2D 8D 10L", 35),
        ("9D 9H JK", 41),
    ],
)
def test_a_combo_multiplies_the_damage_and_may_pass_ten(cards, damage):
    assert totals(position(cards), Play(card_ids(cards)))["damage"] == damage


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("5D 6H", "These cards are worth 11. To pass 10, every card must be part of the combo."),
        ("5D 5H 2C", "These cards are worth 12. To pass 10, every card must be part of the combo."),
        ("7D 8H 9D 10D", "These cards are worth 34, and even a combo may be worth 30 at most."),
    ],
)
def test_a_play_over_the_limit_is_refused(cards, reason):
    assert RULES.check(view(position(cards)), Play(card_ids(cards))) == reason


@pytest.mark.parametrize("heirlooms", [(), ("footstool",), ("giants_belt",)])
def test_the_attacks_listed_are_exactly_those_allowed(heirlooms):
    for step in best_steps()[::6]:
        seen = replace(view(step.before), owed=0, offer=(), heirlooms=heirlooms)
        allowed = {cards for cards in preview.subsets(seen.hand) if not RULES.check(seen, Play(cards))}
        assert set(preview.attacks(seen)) == allowed


def test_a_bloom_spends_the_meter_for_double_damage_and_every_power():
    bloom = totals(position("10D", meter=100), Bloom(card_ids("10D")))
    assert (bloom["damage"], bloom["shield"], bloom["won_back"], bloom["meter"]) == (30, 6, 2, -90)
    assert (
        RULES.check(view(position("10D", meter=99)), Bloom(card_ids("10D"))) == "A Bloom needs a full meter."
    )


def test_the_other_modes_have_no_bloom_and_no_offer():
    state = replace(RULES.start(Options(), "any")[0], meter=100)
    assert "no Bloom" in RULES.check(view(state), Bloom(state.hand[:1]))
    assert RULES.check(view(state), Take("abacus")) == "Nothing is on offer."


def test_only_an_exact_fall_recruits():
    exact, _ = play(position("10H", health=10), "10H")
    assert view(exact).faces[RECRUIT].name == "Jack of clubs"
    assert Play((RECRUIT,)) in RULES.actions(view(exact))
    assert not play(position("10H", health=9), "10H")[0].recruits


def test_jacks_come_first_then_queens_then_kings():
    for seed in "abc":
        royals = [RULESET.royals[royal] for royal in RULES.start(SUCCESSION, seed)[0].royals]
        assert [royal.rank for royal in royals] == [11] * 4 + [12] * 4 + [13] * 4
        assert [intent.id for intent in royals[0].intents] == ["strike"]


def test_every_second_fall_brings_a_rest_that_saves_even_an_empty_deck():
    state = position("10D", fallen=1, health=3, deck=0)
    assert not RULES.preview(view(state), Play(state.hand)).doomed
    after, happened = play(state, "10D")
    assert kinds(happened).endswith("RoyalFell Rested RoyalArrived Drew Offered")
    assert (len(after.deck), len(after.hand)) == (20, 8)
    assert RULES.preview(view(replace(state, falls=())), Play(state.hand)).loses


def test_an_offer_must_be_answered():
    state = at_an_offer()
    other = next(id for id in RULESET.heirlooms if id not in state.offer)
    assert RULES.check(view(state), Play(state.hand[:1])).startswith("Choose first")
    assert RULES.check(view(state), Take(other)) == "That heirloom is not on offer."
    assert RULES.check(view(state), Graft(state.deck[0])) == "That card is not in your hand."
    after, _ = RULES.apply(state, Take(state.offer[1]))
    assert (after.heirlooms, after.offer) == (state.offer[1:2], ())


def test_a_graft_puts_copies_under_the_deck():
    state = position("7C", recruit="pip", offer=("abacus", "odd_sock", "footstool"))
    assert RULES.check(view(state), Graft(RECRUIT)) == "A recruit cannot be copied."
    after, _ = RULES.apply(state, Graft(state.hand[0]))
    assert [view(after).faces[card].name for card in after.deck[-3:]] == ["7 of clubs"] * 3
    assert not after.offer


def test_the_late_game_is_sound_and_previewed():
    for step in best_steps():
        RULES.verify(step.after)
        previewed_in_succession(RULES.preview(view(step.before), step.action), step)
    assert {Play, Discard, Bloom, Take} <= {type(step.action) for step in best_steps()}


def can_survive(state):
    """Whether any way of paying leaves the run alive."""
    if RULES.outcome(state) or not state.owed:
        return bool(state.hand) or state.won
    return any(can_survive(RULES.apply(state, action)[0]) for action in RULES.actions(view(state)))


def test_the_warning_of_a_certain_loss_is_true():
    rng = Rng(5)
    verdicts = set()
    for step in best_steps()[::2]:
        state = step.before
        if state.offer:
            continue
        cards = rng.shuffled(state.hand + state.deck)
        state = replace(state, hand=cards[:4], deck=(), discards=state.discards + cards[4:])
        for action in RULES.actions(view(state)):
            foreseen = RULES.preview(view(state), action)
            hangs_on_a_draw = getattr(foreseen, "drawn", 0) and not foreseen.doomed
            assert hangs_on_a_draw or foreseen.doomed != can_survive(RULES.apply(state, action)[0])
            verdicts.add(foreseen.doomed)
    assert verdicts == {False, True}


def test_a_run_survives_exports_links_and_undo():
    run = Run(RULES, Options(Mode.SUCCESSION, difficulty=2), "whole")
    while len(run.state.falls) < 5:
        state = run.state
        run.act(Graft(state.hand[0]) if state.offer and state.heirlooms else decide(run.think()).action)
    assert {Play, Discard, Bloom, Take, Graft} == set(map(type, run.actions))
    for text in (export_run(run), link_to(run)):
        assert same(imported(text).runs[0], run)
    run.undo()
    assert run.state == state


def test_each_difficulty_keeps_its_own_records():
    options = Options(Mode.SUCCESSION, difficulty=3)
    assert (RULES.category(options), RULES.category_id(options)) == ("Succession 3", "succession-3")


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ({"heirlooms": ("teapot",)}, "no heirloom 'teapot'"),
        ({"heirlooms": ("abacus", "abacus")}, "appears twice"),
        ({"heirlooms": ("abacus", "odd_sock"), "offer": ()}, "more heirlooms than rests"),
        ({"offer": ("abacus",)}, "out of place"),
        ({"recruits": (Ally(3, 0),)}, "has no card"),
        ({"rounds": -1}, "turns are out of range"),
        ({"tally": None}, "tally"),
        ({"tally": Tally(moves=-1)}, "below zero"),
    ],
)
def test_an_impossible_state_is_refused(damage, fault):
    with pytest.raises(ImpossibleError, match=fault):
        RULES.verify(replace(at_an_offer(), **damage))
