"""What is always in view: the court, the King, the target, the boss, and hands, discards and money."""

from collections.abc import Callable

from game.art.ornament import gold_title
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, GOLD_SHADE, LEAF, MULT, MUTED, PAPER
from game.art.picture import Picture
from game.art.plates import halo, pill
from game.art.type import text_width
from game.rules.jester import previews
from game.rules.jester.declarations import Boss
from game.rules.jester.model import Phase, View
from game.rules.jester.mood import Mood
from game.rules.jester.words import dollars
from game.screens.jester import ids
from game.screens.jester.art.backdrop import court_backdrop
from game.screens.jester.art.common import CANDLE, CRIMSON, SOOT
from game.screens.jester.art.courtiers import boss_portrait, king_portrait
from game.screens.jester.home_tile import PANEL
from game.screens.jester.layout import Layout
from game.screens.jester.marks import within
from game.ui.ambient import dust
from game.ui.controls import Control
from game.ui.geometry import Box, clamp
from game.ui.motion import SNAP
from game.ui.pieces import Layer, Pose
from game.ui.placement import CARD, WORDS
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, RIGHT, SMALLEST, counter, figure, label
from game.ui.widgets import frame, meter, stat

_GILDING = GOLD_SHADE, GOLD, GOLD_LIGHT
_TWO_LINES = 34  # the least height that holds the score over its target


def banner(
    scene: Scene, places: Layout, view: View, money: int, on_boss: Callable[[], object] | None
) -> None:
    """`money` is given apart, since during a payout the rest stays as the act was won.

    With no `on_boss` the boss is left out, and the guide has its place.
    """
    ruleset = view.ruleset
    in_shop = view.phase is Phase.SHOP
    scene.keep(_hall, places, view.venue, min(view.venue, len(ruleset.venues)))
    scene.keep(_title, places, ruleset.venue_name(view.venue), *_act_words(view))
    scene.keep(_king, places.king, Mood.AMUSED if in_shop else view.mood)
    if in_shop:
        scene.keep(_next_target, places.score, view.target)
    else:
        scene.keep(_score, places.score, view.score, view.target, view.act)
    ahead = previews.next_act_view(view)
    hands, discards, purse = places.stats
    scene.keep(_stat, hands, ids.HANDS, "Hands", ahead.hands, CHIPS)
    scene.keep(_stat, discards, ids.DISCARDS, "Discards", ahead.discards, MULT)
    scene.keep(_stat, purse, ids.MONEY, "Money", money, DAMAGE if money < 0 else GOLD, dollars)
    boss = view.venue_boss
    presides = ruleset.is_royal(view.act) and not in_shop
    title = f"The {boss.name}" if presides else f"Act {view.venue * len(ruleset.audiences)}: {boss.name}"
    if on_boss:
        scene.keep(_boss, places.boss, boss, title, presides, on_boss)


def hall_picture(window: Box, places: Layout, venue: int) -> Picture:
    """It is centred on the table, so beside a sidebar it runs off the right of the window."""
    return court_backdrop(max(window.w, 2 * places.counter.cx), window.h, venue)


def _hall(scene: Scene, places: Layout, venue: int, splendour: int) -> None:
    width = max(scene.box.w, 2 * places.counter.cx)
    scene.draw(hall_picture(scene.box, places, venue), scene.box._replace(w=width), z=-9)
    dust(scene, CANDLE, 8 + 2 * splendour, z=-8)
    if places.sidebar:
        frame(scene, places.sidebar, PANEL, z=-1, alpha=0.96)


def _act_words(view: View) -> tuple[str, str, str]:
    """The line under the venue's name in full and in short, and the heading that is read out."""
    ruleset = view.ruleset
    number = view.act + 1
    name = ruleset.act_name(view.act)
    if view.phase is Phase.SHOP:
        return f"Shop · before act {number}", "Shop", f"Shop. Next is Act {number}: {name}"
    audience = ruleset.audiences[ruleset.audience_of(view.act)]
    count = f"{number}/{ruleset.acts}" if number <= ruleset.acts else str(number)
    return f"{audience} · {count}", audience, f"Act {number}: {name}"


