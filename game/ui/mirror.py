"""Keeps the host's accessible nodes, and its word on being busy, in step with the top screen."""

from game.host.protocol import AccessibleNode, Host
from game.ui.controls import Control
from game.ui.screen import Screen
from game.ui.window import Window


class Mirror:
    def __init__(self, host: Host) -> None:
        self.is_stale = True
        self._host = host
        self._nodes: dict[Control, AccessibleNode] = {}  # a kept part's controls are the same objects
        self._sent: tuple[list[AccessibleNode], str | None] = [], None
        self._is_busy = False
        self._was_put_off = False

    def update(self, top: Screen, window: Window, *, is_busy: bool, has_composed: bool) -> None:
        # Composing a dialog, or a scene with new pictures, fills a frame. The nodes then wait for the next.
        is_crowded = has_composed and (top.modal or top.stage.is_waiting)
        self._was_put_off = is_crowded and not self._was_put_off
        if self.is_stale and not (top.stage.scene.is_changing or self._was_put_off):
            self.is_stale = False
            nodes = window.placed(self._nodes_of(top))
            if (nodes, top.focus) != self._sent:
                self._sent = nodes, top.focus
                self._host.mirror(nodes, top.focus)
        is_busy |= self.is_stale
        if is_busy != self._is_busy:
            self._is_busy = is_busy
            self._host.show_busy(is_busy)

    def _nodes_of(self, top: Screen) -> list[AccessibleNode]:
        scene, known = top.stage.scene, self._nodes
        self._nodes = {
            control: known[control]
            if control in known and not control.scroller
            else control.accessible_node()
            for control in scene.controls
        }
        nodes = list(self._nodes.values())
        if top.modal:
            nodes.insert(0, AccessibleNode("dialog", "dialog", top.title, scene.box))
        return nodes
