"""What a run of Jester met, and the figures that its honours and unlocks go by."""

from game.rules.jester import events as e
from game.rules.jester.hands import Hand
from game.rules.jester.model import State, View
from game.rules.jester.wares import Shelf
from game.screens.progress.declarations import Notes

# The profile stores figures under these names.
ACTS_ALONE = "acts_alone"
BEST_HAND = "best_hand"
BEST_HIGH_CARD = "best_high_card"
DOUBLE_ACTS = "double_acts"
FLUSHES = "flushes"
GRUDGES_AT_WIN = "grudges_at_win"
MONEY = "money"
SECRET_HANDS = "secret_hands"
SHATTERED = "shattered"
STRAIGHTS = "straights"
WHIMS_KEPT = "whims_kept"
WHISKERS = "whiskers"

_WHISKER_PERCENT = 102


def note_event(notes: Notes, event: e.Event, before: State, after: State) -> None:
    view = after.view
    match event:
        case e.ActBegan():
            if view.act_boss.id == view.venue_boss.id:
                notes.meet("boss", view.venue_boss.id)
            _note_stage(notes, view)
        case e.Hired(jester):
            notes.meet(Shelf.JESTER, jester.id)
        case e.Bought(ware) | e.ItemGained(ware) | e.PackClosed(ware) if (
            ware and ware.shelf is not Shelf.PACK
        ):
            notes.meet(ware.shelf, ware.id)
        case e.PropGained(prop):
            notes.meet(Shelf.PROP, prop)
        case e.ScandalBroke(scandal):
            notes.meet(Shelf.SCANDAL, scandal)
        case e.DoubleActFormed(act):
            notes.meet("double_act", act)
            _note_stage(notes, view)
        case e.Played(tally):
            notes.reach(BEST_HAND, tally.score)
            notes.reach(BEST_HIGH_CARD, tally.score if tally.hand is Hand.HIGH_CARD else 0)
            notes.count(FLUSHES, tally.hand in (Hand.FLUSH, Hand.STRAIGHT_FLUSH))
            notes.count(STRAIGHTS, tally.hand in (Hand.STRAIGHT, Hand.STRAIGHT_FLUSH))
            notes.count(SECRET_HANDS, tally.hand.secret)
        case e.ActWon():
            is_close = event.score * 100 < before.view.target * _WHISKER_PERCENT
            notes.count(WHISKERS, is_close and before.view.hands == 1)
            notes.count(ACTS_ALONE, not before.view.jesters)
            if event.act == view.ruleset.acts - 1:
                _note_win(notes, view)
        case e.Shattered():
            notes.count(SHATTERED)
        case e.WhimKept():
            notes.count(WHIMS_KEPT)
    notes.reach(MONEY, view.money)


def _note_stage(notes: Notes, view: View) -> None:
    """A costume, a challenge or a short deal may bring jesters who were never hired."""
    for jester in view.jesters:
        notes.meet(Shelf.JESTER, jester.id)
    for pairing in view.double_acts:
        notes.meet("double_act", pairing.act.id)
    notes.reach(DOUBLE_ACTS, len(view.double_acts))


def _troupe(view: View) -> tuple[str, ...]:
    return tuple(dict.fromkeys(f"{Shelf.JESTER}:{jester.id}" for jester in view.jesters))


def _note_win(notes: Notes, view: View) -> None:
    """An encore may follow, but the stamps go to those who were there for the win."""
    notes.reach(GRUDGES_AT_WIN, len(view.grudges))
    notes.company = _troupe(view)
    used = (id for id in notes.met if not id.startswith((f"{Shelf.JESTER}:", "double_act:")))
    notes.stamps = *used, *(f"double_act:{pairing.act.id}" for pairing in view.double_acts)


def note_end(notes: Notes, state: State, is_won: bool) -> None:
    options = state.options
    if not is_won:
        notes.company = _troupe(state.view)
    if options.ruleset.costumes and not options.twist:
        kind, id = ("challenge", options.challenge) if options.challenge else ("costume", options.costume)
        notes.meet(kind, id)
        notes.choice = f"{kind}:{id}"
