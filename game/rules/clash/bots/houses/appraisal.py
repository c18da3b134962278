"""How good a position of Houses is for one seat, in tenths of a point of attack.

The main weights here and in `worth` were fitted by self-play.
"""

from itertools import accumulate

from game.rules.clash.bots.houses import worth
from game.rules.clash.bots.judge import WON
from game.rules.clash.declarations import Manner
from game.rules.clash.interpreter import holds
from game.rules.clash.model import HIDDEN, CardsById, Side, State
from game.rules.clash.turn import at_turns_end

SOUND = Manner()

_HEALTH = (0, *accumulate(1 + 55 // (point + 3) for point in range(99)))  # the last points are worth most
_SAVED = 20  # a resource that will still be there next turn
_CHARGE = 2
_PRESSURE = 110  # a board that would take all of the other side's health
_DOOM = 500  # more, when it is that board's turn next
_CROWDED = 30  # a full side has no room for anything better
_SPARE_CARDS = 5  # cards past these are worth half, since there is no time to play them
_UNSEEN = worth.Profile(worth.CARD, 0, False, False)


def evaluate(state: State, seat: int) -> int:
    """Above 0 is good for `seat`, and a decided duel is `WON` or its negative.

    Given a view, it uses only what that seat knows. The active seat is taken to have finished its turn.
    """
    return Appraiser(state, seat).rate(state)


class _Profiles(dict[int, worth.Profile]):
    def __init__(self, cards: CardsById) -> None:
        super().__init__({HIDDEN: _UNSEEN})
        self.cards = cards

    def __missing__(self, id: int) -> worth.Profile:
        profile = self[id] = worth.profile(self.cards[id])
        return profile


class Appraiser:
    """Rates the positions of one duel for one seat, and remembers what it has looked up."""

    def __init__(self, state: State, seat: int, manner: Manner = SOUND) -> None:
        self.seat = seat
        self.manner = manner
        self.profiles = _Profiles(state.options.cards)
        self._carried = state.most_carried(0), state.most_carried(1)
        self._hand_limit = state.options.ruleset.hand_limit
        self._board_limit = state.options.ruleset.board_limit

    def rate(self, state: State) -> int:
        seat, manner = self.seat, self.manner
        if state.ending:
            winner = state.ending.winner
            return 0 if winner is None else WON if winner == seat else -WON
        ours, theirs = state.sides[seat], state.sides[1 - seat]
        our_board, our_force, our_wall = self._board(state, ours)
        their_board, their_force, their_wall = self._board(state, theirs)
        is_our_turn = state.active == seat
        safety = _safety(ours, their_force - our_wall, is_struck_next=is_our_turn)
        their_safety = _safety(theirs, our_force - their_wall, is_struck_next=not is_our_turn)
        total = (
            manner.own_health * safety
            - manner.enemy_health * their_safety
            + manner.own_creatures * our_board
            - manner.enemy_creatures * their_board
            + manner.savings * self._savings(ours)
        )
        their_savings = self._savings(theirs) + _SAVED * min(theirs.pool, self._carried[1 - seat])
        return total // 100 + self.kept(ours.pool) - their_savings

    def rate_finished(self, state: State) -> int:
        """With what ending the turn now would set off."""
        if not state.ending and self._has_closing_work(state):
            state = at_turns_end(state)
            if state.sides[state.active].health <= 0:
                return -WON if state.active == self.seat else WON
        return self.rate(state)

    def kept(self, pool: int) -> int:
        """What it is worth to end the turn with this much unspent."""
        return _SAVED * min(pool, self._carried[self.seat]) * self.manner.savings // 100

    def _has_closing_work(self, state: State) -> bool:
        seat, cards = state.active, self.profiles.cards
        side = state.sides[seat]
        for id in (*side.rules, *[creature.card for creature in side.board]):
            for ability in cards[id].by_trigger.get("turn_end", ()):
                if ability.condition is None or holds(state, ability.condition, seat, id):
                    return True
        return False

    def _savings(self, side: Side) -> int:
        profiles, held = self.profiles, len(side.hand)
        total = _SAVED * side.refund + _CHARGE * side.energy
        for id in side.hand:
            total += profiles[id].in_hand
        if held > _SPARE_CARDS:
            total -= worth.CARD // 2 * (held - _SPARE_CARDS + max(0, held - self._hand_limit))
        return total

    def _board(self, state: State, side: Side) -> tuple[int, int, int]:
        """Its worth, the damage that it could deal, and the health of its Guards."""
        profiles = self.profiles
        total = force = wall = 0
        is_lent_attack = False
        for creature in side.board:
            _, in_play, is_guard, lends_attack = profiles[creature.card]
            total += in_play + worth.HEALTH * creature.health
            force += creature.attack
            if creature.shielded:
                total += worth.shield(creature.attack)
            if is_guard:
                wall += creature.health + 1
            if lends_attack:
                is_lent_attack = True
        if is_lent_attack or (len(side.rules) > 1 and any(profiles[id].lends_attack for id in side.rules)):
            force = sum(map(state.attack_of, side.board))
        if len(side.board) >= self._board_limit:
            total -= _CROWDED
        return total + worth.ATTACK * force, force, wall


def _safety(side: Side, threat: int, is_struck_next: bool) -> int:
    health = max(1, side.health)
    if threat <= 0:
        return _HEALTH[health]
    if threat >= health:
        return _HEALTH[health] - _PRESSURE - (_DOOM if is_struck_next else 0)
    return _HEALTH[health] - _PRESSURE * threat // health
