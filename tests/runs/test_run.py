from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import RefusedError, Rng, decide, rules_of
from game.rules.leaf_crown import Play
from game.runs import Run, Undo, export_run
from game.runs.history import STRIDE
from tests.rules.conformance import any_action
from tests.runs.helpers import LEAF_CROWN, advance, every_game, new_run, reloaded, same, wander

SCRIPT = st.lists(st.sampled_from(["act"] * 5 + ["undo", "undo", "reload", "idle"]), min_size=15, max_size=60)


@every_game
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(script=SCRIPT, seed=st.integers(0, 999))
def test_undo_agrees_with_a_plain_stack_of_states(rules, script, seed):
    run, rng, practice = new_run(rules, str(seed)), Rng(seed), False
    stack = []  # the state before each move, whether a person made it, and whether it revealed anything
    for step in script:
        if step == "act" and not run.outcome:
            before, by_person = run.state, not run.opponent
            events = run.act(any_action(rules, run.view(), rng))
            stack.append((before, by_person, not by_person or run.outcome or any(map(rules.reveals, events))))
        elif step == "reload":
            run = reloaded(run)
        elif step == "idle":
            run.catch_up()
        elif step == "undo":
            decisions = [place for place, (_, by_person, _) in enumerate(stack) if by_person]
            if not decisions:
                assert (run.undo_cost, run.undo()) == (Undo.IMPOSSIBLE, False)
                continue
            costly = not practice and any(revealed for _, _, revealed in stack[decisions[-1] :])
            assert run.undo_cost == (Undo.PRACTICE if costly else Undo.FREE)
            assert run.undo()
            assert run.state == stack[decisions[-1]][0]
            del stack[decisions[-1] :]
            practice |= costly
        assert (len(run.actions), run.practice) == (len(stack), practice)
    assert [run.state_at(place) for place in range(len(stack))] == [state for state, _, _ in stack]


def test_an_attack_that_drew_nothing_is_undone_free_and_a_draw_is_not():
    run = new_run()
    quiet = next(a for a in LEAF_CROWN.actions(run.view()) if not LEAF_CROWN.preview(run.view(), a).drawn)
    run.act(quiet)
    assert (run.undo_cost, run.undo(), run.practice) == (Undo.FREE, True, False)
    advance(run, 2, bot="best")
    assert (run.undo_cost, run.undo(), run.practice) == (Undo.PRACTICE, True, True)


def test_the_opponents_opening_cannot_be_undone():
    run = next(run for seed in "ABCDEFGH" if (run := new_run(rules_of("clash"), seed)).opponent)
    while run.opponent:
        advance(run, 1)
    assert run.undo_cost is Undo.IMPOSSIBLE


def test_a_refused_action_changes_nothing():
    run = advance(new_run(), 3)
    before = export_run(run)
    with pytest.raises(RefusedError):
        run.act(Play(()))
    assert export_run(run) == before


@every_game
def test_a_hint_is_the_same_after_a_reload(rules):
    run = wander(new_run(rules), 3)
    assert decide(run.think()) == decide(reloaded(run).think())


@every_game
def test_any_move_can_be_sought_with_its_events(rules):
    run, rng, log = new_run(rules), Rng(1), []
    while not run.outcome and len(log) < 30:
        before, action = run.state, any_action(rules, run.view(), rng)
        events = run.act(action)
        log.append((before, action, run.state, events))
    resumed = reloaded(run)
    assert [next(resumed.moves(place)) for place in reversed(range(len(log)))] == log[::-1]
    assert list(resumed.moves()) == log


@every_game
def test_taking_over_is_practice_and_leaves_the_replay_whole(rules):
    run = advance(new_run(rules))
    before, middle = export_run(run), len(run.actions) // 2
    taken = run.taken_over(middle)
    assert (taken.state, taken.practice, taken.rival.score) == (run.state_at(middle), True, run.outcome.score)
    assert taken.rival.stages == rules.stages(run.state)
    wander(taken, 10).undo()
    assert same(reloaded(taken), taken)
    assert export_run(run) == before
    assert run.state_at(len(run.actions) - 1) == list(run.moves())[-1].before


def test_no_single_call_replays_a_long_run():
    applied = []

    def apply(state, action):
        applied.append(action)
        return LEAF_CROWN.apply(state, action)

    def cost(call):
        applied.clear()
        call()
        return len(applied)

    played = advance(new_run())
    run = Run(replace(LEAF_CROWN, apply=apply), played.options, played.seed)
    assert cost(lambda: run.resume(played.actions, played.state)) == 0
    assert cost(lambda: run.undo_cost) == 1
    assert max(cost(run.catch_up) for _ in played.actions) == STRIDE
    assert max(cost(lambda moves=moves: run.state_at(moves)) for moves in range(len(played.actions))) < STRIDE
    assert max(cost(run.undo) for _ in played.actions) < STRIDE
    assert not run.actions


@pytest.mark.parametrize("spoil", [lambda moves: moves[:-1], lambda _: [], lambda moves: [*moves, Play(())]])
def test_a_snapshot_plays_on_even_if_its_moves_no_longer_lead_to_it(spoil):
    played, run = advance(new_run(), 12), new_run()
    run.resume(spoil(played.actions), played.state)
    assert (run.undo(), run.undo_cost, run.replays, list(run.moves())) == (False, Undo.IMPOSSIBLE, False, [])
    assert advance(run).outcome
