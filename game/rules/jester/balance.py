"""The figures by which the Revels' balance is judged, over many finished runs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from game.rules.jester import engine, events
from game.rules.jester.actions import Action
from game.rules.jester.hands import Hand, most_played
from game.rules.jester.model import Options, State
from game.rules.jester.wares import Shelf, Ware


def counts(options: Options, seed: str, actions: Iterable[Action]) -> Mapping[str, int]:
    """What one run offered, bought and wagered, which its last state does not keep."""
    counted: Counter[str] = Counter()
    if not options.ruleset.whims:
        return counted
    state, _ = engine.start(options, seed)
    for action in actions:
        state, told = engine.apply(state, action)
        for event in told:
            match event:
                case events.Stocked(offers):
                    jesters = (ware.id for ware in offers if ware and ware.shelf is Shelf.JESTER)
                    counted.update(f"offered {jester}" for jester in jesters)
                case events.Bought(Ware(Shelf.JESTER, jester)):
                    counted[f"bought {jester}"] += 1
                case events.WhimKept():
                    counted["kept"] += 1
                case events.WhimBroken():
                    counted["broken"] += 1
                case events.WhimDeclined():
                    counted["declined"] += 1
    return counted


def study(states: Sequence[State], counted: Mapping[str, int]) -> Mapping[str, object]:
    """`counted` is the sum of the runs' `counts`. Classic has nothing to add to its figures."""
    ruleset = states[0].view.ruleset
    if not ruleset.whims:
        return {}
    wins = [state.view for state in states if len(state.view.scores) >= ruleset.acts]
    lost_in = [state.view.act for state in states if len(state.view.scores) < ruleset.acts]
    troupes = Counter(jester for view in wins for jester in {owned.id for owned in view.jesters})
    hands = Counter(most_played(view.plays) for view in wins)
    jesters = {
        jester: {
            "share_of_wins": _share(troupes[jester], len(wins)),
            "offered": counted.get(f"offered {jester}", 0),
            "bought": counted.get(f"bought {jester}", 0),
        }
        for jester in ruleset.jesters
    }
    return {
        "share_of_losses_in_first_half": _share(
            sum(act < ruleset.acts // 2 for act in lost_in), len(lost_in)
        ),
        "share_of_wins_with_a_double_act": _share(sum(bool(view.double_acts) for view in wins), len(wins)),
        "losses_by_act": [lost_in.count(act) for act in range(ruleset.acts)],
        "most_played_in_wins": {hand.id: _share(hands[hand], len(wins)) for hand in Hand},
        "whims": {answer: counted.get(answer, 0) for answer in ("kept", "broken", "declined")},
        "jesters": jesters,
    }


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
