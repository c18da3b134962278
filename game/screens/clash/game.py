"""Card Clash's pages: its rules, set-up and gallery. Every number comes from the rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.art.palette import MUTED
from game.rules.clash.content import RULESETS
from game.rules.clash.model import Opponent, Options
from game.rules.clash.themes import LONGEST_NAME, THEMES, theme_of
from game.runs.settings import Settings
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.heroes import hero
from game.screens.clash.art.looks import look_of
from game.screens.clash.guide import GUIDE, mode_guide
from game.screens.clash.narration import entries, log_text
from game.screens.clash.rulebook import VARIANTS, mode_rules, rules_page
from game.screens.clash.screen import ClashTable
from game.screens.clash.wording import goal, particulars, printed
from game.screens.game import Game
from game.screens.locks import Locks
from game.ui.flow import Flow

_NEWEST = Options(edition=RULESETS.latest_edition)  # what the rules page and the gallery describe
_RULESET = _NEWEST.ruleset
_SAMPLES = ("scout", "tyrant", "bolt")
_OWN_THEME = "My Own"
_OPPONENTS: dict[Opponent, tuple[str, str]] = {
    "easy": ("Easy", "Plays its cheapest card, then attacks whatever it meets."),
    "normal": ("Normal", "Ramps early, builds a board, and sometimes holds a card back."),
    "hard": ("Hard", "Trades well, saves its removal, and sees a winning turn."),
    "master": ("Master", "Plans whole turns, and weighs your likely replies."),
    "human": ("Friend", "Two players on this device, with a cover between turns."),
}


def set_up(flow: Flow, options: Options, on_change: Callable[[Options], None], locks: Locks) -> None:
    def setting(name: str, value: Any) -> None:
        on_change(replace(options, **{name: value}))

    def name_theme(name: str) -> None:
        setting("theme", name.title() if name in THEMES else name)  # an id would close the field

    def number(title: str, name: str, value: int, allowed: range) -> None:
        least = allowed.start
        flow.slider(
            title,
            str(value),
            value - least,
            len(allowed) - 1,
            lambda steps: setting(name, least + steps),
            id=name,
        )

    ruleset = options.ruleset
    names = {opponent: name for opponent, (name, _) in _OPPONENTS.items()}
    flow.choice("Opponent", names, options.opponent, partial(setting, "opponent"), id="opponent")
    flow.entry(hero(52, 64, options.opponent), *_OPPONENTS[options.opponent])
    themes = {id: theme.title for id, theme in THEMES.items()} | {_OWN_THEME: _OWN_THEME}
    flow.choice(
        "Theme",
        themes,
        options.theme if options.theme in THEMES else _OWN_THEME,
        partial(setting, "theme"),
        id="theme",
    )
    if options.theme not in THEMES:
        flow.field("Theme name", options.theme, name_theme, LONGEST_NAME, id="theme_name")
    look, theme = look_of(options.theme), theme_of(options.theme)
    faces = [printed(theme, ruleset.cards[id], ruleset.cards[id].cost) for id in _SAMPLES]
    flow.exhibit([(card_face(86, 120, look, face), face.name) for face in faces])
    modes = {mode.id: mode.name for mode in ruleset.win_modes.values()}
    flow.choice("Win mode", modes, options.mode, partial(setting, "mode"), id="mode")
    win_mode = ruleset.win_modes[options.mode]
    flow.text(goal(options, win_mode), MUTED, 15)
    if win_mode.by_matches:
        number("Matches to win", "collection_target", options.collection_target, ruleset.collection_targets)
    number("Deck size", "deck_size", options.size, ruleset.deck_sizes)
    number("Starting resources", "starting_resources", options.starting_resources, ruleset.starting_resources)
    limits = {"many": "Any Number", "one": "One"}
    flow.choice(
        "Cards per turn",
        limits,
        options.cards_per_turn,
        partial(setting, "cards_per_turn"),
        id="cards_per_turn",
    )
    for variant, text in VARIANTS.items():
        flow.switch(variant.title(), getattr(options, variant), partial(setting, variant), id=variant)
        flow.text(text, MUTED, 14)


def gallery(flow: Flow, settings: Settings) -> None:
    for theme in THEMES:
        flow.keep(_theme_gallery, theme)


def _theme_gallery(flow: Flow, id: str) -> None:
    theme, look = THEMES[id], look_of(id)
    flow.heading(theme.title)
    pictures = []
    for card in _RULESET.cards.values():
        face = printed(theme, card, card.cost)
        pictures.append((card_face(134, 188, look, face), f"{face.name}. {particulars(face)} {card.text}"))
    flow.exhibit(pictures)


GAME = Game(
    table=ClashTable,
    rules_page=rules_page,
    set_up=set_up,
    gallery=gallery,
    guide=GUIDE,
    mode_guide=mode_guide,
    mode_rules=mode_rules,
    log=lambda run: log_text(entries(run)),
    shortcuts={
        "1 to 9, 0": "Select a card",
        "I": "Explain its keywords",
        "Enter": "Play it, or choose the target in focus",
        "A": "Select the next ready creature",
        "O": "Target the opponent",
        "P": "Select your power",
        "E": "End Turn",
        "D, Y": "Your deck, your figures",
        "A, V, X, K": "After a win: add, improve, remove, keep",
        "L": "Log",
        "M, then R": "Restart",
    },
)
