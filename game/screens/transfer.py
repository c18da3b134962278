"""Links and exports, going out and coming in."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.art.palette import DAMAGE, MUTED
from game.host.protocol import StorageError
from game.runs.ledger import result_text
from game.runs.limits import MAX_BYTES
from game.runs.links import link_to
from game.runs.run import AnyRun
from game.ui.flow import Button, Flow
from game.ui.panel import Page, Panel
from game.ui.widgets import MAIN

if TYPE_CHECKING:
    from game.screens.court import Court


def share_page(court: "Court", run: AnyRun) -> Page:
    """The link is always there to select, in case the share sheet and the clipboard are both blocked."""
    host, result = court.host, run.result
    link = link_to(run, host.site_url)
    streak = court.vault.standing(run.rules.id).daily_streak if run.daily and not run.practice else 0
    boast = result_text(run, result, streak) if result else ""

    def content(flow: Flow) -> None:
        flow.text(
            "Whoever opens this link can watch your run, take it over, or try to beat it on the same deal."
        )
        flow.field("Replay link", link, None, len(link), lines=2)
        flow.buttons(
            Button("Copy Link", lambda: host.copy(link), icon="copy"),
            Button("Share", lambda: host.share(f"{boast}\n{link}".strip()), MAIN, "share-network"),
        )
        if boast:
            flow.field("Result, with no spoilers", boast, None, len(boast), lines=2)
            flow.buttons(Button("Copy Result", lambda: host.copy(boast), icon="copy"))

    return Page("Share", content)


def export_page(court: "Court", name: str, text: str) -> Page:
    host = court.host

    def save() -> None:
        try:
            court.feedback.remark(f"Saved to {host.save_file(f'velvet-court-{name}.json', text)}.")
        except StorageError as error:
            court.feedback.refuse(f"The file could not be saved: {error}. Copy the text instead.")

    def content(flow: Flow) -> None:
        flow.text("Keep this as a file or as text. Import opens either, on any device.")
        flow.field("Exported JSON", text, None, len(text), lines=4)
        flow.buttons(
            Button("Copy", lambda: host.copy(text), icon="copy"),
            Button("Save File", save, MAIN, "download-simple"),
        )

    return Page("Export", content)


class ImportPanel(Panel):
    title = "Open or Import"

    def __init__(self, court: "Court") -> None:
        super().__init__()
        self._court = court
        self._text = self._fault = ""

    def content(self, flow: Flow) -> None:
        flow.field("Paste a link or an export", self._text, self._type, MAX_BYTES + 1, lines=3)
        if self.job:
            flow.text("Reading…", MUTED)
        elif self._fault:
            flow.text(self._fault, DAMAGE)
        else:
            flow.text("Nothing is lost: a run in progress is kept, and can be brought back.", MUTED, 15)

    def actions(self) -> Sequence[Button]:
        empty = None if self._text.strip() else "Paste a link or an export first."
        return (
            Button("Choose File", self._choose_file, icon="upload-simple"),
            Button("Open", lambda: self._court.take_in(self._text), MAIN, "check", empty, "Enter"),
        )

    def refuse(self, fault: str) -> None:
        self._fault = fault
        self._court.feedback.speak(fault)
        self._court.feedback.sound("refuse")

    def _type(self, text: str) -> None:
        self._text, self._fault = text, ""

    def _choose_file(self) -> None:
        if not self._court.host.choose_file():
            self._court.feedback.remark("Drop the file on this window.")
