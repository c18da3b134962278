"""Playing an act: reach the target, keep the whim, and let the troupe grow while it is safe to.

Only likely plays are tried, so a reason says what a play scores, and never that it is the best.
"""

from functools import lru_cache
from typing import NamedTuple

from game.rules.jester import conditions, whims
from game.rules.jester import operations as op
from game.rules.jester.actions import Action, Discard, Play
from game.rules.jester.bots import shapes
from game.rules.jester.bots.ordering import held_for
from game.rules.jester.bots.revels import decrees
from game.rules.jester.bots.revels.draws import Draw, draws
from game.rules.jester.bots.shapes import Cards, by_promise, in_scoring_order, without
from game.rules.jester.effects import Trigger
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.luck import middling_luck, worst_luck
from game.rules.jester.model import View
from game.rules.jester.scoring import Scorer
from game.rules.protocol import Advice

# A play's value is the share that it scores of what is needed, and then these.
_WINNING = 0.15
_GROWTH = 0.3
_DOLLAR = 0.04
_WHIM_WHEN_SAFE = 2.0
_WHIM_WHEN_CLOSE = 0.3
_WORTH_A_DISCARD = 1.08


class _Choice(NamedTuple):
    cards: Cards
    score: int
    growth: int = 0
    money: int = 0
    whim: float = 0  # the share of its goal that is gained, or -1 if it is broken


@lru_cache(maxsize=16)  # each rehearsal of a wager, and then the act itself, begins from the same view
def advise(view: View) -> Advice[Action]:
    return decrees.use_at_once(view) or _Player(view).advise()


def profits_by_breaking(view: View) -> bool:
    """Whether the troupe grows by a broken whim, and the King's patience will bear one."""
    effects = (effect for jester in view.troupe for effect in jester.effects)
    return not view.grudges and any(
        effect.trigger is Trigger.WHIM_BROKEN and isinstance(effect.operation, op.AddCounter)
        for effect in effects
    )


