"""The promises of the rules protocol, checked over seeded play. A game joins in a line:

    class TestConformance(Conformance):
        game = Entry(RULES, options=(Options(),), cards=cards, redeal=redeal, previewed=previewed)

What each released edition plays like is pinned apart from these, by `golden.py`.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

import pytest

from game.rules import RefusedError, Rng, decide
from game.rules.codec import decode, encode
from game.rules.protocol import AnyRules
from game.rules.rng import stream

LISTED = 300  # of the legal actions in one position; they are lazy, and may be very many


@dataclass(frozen=True, eq=False)
class Entry:
    rules: AnyRules
    options: tuple
    # state -> every card id, wherever it lies. Without `conserved` these may never change.
    cards: Callable
    # (state, seat, rng) -> the state with all that the seat cannot see dealt again, generators included.
    redeal: Callable
    # (preview, step) -> asserts that the preview foretold the step.
    previewed: Callable
    # step -> the ids that the step should leave, for a game that makes or destroys cards.
    conserved: Callable | None = None
    seats: int = 1
    games: int = 3  # for each set of options
    most_moves: int = 5_000
    # Whether a game that is still going at `most_moves` is sound, as an encore is.
    endless: bool = False


class Step(NamedTuple):
    before: object
    action: object
    after: object
    events: tuple


def action_type(rules):
    return reduce(or_, rules.action_types)


def any_action(rules, view, rng):
    """A kind of action, then one of that kind: the kinds with many actions would drown out the rest."""
    kinds = {}
    for action in islice(rules.actions(view), LISTED):
        kinds.setdefault(type(action), []).append(action)
    assert kinds, "an unfinished game has no legal action"
    return rng.choice(rng.choice(list(kinds.values())))


def play(rules, options, seed, bot=None, most_moves=5_000):
    """The steps of one game, by a bot or else by any legal actions."""
    state, _ = rules.start(options, seed)
    rng = Rng(stream(seed, "tests"))
    for _ in range(most_moves):
        if rules.outcome(state):
            return
        view = rules.view(state, rules.seat(state))
        action = decide(rules.bots()[bot](view, rng)).action if bot else any_action(rules, view, rng)
        after, events = rules.apply(state, action)
        yield Step(state, action, after, events)
        state = after


@cache
def playthroughs(game):
    """(options, seed, steps): any legal actions reach the odd corners, and the best bot the late game."""
    return [
        (options, seed, list(play(game.rules, options, seed, bot, game.most_moves)))
        for place, options in enumerate(game.options)
        for number, bot in enumerate(islice([None, "random"] * game.games, game.games))
        for seed in [f"conformance {place} {number}"]
    ] + [(game.options[0], "best", list(play(game.rules, game.options[0], "best", "best", 120)))]


def steps(game, every=1):
    return [step for _, _, played in playthroughs(game) for step in played][::every]


def assert_sound(game, step):
    """The invariants that hold after every action."""
    game.rules.verify(step.after)
    ids = sorted(game.cards(step.after))
    assert len(set(ids)) == len(ids)
    assert ids == sorted(game.conserved(step) if game.conserved else game.cards(step.before))


def assert_random_games_are_sound(game, count):
    """Play whole games, and return the number of moves made."""
    moves = 0
    for number in range(count):
        options, bot = game.options[number // 2 % len(game.options)], (None, "random")[number % 2]
        for step in play(game.rules, options, f"soak {number}", bot, game.most_moves):
            assert_sound(game, step)
            moves += 1
        assert game.endless or game.rules.outcome(step.after), f"game {number} never ended"
    return moves


class Conformance:
    game: Entry

    def test_games_end_and_then_offer_nothing(self):
        rules = self.game.rules
        for _, _, played in playthroughs(self.game)[:-1]:
            last = played[-1]
            assert self.game.endless or rules.outcome(last.after)
            if rules.outcome(last.after):
                assert not list(rules.actions(rules.view(last.after, rules.seat(last.after))))
                with pytest.raises(RefusedError):
                    rules.apply(last.after, last.action)

    def test_cards_are_conserved_and_states_are_possible(self):
        for step in steps(self.game):
            assert_sound(self.game, step)

    def test_listed_actions_are_legal_distinct_and_in_a_fixed_order(self):
        rules = self.game.rules
        for step in steps(self.game, every=5):
            view = rules.view(step.before, rules.seat(step.before))
            listed = list(islice(rules.actions(view), LISTED))
            assert listed
            assert len(set(listed)) == len(listed)
            assert listed == list(islice(rules.actions(view), LISTED))
            assert [action for action in listed if rules.check(view, action)] == []

    def test_a_refused_action_gives_its_reason_and_changes_nothing(self):
        rules, rng, refused = self.game.rules, Rng(1), 0
        everything = steps(self.game)
        for step in everything[::2]:
            stray, saved = rng.choice(everything).action, encode(rules.state_type, step.before)
            if reason := rules.check(rules.view(step.before, rules.seat(step.before)), stray):
                with pytest.raises(RefusedError) as caught:
                    rules.apply(step.before, stray)
                assert str(caught.value) == reason
                refused += 1
            else:
                rules.verify(rules.apply(step.before, stray)[0])
            assert encode(rules.state_type, step.before) == saved
        assert refused

    def test_states_and_actions_survive_saving(self):
        rules = self.game.rules
        for step in steps(self.game, every=3):
            state, action = (
                decode(kind, json.loads(json.dumps(encode(kind, value))))
                for kind, value in ((rules.state_type, step.before), (action_type(rules), step.action))
            )
            assert (state, action) == (step.before, step.action)
            assert hash(state) == hash(step.before)  # only what is immutable all through has a hash
            assert rules.apply(state, action) == (step.after, step.events)

    def test_a_replay_gives_the_same_states_however_the_seed_is_typed(self):
        for options, seed, played in playthroughs(self.game):
            state, _ = self.game.rules.start(options, f" {seed.upper()} ")
            assert state.options == options
            for step in played:
                state, events = self.game.rules.apply(state, step.action)
                assert (state, events) == (step.after, step.events)

    def test_hidden_cards_never_affect_a_view_or_a_preview(self):
        rules, rng, changed = self.game.rules, Rng(2), 0
        for step in steps(self.game, every=3):
            for seat in range(self.game.seats):
                other = self.game.redeal(step.before, seat, rng)
                changed += other != step.before
                view, other_view = rules.view(step.before, seat), rules.view(other, seat)
                assert view == other_view
                if seat == rules.seat(step.before):
                    assert rules.preview(view, step.action) == rules.preview(other_view, step.action)
        assert changed

    def test_the_preview_equals_the_result(self):
        rules = self.game.rules
        for step in steps(self.game):
            view = rules.view(step.before, rules.seat(step.before))
            self.game.previewed(rules.preview(view, step.action), step)

    def test_following_the_events_gives_the_view_after(self):
        rules = self.game.rules
        for step in steps(self.game):
            for seat in range(self.game.seats):
                followed = reduce(rules.follow, step.events, rules.view(step.before, seat))
                assert followed == rules.view(step.after, seat)

    def test_every_bot_gives_legal_advice_with_a_reason(self):
        rules, everything = self.game.rules, steps(self.game)
        assert {"random", "best"} <= rules.bots().keys()
        for bot in rules.bots().values():
            for step in everything[:: len(everything) // 8]:
                view = rules.view(step.before, rules.seat(step.before))
                advice = decide(bot(view, Rng(3)))
                assert rules.check(view, advice.action) is None
                assert advice.reason
                assert decide(bot(view, Rng(3))) == advice

    def test_an_unknown_edition_is_refused(self):
        with pytest.raises(ValueError, match="edition"):
            self.game.rules.start(self.game.rules.options_type(edition=999), "seed")

    @pytest.mark.soak
    def test_ten_thousand_random_games(self):
        print(f"{self.game.rules.id}: {assert_random_games_are_sound(self.game, 10_000):,} moves")
