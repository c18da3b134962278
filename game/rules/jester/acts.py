"""An act, from the deal to the payout."""

from game.rules.jester import events, shop, whims
from game.rules.jester.actions import Discard, Play
from game.rules.jester.changes import fire, settle
from game.rules.jester.effects import Trigger
from game.rules.jester.events import PayLine, PayReason
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.model import Phase, View
from game.rules.jester.operations import Earn
from game.rules.jester.scoring import Scorer
from game.rules.jester.tally import Tally
from game.rules.jester.tuples import replaced, without
from game.rules.jester.turn import Turn
from game.rules.jester.wares import Source, SourceKind
from game.rules.protocol import Outcome


def begin(turn: Turn) -> None:
    ready = turn.view.set_up()
    # Destroyed cards are shuffled too, so that two runs of one seed get much the same deal.
    turn.draw = without(turn.rng("deal").shuffled(range(len(ready.cards))), ready.gone)
    if dealt_first := {seal.id for seal in ready.ruleset.seals.values() if seal.dealt_first}:
        turn.draw = tuple(sorted(turn.draw, key=lambda card: ready.cards[card].seal not in dealt_first))
    turn.emit(events.ActBegan(ready.act, ready.hand_size, ready.hands, ready.discards))
    _draw(turn)
    if ready.ruleset.whims_are_orders:
        whims.answer(turn, accepts=True)
    fire(turn, Trigger.ACT_BEGAN)
    refill(turn)


def announce_boss(turn: Turn) -> None:
    """Choose who presides over the venue just reached. No courtier returns until all have been met."""
    view = turn.view
    bosses = view.ruleset.bosses.values()
    courtiers = [boss.id for boss in bosses if not boss.final]
    met = [boss for boss in view.bosses if boss in courtiers]
    this_round = met[len(met) - len(met) % len(courtiers) :]
    is_final = view.venue == len(view.ruleset.venues)
    eligible = [
        boss.id
        for boss in bosses
        if boss.final == is_final and boss.first_venue <= view.venue and boss.id not in this_round
    ]
    turn.emit(events.BossAnnounced(turn.rng("boss").choice(eligible)))


def play(turn: Turn, action: Play) -> None:
    scorer = Scorer(turn.view, turn.dice("play"))
    tally = scorer.tally(action)
    judged = whims.verdict(turn.view, action, tally.score)
    _count(turn, tally)
    if not tally.void:
        scorer.context.percent_of_target = turn.view.score * 100 // turn.view.target
        scorer.fire(Trigger.AFTER_SCORING)
        settle(turn, scorer)
    whims.record(turn, judged)
    if turn.view.score >= turn.view.target:
        win(turn, turn.view.score)
    elif turn.view.hands:
        refill(turn)
    else:
        end(turn)


def discard(turn: Turn, cards: tuple[int, ...]) -> None:
    judged = whims.verdict(turn.view, Discard(cards))
    turn.emit(events.Discarded(cards, turn.view.discards - 1))
    interpreter = Interpreter(turn.view, turn.dice("discard"))
    interpreter.look_at(cards)
    found = interpreter.find(interpreter.context.cards)
    interpreter.look_at_hand(found, turn.view.plays[found.hand])
    interpreter.fire(Trigger.DISCARD)
    settle(turn, interpreter)
    whims.record(turn, judged)
    refill(turn)


def refill(turn: Turn) -> None:
    """Draw back up. A run with no card left to hold is lost."""
    _draw(turn)
    if not turn.view.hand:
        end(turn)


def win(turn: Turn, score: int) -> None:
    view = turn.view
    ruleset = view.ruleset
    bonus = view.hands * view.target * ruleset.spare_hand_percent // 100
    if view.act == ruleset.acts - 1:
        turn.emit(events.ActWon(view.act, score + bonus, Phase.TRIUMPH, bonus))
        if not ruleset.has_encore:
            end(turn)
    else:
        turn.emit(events.ActWon(view.act, score + bonus, view.phase, bonus))
        move_on(turn)


def move_on(turn: Turn) -> None:
    """Pay for the act just won, and open the shop before the next."""
    prize = whims.conclude(turn)
    _pay_out(turn)
    turn.draw = ()
    turn.emit(events.ShopOpened(turn.view.act + 1))
    if turn.view.ruleset.audience_of(turn.view.act) == 0:
        announce_boss(turn)
    shop.open_doors(turn)
    if prize:
        turn.emit(events.PrizeGiven(prize))
        shop.use(turn, Source(SourceKind.PRIZE, prize))
    whims.offer(turn)


def end(turn: Turn) -> None:
    turn.emit(events.Ended(result(turn.view)))


def result(view: View) -> Outcome:
    """Of a run that is over, or that has beaten the King."""
    if len(view.scores) < view.ruleset.acts:
        act = view.ruleset.act_name(view.act)
        reason = f"Out of cards in the {act}." if view.hands else f"Out of hands in the {act}."
        return Outcome("lost", reason, view.total)
    if view.encores_won == 0:
        return Outcome("won", "The King is beaten.", view.total)
    if view.encores_won == 1:
        return Outcome("won", "The King is beaten, and 1 encore act won.", view.total)
    return Outcome("won", f"The King is beaten, and {view.encores_won} encore acts won.", view.total)


def _count(turn: Turn, tally: Tally) -> None:
    """Tell of a play step by step, and then add it to the score."""
    view = turn.view
    hand = tally.hand
    turn.emit(events.PlayBegan(tally, view.hands - 1))
    most = view.ruleset.max_count
    for step in tally.steps:
        level = min(turn.view.levels[hand] + step.gain.levels, most)
        turn.emit(events.StepScored(step, hand, level, turn.money_after(step.gain.money)))
    plays = view.plays if tally.void else replaced(view.plays, hand, view.plays[hand] + 1)
    made = view.made if tally.void else (*view.made, hand)
    turn.emit(events.Played(tally, view.score + tally.score, max(view.best_hand, tally.score), plays, made))


def _pay_out(turn: Turn) -> None:
    view = turn.view
    ruleset = view.ruleset
    interpreter = Interpreter(view, turn.dice("payout"))
    interpreter.fire(Trigger.ACT_WON)
    owed: list[tuple[PayReason, int, Source | None]] = [
        (PayReason.INTEREST, view.interest, None),
        (PayReason.FEE, view.fee, None),
        (PayReason.HANDS, view.hands * ruleset.hand_pay, None),
        (PayReason.DISCARDS, view.discards * ruleset.discard_pay, None),
        (PayReason.FAVOUR, view.tip, None),
    ]
    # What effects earn goes on the receipt, and whatever else they do comes after it.
    for pending in list(interpreter.pending):
        if isinstance(pending.operation, Earn):
            owed.append((PayReason.EFFECT, pending.operation.money * pending.amount, pending.source))
            interpreter.pending.remove(pending)
    lines = []
    total = 0
    for reason, amount, source in owed:
        if amount:
            total += amount
            lines.append(PayLine(reason, amount, turn.money_after(total), source))
    turn.emit(events.PaidOut(tuple(lines), turn.money_after(total)))
    for line in lines:
        turn.emit(events.Paid(line))
    settle(turn, interpreter)


def _draw(turn: Turn) -> None:
    room = max(0, turn.view.hand_size - len(turn.view.hand))
    if drawn := turn.draw[:room]:
        turn.draw = turn.draw[room:]
        turn.emit(events.Drew(drawn))
