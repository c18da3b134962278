"""Sharing a run: its result with a challenge, its picture, and one step further, its replay."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import GOLD_LIGHT, LAVENDER, MUTED, PAPER
from game.art.picture import Picture
from game.host.jobs import Job
from game.host.protocol import StorageError
from game.runs import AnyRun, link_to
from game.runs.boasts import Boast, boast_of, rows_of
from game.runs.challenges import challenge_to
from game.runs.limits import MAX_PLAYER_NAME
from game.runs.rivals import clean_name
from game.screens.context import Context
from game.screens.game import Game, tile_of
from game.screens.sharing.art import CARD_SIZE, SCENERY_SIZE, result_card
from game.screens.sharing.png import as_png
from game.screens.sharing.stages import stage_row
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.text import CENTRE, label
from game.ui.widgets import MAIN

_AROUND_A_PICTURE = {True: 160, False: 200}  # what a panel's title and buttons take: if cramped, and if not


class _Sharing(Panel):
    def __init__(self, context: Context, run: AnyRun) -> None:
        super().__init__()
        self.fill = tile_of(run.rules.id).fill
        self._context = context
        self._run = run
        self._boast = boast_of(run)

    def _message(self) -> str:
        rival = self._run.as_rival(self._context.session.settings.name)
        return f"{self._boast.text()}\n{challenge_to(self._run, rival, self._context.host.site_url)}"

    def _offer_by_hand(self, flow: Flow, name: str, text: str, id: str) -> None:
        """Only where the clipboard has been refused is anybody shown a link's letters."""
        if self._context.session.is_clipboard_blocked:
            flow.field(name, text, None, len(text), lines=3, id=id)


class SharePanel(_Sharing):
    def __init__(self, context: Context, run: AnyRun, game: Game) -> None:
        super().__init__(context, run)
        self.title = "Send It Back" if run.rival and run.result else "Share"
        self._game = game
        self._typed = context.session.settings.name

    def content(self, flow: Flow) -> None:
        run = self._run
        if self._context.session.is_clipboard_blocked:
            self._offer_by_hand(flow, "Message", self._message(), "message")
        flow.keep(_preview, self._boast)
        flow.text("It goes with a short link to this same deal, and spoils nothing.", MUTED, 15, CENTRE)
        if not run.sender:
            flow.field("Your name, if you like", self._typed, self._rename, MAX_PLAYER_NAME, id="name")
        unfinished = None if run.result else "Finish the run to have its picture."
        flow.buttons(
            Button("Picture", self._show_picture, icon="star", refusal=unfinished, id="picture"),
            Button("More", self._show_more, icon="link", id="more"),
        )

    def actions(self) -> Sequence[Button]:
        return [Button("Share", self._share, MAIN, "share-network", shortcut="Enter", id="send")]

    def _share(self) -> None:
        self._context.host.share(self._message())

    def _rename(self, text: str) -> None:
        self._typed = text
        self._context.session.change(name=clean_name(text))

    def _show_picture(self) -> None:
        self._context.director.open(_PicturePanel(self._context, self._run))

    def _show_more(self) -> None:
        self._context.director.open(_MorePanel(self._context, self._run, self._game))


def _preview(flow: Flow, boast: Boast) -> None:
    flow.text(f"{boast.game} · {boast.deal}", LAVENDER, 16, CENTRE)
    stage_row(flow.scene, flow.take(26 * len(rows_of(boast.pips))), boast.pips)
    label(flow.scene, boast.score, flow.take(36), 28, GOLD_LIGHT, "display")
    if boast.notes:
        flow.text(" · ".join(boast.notes), PAPER, 16, CENTRE)


class _PicturePanel(_Sharing):
    """The file is made beforehand, since a browser opens its share sheet only straight after a tap."""

    title = "Picture"

    def __init__(self, context: Context, run: AnyRun) -> None:
        super().__init__(context, run)
        name = run.as_rival(context.session.settings.name).name
        site = context.host.site_url.partition("://")[2].partition("?")[0].removesuffix("index.html")
        scenery = tile_of(run.rules.id).poster(*SCENERY_SIZE)
        self._contents = self._boast, name, site.rstrip("/"), self.fill, scenery
        self._png = ""
        self.start_job("png", Job.of(as_png, self._card(*CARD_SIZE), 2), self._keep)

    def content(self, flow: Flow) -> None:
        aspect = CARD_SIZE[0] / CARD_SIZE[1]
        room = flow.scene.safe.h - _AROUND_A_PICTURE[flow.scene.safe.h < 480]
        height = min(flow.width / aspect, room, 560)
        box = flow.take(height)
        flow.scene.draw(self._card(height * aspect, height), box)
        flow.scene.say(f"A picture of this result. {self._boast.heading}. {self._boast.score}.", box, "img")

    def actions(self) -> Sequence[Button]:
        wait = None if self._png else "The picture is still being painted."
        return [Button("Share Picture", self._send, MAIN, "share-network", wait, "Enter", id="send-picture")]

    def _card(self, width: float, height: float) -> Picture:
        return result_card(width, height, *self._contents)

    def _keep(self, png: str) -> None:
        self._png = png

    def _send(self) -> None:
        name = f"velvet-court-{self._run.rules.id}.png"
        try:
            if path := self._context.host.share_picture(name, self._png, self._message()):
                self._context.feedback.remark(f"Saved to {path}.")
        except StorageError as error:
            self._context.feedback.refuse(f"The picture could not be saved: {error}.")


class _MorePanel(_Sharing):
    title = "More to Share"

    def __init__(self, context: Context, run: AnyRun, game: Game) -> None:
        super().__init__(context, run)
        self._link = link_to(run, context.host.site_url, context.session.settings.name)
        self._log = game.log(run) if game.log else ""
        self._text = self._message()

    def content(self, flow: Flow) -> None:
        host = self._context.host
        flow.heading("The replay")
        flow.text("A longer link, with every move. Whoever opens it can watch, take over, or play the deal.")
        self._offer_by_hand(flow, "Replay link", self._link, "link")
        flow.buttons(
            Button("Copy Link", partial(host.copy, self._link), icon="copy", id="copy-link"),
            Button("Share Replay", partial(host.share, self._link), icon="share-network", id="share-replay"),
        )
        flow.heading("As text")
        self._offer_by_hand(flow, "Message", self._text, "message")
        copies = [Button("Copy Result", partial(host.copy, self._text), icon="copy", id="copy-result")]
        if self._log:
            self._offer_by_hand(flow, "Log", self._log, "log")
            copies.append(Button("Copy Log", partial(host.copy, self._log), icon="copy", id="copy-log"))
        flow.buttons(*copies)
