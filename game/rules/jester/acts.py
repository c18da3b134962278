"""An act, from the deal to the payout."""

from game.rules.jester import court, shop
from game.rules.jester.actions import Play
from game.rules.jester.cards import GLASS_ODDS, Enhancement
from game.rules.jester.effects import Timing
from game.rules.jester.events import (
    ActBegan,
    ActWon,
    Banished,
    Discarded,
    Drew,
    Edited,
    Ended,
    PaidOut,
    Played,
    Shattered,
    Taxed,
)
from game.rules.jester.model import Phase, View
from game.rules.jester.scoring import Scorer
from game.rules.jester.turn import Turn, luck
from game.rules.jester.wares import Decree
from game.rules.protocol import Outcome


def begin(turn: Turn) -> None:
    turn.view = view = turn.view.set_up()
    # All 52 are shuffled, so that two runs of one seed get much the same deal whatever each has destroyed.
    turn.draw = _without(turn.rng("deal").shuffled(range(len(view.cards))), view.gone)
    turn.tell(ActBegan(view.act))
    _refill(turn)


def announce_boss(turn: Turn) -> None:
    """Choose who presides over the venue just reached."""
    view = turn.view
    bosses = view.content.bosses.values()
    courtiers = [boss.id for boss in bosses if not boss.final]
    met = [boss for boss in view.bosses if boss in courtiers]
    this_round = met[len(met) - len(met) % len(courtiers) :]
    is_final = view.venue == len(court.VENUES)
    eligible = [
        boss.id
        for boss in bosses
        if boss.final == is_final and boss.first_venue <= view.venue and boss.id not in this_round
    ]
    turn.set(bosses=(*view.bosses, turn.rng("boss").choice(eligible)))


def play(turn: Turn, action: Play) -> None:
    view = turn.view
    scorer = Scorer(view, luck(turn.state, "play"))
    tally = scorer.tally(action)
    turn.set(
        hands=view.hands - 1,
        hand=_without(view.hand, action.cards),
        played=view.played + action.cards,
        score=view.score + tally.score,
        best_hand=max(view.best_hand, tally.score),
    )
    turn.tell(Played(tally, turn.view.score))
    if not tally.void:
        turn.set(
            money=scorer.scene.money,
            made=(*view.made, tally.hand),
            plays=shop.replaced(view.plays, tally.hand, view.plays[tally.hand] + 1),
            levels=shop.replaced(view.levels, tally.hand, scorer.level),
        )
        _shatter(turn, action.cards)
        turn.cue(Timing.AFTER, scorer)
        if tax := min(view.boss.tax, max(0, turn.view.money)):
            turn.set(money=turn.view.money - tax)
            turn.tell(Taxed(tax, turn.view.money))
    if turn.view.score >= view.target:
        win(turn)
    elif turn.view.hands:
        _refill(turn)
    else:
        end(turn)


def discard(turn: Turn, cards: tuple[int, ...]) -> None:
    view = turn.view
    turn.set(discards=view.discards - 1, hand=_without(view.hand, cards), discarded=view.discarded + cards)
    turn.tell(Discarded(cards))
    troupe = turn.troupe("discard")
    troupe.scene.cards = [troupe.standing(view.cards[card]) for card in cards]
    turn.cue(Timing.DISCARD, troupe)
    _refill(turn)


def enact(turn: Turn, decree: Decree, ids: tuple[int, ...]) -> None:
    view = turn.view
    if decree.edit is None:
        turn.set(hand=_without(view.hand, ids), gone=view.gone + ids)
        turn.tell(Banished(ids))
        _refill(turn)
    else:
        turn.set(cards=tuple(decree.edit(card) if card.id in ids else card for card in view.cards))
        turn.tell(Edited(tuple(turn.view.cards[card] for card in ids)))


def win(turn: Turn) -> None:
    view = turn.view
    turn.set(scores=(*view.scores, view.score), phase=Phase.TRIUMPH)
    turn.tell(ActWon(view.act, view.score))
    if view.act != court.ACTS - 1:
        move_on(turn)


def move_on(turn: Turn) -> None:
    """Pay for the act just won, and open the shop before the next."""
    _pay_out(turn)
    turn.draw = ()
    turn.set(phase=Phase.SHOP, act=turn.view.act + 1, score=0, hands=0, discards=0)
    turn.set(hand=(), played=(), discarded=(), made=())
    if court.audience_of(turn.view.act) == 0:
        announce_boss(turn)
    shop.open_doors(turn)


def end(turn: Turn) -> None:
    turn.set(phase=Phase.OVER)
    turn.tell(Ended(result(turn.view)))


def result(view: View) -> Outcome:
    """Of a run that is over, or that has beaten the King."""
    encores = len(view.scores) - court.ACTS
    if encores < 0:
        cause = "Out of cards" if view.hands else "Out of hands"
        return Outcome("lost", f"{cause} in the {court.act_name(view.act)}.", view.total)
    extra = f", and {encores} encore act{'s' * (encores > 1)} won" if encores else ""
    return Outcome("won", f"The King is beaten{extra}.", view.total)


def _pay_out(turn: Turn) -> None:
    view, troupe = turn.view, turn.troupe("payout")
    lines = [
        ("Interest", view.interest),
        ("Fee", view.rank.fee),
        ("Unused hands", view.hands),
        ("Unused discards", view.discards),
        *((view.troupe[slot].name, gain.money) for slot, gain in troupe.cue(Timing.END)),
    ]
    turn.set(money=view.money + sum(amount for _, amount in lines))
    turn.tell(PaidOut(tuple(line for line in lines if line[1]), turn.view.money))
    turn.settle(troupe)


def _shatter(turn: Turn, played: tuple[int, ...]) -> None:
    view = turn.view
    dice = turn.rng(f"glass {view.hands}")
    for card in map(view.cards.__getitem__, played):
        is_glass = card.enhancement is Enhancement.GLASS and not card.debuffed_by(view.boss.debuffs)
        if is_glass and dice.one_in(GLASS_ODDS):
            turn.set(played=_without(turn.view.played, (card.id,)), gone=(*turn.view.gone, card.id))
            turn.tell(Shattered(card.id))


def _refill(turn: Turn) -> None:
    room = turn.view.hand_size - len(turn.view.hand)
    drawn, turn.draw = turn.draw[:room], turn.draw[room:]
    if drawn:
        turn.set(hand=turn.view.hand + drawn)
        turn.tell(Drew(drawn))
    if not turn.view.hand:
        end(turn)


def _without(cards: tuple[int, ...], taken: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(card for card in cards if card not in taken)
