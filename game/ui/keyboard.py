"""Keys, and the focus that they and assistive technology move."""

from game.host.signals import Key
from game.ui.controls import Control
from game.ui.director import Director
from game.ui.scene import Scene

_SIDEWAYS = {"ArrowLeft": -1, "ArrowRight": 1}
_UPRIGHT = {"ArrowUp": -1, "ArrowDown": 1}
_PAGES = {"PageUp": -1, "PageDown": 1}
_SCROLL_STEP = 72


def press(director: Director, key: Key) -> None:
    scene, screen = director.scene, director.top
    focused = scene.find(screen.focus)
    if key.name in _SIDEWAYS and focused and focused.on_nudge and (key.shift or focused.role == "slider"):
        director.catch_up()
        if (focused := director.scene.find(screen.focus)) and focused.on_nudge:
            focused.on_nudge(_SIDEWAYS[key.name])
            screen.refresh()
    elif key.name in _SIDEWAYS:
        _step(director, focused, _SIDEWAYS[key.name])
    elif key.name == "Tab":
        _step(director, focused, -1 if key.shift else 1)
    elif key.name in _UPRIGHT:
        _climb(director, focused, _UPRIGHT[key.name])
    elif key.name in _PAGES:
        for scroller in scene.scrollers.values():
            scroller.slide(_PAGES[key.name] * scroller.box.h * 0.8)
    elif key.name == "Escape":
        director.inspect(None)
        screen.refresh()
        screen.escape()
    elif focused and focused.on_tap and (key.name == " " or (key.name == "Enter" and not focused.card)):
        director.activate(focused.id)
    elif control := next((each for each in reversed(scene.controls) if each.shortcut == key.name), None):
        director.activate(control.id)
    else:
        screen.timeline.hurry()


def focus(director: Director, id: str) -> None:
    """Move the focus, bring it into view, and show its tip."""
    if control := director.scene.find(id):
        director.top.focus = id
        director.inspect(id)
        if control.scroller:
            control.scroller.reveal(control.box)


def type_in(director: Director, id: str, text: str) -> None:
    if (field := director.scene.find(id)) and field.on_type:
        field.on_type(text)
        director.top.refresh()


def _inputs(scene: Scene) -> list[Control]:
    return [control for control in scene.controls if control.takes_input]


def _step(director: Director, focused: Control | None, way: int) -> None:
    controls = _inputs(director.scene)
    if focused in controls:
        focus(director, controls[(controls.index(focused) + way) % len(controls)].id)
    elif controls:
        focus(director, next((control for control in controls if control.card), controls[0]).id)


def _climb(director: Director, focused: Control | None, way: int) -> None:
    """To the nearest control above or below. Text between the two is scrolled through first."""
    scene = director.scene
    nearest = None
    if focused:
        here = focused.place
        beyond = [each for each in _inputs(scene) if (each.place.cy - here.cy) * way > here.h / 2]
        nearest = min(
            beyond,
            key=lambda each: 3 * abs(each.place.cy - here.cy) + abs(each.place.cx - here.cx),
            default=None,
        )
    column = next((each for each in scene.scrollers.values() if not each.across), None)
    in_reach = (
        nearest
        and column
        and nearest.scroller is column
        and nearest.place.overlap(column.box.inset(0, -_SCROLL_STEP)).h
    )
    if column and not in_reach and column.slide(way * _SCROLL_STEP):
        return
    if nearest:
        focus(director, nearest.id)
    elif not focused:
        _step(director, None, 1)
