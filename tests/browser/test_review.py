"""The review on the real bundle: its worker reaches the verdicts that a native Python does."""

import pytest

from game.runs import link_to
from tests.review.proofs import reviewed
from tests.screens.review.scenes import careless_run


@pytest.mark.parametrize("mode", ["succession", "revels", "houses"])
def test_a_replay_link_is_reviewed_and_a_decision_is_tried_again(open_game, mode):
    run = careless_run(mode)
    review = reviewed(run)
    game = open_game(link_to(run))
    game.tap("Review")
    game.frame.get_by_text(f"Accuracy: {review.accuracy:.0%}").wait_for(state="attached")
    game.settle()
    fault = review.faults[0]
    assert f"Better: {fault.contrast.better_words}. {fault.contrast.reason}" in game.text()
    game.reach(f"Show Me: {fault.place}")
    game.tap("Try It Again")
    assert game.has("Hint", disabled=False)
