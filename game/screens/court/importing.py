"""Links and exports, coming in."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import DAMAGE, MUTED
from game.host.jobs import Steps
from game.runs import MAX_BYTES, Imported, Taken, UnreadableError, pasted_place, read
from game.screens import routes
from game.screens.context import Context
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.text import CENTRE
from game.ui.widgets import MAIN


def start_reading(
    context: Context,
    content: bytes | str,
    store: Callable[[Imported], Steps[Taken]],
    then: Callable[[Imported, Taken], object],
) -> None:
    """A panel does the reading, so that the table waits meanwhile, and goes on if nothing comes of it."""
    top = context.director.top
    panel = top if isinstance(top, ImportPanel | ReadingPanel) and not top.closed else ReadingPanel(context)
    if panel is not top:
        context.director.open(panel)

    def on_read(result: Imported | str) -> None:
        if isinstance(result, str):
            on_unreadable(result)
        elif result.is_link:
            on_stored(result, Taken(None, []))
        else:
            panel.closable = False  # giving up now would leave half of the file imported
            panel.work(store(result), partial(on_stored, result), "store")

    def on_unreadable(fault: str) -> None:
        """It holds no run, but may be the address of a deal."""
        place = pasted_place(content) if isinstance(content, str) and len(content) <= MAX_BYTES else None
        if place and place.game and not place.problem:
            panel.close()
            context.go(routes.Open(place.game, place.seed))
        else:
            panel.refuse(place.problem if place and place.problem else fault)

    def on_stored(imported: Imported, taken: Taken) -> None:
        panel.close()
        then(imported, taken)

    if panel.has_job("store"):
        context.feedback.refuse("Wait until this import has finished.")
    else:
        panel.work(read_or_explain(content), on_read, "read")


def read_or_explain(content: bytes | str) -> Steps[Imported | str]:
    try:
        return (yield from read(content))
    except UnreadableError as error:
        return str(error)


class ReadingPanel(Panel):
    """Shown for as long as a dropped file or a link takes to read. Closing it gives up."""

    title = "Opening"
    width = 320

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._feedback = context.feedback

    def content(self, flow: Flow) -> None:
        is_stuck = not self.jobs.is_awaited  # a game could not be downloaded
        flow.text("Reload the page to try again." if is_stuck else "Reading…", MUTED, align=CENTRE)

    def refuse(self, fault: str) -> None:
        self.close()
        self._feedback.notify(fault)


class ImportPanel(Panel):
    title = "Open or Import"

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._text = ""
        self._fault = ""

    def content(self, flow: Flow) -> None:
        flow.field("Paste a link or an export", self._text, self._type, MAX_BYTES + 1, lines=3, id="pasted")
        if self.busy:
            flow.text("Reading…", MUTED)
        elif self._fault:
            flow.text(self._fault, DAMAGE)
        else:
            flow.text("Nothing is lost: a run in progress is kept, and can be brought back.", MUTED, 15)

    def actions(self) -> Sequence[Button]:
        empty = None if self._text.strip() else "Paste a link or an export first."
        read_text = self._context.going(routes.Read(self._text))
        return (
            Button("Choose File", self._choose_file, icon="upload-simple", id="choose-file"),
            Button("Open", read_text, MAIN, "check", empty, "Enter", id="open"),
        )

    def refuse(self, fault: str) -> None:
        self._fault = fault
        self._context.feedback.speak(fault)
        self._context.feedback.sound("refuse")

    def _type(self, text: str) -> None:
        self._text = text
        self._fault = ""

    def _choose_file(self) -> None:
        if not self._context.host.choose_file():
            self._context.feedback.remark("Drop the file on this window.")
