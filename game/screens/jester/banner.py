"""What is always in view: the court, the King, the target, the boss, and hands, discards and money."""

from functools import partial
from typing import TYPE_CHECKING

from game.art.ornament import gold_title
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, GOLD_SHADE, LEAF, MULT, MUTED, PAPER, SHADOW
from game.art.plates import halo, pill
from game.art.type import text_width
from game.rules.jester import previews
from game.rules.jester.classic import CLASSIC
from game.rules.jester.model import Phase, View
from game.rules.jester.mood import Mood
from game.rules.jester.wares import Shelf, Ware
from game.rules.jester.words import dollars
from game.screens.jester import pages
from game.screens.jester.art.backdrop import court_backdrop
from game.screens.jester.art.common import CANDLE, CRIMSON, SOOT
from game.screens.jester.art.courtiers import boss_portrait, king_portrait
from game.screens.jester.art.deck import back
from game.screens.jester.art.wares import ware_card
from game.screens.jester.home_tile import PANEL
from game.screens.jester.layout import Layout
from game.screens.jester.marks import tag, within
from game.ui.ambient import dust
from game.ui.controls import Control
from game.ui.geometry import Box, clamp
from game.ui.motion import SNAP
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, RIGHT, SMALLEST, counted, counter, figure, label
from game.ui.widgets import frame, meter, stat

if TYPE_CHECKING:
    from game.screens.jester.screen import JesterTable

_GILDING = GOLD_SHADE, GOLD, GOLD_LIGHT


def compose(scene: Scene, table: "JesterTable", places: Layout) -> None:
    shown = table.shown
    view = shown.receipt.won if shown.receipt else shown.view
    hall = scene.box._replace(w=max(scene.box.w, 2 * places.counter.cx))  # centred on the table
    scene.draw(court_backdrop(hall.w, hall.h, view.venue), hall, z=-9)
    dust(scene, CANDLE, 8 + min(view.venue, len(CLASSIC.venues)) * 2, z=-8)
    if places.sidebar:
        frame(scene, places.sidebar, PANEL, z=-1, alpha=0.96)
    _title(scene, places, view)
    _king(scene, places.king, view)
    _score(scene, places.score, view)
    hands, discards, money = places.stats
    ahead, size = previews.next_act_view(view), max(21, hands.h * 0.46)
    stat(scene, "Hands", ahead.hands, hands, CHIPS, SOOT, key="hands", size=size)
    stat(scene, "Discards", ahead.discards, discards, MULT, SOOT, key="discards", size=size)
    purse = DAMAGE if shown.view.money < 0 else GOLD
    stat(scene, "Money", shown.view.money, money, purse, SOOT, key="money", written=dollars, size=size)
    _boss(scene, table, places.boss, view)


