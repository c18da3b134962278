"""Links and exports, going out."""

from functools import partial

from game.art.palette import MUTED
from game.host.jobs import Steps
from game.host.protocol import Host, StorageError
from game.runs import AnyRun, link_to, result_text
from game.screens.context import Context
from game.screens.game import Game
from game.ui.flow import Button, Flow
from game.ui.panel import Page, Panel
from game.ui.widgets import MAIN


def share_page(context: Context, run: AnyRun, game: Game) -> Page:
    """Each text is always there to select, in case the share sheet and the clipboard are both blocked."""
    link = link_to(run, context.host.site_url)
    boast = ""
    if run.result:
        counts = run.daily and not run.practice
        streak = context.session.summary(run.rules.id).daily_streak if counts else 0
        boast = result_text(run, run.result, streak)
    log = game.log(run) if game.log else ""
    return Page("Share", lambda flow: flow.keep(_share, context.host, link, boast, log))


def _share(flow: Flow, host: Host, link: str, boast: str, log: str) -> None:
    flow.text("Whoever opens this link can watch your run, take it over, or try to beat it on the same deal.")
    flow.field("Replay link", link, None, len(link), lines=2, id="link")
    flow.buttons(
        Button("Copy Link", partial(host.copy, link), icon="copy", id="copy-link"),
        Button("Share", partial(host.share, f"{boast}\n{link}".strip()), MAIN, "share-network", id="share"),
    )
    if boast:
        flow.field("Result, with no spoilers", boast, None, len(boast), lines=2, id="result")
        flow.buttons(Button("Copy Result", partial(host.copy, boast), icon="copy", id="copy-result"))
    if log:
        flow.field("Log", log, None, len(log), lines=3, id="log")
        flow.buttons(Button("Copy Log", partial(host.copy, log), icon="copy", id="copy-log"))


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
            context.feedback.remark(f"Saved to {context.host.save_file(file_name, text)}.")
        except StorageError as error:
            context.feedback.refuse(f"The file could not be saved: {error}. Copy the text instead.")

    flow.text("Keep this as a file or as text. Import opens either, on any device.")
    flow.field("Exported JSON", text, None, len(text), lines=4, id="export")
    flow.buttons(
        Button("Copy", partial(context.host.copy, text), icon="copy", id="copy"),
        Button("Save File", save, MAIN, "download-simple", id="save-file"),
    )
