"""Where the keyboard's focus goes when the control that had it has gone."""

from game.ui.scene import Scene


def pass_on(focus: str | None, before: Scene, scene: Scene) -> str | None:
    """The focus for a new scene, which notes whether the player chose it or it was inherited.

    It passes to the control now in its place in the order. Unless that is a card, it then moves to
    the main action as soon as there is one, so that Enter never presses a button that nobody chose.
    """
    if focus is None:
        return None
    if scene.is_unfinished:
        scene.inherited_focus = before.inherited_focus
        return focus
    heir = scene.find(focus)
    if heir and focus != before.inherited_focus:
        return focus
    if heir is None and scene.inputs:
        earlier = [control.id for control in before.inputs]
        place = earlier.index(focus) if focus in earlier else 0
        heir = scene.inputs[min(place, len(scene.inputs) - 1)]
    if heir and not heir.card:
        heir = scene.with_shortcut("Enter") or heir
    scene.inherited_focus = heir.id if heir else None
    return scene.inherited_focus
