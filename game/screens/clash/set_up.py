"""Set-up: a house and an opponent, chosen from pictures, and then whatever that kind of contest needs."""

from dataclasses import replace
from functools import partial

from game.art.palette import MUTED
from game.rules.clash.formats import tidied
from game.rules.clash.model import Options
from game.rules.clash.themes import THEMES
from game.screens.clash import classic_set_up as classic
from game.screens.clash.art.houses import contest_card, opponent_card
from game.screens.clash.classic_set_up import OPPONENTS, OnChange
from game.screens.clash.decks.faces import HOUSES
from game.screens.clash.decks.shelf import Cards, deck_row
from game.screens.clash.picking import Choice, house_row, picture_row
from game.screens.context import Context
from game.screens.locks import Locks, difficulty_row
from game.ui.flow import Button, Flow

_CONTESTS = {
    "gauntlet": ("Gauntlet", f"Beat {len(HOUSES.courtiers)} courtiers, as your deck grows."),
    "duel": ("Duel", "One duel against the computer."),
    "friend": ("2 Players", "On this device, each with a house and a deck."),
    "classic": ("Classic", "One deck for both sides, and no powers."),
}


def _contest_of(options: Options) -> str:
    if options.format == "houses":
        return "friend" if options.opponent == "human" else "duel"
    return options.format


def _for_contest(options: Options, contest: str) -> Options:
    """The picture that was chosen stays chosen, whether it stands for a house or for a theme."""
    if contest == _contest_of(options):
        return options
    if options.format == "classic" and options.theme in THEMES:
        options = replace(options, house=HOUSES.houses[options.theme].id)
    if options.opponent == "human" or contest == "friend":
        options = replace(options, opponent="human" if contest == "friend" else Options().opponent)
    if contest == "classic":
        return tidied(replace(options, format="classic", theme=options.house))
    if options.format != "houses":
        options = replace(
            options, rival_house=next(h.id for h in HOUSES.houses.values() if h.id != options.house)
        )
    return tidied(replace(options, format="gauntlet" if contest == "gauntlet" else "houses"))


class SetUp:
    """It remembers only whether More is open. The options are the panel's."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._shows_more = False

    def __call__(self, flow: Flow, options: Options, on_change: OnChange, locks: Locks) -> None:
        options = tidied(replace(options, twist=""))
        contest = _contest_of(options)
        self._shows_more = self._shows_more or classic.has_variants(options)
        if contest == "classic":
            flow.keep(classic.themes, options, on_change)
        else:
            flow.keep(_own_house, options, on_change, locks)
        flow.keep(_contests, options, on_change, locks)
        if contest == "classic":
            self._classic(flow, options, on_change)
            return
        if contest == "gauntlet":
            self._deck(flow, "Your", "deck", options, on_change)
            flow.keep(_difficulty, options, on_change, locks)
        else:
            flow.keep(_rival, options, on_change)
            self._deck(flow, "Your", "deck", options, on_change)
            self._deck(flow, "Their", "rival_deck", options, on_change)

    def _classic(self, flow: Flow, options: Options, on_change: OnChange) -> None:
        flow.keep(classic.opponents, options, on_change)
        if self._shows_more:
            flow.keep(classic.variants, options, on_change)
        else:
            flow.buttons(Button("More", self._show_more, icon="sliders", id="more"))

    def _show_more(self) -> None:
        self._shows_more = True

    def _deck(self, flow: Flow, whose: str, field: str, options: Options, on_change: OnChange) -> None:
        is_own = field == "deck"

        def choose(cards: Cards) -> None:
            on_change(replace(options, deck=cards) if is_own else replace(options, rival_deck=cards))

        house, cards = (options.house, options.deck) if is_own else (options.rival_house, options.rival_deck)
        deck_row(flow, self._context, whose, house, cards, choose)


def _own_house(flow: Flow, options: Options, on_change: OnChange, locks: Locks) -> None:
    def choose(house: str) -> None:
        if house != options.house:
            on_change(replace(options, house=HOUSES.houses[house].id, deck=()))

    house_row(flow, "Your house", "house", options.house, locks, choose)


def _contests(flow: Flow, options: Options, on_change: OnChange, locks: Locks) -> None:
    def choose(contest: str) -> None:
        chosen = _for_contest(options, contest)
        if contest != "classic" and locks.why(f"house:{chosen.house}"):  # a theme is never locked
            chosen = replace(chosen, house=Options().house, deck=())
        on_change(chosen)

    choices = [
        Choice(
            f"contest:{id}",
            name,
            text,
            partial(contest_card, contest=id),
            id == _contest_of(options),
            partial(choose, id),
        )
        for id, (name, text) in _CONTESTS.items()
    ]
    picture_row(flow, "Contest", choices, most=56)


def _difficulty(flow: Flow, options: Options, on_change: OnChange, locks: Locks) -> None:
    def choose(level: int) -> None:
        on_change(replace(options, difficulty=level))

    levels, level = HOUSES.difficulties, options.difficulty
    difficulty_row(flow, f"Difficulty: {levels[level - 1].name}", len(levels), level, locks, choose)
    for rule in levels[1:level] or levels[:1]:  # each holds at all the levels above its own
        flow.text(rule.text, MUTED, 14)


def _rival(flow: Flow, options: Options, on_change: OnChange) -> None:
    def choose(house: str) -> None:
        if house != options.rival_house:
            on_change(replace(options, rival_house=HOUSES.houses[house].id, rival_deck=()))

    if options.opponent == "human":
        house_row(flow, "Their house", "rival", options.rival_house, Locks(), choose, "Their ")
        return
    names = {courtier.id: courtier.name for courtier in HOUSES.courtiers}
    choices = [
        Choice(
            f"rival:{house.id}",
            house.name,
            f"The {names[house.patron]}. {house.plan}",
            partial(opponent_card, who=house.patron, theme=house.id),
            house.id == options.rival_house,
            partial(choose, house.id),
        )
        for house in HOUSES.houses.values()
    ]
    picture_row(flow, "Against", choices, prefix="Against ")
    skills = {id: name for id, (name, _) in OPPONENTS.items() if id != "human"}
    flow.choice(
        "Skill", skills, options.opponent, lambda id: on_change(replace(options, opponent=id)), id="opponent"
    )
