"""What is always in view: the venue, the King with what he asks and says, the purse and the boss."""

from collections.abc import Callable

from game.art.icons import icon
from game.art.ornament import gold_title
from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, INK, LEAF, MUTED, PAPER, PINK, SHADOW
from game.art.picture import Picture
from game.art.plates import halo, key_cap, slab
from game.art.type import text_width
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import Boss
from game.rules.jester.model import Phase, View
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.words import dollars
from game.screens.jester import glossary, ids, wording
from game.screens.jester.art.backdrop import court_backdrop
from game.screens.jester.art.common import CANDLE, CRIMSON, SOOT
from game.screens.jester.art.courtiers import boss_figure, boss_portrait, king_figure
from game.screens.jester.art.stagecraft import coin, curtain, fool, valance
from game.screens.jester.heckles import Heckle
from game.screens.jester.layout import Layout
from game.screens.jester.marks import within
from game.screens.jester.prose import prose
from game.screens.jester.scenery import TAIL, bill, limelight, rail, speech_bubble
from game.ui.ambient import dust
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.motion import SNAP, SPRING
from game.ui.pieces import Layer, Pose
from game.ui.placement import CARD, WORDS
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, SMALLEST, block_height, counted, counter, figure, fit, label, line
from game.ui.widgets import meter

_FIRE = CRIMSON, DAMAGE, CANDLE


def royal_box(
    scene: Scene, places: Layout, view: View, heckle: Heckle, on_boss: Callable[[], object] | None
) -> None:
    """With no `on_boss` the boss is left out, and the guide has its place."""
    ruleset = view.ruleset
    in_shop = view.phase is Phase.SHOP
    scene.keep(_hall, places, hall_of(ruleset, view.venue))
    scene.keep(_title, places, ruleset.venue_name(view.venue), *_act_words(view))
    scene.keep(_king, places.king, heckle.face or ("amused" if in_shop else str(view.mood)))
    if heckle.text:
        scene.keep(speech, places.speech, heckle.text, is_above=places.is_grand, said=True)
    if ruleset.max_favour:
        scene.keep(_favour, places.favour, ruleset, view.favour, len(view.grudges))
    gauge = places.meter if ruleset.max_favour or places.royal_box else places.rail
    if in_shop:
        scene.keep(_next_target, places.score, view.target)
    else:
        scene.keep(_score, places, gauge.inset(4, 3), view.score, view.target, view.act)
    scene.keep(_purse, places.purse, view.money)
    boss = view.venue_boss
    rule = wording.in_this_run(view, boss.text)
    presides = ruleset.is_royal(view.act) and not in_shop
    title = f"The {boss.name}" if presides else wording.boss_to_come(view)
    if on_boss and places.boss:
        scene.keep(_boss, places.boss, boss, title, rule, presides, on_boss)


def hall_of(ruleset: Ruleset, venue: int) -> int:
    """Which of the palace's rooms a venue is, from 1. Encores stay in the last."""
    return CLASSIC.venues.index(ruleset.venues[:venue][-1]) + 1


def hall_picture(window: Box, places: Layout, venue: int) -> Picture:
    """It is centred on the table, so beside the royal box it runs off the right of the window."""
    return court_backdrop(max(window.w, 2 * places.counter.cx), window.h, venue)


def player(scene: Scene, box: Box, costume: str, pose: str) -> None:
    """The fool himself, where the stage has room for him."""
    scene.draw(limelight(box.w, box.h * 0.22, SHADOW, 0.8), box.moved(0, box.h * 0.48))
    scene.piece(ids.FOOL, fool(box.w, box.h, costume, pose), Pose.of(box), motion=SNAP)


def speech(scene: Scene, room: Box, text: str, *, is_above: bool, said: bool = False, z: float = 1) -> None:
    """A bubble no larger than its words. The speaker is to its left, or under one that `is_above`."""
    inner = room.cut_bottom(TAIL)[1] if is_above else room.cut_left(TAIL)[1]
    largest = round(min(18, max(14, room.w / 20)) * scene.text_scale)
    size, lines, _ = fit(text, "body", largest, round(inner.w - 14), round(inner.h - 6))
    width = min(inner.w, max(text_width(each, "body", size) for each in lines) + 20)
    height = min(inner.h, block_height(len(lines), size) + 16)
    if is_above:
        words = Box(inner.cx - width / 2, inner.bottom - height, width, height)
        box = words._replace(h=height + TAIL)
    else:
        words = Box(inner.x, inner.cy - height / 2, width, height)
        box = Box(room.x, words.y, width + TAIL, height)
    scene.draw(speech_bubble(box.w, box.h, is_above), box, z=z)
    lettering = words.centred(inner.w - 14, inner.h - 6)
    label(scene, text, lettering, size / scene.text_scale, INK, role=None, z=z)
    if said:
        scene.add(Control(ids.SPEECH, f"The King: {text}", box, role="text", is_prose=True))


