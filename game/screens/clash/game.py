"""Card Clash's pages: its rules, set-up and gallery. Every number comes from the rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.art.palette import MUTED
from game.rules.clash.cards import SIGILS
from game.rules.clash.content import RULESETS
from game.rules.clash.model import Opponent, Options
from game.rules.clash.themes import LONGEST_NAME, THEMES, theme_of
from game.runs.settings import Settings
from game.screens.clash.art import marks
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.heroes import hero
from game.screens.clash.art.looks import look_of
from game.screens.clash.guide import GUIDE
from game.screens.clash.narration import entries, log_text
from game.screens.clash.screen import ClashTable
from game.screens.clash.wording import TERMS, goal, particulars, printed
from game.screens.game import Game
from game.screens.locks import Locks
from game.ui.flow import Flow
from game.ui.text import listed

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
_VARIANTS = {
    "energy": f"You gain 1 energy a turn, up to {_RULESET.max_energy}. It pays for ultimate cards.",
    "locations": "A location card changes a rule for both sides, until another replaces it.",
    "draft": f"Each turn, pick one of the top {_RULESET.draft_offer} cards. The others go under your deck.",
}


def rules_page(flow: Flow, settings: Settings) -> None:
    flow.text(
        f"Each side has {_RULESET.health} health, its own copy of one deck, and "
        f"{_RULESET.opening_hand} cards. A player with no health left loses."
    )
    flow.heading("A turn")
    flow.text(
        "Draw a card. Play cards. Then attack with your ready creatures: your first attack ends the Play "
        f"phase. Last, discard down to {_RULESET.hand_limit} cards."
    )
    flow.text(
        f"The first player skips their first draw, and the second starts with {_RULESET.head_start} extra "
        "resources."
    )
    flow.heading("On a card")
    for kind, title, text in (
        (marks.COST, "Cost", "Paid from your resources, which the same mark shows by your name."),
        (marks.ATTACK, "Attack", "The damage a creature deals, and deals back when it is attacked."),
        (marks.HEALTH, "Defence", "A creature’s health. Wounds last, and at 0 it dies."),
    ):
        flow.entry(marks.badge(36, 36, kind, 2), title, text)
    flow.entry(marks.sigil_mark(36, 36, "sun", 2, _RULESET.match_size), "Sigil", f"One of {listed(SIGILS)}.")
    flow.heading("Resources")
    flow.text(
        "Each turn you get your capacity. It grows by 1 a turn and by 1 for each resource card you play, "
        f"up to {_RULESET.max_capacity}. You keep up to {_RULESET.carry} unspent resource for your "
        "next turn, and 1 more for each resource card."
    )
    flow.heading("Creatures")
    flow.text(
        "A creature attacks once a turn, from the turn after you play it: the opponent, or one of their "
        f"creatures. A side holds {_RULESET.board_limit}."
    )
    flow.heading("Keywords")
    combo = {"combo": "Playable only while its need is met. A spell counts as discarded once it resolves."}
    for word, meaning in (TERMS | combo).items():
        flow.text(f"{word.title()}: {meaning}")
    _winning(flow)
    flow.heading("Variants")
    for variant, text in _VARIANTS.items():
        flow.text(f"{variant.title()}: {text}")


def _winning(flow: Flow) -> None:
    flow.heading("Other ways to win")
    for mode in _RULESET.win_modes.values():
        if mode.by_matches:
            flow.text(f"{mode.name}: {goal(_NEWEST, mode)} Set-up can change the target.")
        elif mode.by_empty_deck:
            flow.text(f"{mode.name}: {goal(_NEWEST, mode)} If health is level, damage dealt decides.")
    flow.text(
        f"If both sides win at once, whoever made the move loses. {_RULESET.last_rounds} rounds after both "
        "decks are empty, health and then damage dealt decide."
    )
    flow.text(
        f"You score the damage you dealt. A win adds {_RULESET.victory_points}, and "
        f"{_RULESET.points_per_health} for each point of health left."
    )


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
    for variant, text in _VARIANTS.items():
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
    log=lambda run: log_text(entries(run)),
    shortcuts={
        "1 to 9": "Select a card",
        "Enter": "Play it, or choose the target in focus",
        "A": "Select the next ready creature",
        "O": "Target the opponent",
        "E": "End Turn",
        "L": "Log",
        "M, then R": "Restart",
    },
)
