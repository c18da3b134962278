"""Choosing a run from pictures: the mode, a costume or a challenge, and how hard it is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.art.palette import GOLD, MUTED, PAPER
from game.art.picture import Picture
from game.rules.jester.model import Options
from game.rules.jester.modes import PLAIN_COSTUME
from game.rules.phrases import listed
from game.screens.jester.art.twists import challenge_card, costume_card
from game.screens.jester.prose import paragraph, prose
from game.screens.jester.wording import joined
from game.screens.locks import Locks, difficulty_row, locked
from game.ui.cards import SELECTED, card
from game.ui.controls import Control, Tip
from game.ui.flow import Flow
from game.ui.geometry import CARD, clamp
from game.ui.text import LEFT, figure, height_of, label

_FIRST_CHALLENGE = "pas_de_deux"


class _Choice(NamedTuple):
    id: str
    name: str
    text: str
    paint: Callable[[float, float], Picture]
    options: Options
    is_chosen: bool


def set_up(flow: Flow, options: Options, on_change: Callable[[Options], None], locks: Locks) -> None:
    """What is chosen is explained above the choices, so that it is in view before any scrolling."""
    options = replace(options, twist="")
    is_short = flow.scene.safe.h < 480
    if options.mode != "classic" and is_short and flow.width > 500 * flow.scene.text_scale:
        width = flow.width / 2 - 10
        left, right = (Flow(flow.scene, x, width, flow.y) for x in (flow.x, flow.x + width + 20))
    else:
        left = right = flow
    modes = _modes(options)
    _cards(left, modes, 3, on_change, locks)
    if options.mode == "classic" or not is_short:
        paragraph(left, next(each.text for each in modes if each.is_chosen), 14)
    if options.mode == "classic":
        _rank(flow, options, on_change)
        return
    twists = _challenges(options) if options.challenge else _costumes(options)
    has_one_level = bool(locks.why("difficulty:2"))  # then the pictures matter more than the row of locks
    if has_one_level:
        _twists(right, twists, on_change, locks)
    rules = options.ruleset.difficulties
    *earlier, rule = rules[: options.difficulty]
    caption = f"Difficulty {options.difficulty}: {rule.name}"
    difficulty_row(
        left,
        caption,
        len(rules),
        options.difficulty,
        locks,
        lambda to: on_change(replace(options, difficulty=to)),
    )
    paragraph(left, rule.text, 14)
    if not has_one_level:
        _twists(right, twists, on_change, locks)
    if earlier:
        left.text(f"Also in force: {joined(*(each.text for each in earlier))}", MUTED, 14)
    flow.y = max(left.y, right.y)


def _twists(flow: Flow, choices: list[_Choice], on_change: Callable[[Options], None], locks: Locks) -> None:
    """The words take the room of the longest, so that the pictures stay put under the finger."""
    scene = flow.scene
    chosen = next(each for each in choices if each.is_chosen)
    title = f"{'Challenge' if chosen.options.challenge else 'Costume'}: {chosen.name}"
    head = flow.take(height_of(scene, title, 1000, 18, "display") + 4, 2)
    label(scene, title, head, 18, GOLD, "display", LEFT, role="heading")
    box = flow.take(max(height_of(scene, each.text, flow.width, 14) for each in choices) + 4, 4)
    box = box._replace(h=height_of(scene, chosen.text, flow.width, 14) + 4)
    prose(scene, chosen.text, box, 14)
    scene.say(chosen.text, box)
    _cards(flow, choices, 4 if flow.width > 300 * scene.text_scale else 3, on_change, locks)


def _modes(options: Options) -> list[_Choice]:
    """Nothing here reads the Revels' content, which loads only once they are chosen."""
    is_classic = options.mode == "classic"
    classic = Options(debug=options.debug)
    revels = replace(classic, mode="revels", difficulty=options.difficulty)
    modes = (
        (
            "mode:revels",
            "The Revels",
            "The full show: 16 acts, wagers with the King, and double acts among 120 jesters.",
            partial(_starring, ("lord_of_misrule",)),
            revels,
            not (is_classic or options.challenge),
        ),
        (
            "mode:classic",
            "Classic",
            "The plain game, in 24 acts: poker hands, jesters and a shop.",
            partial(_wearing, PLAIN_COSTUME),
            classic,
            is_classic,
        ),
        (
            "mode:challenges",
            "Challenges",
            "The Revels with an odd rule, and a troupe that you cannot sell.",
            partial(_starring, ("daredevil", "knife_thrower")),
            replace(revels, challenge=_FIRST_CHALLENGE),
            bool(options.challenge),
        ),
    )
    choices = [_Choice(*mode) for mode in modes]
    return [each._replace(options=options) if each.is_chosen else each for each in choices]


def _costumes(options: Options) -> list[_Choice]:
    return [
        _Choice(
            f"costume:{id}",
            each.name,
            each.text,
            partial(_wearing, id),
            replace(options, costume=id),
            id == options.costume,
        )
        for id, each in options.ruleset.costumes.items()
    ]


def _challenges(options: Options) -> list[_Choice]:
    jesters = options.ruleset.jesters
    return [
        _Choice(
            f"challenge:{id}",
            each.name,
            f"{each.text} With {listed([jesters[jester].name for jester in each.troupe])}.",
            partial(_starring, each.troupe),
            replace(options, challenge=id),
            id == options.challenge,
        )
        for id, each in options.ruleset.challenges.items()
    ]


def _wearing(costume: str, width: float, height: float) -> Picture:
    return costume_card(width, height, costume)


def _starring(troupe: tuple[str, ...], width: float, height: float) -> Picture:
    return challenge_card(width, height, troupe)


def _cards(
    flow: Flow, choices: Sequence[_Choice], across: int, on_change: Callable[[Options], None], locks: Locks
) -> None:
    scene = flow.scene
    room = (flow.width + 4) / across - 4
    width = min(room - 10, clamp((scene.safe.h - 440) / 5, 36, 84))
    size = 15 if len(choices) == across and room > 100 else 13 if room > 84 else 12
    for first in range(0, len(choices), across):
        row = choices[first : first + across]
        caption = max(height_of(scene, each.name, room, size, "bold") for each in row) + 4
        cells = flow.take(width / CARD + caption + 12, 2).columns(across, 4)
        for choice, cell in zip(row, cells, strict=False):
            face, words = cell.inset(0, 4).cut_top(width / CARD, 4)
            picture, glow = choice.paint(width, face.h), SELECTED if choice.is_chosen else None
            card(scene, choice.id, picture, face.centred(width, face.h), glow=glow)
            label(scene, choice.name, words, size, GOLD if choice.is_chosen else PAPER, "bold", role=None)
            control = Control(choice.id, choice.name, cell, partial(on_change, choice.options))
            control.refusal = locks.why(choice.id)
            if control.refusal:
                locked(scene, face.centred(width, face.h), z=4)
            control.pressed = choice.is_chosen
            control.tip = Tip(choice.name, choice.text)
            scene.add(control)


def _rank(flow: Flow, options: Options, on_change: Callable[[Options], None]) -> None:
    ruleset = options.ruleset
    names = {rank.id: rank.name for rank in ruleset.ranks.values()}
    flow.choice("Rank", names, options.rank, lambda rank: on_change(replace(options, rank=rank)), id="rank")
    if rank := ruleset.ranks.get(options.rank):
        king = next(boss for boss in ruleset.bosses.values() if boss.final)
        target = ruleset.target(rank, ruleset.acts - 1, king)
        flow.text(f"{rank.text} The King asks for {figure(target)}.", MUTED, 15)