def piles(scene: Scene, table: "JesterTable", places: Layout) -> None:
    """The draw pile and the props, beside the mat where there is room for them."""
    view = table.shown.view
    if box := places.deck:
        scene.draw(halo(box.w, box.h, SHADOW, 10), box.moved(2, 5))
        for layer in range(min(4, -(-view.pile_size // 11))):
            scene.draw(back(box.w, box.h), box.moved(-2 * layer, -2 * layer))
        scene.draw(tag(f"{view.pile_size} / {len(view.deck)}", PAPER, 14), Box(box.cx, box.bottom + 4, 0, 0))
        name = f"Draw pile: {counted(view.pile_size, 'card')}"
        scene.add(Control("pile", name, box, partial(table.open, pages.deck)))
    if (box := places.props) and view.props:
        for place, prop in enumerate(view.props):
            lean = place - (len(view.props) - 1) / 2
            scene.draw(
                ware_card(box.w, box.h, Ware(Shelf.PROP, prop)), box.moved(7 * lean, 0), angle=5 * lean
            )
        scene.draw(tag(counted(len(view.props), "prop"), PAPER, 14), Box(box.cx, box.bottom + 4, 0, 0))
        scene.add(Control("props", "Your Props", box, partial(table.open, pages.props)))


def _title(scene: Scene, places: Layout, view: View) -> None:
    box, align = places.title, LEFT if scene.portrait else CENTRE
    top, bottom = box.rows((3, 2))
    if not places.sidebar:  # the court behind it may be bright
        shade = box._replace(w=min(box.w, 5 * box.h)).inset(4, 4)
        scene.draw(halo(shade.w, shade.h, SOOT, 18), shade, alpha=0.75)
    venue = CLASSIC.venue_name(view.venue)
    scene.draw(gold_title(top.w, top.h + 4, venue, min(32, top.h * 0.88), align), top)
    audience = CLASSIC.audiences[CLASSIC.audience_of(view.act)]
    count = f"{view.act + 1}/{CLASSIC.acts}" if view.act < CLASSIC.acts else f"{view.act + 1}"
    parts, heading = (audience, count), f"Act {view.act + 1}: {CLASSIC.act_name(view.act)}"
    if view.phase is Phase.SHOP:
        parts, heading = ("Shop", f"before act {view.act + 1}"), f"Shop. Next is {heading}"
    words = " · ".join(parts if text_width(" · ".join(parts), "bold", SMALLEST) <= box.w else parts[:1])
    label(scene, words, bottom, max(13, bottom.h * 0.66), PAPER, "bold", align, role=None)
    scene.say(heading, box, "heading")


def _king(scene: Scene, box: Box, view: View) -> None:
    mood = Mood.AMUSED if view.phase is Phase.SHOP else view.mood
    glow = [Layer(halo(box.w * 0.7, box.h * 0.7, GOLD, box.w * 0.3), alpha=0.9)] * (mood is Mood.DELIGHTED)
    scene.piece("king", king_portrait(box.w, box.h, mood), Pose.of(box), under=glow, motion=SNAP)
    scene.say(f"The King is {mood}", box, "img")


def _score(scene: Scene, box: Box, view: View) -> None:
    scene.piece("score", pill(box.w, box.h, SOOT), Pose.of(box), motion=SNAP)
    inner, score, target = box.inset(min(12, box.h * 0.2), min(10, box.h * 0.09)), view.score, view.target
    if view.phase is Phase.SHOP:
        words, number = inner.rows((2, 3)) if box.w < 4.2 * box.h else inner.columns(2)
        label(scene, "Next target", words, 14, MUTED, "bold", role=None)
        label(scene, within(number.w)(target), number, 36, GOLD, "display", role=None)
        scene.say(f"Next target {figure(target)}", box)
        return
    bar, words = inner.cut_bottom(clamp(box.h * 0.17, 8, 14), 2)
    if box.w < 2.6 * box.h:
        (ours, theirs), left, right = words.rows((3, 2)), CENTRE, CENTRE
    else:
        widths = (
            text_width(figure(max(score, target)), "display", 1.6),
            text_width(f"of {figure(target)}", "bold", 1),
        )
        (ours, theirs), left, right = words.columns(widths, 6), LEFT, RIGHT
    colour, size = LEAF if score >= target else GOLD_LIGHT, max(26, ours.h * 0.8)
    counter(scene, "score", score, ours, size, colour, align=left, written=within(ours.w))
    goal, one_line = f"of {within(theirs.w - 16)(target)}", theirs.at_most(theirs.w, 24)
    label(scene, goal, one_line, max(15, theirs.h * 0.45), GOLD, "bold", right, role=None)
    scene.say(f"Score {figure(score)}", ours)
    scene.say(f"Target {figure(target)}", theirs)
    percent = min(100, 100 * score // target)
    meter(scene, "Percent of the target", percent, 100, bar, _GILDING, key=("act", view.act))


def _boss(scene: Scene, table: "JesterTable", box: Box, view: View) -> None:
    boss, presides = view.venue_boss, CLASSIC.is_royal(view.act) and view.phase is not Phase.SHOP
    ground = pill(box.w, box.h, CRIMSON, DAMAGE) if presides else pill(box.w, box.h, SOOT)
    scene.piece("boss", ground, Pose.of(box), motion=SNAP)
    title = f"The {boss.name}" if presides else f"Act {view.venue * len(CLASSIC.audiences)}: {boss.name}"
    words = box.inset(8, 3)
    if box.w >= 205:
        face, words = box.inset(5, 3).cut_left(min(box.h - 8, box.w * 0.23), 6)
        scene.draw(boss_portrait(face.w, face.w, boss.id), face)
    head, body = words.at_most(words.w, 76 * scene.text_scale).rows((1, 1.9))
    bright, plain = (GOLD_LIGHT, PAPER) if presides else (GOLD, MUTED)
    label(scene, title, head, max(14, head.h * 0.78), bright, "display", LEFT, role=None)
    label(scene, boss.text, body, max(13, body.h * 0.3), plain, align=LEFT, role=None)
    said = f"{title}. {boss.text}"
    if table.coach:  # the guide's words may lie over it
        scene.say(said, box)
    else:
        tap = partial(table.open, pages.programme)
        scene.add(Control("boss", said, box, tap, description="Opens the programme."))