def _hall(scene: Scene, places: Layout, venue: int) -> None:
    window = scene.box
    width = max(window.w, 2 * places.counter.cx)
    scene.draw(hall_picture(window, places, venue), window._replace(w=width), z=-9)
    dust(scene, CANDLE, 8 + 2 * venue, z=-8)
    if side := places.royal_box:
        drape = window._replace(w=side.right + 10)
        scene.draw(halo(drape.w, drape.h, SHADOW, 30).coarse(0.1), drape.moved(12, 0), z=-7)
        scene.draw(curtain(drape.w, drape.h + 40).coarse(1), drape.moved(0, 20), z=-7)
        scene.draw(
            slab(drape.w - 7, drape.h, (SOOT,), 0).coarse(0.25), drape.moved(-3.5, 0), z=-7, alpha=0.62
        )
    else:
        top = window._replace(h=places.rail.cy)
        scene.draw(curtain(top.w + 16, top.h + 40).coarse(1), top.moved(0, -20), z=-7)
        scene.draw(slab(top.w, top.h, (SOOT,), 0).coarse(0.25), top, z=-7, alpha=0.6)
        scene.draw(slab(top.w, 32, (SOOT,), 0).coarse(0.25), top.cut_bottom(32)[0], z=-7)
    if places.is_grand:
        scene.draw(valance(width, 34), Box(0, 0, width, 34), z=-7.5)
    king = places.king
    scene.draw(limelight(king.w * 1.7, king.h * 1.4, CANDLE, 0.4), king, z=-6)
    ledge = places.rail if side else places.rail.inset(-places.rail.x - 4, 0)
    scene.draw(rail(ledge.w, ledge.h), ledge, z=-4)


def _act_words(view: View) -> tuple[str, str, str]:
    """The line under the venue's name in full and in short, and the heading that is read out."""
    ruleset = view.ruleset
    number = view.act + 1
    name = ruleset.act_name(view.act)
    if view.phase is Phase.SHOP:
        return f"Shop · before act {number}", "Shop", f"Shop. Next is Act {number}: {name}"
    audience = ruleset.audiences[ruleset.audience_of(view.act)]
    count = f"{number}/{ruleset.acts}" if number <= ruleset.acts else str(number)
    return f"{audience} · {count}", f"Act {count}", f"Act {number}: {name}"


def _title(scene: Scene, places: Layout, venue: str, full: str, short: str, heading: str) -> None:
    box = places.title
    align = LEFT if scene.portrait else CENTRE
    top, bottom = box.rows((3, 2))
    scene.draw(gold_title(top.w, top.h + 4, venue, min(36, top.h * 0.88), align), top)
    words = full if text_width(full, "bold", SMALLEST) <= box.w else short
    label(scene, words, bottom, max(13, bottom.h * 0.6), PAPER, "bold", align, role=None)
    scene.say(heading, box, "heading")


def _king(scene: Scene, box: Box, face: str) -> None:
    scene.piece(ids.KING, king_figure(box.w, box.h, face), Pose.of(box.moved(0, 2)), motion=SNAP, z=-5)
    scene.say(f"The King is {face}", box, "img")


def _favour(scene: Scene, box: Box, ruleset: Ruleset, favour: int, grudges: int) -> None:
    """A plaque on the rail under the King, with a pip for each point that he could give."""
    plate = box.inset(2, -1)
    scene.piece(ids.FAVOUR, key_cap(plate.w, plate.h, SOOT, PINK, 5), Pose.of(plate), motion=SNAP, z=1)
    pips, words = plate.inset(7, 3).cut_bottom(3)
    label(scene, f"Favour {favour}", words, max(12, words.h * 0.7), PINK, "bold", role=None, z=1)
    for number, pip in enumerate(pips.columns(ruleset.max_favour, 2)):
        scene.draw(slab(pip.w, 3, (PINK,), 1.5), pip, z=1, alpha=1 if number < favour else 0.22)
    name, about = f"Favour {favour}", glossary.favour(ruleset)
    if grudges:
        mark = Box.around(plate.right - 6, plate.y - 6, 34, 20)
        scene.draw(key_cap(mark.w, mark.h, DAMAGE, SHADOW, 8), mark, z=1)
        skull, digits = mark.inset(3, 0).columns(2)
        scene.draw(icon(14, 14, "skull", INK), skull, z=1)
        scene.draw(line(str(grudges), "bold", 13, INK), digits, z=1)
        name, about = f"{name}, {counted(grudges, 'grudge')}", f"{about} {glossary.grudge(ruleset)}"
    scene.add(Control(ids.FAVOUR, name, box, role="text", tip=Tip(name, about)))


