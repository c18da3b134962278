"""The player's settings."""

from collections.abc import Callable

from game.art.palette import MUTED
from game.runs import INSTANT
from game.screens import routes
from game.screens.context import Context
from game.ui.flow import Button, Flow
from game.ui.panel import Panel

_SPEEDS = {1: "1×", 2: "2×", 4: "4×", INSTANT: "Instant"}
_TEXT_SIZES = {100: "100%", 125: "125%", 150: "150%"}


class SettingsPanel(Panel):
    title = "Settings"

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    def content(self, flow: Flow) -> None:
        context = self._context
        settings = context.session.settings
        flow.keep(_doors, context, context.host.can_fullscreen())
        flow.keep(_volume, context, settings.volume)
        flow.keep(_music, context, settings.music_volume)
        flow.keep(_switch, context, "Mute", "muted", settings.muted)
        flow.keep(_switch, context, "Vibration", "vibration", settings.vibration)
        flow.keep(_speed_and_size, context, settings.speed, settings.text_size)
        flow.keep(_switch, context, "Reduced motion", "reduced_motion", context.director.pace.calm)
        flow.keep(_switch, context, "VHS effects", "vhs", settings.vhs)
        flow.keep(_switch, context, "Four-colour suits", "four_colour", settings.four_colour)
        flow.keep(
            _switch, context, "Score preview in Classic Jester", "score_preview", settings.score_preview
        )
        flow.keep(_switch, context, "Score preview in the Revels", "revels_preview", settings.revels_preview)
        flow.keep(_switch, context, "Unlock everything", "open_all", settings.open_all)
        flow.keep(_your_games, context)


def _setter(context: Context, setting: str) -> Callable[[object], None]:
    return lambda value: context.session.change(**{setting: value})


def _doors(flow: Flow, context: Context, can_fullscreen: bool) -> None:
    doors = [Button("Open Link", context.going(routes.Import()), icon="link", id="open-link")]
    if can_fullscreen:
        doors.append(
            Button("Full Screen", context.host.toggle_fullscreen, icon="corners-out", id="full-screen")
        )
    flow.buttons(*doors)


def _volume(flow: Flow, context: Context, volume: int) -> None:
    def set_volume(chosen: int) -> None:
        context.session.change(volume=chosen, music=context.session.settings.music_volume)
        context.feedback.sound("tick")

    flow.slider("Volume", f"{volume}%", volume, 100, set_volume, 5, id="volume")


def _music(flow: Flow, context: Context, volume: int) -> None:
    flow.slider("Music", f"{volume}%", volume, 100, _setter(context, "music"), 5, id="music")


def _switch(flow: Flow, context: Context, name: str, setting: str, on: bool) -> None:
    flow.switch(name, on, _setter(context, setting), id=setting)


def _speed_and_size(flow: Flow, context: Context, speed: int, text_size: int) -> None:
    flow.choice("Speed", _SPEEDS, speed, _setter(context, "speed"), id="speed")
    flow.choice("Text size", _TEXT_SIZES, text_size, _setter(context, "text_size"), id="text_size")


def _your_games(flow: Flow, context: Context) -> None:
    going = context.going
    flow.heading("Your games")
    flow.text(
        "Runs, records and settings stay on this device. Export them to keep a copy or to move.", MUTED, 15
    )
    flow.buttons(
        Button("Export All", going(routes.ExportAll()), icon="download-simple", id="export-all"),
        Button("Import", going(routes.Import()), icon="upload-simple", id="import"),
    )
    if context.host.saves_risk():
        flow.buttons(Button("Keep Your Games", going(routes.KeepSaves()), icon="warning", id="keep-saves"))
    flow.buttons(Button("Credits and Licences", going(routes.Credits()), icon="info", id="credits"))
