"""What hides both hands while the device changes hands, and tells the next player what they missed."""

from collections.abc import Callable

from game.art.ornament import gold_title
from game.art.palette import GOLD_LIGHT
from game.rules.clash.model import View
from game.screens.clash import reading
from game.screens.clash.art import marks, props
from game.screens.clash.art.heroes import bust
from game.screens.clash.cast import field_look, look_at, sitter_at
from game.screens.clash.recap import Recap
from game.screens.clash.scenery import draw_dusk
from game.screens.clash.wording import info_of
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import height_of, label
from game.ui.widgets import button

_Z = 50  # over the cards that are still leaving


def draw_cover(scene: Scene, view: View, recap: Recap | None, lift: Callable[[], object]) -> None:
    name = sitter_at(view, view.seat).name
    draw_dusk(scene, field_look(view), 0.45, _Z)
    box = scene.safe.inset(12).at_most(860, 680)
    players, words = box.rows((1, 1.9), 8) if box.h > box.w * 0.7 else box.columns((1, 1.5), 12)
    for seat, cell in zip((view.seat, 1 - view.seat), players.columns((1.4, 1), 8), strict=True):
        _player(scene, cell.fit(0.9), view, seat, recap.health[seat] if recap else 0)
    title, request, news, action = words.at_most(460, 400).rows((1.05, 0.8, 3.4, 1.15), 6)
    scene.draw(gold_title(title.w, title.h, f"{name}’s Turn", 38), title, z=_Z)
    scene.say(f"{name}’s turn", title, "heading")
    label(scene, f"Pass the device to {name}, and look away.", request, 16, z=_Z, outlined=True)
    if recap:
        cards = tuple(info_of(view, card) for card in recap.cards)
        words_height = height_of(scene, recap.tellings[0], news.w - 24, 15)
        news = news.at_most(news.w, words_height + 32 + (88 if cards else 0))
        scene.draw(props.band(news.w, news.h).coarse(1), news, z=_Z)
        reading.tell(scene, news.inset(12, 6), cards, recap.tellings, _Z)
    else:
        label(scene, _standing(view), news, 17, GOLD_LIGHT, z=_Z, outlined=True)
    box = action.at_most(280, 60)
    button(scene, "Show My Hand", box, lift, icon="eye", shortcut="Enter", id="show-hand", size=18, z=_Z)


def _standing(view: View) -> str:
    if view.phase == "mulligan":
        return "Choose your opening hand."
    return f"{sitter_at(view, view.seat).name} starts." if view.turn == 1 else f"Round {view.round}."


def _player(scene: Scene, box: Box, view: View, seat: int, change: int) -> None:
    sitter, health = sitter_at(view, seat), view.sides[seat].health
    name, portrait = box.cut_bottom(22, -8)
    portrait = portrait.fit(1)
    scene.draw(bust(portrait.w, portrait.h, sitter.face, "calm"), portrait, z=_Z)
    scene.draw(props.ribbon(name.w, name.h, look_at(view, seat).frame), name, z=_Z)
    label(scene, sitter.name, name.inset(6, 0), 15, GOLD_LIGHT, "display", role=None, z=_Z)
    heart = Box(name.x, name.y - 42, 44, 44)
    scene.draw(marks.badge(heart.w, heart.h, marks.HEALTH, health), heart, z=_Z)
    if change:
        scene.draw(props.health_change(change, 16), Box(heart.cx, heart.y - 8, 0, 0), z=_Z)
    scene.say(f"{sitter.name}: Health {health}.", box)
