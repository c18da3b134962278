"""The review in every mode: what it may know, what it finds, and that it always finds the same."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from game.host import encoding
from game.rules import Rng, clash, decide, jester, leaf_crown
from game.rules.protocol import finish
from game.rules.review import wording
from game.rules.review.reviewer import Reviewer
from game.rules.review.slices import work_on
from game.runs import Run
from tests.review.games import MODES, deal, decisions, play_out
from tests.review.proofs import reviewed

each_mode = pytest.mark.parametrize("mode", MODES)


@cache
def opening(mode, bot="best"):
    return play_out(deal(mode, "CHECK"), bot, most=24)


@cache
def review_of(mode, bot="best"):
    return reviewed(opening(mode, bot))


@each_mode
def test_a_redeal_is_a_sound_state_that_the_seat_cannot_tell_from_the_real_one(mode):
    run, deals = opening(mode, "random"), set()
    for move, view, _ in decisions(run):
        state = run.rules.redeal(view, Rng(move))
        run.rules.verify(state)
        assert run.rules.view(state, 0) == view
        deals.add(state == run.state_at(move))
    assert False in deals


@each_mode
def test_the_order_of_unseen_cards_changes_no_verdict(mode):
    """The same decision is reviewed from two states that differ in all that was hidden."""
    run = opening(mode, "random")
    for move, view, action in list(decisions(run))[:3]:
        part = Reviewer(run.rules, run.options, run.seed, ()).next_slice()
        verdicts = []
        for state in run.state_at(move), run.rules.redeal(view, Rng(7)):
            cursor = part.cursor._replace(state=state, move=move)
            found = finish(
                work_on(part._replace(is_sketch=False, cursor=cursor, actions=(action,), has_last=False))
            )
            verdicts.append(found.verdicts)
        assert verdicts[0] == verdicts[1] != []


@each_mode
def test_a_review_that_goes_through_a_worker_is_the_same(mode):
    run = opening(mode)
    review = Reviewer(run.rules, run.options, run.seed, run.actions)
    progress = []
    while not review.is_done:
        part = encoding.decode(encoding.encode(review.next_slice()))
        review.take(encoding.decode(encoding.encode(finish(work_on(part)))))
        progress.append(review.progress)
    here = review_of(mode)
    assert (review.points, review.verdicts, review.luck) == (here.points, here.verdicts, here.luck)
    assert progress == sorted(progress)


@each_mode
def test_the_best_bot_is_more_accurate_than_random_play_whose_faults_are_explained(mode):
    run, review = opening(mode, "random"), review_of(mode, "random")
    assert review.accuracy < review_of(mode).accuracy <= 1
    for fault in review.faults:
        view = run.rules.view(run.state_at(fault.move), 0)
        assert run.rules.check(view, fault.contrast.better) is None
        assert fault.contrast.reason.endswith((".", "!")) and fault.contrast.gap > 2 * fault.contrast.noise


def test_throwing_away_a_winning_last_hand_is_the_costliest_decision():
    run = Run(jester.RULES, jester.Options(), "LEARN-1500")
    winning = decide(run.think()).action
    spare = [card for card in run.view().hand if card not in winning.cards]
    for card in spare[:3]:
        run.act(jester.Play((card,)))
    run.act(jester.Play(winning.cards[:1]))
    review = reviewed(run)
    assert (run.outcome.result, review.faults[0].move) == ("lost", 3)
    assert review.faults[0].contrast.gap > 0.3
    assert wording.answer(review, is_won=False) == "It was more you than the cards."


@pytest.mark.parametrize("seed", ["P0", "P1", "P4"])
def test_never_playing_a_card_is_neither_accurate_nor_bad_luck(seed):
    run = Run(clash.RULES, clash.Options(format="gauntlet"), seed)
    while not run.result:
        is_passing = not run.opponent and run.state.phase == "play"
        run.act(clash.EndTurn() if is_passing else decide(run.think()).action)
    review = reviewed(run)
    assert review.accuracy < 0.5
    assert "unlucky" not in wording.luck_name(review.luck).lower()
    assert wording.answer(review, is_won=False) == "It was more you than the cards."
    assert all(fault.contrast.better_words not in fault.contrast.reason for fault in review.faults)


def test_good_play_is_told_so():
    review = review_of("houses")
    assert (review.faults, review.accuracy) == ([], 1)
    assert wording.answer(review, is_won=True) == "Well played. The review found no fault in your play."


def test_a_run_with_no_moves_has_nothing_to_judge():
    review = reviewed(Run(leaf_crown.RULES, leaf_crown.Options(), "EMPTY"))
    assert (len(review.points), wording.answer(review, is_won=False)) == (
        1,
        "There was no decision to judge.",
    )


@pytest.mark.parametrize(
    "options",
    [
        clash.Options(opponent="human"),
        clash.Options(energy=True, locations=True, draft=True, cards_per_turn="one"),
        clash.Options(mode="collection", deck_size=60, starting_resources=10),
        replace(clash.Options(format="houses"), opponent="human"),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_any_duel_can_be_reviewed_for_either_seat(options, seat):
    run = play_out(Run(clash.RULES, options, "ODD"), "random", most=20)
    review = Reviewer(run.rules, run.options, run.seed, run.actions, seat)
    while not review.is_done:
        review.advance()
    assert review.decisions and all(0 <= point.value <= 1 for point in review.points)


@each_mode
def test_every_move_on_offer_has_words(mode):
    run = play_out(deal(mode, "WORDS"), "random", most=60)
    analyst = run.rules.analyst(run.options, 0)
    for _, view, _ in decisions(run):
        assert all(analyst.describe(view, action) for action in islice(run.rules.actions(view), 40))
