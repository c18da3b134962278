"""Exports, going out."""

from functools import partial

from game.art.palette import MUTED
from game.host.jobs import Steps
from game.host.protocol import StorageError
from game.screens.context import Context
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.widgets import MAIN

_OFFERED = "Your browser was asked to download the file. If none appears, copy the text."


class ExportPanel(Panel):
    title = "Export"

    def __init__(self, context: Context, name: str, text: str | Steps[str]) -> None:
        """A text that takes long to write is given as the work that writes it."""
        super().__init__()
        self._context = context
        self._file_name = f"velvet-court-{name}.json"
        self._text = ""
        if isinstance(text, str):
            self._show(text)
        else:
            self.work(text, self._show)

    def content(self, flow: Flow) -> None:
        if self._text:
            flow.keep(_export, self._context, self._file_name, self._text)
        else:
            flow.text("Gathering your games…", MUTED)

    def _show(self, text: str) -> None:
        self._text = text


def _export(flow: Flow, context: Context, file_name: str, text: str) -> None:
    def save() -> None:
        try:
            path = context.host.save_file(file_name, text)
            context.feedback.remark(f"Saved to {path}." if path else _OFFERED)
        except StorageError as error:
            context.feedback.refuse(f"The file could not be saved: {error}. Copy the text instead.")

    flow.text("Keep this as a file or as text. Import opens either, on any device.")
    flow.field("Exported JSON", text, None, len(text), lines=4, id="export")
    flow.buttons(
        Button("Copy", partial(context.host.copy, text), icon="copy", id="copy"),
        Button("Save File", save, MAIN, "download-simple", id="save-file"),
    )
