"""A part that `Scene.keep` takes from the last scene must equal what composing it afresh would give."""

from math import inf

from game.ui.pieces import Piece
from game.ui.scene import Scene


def assert_nothing_kept_is_stale(screen):
    shown = screen.stage.scene
    with_kept_parts, afresh = (Scene(shown.viewport, shown.text_scale, shown, shown.held) for _ in range(2))
    afresh._old_parts = {}
    if not with_kept_parts._old_parts:
        return
    for scene in (with_kept_parts, afresh):
        scene.draws_fields = shown.draws_fields
        scene.allowance, scene.seen = inf, shown.seen
        screen.compose(scene)
    assert _contents(with_kept_parts) == _contents(afresh), "a kept part reads more than its arguments"


def _contents(scene):
    # What is drawn by a function cannot be compared.
    pictures = [item for item in scene.items if isinstance(item, Piece) or hasattr(item, "picture")]
    targets = {key: tween.target for key, tween in scene.tweens.items()}
    return pictures, [control.accessible_node() for control in scene.controls], targets
