"""The King's whims: offering one, judging each move by it, and settling the wager."""

from dataclasses import replace
from typing import NamedTuple

from game.rules.jester import events
from game.rules.jester.actions import Action, Discard, Play
from game.rules.jester.changes import fire
from game.rules.jester.context import Context
from game.rules.jester.declarations import Whim
from game.rules.jester.effects import Trigger
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.legal import check
from game.rules.jester.luck import best_luck, worst_luck
from game.rules.jester.model import Stage, View, Wager
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.scoring import Scorer
from game.rules.jester.tally import Preview
from game.rules.jester.turn import Turn
from game.rules.rng import Rng

_GRUDGE_ODDS = 2  # he brings up his oldest grudge at 1 Audience in this many


class Verdict(NamedTuple):
    """What one move does to a wager."""

    breaks: bool
    progress: int


def offer(turn: Turn) -> None:
    """Announce the whim for the act to come. The last act has none, as no shop follows it."""
    view = turn.view
    ruleset = view.ruleset
    if not ruleset.whims or view.act < ruleset.first_whim_act or view.act == ruleset.acts - 1:
        return
    rng = turn.rng("whim")
    *past, whim, following = _planned(ruleset, view.act + 1, turn.run_rng("whims"))
    # Only at an Audience, and never beside its turn in the plan, so that no whim comes twice running.
    if view.grudges and not ruleset.is_royal(view.act) and rng.one_in(_GRUDGE_ODDS):
        remembered = ruleset.whims[view.grudges[0]]
        if remembered not in (*past[-1:], following):
            whim = remembered
    prizes = ruleset.prizes.values()
    fitting = [prize for prize in prizes if prize.stakes == whim.favour and prize.least_favour <= view.favour]
    turn.emit(events.WhimOffered(Wager(whim.id, rng.choice(fitting).id)))


def answer(turn: Turn, *, accepts: bool) -> None:
    """This does nothing unless a whim is on offer."""
    wager = turn.view.wager
    if wager is None or wager.stage is not Stage.OFFERED:
        return
    if accepts:
        turn.emit(events.WhimAccepted(replace(wager, stage=Stage.ACCEPTED)))
    else:
        turn.emit(events.WhimDeclined(wager.whim))


def judge_play(whim: Whim, progress: int, context: Context) -> Verdict:
    """`context` holds the play and its result. To win short of the goal is to break the whim."""
    if whim.play_counts:
        progress = min(whim.goal, progress + whim.play_counts.read(context))
    is_forbidden = whim.forbids is not None and whim.forbids.read(context)
    is_too_soon = context.percent_of_target >= 100 and progress < whim.goal
    return Verdict(is_forbidden or is_too_soon, progress)


def verdict(view: View, action: Play | Discard, score: int = 0) -> Verdict | None:
    """On a move from this position, where a play scores so much. None if nothing is wagered."""
    whim = view.whim
    if not (view.wager and whim and view.is_wagering):
        return None
    progress = view.wager.progress
    interpreter = Interpreter(view, worst_luck)
    context = interpreter.context
    interpreter.look_at(action.cards)
    found = interpreter.find(context.cards)
    interpreter.look_at_hand(found, view.plays[found.hand])
    if isinstance(action, Play):
        context.hands -= 1
        context.percent_of_target = (view.score + score) * 100 // view.target
        return judge_play(whim, progress, context)
    if whim.discard_counts:
        progress = min(whim.goal, progress + whim.discard_counts.read(context))
    return Verdict(whim.forbids_discards, progress)


def record(turn: Turn, judged: Verdict | None) -> None:
    wager = turn.view.wager
    if wager is None or judged is None:
        return
    if judged.breaks:
        _break(turn, wager)
    elif judged.progress != wager.progress:
        turn.emit(events.WhimAdvanced(replace(wager, progress=judged.progress)))


def conclude(turn: Turn) -> str | None:
    """Settle the wager on an act just won, and return the prize that is owed."""
    view = turn.view
    wager = view.wager
    whim = view.whim
    if not (wager and whim and view.is_wagering):
        return None
    if wager.progress < whim.goal:
        _break(turn, wager)
        return None
    favour = min(view.favour + whim.favour, view.ruleset.max_favour)
    turn.emit(events.WhimKept(wager, favour, view.grudges[1:]))
    fire(turn, Trigger.WHIM_KEPT)
    return wager.prize


def would_break(view: View, action: Action, preview: Preview | None = None) -> bool:
    """Whether a legal move breaks the whim, whatever the dice say. A play's `preview` spares scoring it."""
    if not view.is_wagering or not isinstance(action, Play | Discard) or check(view, action):
        return False
    scores = [0]
    if preview:
        scores = [preview.low.score, preview.high.score]
    elif isinstance(action, Play):
        scores = [Scorer(view, luck).tally(action).score for luck in (worst_luck, best_luck)]
    verdicts = [verdict(view, action, score) for score in scores]
    return all(each and each.breaks for each in verdicts)


def progress_text(view: View) -> str:
    wager = view.wager
    whim = view.whim
    if wager is None or whim is None:
        return ""
    if wager.stage is Stage.BROKEN:
        return "Broken"
    if not whim.goal:
        return "Kept so far"
    return "Done" if wager.progress >= whim.goal else f"{wager.progress} of {whim.goal}"


def stakes_text(view: View) -> str:
    ruleset = view.ruleset
    return (
        f"Fail, and you lose {ruleset.broken_favour} favour and he bears a grudge: "
        f"the targets of Royal Commands are {ruleset.grudge_percent}% higher until a kept whim ends it."
    )


def _break(turn: Turn, wager: Wager) -> None:
    view = turn.view
    favour = max(0, view.favour - view.ruleset.broken_favour)
    turn.emit(events.WhimBroken(replace(wager, stage=Stage.BROKEN), favour, (*view.grudges, wager.whim)))
    fire(turn, Trigger.WHIM_BROKEN)


def _suits(ruleset: Ruleset, whim: Whim, act: int) -> bool:
    is_gentle_enough = whim.favour == 1 or act > ruleset.first_whim_act
    return is_gentle_enough and (whim.royal or not ruleset.is_royal(act))


def _planned(ruleset: Ruleset, last_act: int, rng: Rng) -> list[Whim]:
    """A whim for each act up to this one, dealt from a shuffled pack so that none comes round again soon."""
    pack: list[Whim] = []
    dealt: list[Whim] = []
    for act in range(ruleset.first_whim_act, last_act + 1):
        if not any(_suits(ruleset, whim, act) for whim in pack):
            fresh = rng.shuffled(ruleset.whims.values())
            pack += sorted(fresh, key=lambda whim: whim in dealt[-1:])  # the latest goes to the bottom
        dealt.append(next(whim for whim in pack if _suits(ruleset, whim, act)))
        pack.remove(dealt[-1])
    return dealt
