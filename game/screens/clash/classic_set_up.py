"""Classic's part of set-up: a theme and an opponent, with the variants behind More."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.art.palette import MUTED
from game.rules.clash.model import Opponent, Options
from game.rules.clash.themes import LONGEST_NAME, THEMES, theme_of
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.houses import house_card, opponent_card
from game.screens.clash.art.looks import look_of
from game.screens.clash.cast import CLASSIC_COURTIERS
from game.screens.clash.picking import Choice, picture_row
from game.screens.clash.rulebook import VARIANTS
from game.screens.clash.wording import goal, printed
from game.ui.flow import Flow

OPPONENTS: dict[Opponent, tuple[str, str]] = {
    "easy": ("Easy", "Plays its cheapest card, then attacks whatever it meets."),
    "normal": ("Normal", "Ramps early, builds a board, and sometimes holds a card back."),
    "hard": ("Hard", "Trades well, saves its removal, and sees a winning turn."),
    "master": ("Master", "Plans whole turns, and weighs your likely replies."),
    "human": ("Friend", "Two players on this device, with a cover between turns."),
}
_SAMPLES = ("scout", "tyrant", "bolt")
_OWN_THEME = "My Own"

OnChange = Callable[[Options], None]


def themes(flow: Flow, options: Options, on_change: OnChange) -> None:
    choices = [
        Choice(
            f"theme:{id}",
            theme.title,
            "A theme gives the cards their names and pictures, and changes no rule.",
            partial(house_card, house=id),
            id == options.theme,
            partial(on_change, replace(options, theme=id)),
        )
        for id, theme in THEMES.items()
    ]
    picture_row(flow, "Theme", choices)


def opponents(flow: Flow, options: Options, on_change: OnChange) -> None:
    choices = []
    for id, (name, text) in OPPONENTS.items():
        sitter = CLASSIC_COURTIERS.get(id)
        face = partial(opponent_card, who=sitter.face if sitter else id, theme=options.theme)
        about = f"The {sitter.name}. {text}" if sitter else text
        choose = partial(on_change, replace(options, opponent=id))
        choices.append(Choice(f"opponent:{id}", name, about, face, id == options.opponent, choose))
    picture_row(flow, "Against", choices, most=64)


def has_variants(options: Options) -> bool:
    """Whether anything behind More differs from the usual duel."""
    usual = Options(edition=options.edition, opponent=options.opponent, theme=options.theme)
    return options.format == "classic" and (options != usual or options.theme not in THEMES)


def variants(flow: Flow, options: Options, on_change: OnChange) -> None:
    def setting(name: str, value: Any) -> None:
        on_change(replace(options, **{name: value}))

    def number(title: str, name: str, value: int, allowed: range) -> None:
        def slide(steps: int) -> None:
            setting(name, allowed.start + steps)

        flow.slider(title, str(value), value - allowed.start, len(allowed) - 1, slide, id=name)

    ruleset = options.ruleset
    modes = {mode.id: mode.name for mode in ruleset.win_modes.values()}
    flow.choice("Win mode", modes, options.mode, partial(setting, "mode"), id="mode")
    win_mode = ruleset.win_modes[options.mode]
    flow.text(goal(options, win_mode), MUTED, 15)
    if win_mode.by_matches:
        number("Matches to win", "collection_target", options.collection_target, ruleset.collection_targets)
    number("Deck size", "deck_size", options.size, ruleset.deck_sizes)
    number("Starting resources", "starting_resources", options.starting_resources, ruleset.starting_resources)
    limits = {"many": "Any Number", "one": "One"}
    limit = partial(setting, "cards_per_turn")
    flow.choice("Cards per turn", limits, options.cards_per_turn, limit, id="cards_per_turn")
    for variant, text in VARIANTS.items():
        flow.switch(variant.title(), getattr(options, variant), partial(setting, variant), id=variant)
        flow.text(text, MUTED, 14)
    _own_theme(flow, options, partial(setting, "theme"))


def _own_theme(flow: Flow, options: Options, on_theme: Callable[[str], None]) -> None:
    def name_theme(name: str) -> None:
        on_theme(name.title() if name in THEMES else name)  # an id would close the field

    is_own = options.theme not in THEMES
    flow.switch("My Own Theme", is_own, lambda on: on_theme(_OWN_THEME if on else Options().theme), id="own")
    if is_own:
        flow.field("Theme name", options.theme, name_theme, LONGEST_NAME, id="theme_name")
        look, theme, cards = look_of(options.theme), theme_of(options.theme), options.ruleset.cards
        faces = [printed(theme, cards[id], cards[id].cost) for id in _SAMPLES]
        flow.exhibit([(card_face(86, 120, look, face), face.name) for face in faces])
