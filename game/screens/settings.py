"""The player's settings, and the credits."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.art.credits import acknowledgements
from game.art.palette import MUTED
from game.runs.settings import INSTANT
from game.screens.transfer import ImportPanel, export_page
from game.ui.flow import Button, Flow
from game.ui.panel import Page, Panel

if TYPE_CHECKING:
    from game.screens.court import Court

_SPEEDS = {1: "1×", 2: "2×", 4: "4×", INSTANT: "Instant"}
_TEXT_SIZES = {100: "100%", 125: "125%", 150: "150%"}


class SettingsPanel(Panel):
    title = "Settings"

    def __init__(self, court: "Court") -> None:
        super().__init__()
        self._court = court

    def content(self, flow: Flow) -> None:
        court, settings, open_panel = self._court, self._court.settings, self._court.director.open

        def setting(name: str) -> Callable[[object], None]:
            return lambda value: court.change(**{name: value})

        flow.slider("Volume", f"{settings.volume}%", settings.volume, 100, self._set_volume, 5)
        flow.switch("Mute", settings.muted, setting("muted"))
        flow.switch("Vibration", settings.vibration, setting("vibration"))
        flow.choice("Speed", _SPEEDS, settings.speed, setting("speed"))
        flow.choice("Text size", _TEXT_SIZES, settings.text_size, setting("text_size"))
        flow.switch("Reduced motion", court.director.pace.calm, setting("reduced_motion"))
        flow.switch("VHS effects", settings.vhs, setting("vhs"))
        flow.switch("Four-colour suits", settings.four_colour, setting("four_colour"))
        flow.switch("Score preview", settings.score_preview, setting("score_preview"))
        flow.heading("Your games")
        flow.text(
            "Runs, records and settings stay on this device. Export them to keep a copy or to move.",
            MUTED,
            15,
        )
        flow.buttons(
            Button(
                "Export All",
                lambda: open_panel(export_page(court, "all", court.vault.export())),
                icon="download-simple",
            ),
            Button("Import", lambda: open_panel(ImportPanel(court)), icon="upload-simple"),
        )
        flow.buttons(
            Button("Credits and Licences", lambda: open_panel(Page("Credits", _credits)), icon="info")
        )

    def _set_volume(self, volume: int) -> None:
        self._court.change(volume=volume)
        self._court.feedback.sound("tick")


def _credits(flow: Flow) -> None:
    for heading, paragraph in acknowledgements().items():
        flow.heading(heading)
        flow.text(paragraph, size=15)
