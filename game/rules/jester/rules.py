"""Jester on the shared protocol."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, get_args

from game.rules.jester import balance, engine, legal, modes, previews
from game.rules.jester.actions import Action
from game.rules.jester.acts import result
from game.rules.jester.events import Event, reveals
from game.rules.jester.follow import follow
from game.rules.jester.model import Options, Phase, State, View
from game.rules.jester.verify import verify
from game.rules.jester.words import dollars
from game.rules.protocol import Bot, Outcome, Rules, ShortDeal, StageScore
from game.rules.rng import Rng

if TYPE_CHECKING:
    from game.rules.analyst import Analyst


def _outcome(state: State) -> Outcome | None:
    return result(state.view) if state.view.phase is Phase.OVER else None


def _banked(state: State) -> Outcome | None:
    view = state.view
    return result(view) if len(view.scores) >= view.ruleset.acts and view.phase is not Phase.OVER else None


def _stages(state: State) -> tuple[StageScore, ...]:
    view = state.view
    totals = accumulate(view.scores)
    return tuple(StageScore(view.ruleset.act_name(act), total) for act, total in enumerate(totals))


def _summary(state: State) -> str:
    view = state.view
    return f"Act {view.act + 1}, {view.ruleset.venue_name(view.venue)}, {dollars(view.money)}"


def _category(options: Options) -> str:
    ruleset = options.ruleset
    if not ruleset.difficulties:
        return ruleset.ranks[options.rank].name
    if options.twist:
        return "Daily"
    name = ruleset.challenges[options.challenge].name if options.challenge else "Revels"
    return f"{name}, difficulty {options.difficulty}"


def _category_id(options: Options) -> str:
    if not options.ruleset.difficulties:
        return options.rank
    if options.twist:
        return "daily"
    return f"{options.challenge or options.mode}-{options.difficulty}"


def _figures(states: Sequence[State]) -> Mapping[str, float]:
    return {
        "mean_acts_won": sum(len(state.view.scores) for state in states) / max(1, len(states)),
        "best_hand": max((state.view.best_hand for state in states), default=0),
    }


def _bots() -> Mapping[str, Bot[View, Action]]:
    from game.rules.jester.bots import BOTS

    return BOTS


def _short_deals() -> Mapping[str, ShortDeal[Options]]:
    deals = Options(mode="revels").ruleset.short_deals
    return {
        id: ShortDeal(deal.name, deal.text, Options(mode="revels", twist=id)) for id, deal in deals.items()
    }


def _redeal(view: View, rng: Rng) -> State:
    from game.rules.jester.review.dealing import redeal

    return redeal(view, rng)


def _analyst(options: Options, seat: int) -> "Analyst[State, View, Action]":
    from game.rules.jester.review.analyst import JesterAnalyst

    return JesterAnalyst(options, seat)


RULES: Rules[Options, State, View, Action, Event] = Rules(
    id="jester",
    title="Jester",
    options_type=Options,
    state_type=State,
    action_types=get_args(Action),
    start=engine.start,
    check=legal.check,
    apply=engine.apply,
    actions=legal.actions,
    view=lambda state, _seat: state.view,
    preview=previews.preview,
    outcome=_outcome,
    follow=follow,
    latest_edition=modes.RULESETS.latest_edition,
    verify=verify,
    reveals=reveals,
    stages=_stages,
    score=lambda state: state.view.total,
    summary=_summary,
    category=_category,
    category_id=_category_id,
    bots=_bots,
    is_practice=lambda state: state.options.debug,
    banked=_banked,
    figures=_figures,
    counts=balance.counts,
    study=balance.study,
    short_deals=_short_deals,
    redeal=_redeal,
    analyst=_analyst,
)
