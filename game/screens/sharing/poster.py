"""What greets somebody who opens a link: the game, the sender, the score to beat, and one button."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.light import pool_of_light
from game.art.ornament import gold_title
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, LAVENDER, MUTED, PAPER, SHADOW, mix
from game.art.plates import outline
from game.rules.codec import encode
from game.runs import AnyRun, Rival
from game.runs.boasts import deal_name, hints_text, pips_of, rows_of
from game.screens import routes
from game.screens.context import Context
from game.screens.game import tile_of
from game.screens.sharing import versus
from game.screens.sharing.stages import stage_row
from game.screens.table.rivalry import name_label
from game.ui.ambient import dust
from game.ui.flow import Button
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.text import figure, label
from game.ui.widgets import MAIN, frame, icon_button

_CLASSIC = "Classic"
_LEAST_SCENERY = 70


class Bill(NamedTuple):
    """All that a poster says."""

    game: str
    deal: str
    greeting: str
    rival: Rival
    note: str
    ours: Rival | None = None  # if the player has finished this deal already
    our_hints: tuple[int, ...] = ()


def bill_of(run: AnyRun, rival: Rival, greeting: str, note: str) -> Bill:
    deal = deal_name(run)
    is_classic = tile_of(run.rules.id).is_classic(encode(run.rules.options_type, run.options))
    if is_classic and not run.daily and deal != _CLASSIC:
        deal = f"{_CLASSIC} · {deal}"
    return Bill(run.rules.id, deal, _greeting(rival, greeting), rival, note)


def _greeting(rival: Rival, deed: str) -> str:
    return f"{rival.name or 'A friend'} {deed}"


class Poster(Screen):
    title = "A Challenge"

    def __init__(self, context: Context, bill: Bill, verb: str, on_play: Callable[[], object]) -> None:
        super().__init__()
        self._context = context
        self._bill = bill
        self._keys = [Button(verb, on_play, MAIN, "play", shortcut="Enter", id="play")]
        score = f"{_caption(bill.rival)}: {figure(bill.rival.score)}"
        context.feedback.speak(f"{bill.greeting}. {tile_of(bill.game).title}. {score}.")

    def compare(self, ours: AnyRun) -> None:
        """The player has finished this deal already, so there is a result to send back."""
        standing = ours.as_rival()
        note, _ = versus.verdict(standing.score, self._bill.rival)
        greeting = _greeting(self._bill.rival, "played it too")
        self._bill = self._bill._replace(
            greeting=greeting, note=note, ours=standing, our_hints=ours.hints or ()
        )
        again = Button("Practise" if ours.daily else "Play Again", self._keys[0].on_tap, id="play")
        reply = self._context.going(routes.Share(ours))
        self._keys = [again, Button("Send It Back", reply, MAIN, shortcut="Enter", id="share")]
        self._context.feedback.speak(note)
        self.refresh()

    def back(self) -> None:
        self._context.go(routes.Home())

    def compose(self, scene: Scene) -> None:
        scene.notice_y = scene.safe.y + 6
        scene.keep(backdrop, scene.box, self._bill.game)
        keys = scene.keep(hang, scene.safe, self._bill)
        home, rest = keys.cut_left(keys.h, 8)
        for key, cell in zip(self._keys, rest.columns(len(self._keys), 8), strict=True):
            key.place(scene, cell)
        icon_button(scene, "house", "Home", home, self.back, id="home")


def backdrop(scene: Scene, box: Box, game: str) -> None:
    fill = tile_of(game).fill
    scene.draw(pool_of_light(box.w, box.h, mix(fill, SHADOW, 0.5), mix(fill, GOLD, 0.22)), box, z=-9)
    dust(scene, GOLD, z=-8)


def hang(scene: Scene, room: Box, bill: Bill) -> Box:
    """Returns the place for its buttons."""
    is_tall = room.h > room.w
    is_cramped = room.h < (620 if is_tall else 420)
    box = room.inset(6 if is_cramped else 14).at_most(*((500, 820) if is_tall else (1040, 560)))
    frame(scene, box, tile_of(bill.game).fill, z=-1)
    inner = box.inset(12 if is_cramped else 22)
    shares = _shares(bill)
    wanted = (sum(shares) + TOUCH + 16) * (1 if is_cramped else 1.15)
    if is_tall:
        words, scenery = inner.cut_bottom(min(wanted, inner.h - _LEAST_SCENERY), 6)
    else:
        scenery, words = inner.cut_left(inner.w * 0.47, 16)
        words = words.at_most(words.w, wanted * 1.1)
    scene.keep(_scenery, scenery, bill.game)
    keys, words = words.cut_bottom(TOUCH + (4 if is_cramped else 12), 4)
    title, deal, greeting, result, note = words.rows(shares)
    scene.keep(_title, title, deal, bill.game, bill.deal)
    scene.keep(name_label, bill.greeting, greeting, 22, PAPER, "display")
    if bill.ours:
        scene.keep(versus.side_by_side, result, bill.ours, pips_of(bill.ours, bill.our_hints), bill.rival)
    else:
        scene.keep(_score_to_beat, result, bill.rival)
    scene.keep(name_label, bill.note, note, 15, MUTED, "body")
    return keys.at_most(380)


def _shares(bill: Bill) -> tuple[int, ...]:
    """The heights that the title, the deal, the greeting, the result and the note would like."""
    return 44, 22, 46, versus.HEIGHT if bill.ours else 140, 44 if bill.note else 4


def _scenery(scene: Scene, box: Box, game: str) -> None:
    scene.draw(tile_of(game).poster(box.w, box.h), box)
    scene.draw(outline(box.w, box.h, GOLD_SHADE, 2, 1.5), box)


def _title(scene: Scene, box: Box, under: Box, game: str, deal: str) -> None:
    title = tile_of(game).title
    scene.draw(gold_title(box.w, box.h, title, box.h * 0.78), box)
    scene.say(title, box, "heading")
    name_label(scene, deal, under, 15, LAVENDER)


def _caption(rival: Rival) -> str:
    return "Score to beat" if rival.finished else "Their score so far"


def _score_to_beat(scene: Scene, box: Box, rival: Rival) -> None:
    pips = pips_of(rival)
    caption, digits, stages, notes = box.rows((20, 58, 22 if len(rows_of(pips)) == 1 else 40, 22))
    label(scene, _caption(rival), caption, 14, GOLD_LIGHT, "bold", role=None)
    scene.draw(gold_title(digits.w, digits.h, figure(rival.score), digits.h * 0.86), digits)
    scene.say(f"{_caption(rival)} {figure(rival.score)}", caption.joined(digits))
    stage_row(scene, stages, pips)
    remarks = hints_text(rival.hints), "Practice" if rival.practice else ""
    label(scene, " · ".join(filter(None, remarks)), notes, 14, MUTED)
