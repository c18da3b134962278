"""Card Clash: a duel of creatures, spells and resources. What this package exports is public."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.rules.clash import balance, deck_codes, engine, formats, legal, report
from game.rules.clash.content import RULESETS
from game.rules.clash.events import Event
from game.rules.clash.model import (
    Action,
    AddCard,
    Attack,
    Discard,
    EndTurn,
    ImproveCard,
    KeepDeck,
    Mulligan,
    Options,
    Pick,
    Play,
    RemoveCard,
    SetMode,
    SetResources,
    State,
    UsePower,
    View,
)
from game.rules.clash.verify import verify
from game.rules.protocol import Bot, Rules
from game.rules.rng import Rng

if TYPE_CHECKING:
    from game.rules.analyst import Analyst

__all__ = [
    "RULES",
    "AddCard",
    "Attack",
    "Discard",
    "EndTurn",
    "ImproveCard",
    "KeepDeck",
    "Mulligan",
    "Options",
    "Pick",
    "Play",
    "RemoveCard",
    "SetMode",
    "SetResources",
    "State",
    "UsePower",
    "View",
]


def _bots() -> Mapping[str, Bot[View, Action]]:
    from game.rules.clash.bots import BOTS

    return BOTS


def _redeal(view: View, rng: Rng) -> State:
    from game.rules.clash.review.dealing import redeal

    return redeal(view, rng)


def _analyst(options: Options, seat: int) -> "Analyst[State, View, Action]":
    from game.rules.clash.review.analyst import ClashAnalyst

    return ClashAnalyst(options, seat)


RULES: Rules[Options, State, View, Action, Event] = Rules(
    id="clash",
    title="Card Clash",
    options_type=Options,
    state_type=State,
    action_types=(
        Play,
        Attack,
        EndTurn,
        Discard,
        Pick,
        SetMode,
        SetResources,
        Mulligan,
        UsePower,
        AddCard,
        RemoveCard,
        ImproveCard,
        KeepDeck,
    ),
    start=engine.start,
    check=legal.check,
    apply=engine.apply,
    actions=legal.actions,
    view=engine.view,
    preview=engine.preview,
    outcome=report.outcome,
    verify=verify,
    reveals=engine.reveals,
    stages=report.stages,
    score=report.score,
    summary=report.summary,
    category=report.category,
    category_id=report.category_id,
    bots=_bots,
    seat=lambda state: state.active,
    opponent=engine.opponent,
    is_practice=report.is_practice,
    figures=report.figures,
    counts=balance.counts,
    study=balance.study,
    short_deals=formats.short_deals,
    read_deck=deck_codes.read_deck,
    follow=engine.follow,
    latest_edition=RULESETS.latest_edition,
    redeal=_redeal,
    analyst=_analyst,
)
