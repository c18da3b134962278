"""Keys, and the focus that they and assistive technology move."""

from game.host.signals import Key
from game.ui.controls import Control
from game.ui.director import Director

_SIDEWAYS = {"ArrowLeft": -1, "ArrowRight": 1}
_UPRIGHT = {"ArrowUp": -1, "ArrowDown": 1}
_PAGES = {"PageUp": -1, "PageDown": 1}
_SCROLL_STEP = 72
_PAGE_SHARE = 0.8  # of the view, so that a line or two stays in it


def press(director: Director, key: Key) -> None:
    scene, screen = director.scene, director.top
    focused = scene.find(screen.focus)
    if key.name in _SIDEWAYS and focused and focused.on_nudge and (key.shift or focused.role == "slider"):
        _nudge(director, _SIDEWAYS[key.name])
    elif key.name in _SIDEWAYS:
        _step(director, focused, _SIDEWAYS[key.name])
    elif key.name == "Tab":
        _step(director, focused, -1 if key.shift else 1)
    elif key.name in _UPRIGHT:
        _climb(director, focused, _UPRIGHT[key.name])
    elif key.name in _PAGES:
        _turn_page(director, _PAGES[key.name])
    elif key.name == "Escape":
        director.inspect(None)
        screen.refresh()
        screen.escape()
    elif control := target_of(director, key.name):
        director.activate(control.id)
    else:
        screen.hurry()


def target_of(director: Director, key: str) -> Control | None:
    """The control that this key would press."""
    scene, screen = director.scene, director.top
    focused = scene.find(screen.focus)
    has_chosen_a_button = focused and not focused.card and focused.id != scene.inherited_focus
    suggested = scene.find(screen.suggested)
    if key == "Enter" and suggested and not suggested.refusal and not has_chosen_a_button:
        return suggested
    if focused and focused.on_tap:
        # During an animation, an inherited focus may only be waiting for the main action to appear.
        is_waiting = focused.id == scene.inherited_focus and screen.timeline.busy
        if key == " " or (key == "Enter" and not focused.card and not is_waiting):
            return focused
    return scene.with_shortcut(key)


def focus(director: Director, id: str) -> None:
    """Move the focus, bring it into view, and show its tip."""
    scene = director.scene
    if control := scene.find(id):
        director.top.focus = id
        scene.inherited_focus = None
        director.inspect(id)
        if control.scroller:
            control.scroller.reveal(control.box)
        director.window.scroller.reveal(control.place)


def type_in(director: Director, id: str, text: str) -> None:
    if (field := director.scene.find(id)) and field.on_type:
        field.on_type(text)
        director.top.refresh()


def _nudge(director: Director, way: int) -> None:
    director.catch_up()
    focused = director.scene.find(director.top.focus)
    if focused and focused.on_nudge:
        focused.on_nudge(way)
        director.top.refresh()


def _turn_page(director: Director, way: int) -> None:
    page = director.window.scroller
    moved = False
    for scroller in director.scene.scrollers.values():
        moved |= scroller.slide(way * min(scroller.box.h, page.box.h) * _PAGE_SHARE)
    if not moved:
        page.slide(way * page.box.h * _PAGE_SHARE)


def _step(director: Director, focused: Control | None, way: int) -> None:
    controls = director.scene.inputs
    if focused in controls:
        focus(director, controls[(controls.index(focused) + way) % len(controls)].id)
    elif controls:
        focus(director, next((control for control in controls if control.card), controls[0]).id)


def _climb(director: Director, focused: Control | None, way: int) -> None:
    """To the nearest control above or below. Text between the two is scrolled through first."""
    scene = director.scene
    nearest = _nearest(scene.inputs, focused, way) if focused else None
    column = next((each for each in scene.scrollers.values() if not each.across), None)
    if column:
        reach = column.box.inset(0, -_SCROLL_STEP)
        is_in_reach = nearest and nearest.scroller is column and nearest.place.overlap(reach).h
        if not is_in_reach and column.slide(way * _SCROLL_STEP):
            return
    if nearest:
        focus(director, nearest.id)
    elif focused:
        director.window.scroller.slide(way * _SCROLL_STEP)
    else:
        _step(director, None, 1)


def _nearest(controls: list[Control], focused: Control, way: int) -> Control | None:
    here = focused.place

    def distance(control: Control) -> float:
        """The next row wins over a control that is straight ahead but further."""
        return 3 * abs(control.place.cy - here.cy) + abs(control.place.cx - here.cx)

    beyond = [control for control in controls if (control.place.cy - here.cy) * way > here.h / 2]
    return min(beyond, key=distance, default=None)