class _Player:
    def __init__(self, view: View) -> None:
        self._view = view
        self._scorer = Scorer(view, middling_luck)
        self._hand = by_promise([self._scorer.see(view.cards[card]) for card in view.hand])
        self._target = view.target
        self._need = self._target - view.score
        self._whim = view.whim if view.is_wagering else None
        self._progress = view.wager.progress if view.wager else 0
        self._whim_weight = 0.0
        self._growth_weight = 0.0

    def advise(self) -> Advice[Action]:
        view = self._view
        allowed = self._allowed()
        choices = [self._try(cards) for cards in self._likely_plays(allowed)]
        top = max(choices, key=lambda choice: choice.score)
        if advice := decrees.use_on_hand(view, self._hand, top.cards):
            return advice
        hopes = []
        if top.score < self._need or self._whim:
            hopes = self._hopes(allowed, top)
        self._set_weights(max([top.score, *(draw.chance * hit.score for draw, hit in hopes)]))
        best = self._with_kickers(max(choices, key=self._value), allowed)
        if advice := self._useful_discard(best) or self._draw(best, hopes, choices):
            return advice
        return self._play(self._warm_up(best, choices) or best, top)

    def _set_weights(self, ability: float) -> None:
        hands = self._view.hands
        is_safe = ability * (hands - 1) >= self._need
        self._growth_weight = 1.0 if is_safe else 0.1
        self._whim_weight = _WHIM_WHEN_SAFE if is_safe else _WHIM_WHEN_CLOSE
        if ability * hands < self._need:
            self._whim_weight = 0.05
        elif self._whim and profits_by_breaking(self._view):
            self._whim_weight = -_WHIM_WHEN_CLOSE

    def _value(self, choice: _Choice) -> float:
        value = min(1.0, choice.score / self._need) + choice.whim * self._whim_weight
        if choice.score >= self._need:
            value += 10 if self._view.hands == 1 else _WINNING
        # Of two plays that win, the higher is surer when dice are rolled.
        value += 0.01 * choice.score / (choice.score + self._need)
        return value + (choice.growth * _GROWTH + choice.money * _DOLLAR) * self._growth_weight

    def _allowed(self) -> Cards:
        """The cards of the hand that the whim does not forbid outright."""
        whim = self._whim
        if whim is None or whim.forbids is None:
            return self._hand
        context = self._scorer.context
        allowed = []
        for card in self._hand:
            context.cards = [card]
            self._scorer.look_at_hand(self._scorer.find([card]), 0)
            if not whim.forbids.read(context):
                allowed.append(card)
        return allowed or self._hand

    def _likely_plays(self, allowed: Cards) -> list[Cards]:
        scorer = self._scorer
        plays = list(shapes.plays(self._hand, scorer.length))
        if len(allowed) < len(self._hand):
            plays += shapes.plays(allowed, scorer.length)
        if scorer.perks.skipping_straights:
            plays += shapes.skipping_straights(allowed, scorer.length)
        # Less than the best may be wanted, to wait or to grow.
        plays.append(allowed[-1:])
        plays += [cards[:-1] for cards in plays if len(cards) == 3]
        if self._whim and self._whim.play_counts:
            plays += [[card] for card in allowed]
        return list({_ids(cards): cards for cards in plays}.values())

    def _try(self, shape: Cards, hand: Cards | None = None) -> _Choice:
        scorer = self._scorer
        context = scorer.context
        view = self._view
        cards = in_scoring_order(shape)
        found = scorer.find(cards)
        if scorer.is_void(found.hand):
            return _Choice(cards, 0)
        score = scorer.score(cards, held_for(scorer, hand or self._hand, cards), found)
        growth = sum(
            [now.counter - was.counter for was, now in zip(view.jesters, context.jesters, strict=True)]
        )
        whim = 0.0
        if self._whim:
            context.percent_of_target = (view.score + score) * 100 // self._target
            breaks, progress = whims.judge_play(self._whim, self._progress, context)
            context.percent_of_target = 0
            whim = -1 if breaks else (progress - self._progress) / max(1, self._whim.goal - self._progress)
        return _Choice(cards, score, growth, context.money - view.money, whim)

    def _with_kickers(self, choice: _Choice, allowed: Cards) -> _Choice:
        """Add the least promising cards where that gains something, or costs nothing and cycles the deck."""
        rest = without(allowed, choice.cards)
        if len(choice.cards) == MAX_PLAYED or not rest:
            return choice
        cycles = choice.score < self._need
        wanted = max((keep for _, keep in shapes.draws(rest, self._scorer.length)), key=len) if cycles else []
        value = self._value(choice)
        for spare in reversed(rest):
            tried = self._try([*choice.cards, spare])
            is_junk = cycles and spare not in wanted and not spare.card.enhancement
            if self._value(tried) > value or (self._value(tried) == value and is_junk):
                choice = tried
                value = self._value(tried)
                if len(choice.cards) == MAX_PLAYED:
                    break
        return choice

    def _hopes(self, allowed: Cards, top: _Choice) -> list[tuple[Draw, _Choice]]:
        """Each draw, and the play that it would make. With no discards, a spare hand changes the cards."""
        view = self._view
        scorer = self._scorer
        if not view.pile_size or not (view.discards or view.hands > 1):
            return []
        pile = [scorer.see(card) for card in view.pile]
        tries = 1 + 0.6 * min(2, max(0, view.discards - 1))
        found = list(draws(allowed, pile, len(self._hand), scorer.length, tries))
        if view.discards:
            found.append(Draw("a better hand", top.cards, [], 1.0))
        scorer.context.discards = max(0, view.discards - 1)
        hopes = []
        for draw in found:
            if rest := without(self._hand, draw.keep):
                hand = draw.keep + draw.hit + rest[len(draw.hit) :]
                hopes.append((draw, self._try((draw.hit + draw.keep)[:MAX_PLAYED], hand)))
        scorer.context.discards = view.discards
        return hopes

    def _draw(
        self, best: _Choice, hopes: list[tuple[Draw, _Choice]], choices: list[_Choice]
    ) -> Advice[Action] | None:
        view = self._view
        value = self._value(best)
        if not hopes or (best.score >= self._need and best.whim >= 0):
            return None

        def expected(hope: tuple[Draw, _Choice]) -> float:
            draw, hit = hope
            is_kept = not without(best.cards, draw.keep)
            missed = value if is_kept else value - 0.35 * min(1.0, best.score / self._need)
            return draw.chance * self._value(hit) + (1 - draw.chance) * missed

        draw, hit = max(hopes, key=expected)
        thrown = without(self._hand, draw.keep)[-MAX_PLAYED:]
        gain = expected((draw, hit)) - value
        reason = f"for {draw.aim}, which might score about {hit.score:,}."
        if not view.discards:
            # The hand that is spent must be paid for by the one that it finds.
            spent = self._try(thrown)
            is_hopeless = best.score * view.hands < self._need * 0.8
            if spent.whim >= 0 and is_hopeless and draw.chance * hit.score + spent.score > 1.3 * best.score:
                return Advice(self._action(spent), f"These score about {spent.score:,}, and draw {reason}")
            return None
        if self._whim and self._whim.forbids_discards:
            gain -= self._whim_weight
        if self._growth_weight == 1 and best.whim >= 0 and self._discard_worth(thrown) < 0:
            return None
        is_stuck = best.whim < 0 < self._whim_weight or (view.hands == 1 and best.score < self._need)
        if is_stuck or gain > abs(value) * (_WORTH_A_DISCARD - 1):
            return Advice(Discard(_ids(thrown)), f"Discard these, and draw {reason}")
        return None

    def _useful_discard(self, best: _Choice) -> Advice[Action] | None:
        """A discard of spare cards that the whim asks for, or that the troupe profits by."""
        view = self._view
        whim = self._whim
        spare = without(self._hand, best.cards)[::-1][:MAX_PLAYED]
        if not (view.discards and spare and view.pile_size) or (whim and whim.forbids_discards):
            return None
        if whim and whim.discard_counts and self._progress < whim.goal and self._whim_weight > 0:
            return Advice(
                Discard(_ids(spare)), "The King's whim calls for discards, and you can spare these."
            )
        if self._scorer.parts[Trigger.DISCARD] and best.score >= self._need and view.hands > 1:
            thrown = max((spare, spare[:3], spare[:1]), key=self._discard_worth)
            if self._discard_worth(thrown) > 0:
                return Advice(
                    Discard(_ids(thrown)), "You can spare these, and your troupe gains by discards."
                )
        return None

    def _discard_worth(self, cards: Cards) -> int:
        """Above 0 if discards such as this help the troupe, and below if they hurt it."""
        view = self._view
        saved = [
            part
            for part in self._scorer.parts[Trigger.ACT_WON]
            if part.effect.per is conditions.discards_left
        ]
        if saved or not self._scorer.parts[Trigger.DISCARD]:
            return -len(saved)
        interpreter = Interpreter(view, worst_luck)
        context = interpreter.context
        context.discards = 0  # what the last discard gives, each one leads to
        interpreter.look_at(_ids(cards))
        interpreter.look_at_hand(interpreter.find(cards), 0)
        interpreter.fire(Trigger.DISCARD)
        worth = sum(now.counter - was.counter for was, now in zip(view.jesters, context.jesters, strict=True))
        for pending in interpreter.pending:
            if isinstance(pending.operation, op.Earn | op.RaiseFavourite | op.ChangeCards):
                worth += 1
            elif isinstance(pending.operation, op.Charge):
                worth -= 1
        return worth

    def _warm_up(self, best: _Choice, choices: list[_Choice]) -> _Choice | None:
        """With the win in hand and hands to spare, a small play that makes the troupe grow."""
        if best.score < self._need or self._view.hands < 3:
            return None
        for choice in choices:
            is_spare = len(without(choice.cards, best.cards)) == len(choice.cards)
            if is_spare and choice.growth > 0 and choice.whim >= 0 and choice.score < self._need:
                return choice
        return None

    def _play(self, choice: _Choice, top: _Choice) -> Advice[Action]:
        action = self._action(choice)
        reason = f"{self._scorer.find(choice.cards).hand.title} scores about {choice.score:,}"
        held = held_for(self._scorer, self._hand, choice.cards)
        if (
            choice.score >= self._need
            and Scorer(self._view, worst_luck).score(choice.cards, held) >= self._need
        ):
            reason += ", enough to win the act"
        reason += "."
        if choice.whim < 0:
            reason += " It should break the King's whim."
        elif choice.whim > 0:
            reason += " It counts towards the King's whim."
        elif top.whim < 0:
            reason += " It keeps to the King's whim."
        if choice.growth > 0 and choice.score < top.score:
            reason += " It makes your troupe grow."
        return Advice(action, reason)

    def _action(self, choice: _Choice) -> Play:
        held = held_for(self._scorer, self._hand, choice.cards) if self._scorer.reads_held else []
        return Play(_ids(choice.cards), _ids(held))


def _ids(cards: Cards) -> tuple[int, ...]:
    return tuple([each.card.id for each in cards])
