"""Leaf Crown, as the shared layers see it."""

from collections.abc import Mapping

from game.rules.leaf_crown import engine, preview
from game.rules.leaf_crown.content import Mode
from game.rules.leaf_crown.events import Drew, Event, RoyalArrived
from game.rules.leaf_crown.figures import figures
from game.rules.leaf_crown.follow import follow
from game.rules.leaf_crown.model import Action, Bloom, Discard, Graft, Options, Play, State, Take, View
from game.rules.leaf_crown.modes import RULESETS
from game.rules.leaf_crown.verify import verify
from game.rules.protocol import Bot, Rules, StageScore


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
    if twist := options.twist_rule:
        return twist.name if options.difficulty == 1 else f"{twist.name} {options.difficulty}"
    return f"{name} {options.difficulty}" if options.mode == Mode.SUCCESSION else name


def _category_id(options: Options) -> str:
    mode = f"twist-{options.twist}" if options.twist else options.mode.value
    return f"{mode}-{options.difficulty}" if options.mode == Mode.SUCCESSION else mode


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
    latest_edition=RULESETS.latest_edition,
)
