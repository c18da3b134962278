"""pygame's events, as the signals that a page would send."""

from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase
from typing import Literal

import pygame
from pygame.event import Event

from game.host.protocol import AccessibleNode
from game.host.signals import MAX_FILE_BYTES, Happened, Key, Opened, Pointer, Signal, Typed, Wheel

KEY_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
}
DIGIT_PLACES = dict(enumerate("1234567890", pygame.KSCAN_1))
LETTER_PLACES = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
FINGER_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
TRACKPAD = -1  # the touch device that SDL names for fingers which only move the mouse
HAPPENINGS = {
    pygame.QUIT: Happened("quit"),
    pygame.WINDOWCLOSE: Happened("quit"),
    pygame.WINDOWEXPOSED: Happened("exposed"),
    pygame.RENDER_DEVICE_RESET: Happened("textures_lost"),
}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
NOTCH = 100  # the pixels that a browser scrolls for one notch of the wheel


def _dropped(path: str) -> Opened:
    """What cannot be read, such as a folder, arrives empty and is refused as such."""
    try:
        with Path(path).open("rb") as file:
            return Opened(file.read(MAX_FILE_BYTES + 1))
    except OSError:
        return Opened(b"")


def _name_of(event: Event) -> str:
    if event.key in KEY_NAMES:
        return KEY_NAMES[event.key]
    if event.scancode in DIGIT_PLACES and not event.mod & pygame.KMOD_SHIFT:
        return DIGIT_PLACES[event.scancode]
    sign: str = event.unicode.lower()
    if not sign.isascii():
        return LETTER_PLACES.get(event.scancode, "")
    return sign if sign.isprintable() else ""


class Translator:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._is_composing = False  # an input method has the keys
        self.field: AccessibleNode | None = None  # the text field that has the focus
        self._at = 0.0, 0.0
        self._is_pressed = False
        self._held: set[int] = set()

    def signals(self, event: Event) -> Iterator[Signal]:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                if not getattr(event, "touch", False):  # SDL makes the first finger a mouse as well
                    yield from self._mouse(event)
            case kind if kind in FINGER_PHASES and event.touch_id != TRACKPAD:
                width, height = self._window.size
                yield Pointer(FINGER_PHASES[kind], event.x * width, event.y * height, True, event.finger_id)
            case pygame.MOUSEWHEEL:
                yield Wheel(*self._at, event.precise_x * NOTCH, -event.precise_y * NOTCH)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWSIZECHANGED if self._is_pressed:
                self._is_pressed = False
                yield Pointer("cancel", *self._at)
            case pygame.WINDOWLEAVE if not self._is_pressed:
                yield Pointer("move", -1, -1)
            case pygame.TEXTEDITING:
                self._is_composing = bool(event.text)
            case pygame.KEYDOWN if not (self.field and self._is_composing):
                yield from self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT if self.field:
                self._is_composing = False
                yield from self._edit(self.field, self.field.value + event.text)
            case pygame.DROPFILE:
                yield _dropped(event.file)
            case kind if kind in HAPPENINGS:
                yield HAPPENINGS[kind]

    def _mouse(self, event: Event) -> Iterator[Signal]:
        self._at = x, y = event.pos
        if event.type == pygame.MOUSEMOTION:
            yield Pointer("move", x, y)
        elif event.button == pygame.BUTTON_LEFT and self._is_pressed == (event.type == pygame.MOUSEBUTTONUP):
            self._is_pressed = not self._is_pressed
            yield Pointer("down" if self._is_pressed else "up", x, y)

    def _key(self, event: Event) -> Iterator[Signal]:
        is_repeat = event.key in self._held
        self._held.add(event.key)
        name = _name_of(event)
        field = self.field
        if field and name not in ("Escape", "Tab") and (name, field.role) != ("Enter", "textbox"):
            yield from self._key_in_field(field, event, name)
        elif name and not event.mod & (COMMAND | pygame.KMOD_ALT) and (not is_repeat or "Arrow" in name):
            yield Key(name, bool(event.mod & pygame.KMOD_SHIFT))

    def _key_in_field(self, field: AccessibleNode, event: Event, name: str) -> Iterator[Signal]:
        """There is no caret to move: text is added and taken at the end."""
        command = event.mod & COMMAND
        if name == "Backspace":
            yield from self._edit(field, "" if command else field.value[:-1])
        elif name == "Enter":
            yield from self._edit(field, field.value + "\n")
        elif command and event.key == pygame.K_v:
            yield from self._edit(field, field.value + pygame.scrap.get_text())
        elif command and event.key == pygame.K_c:
            pygame.scrap.put_text(field.value)

    def _edit(self, field: AccessibleNode, text: str) -> Iterator[Signal]:
        if field.role == "textbox":
            text = "".join(text.splitlines())
        text = text[: field.most or None]
        if text != field.value and not field.disabled:
            self.field = field._replace(value=text)
            yield Typed(field.id, text)
