"""All that the table shows of one player, in the groups that change together, and the same in words."""

from typing import NamedTuple

from game.rules.clash.cards import SIGILS
from game.rules.clash.model import View
from game.rules.clash.report import player_name
from game.screens.clash.art.looks import Look
from game.screens.clash.cast import Sitter, look_at, sitter_at
from game.screens.clash.shown import Shown
from game.screens.clash.wording import CardInfo, energy_name, info_of, resource_name


class Identity(NamedTuple):
    seat: int
    key: str
    role: str  # "You", "Opponent" or "Player 2"
    sitter: Sitter
    look: Look


class Vitals(NamedTuple):
    health: int
    block: int
    is_active: bool
    mood: str
    change: int  # in health, over the other side's turn


class Counts(NamedTuple):
    hand: int
    deck: int
    discards: int
    deck_wins: bool


class Resources(NamedTuple):
    name: str
    pool: int
    capacity: int
    most_carried: int
    refund: int
    energy: int | None
    energy_name: str


class Tallies(NamedTuple):
    sigils: tuple[int, ...]
    match_size: int
    matches: int
    target: int | None  # None where matches do not win
    dealt: int | None  # None where it could not decide the duel


class Power(NamedTuple):
    info: CardInfo
    is_used: bool


class Figures(NamedTuple):
    identity: Identity
    vitals: Vitals
    counts: Counts
    resources: Resources
    tallies: Tallies
    power: Power | None


def dealt_matters(view: View) -> bool:
    """It breaks a tie in Sudden Death, and when time runs out."""
    return view.win_mode.by_empty_deck or view.last_turn is not None


def has_tallies(view: View) -> bool:
    return view.win_mode.by_matches or dealt_matters(view)


def figures_of(shown: Shown, seat: int) -> Figures:
    view = shown.view
    side, options, win_mode = view.sides[seat], view.options, view.win_mode
    power = None if side.power is None else Power(info_of(view, side.power), side.power_used)
    has_energy = options.energy or side.energy or (power and power.info.card.energy)
    change = shown.recap.health[seat] if shown.recap else 0
    is_active = view.active == seat and not view.ending
    return Figures(
        Identity(
            seat, shown.hero_key(seat), player_name(options, seat), sitter_at(view, seat), look_at(view, seat)
        ),
        Vitals(max(0, side.health), side.block, is_active, shown.mood(seat), change),
        Counts(len(side.hand), len(side.deck) + len(side.offer), len(side.discards), win_mode.by_empty_deck),
        Resources(
            resource_name(view, seat),
            side.pool,
            view.capacity(seat),
            view.most_carried(seat),
            side.refund,
            side.energy if has_energy else None,
            energy_name(options),
        ),
        Tallies(
            side.sigils,
            options.ruleset.match_size,
            view.matches(seat),
            options.collection_target if win_mode.by_matches else None,
            side.dealt if dealt_matters(view) else None,
        ),
        power,
    )


def sentences(figures: Figures) -> list[str]:
    _, vitals, counts, resources, tallies, power = figures
    said = [
        f"Health {vitals.health}, block {vitals.block}." if vitals.block else f"Health {vitals.health}.",
        f"{resources.name} {resources.pool}, capacity {resources.capacity}.",
    ]
    if resources.most_carried:
        said.append(f"Carries over up to {resources.most_carried}.")
    if resources.refund:
        said.append(f"Gets {resources.refund} more next turn.")
    if resources.energy is not None:
        said.append(f"{resources.energy_name} {resources.energy}.")
    said.append(f"Hand {counts.hand}, deck {counts.deck}, discards {counts.discards}.")
    if tallies.dealt is not None:
        said.append(f"Damage dealt {tallies.dealt}.")
    if tallies.target:
        pairs = zip(SIGILS, tallies.sigils, strict=True)
        progress = ", ".join(f"{sigil} {count % tallies.match_size}" for sigil, count in pairs)
        said += [f"Matches {tallies.matches} of {tallies.target}.", f"Sigils towards the next: {progress}."]
    if power:
        said.append(f"Power: {power.info.face.name}.")
    return said