def _next_target(scene: Scene, box: Box, target: int) -> None:
    if box.w < 150 or box.h > 50:
        words, number = box.rows((2, 3.4))
    else:
        words, number = box.columns((1, 1.1), 6)
    label(scene, "Next target", words, 14, MUTED, "bold", role=None)
    label(
        scene,
        within(number.w)(target),
        number.inset(2, 0),
        36 if box.h > 50 else 22,
        PAPER,
        "display",
        role=None,
    )
    scene.say(f"Next target {figure(target)}", box)


def _score(scene: Scene, places: Layout, gauge: Box, score: int, target: int, act: int) -> None:
    """The target follows the score where both fit, and otherwise is written on the meter."""
    box = places.score.inset(2, 0)
    goal = f"of {figure(target)}"
    ems = text_width("0" * len(figure(max(score, target))), "display", 1) + text_width(goal, "bold", 0.62)
    size = min(box.h * 0.86, 54)
    if ems * 22 + 10 <= box.w:
        size = min(size, (box.w - 10) / ems)
    goal_size = max(13, int(size * 0.62))
    own_width = text_width("0" * len(figure(max(score, target))), "display", size)
    goal_width = text_width(goal, "bold", goal_size) + 2
    colour = LEAF if score >= target else GOLD_LIGHT
    scene.piece(ids.SCORE, limelight(box.w, box.h, SHADOW, 0.5), Pose.of(box), motion=SNAP)
    percent = min(100, 100 * score // target)
    meter(scene, "Percent of the target", percent, 100, gauge, _FIRE, id=f"progress:{act}")
    if own_width + goal_width <= box.w:
        own_width = text_width("0" * len(figure(score)), "display", size)
        ours, theirs = box.centred(own_width + 6 + goal_width, box.h).cut_left(own_width, 6)
        label(scene, goal, theirs.moved(0, 1), goal_size, GOLD, "bold", LEFT, role=None)
    else:
        ours, theirs = box, gauge
        goal = f"of {within(gauge.w - 24)(target)}"
        label(
            scene,
            goal,
            gauge.inset(0, -2),
            max(14, gauge.h * 0.9),
            PAPER,
            "bold",
            role=None,
            z=1,
            outlined=True,
        )
    counter(scene, ids.SCORE, score, ours, size, colour, written=within(max(ours.w, box.w * 0.9)))
    scene.say(f"Score {figure(score)}", ours)
    scene.say(f"Target {figure(target)}", theirs)


def _purse(scene: Scene, box: Box, money: int) -> None:
    side = min(box.h * 0.8, box.w * 0.3)
    gold, number = box.cut_left(side, 3)
    scene.piece(ids.MONEY, coin(side, side), Pose.of(gold), motion=SNAP)
    colour = DAMAGE if money < 0 else GOLD
    counter(scene, ids.MONEY, money, number, box.h * 0.7, colour, align=LEFT, written=dollars)
    scene.say(f"Money {dollars(money)}", box)


def _boss(
    scene: Scene, box: Box, boss: Boss, title: str, rule: str, presides: bool, on_tap: Callable[[], object]
) -> None:
    """One who presides stands on a crimson bill. One who is still to come waits in the shadows."""
    ground = bill(box.w, box.h, CRIMSON, GOLD) if presides else halo(box.w - 12, box.h - 12, SOOT, 14)
    over = []
    words = box.inset(7, 3)
    share = 0.34 if box.h > 100 else 0.26 if box.w > 240 else 0.2
    face, beside = box.inset(4, 2).cut_left(min(box.h - 2, box.w * share), 4)
    if not fit(rule, "body", SMALLEST, int(beside.w), int(beside.h * 2 / 3))[2] and box.w >= 205:
        words = beside
        if presides:
            over.append(
                Layer(boss_figure(face.w, face.w, boss.id), face.cx - box.cx, (box.h - face.w) / 2 - 2)
            )
        else:
            over.append(Layer(boss_portrait(face.w * 0.84, face.w * 0.84, boss.id), face.cx - box.cx))
    scene.piece(ids.BOSS, ground, Pose(box.cx, box.cy, ground.width), over=over, motion=SPRING)
    head, body = words.at_most(words.w, 92 * scene.text_scale).rows((1, 2.1))
    if fit(rule, "body", SMALLEST, round(body.w), round(body.h))[2]:  # its name has to share a line
        prose(scene, f"{boss.name}: {rule}", words, SMALLEST)
    else:
        colour = GOLD_LIGHT if presides else GOLD
        label(scene, title, head, max(14, head.h * 0.7), colour, "display", LEFT, role=None)
        prose(scene, rule, body, max(13, body.h * 0.26))
    control = Control(ids.BOSS, f"{title}. {rule}", box, on_tap, description="Opens the programme.")
    control.hiding_cost = CARD if presides else WORDS  # a boss still to come is what a notice hides first
    scene.add(control)
