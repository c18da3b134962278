"""Jester's cut-outs, with the kit that it shares."""

from game.art.cutouts import Kit

_KIT = Kit(("cutouts/*.txt", "jesters/*.txt"))

library, cutout, draw = _KIT.library, _KIT.cutout, _KIT.draw
