"""Leaf Crown, as the shared layers see it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.rules.leaf_crown import engine, preview
from game.rules.leaf_crown.content import Mode
from game.rules.leaf_crown.events import Drew, Event, RoyalArrived
from game.rules.leaf_crown.figures import figures
from game.rules.leaf_crown.follow import follow
from game.rules.leaf_crown.model import Action, Bloom, Discard, Graft, Options, Play, State, Take, View
from game.rules.leaf_crown.modes import RULESETS
from game.rules.leaf_crown.verify import verify
from game.rules.protocol import Bot, Rules, ShortDeal, StageScore
from game.rules.rng import Rng

if TYPE_CHECKING:
    from game.rules.analyst import Analyst


def _bots() -> Mapping[str, Bot[View, Action]]:
    from game.rules.leaf_crown.bots import BOTS

    return BOTS


def _stages(state: State) -> tuple[StageScore, ...]:
    royals = state.options.ruleset.royals
    falls = zip(state.royals, state.falls, strict=False)
    return tuple(StageScore(royals[royal].name, score) for royal, score in falls)


def _summary(state: State) -> str:
    where = "Crown taken" if state.won else f"Royal {len(state.falls) + 1} of {len(state.royals)}"
    return f"{where}, score {state.score:,}"


def _category(options: Options) -> str:
    name = options.mode.title()
    if options.twist:
        return "Daily"
    return f"{name} {options.difficulty}" if options.mode == Mode.SUCCESSION else name


def _category_id(options: Options) -> str:
    if options.twist:
        return "daily"
    mode = options.mode.value
    return f"{mode}-{options.difficulty}" if options.mode == Mode.SUCCESSION else mode


def _short_deals() -> Mapping[str, ShortDeal[Options]]:
    twists = Options(Mode.SUCCESSION).ruleset.twists
    return {
        id: ShortDeal(each.name, each.text, Options(Mode.SUCCESSION, twist=id)) for id, each in twists.items()
    }


def _redeal(view: View, rng: Rng) -> State:
    from game.rules.leaf_crown.review.dealing import redeal

    return redeal(view, rng)


def _analyst(options: Options, seat: int) -> "Analyst[State, View, Action]":
    from game.rules.leaf_crown.review.analyst import LeafCrownAnalyst

    return LeafCrownAnalyst(options, seat)


RULES: Rules[Options, State, View, Action, Event] = Rules(
    id="leaf-crown",
    title="Leaf Crown",
    options_type=Options,
    state_type=State,
    action_types=(Play, Discard, Bloom, Take, Graft),
    start=engine.start,
    check=preview.check,
    apply=engine.apply,
    actions=preview.actions,
    view=preview.view,
    preview=preview.preview,
    outcome=engine.outcome,
    verify=verify,
    reveals=lambda event: isinstance(event, Drew | RoyalArrived),
    stages=_stages,
    score=lambda state: state.score,
    summary=_summary,
    category=_category,
    category_id=_category_id,
    bots=_bots,
    figures=figures,
    follow=follow,
    short_deals=_short_deals,
    latest_edition=RULESETS.latest_edition,
    redeal=_redeal,
    analyst=_analyst,
)
