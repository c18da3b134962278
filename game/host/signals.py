"""What the outside world tells the game. Positions are in CSS pixels."""

from typing import Literal, NamedTuple


class Pointer(NamedTuple):
    """A finger, or the mouse's main button. Fingers that are down together differ in `finger`."""

    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float
    touch: bool = False
    finger: int = 0


class Wheel(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float


class Key(NamedTuple):
    """A key by its DOM name ("Enter", "ArrowLeft", " "), letters in lower case.

    The top row gives digits on any layout, and a letter of another script is named by its place.
    Hosts drop keys held with Ctrl, Alt or Meta, repeats of all but the arrows, and what is typed
    in a field other than Escape and a one-line field's Enter. In a page, Tab is the browser's.
    """

    name: str
    shift: bool = False


class Clicked(NamedTuple):
    """Assistive technology activated a node."""

    id: str


class Focused(NamedTuple):
    """The keyboard or assistive technology moved the focus to a node."""

    id: str


class Typed(NamedTuple):
    """A text field now holds this text."""

    id: str
    text: str


class Opened(NamedTuple):
    """The player chose or dropped a file. Hosts read no more than `MAX_FILE_BYTES` + 1 of it."""

    content: bytes


class Shared(NamedTuple):
    """How a call to `share`, `share_picture` or `copy` ended. A download can only be "offered"."""

    result: Literal["shared", "copied", "cancelled", "blocked", "offered"]


class StoredElsewhere(NamedTuple):
    """Another tab wrote this key."""

    key: str


class Happened(NamedTuple):
    """`back`: the Back button. `navigated`: the address changed. `textures_lost`: paint them all again.

    `packs_fetched`: every pack of code has come.
    """

    what: Literal["back", "navigated", "textures_lost", "exposed", "packs_fetched", "quit"]


Signal = Pointer | Wheel | Key | Clicked | Focused | Typed | Opened | Shared | StoredElsewhere | Happened

MAX_FILE_BYTES = 8_000_000
