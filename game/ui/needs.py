"""Which pictures a scene needs: at once, and as it scrolls."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from game.art.picture import Picture
from game.ui.canvas import pictures_drawn_by
from game.ui.pieces import Piece
from game.ui.scene import Drawn, Scene, Still


def pictures_in_view(items: Iterable[Drawn | Piece]) -> Iterator[Picture]:
    for item in items:
        if not isinstance(item, (Still, Piece)):
            yield from pictures_drawn_by(item.draw)
        elif item.scroller is None or _distance_from_view(item) <= 0:
            yield from _pictures_of(item)


def pictures_added(scene: Scene, before: Scene) -> Iterator[Picture]:
    """Those in view, but for the parts that were kept from the scene before."""
    kept = set(map(id, before.items))
    yield from pictures_in_view([item for item in scene.items if id(item) not in kept])


def pictures_out_of_view(scene: Scene) -> Iterator[Picture]:
    """The nearest first."""
    if not any(scroller.slack for scroller in scene.scrollers.values()):
        return
    placed = [(_distance_from_view(item), item) for item in scene.items if isinstance(item, (Still, Piece))]
    for distance, item in sorted(placed, key=itemgetter(0)):
        if distance > 0:
            yield from _pictures_of(item)


def _pictures_of(item: Still | Piece) -> list[Picture]:
    if isinstance(item, Still):
        return [item.picture]
    pictures = [item.picture] + [layer.picture for layer in item.under + item.over]
    if item.back and item.enter:
        pictures.append(item.back)
    return pictures


def _distance_from_view(item: Still | Piece) -> float:
    """Only a column hides what has scrolled away."""
    scroller = item.scroller
    if scroller is None or scroller.across:
        return 0
    if isinstance(item, Still):
        y, reach = item.y, item.picture.height / 2
    else:
        y, reach = item.pose.y, item.picture.height
    return max(scroller.offset - y, y - scroller.offset - scroller.box.h) - reach