def _title(scene: Scene, places: Layout, venue: str, full: str, short: str, heading: str) -> None:
    box = places.title
    align = LEFT if scene.portrait else CENTRE
    top, bottom = box.rows((3, 2))
    if not places.sidebar:  # the court behind it may be bright
        shade = box._replace(w=min(box.w, 5 * box.h)).inset(4, 4)
        scene.draw(halo(shade.w, shade.h, SOOT, 18), shade, alpha=0.75)
    scene.draw(gold_title(top.w, top.h + 4, venue, min(32, top.h * 0.88), align), top)
    words = full if text_width(full, "bold", SMALLEST) <= box.w else short
    label(scene, words, bottom, max(13, bottom.h * 0.66), PAPER, "bold", align, role=None)
    scene.say(heading, box, "heading")


def _king(scene: Scene, box: Box, mood: Mood) -> None:
    glow = []
    if mood is Mood.DELIGHTED:
        glow.append(Layer(halo(box.w * 0.7, box.h * 0.7, GOLD, box.w * 0.3), alpha=0.9))
    scene.piece(ids.KING, king_portrait(box.w, box.h, mood), Pose.of(box), under=glow, motion=SNAP)
    scene.say(f"The King is {mood}", box, "img")


def _score_plate(scene: Scene, box: Box) -> Box:
    """Draws the plate, and returns the room on it."""
    scene.piece(ids.SCORE, pill(box.w, box.h, SOOT), Pose.of(box), motion=SNAP)
    return box.inset(min(12, box.h * 0.2), min(10, box.h * 0.09))


def _next_target(scene: Scene, box: Box, target: int) -> None:
    inner = _score_plate(scene, box)
    words, number = inner.rows((2, 3)) if box.w < 4.2 * box.h else inner.columns(2)
    label(scene, "Next target", words, 14, MUTED, "bold", role=None)
    label(scene, within(number.w)(target), number, 36, GOLD, "display", role=None)
    scene.say(f"Next target {figure(target)}", box)


def _score(scene: Scene, box: Box, score: int, target: int, act: int) -> None:
    bar, words = _score_plate(scene, box).cut_bottom(clamp(box.h * 0.17, 8, 14), 2)
    goal = f"of {figure(target)}"
    shares = text_width(figure(max(score, target)), "display", 1.6), text_width(goal, "bold", 1)
    ours, theirs = words.columns(shares, 6)
    left, right = LEFT, RIGHT
    goal_width = text_width(goal, "bold", SMALLEST)
    if box.w < 2.6 * box.h or (goal_width > theirs.w and words.h >= _TWO_LINES):
        ours, theirs = words.rows((3, 2))
        left = right = CENTRE
    if goal_width > theirs.w:
        goal = f"of {within(theirs.w - 16)(target)}"
    colour = LEAF if score >= target else GOLD_LIGHT
    counter(scene, ids.SCORE, score, ours, max(26, ours.h * 0.8), colour, align=left, written=within(ours.w))
    label(scene, goal, theirs.at_most(theirs.w, 24), max(15, theirs.h * 0.45), GOLD, "bold", right, role=None)
    scene.say(f"Score {figure(score)}", ours)
    scene.say(f"Target {figure(target)}", theirs)
    percent = min(100, 100 * score // target)
    meter(scene, "Percent of the target", percent, 100, bar, _GILDING, id=f"progress:{act}")


def _stat(
    scene: Scene,
    box: Box,
    id: str,
    name: str,
    value: int,
    colour: str,
    written: Callable[[int], str] = figure,
) -> None:
    stat(scene, name, value, box, colour, SOOT, id=id, written=written, size=max(21, box.h * 0.46))


def _boss(
    scene: Scene, box: Box, boss: Boss, title: str, presides: bool, on_tap: Callable[[], object]
) -> None:
    ground = pill(box.w, box.h, CRIMSON, DAMAGE) if presides else pill(box.w, box.h, SOOT)
    scene.piece(ids.BOSS, ground, Pose.of(box), motion=SNAP)
    words = box.inset(8, 3)
    if box.w >= 205:
        face, words = box.inset(5, 3).cut_left(min(box.h - 8, box.w * 0.23), 6)
        scene.draw(boss_portrait(face.w, face.w, boss.id), face)
    head, body = words.at_most(words.w, 76 * scene.text_scale).rows((1, 1.9))
    bright, plain = (GOLD_LIGHT, PAPER) if presides else (GOLD, MUTED)
    label(scene, title, head, max(14, head.h * 0.78), bright, "display", LEFT, role=None)
    label(scene, boss.text, body, max(13, body.h * 0.3), plain, align=LEFT, role=None)
    control = Control(ids.BOSS, f"{title}. {boss.text}", box, on_tap, description="Opens the programme.")
    control.hiding_cost = CARD if presides else WORDS  # a boss still to come is what a notice hides first
    scene.add(control)
