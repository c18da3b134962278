"""The paintbox: every colour that a cut-out can name."""

from typing import NamedTuple

from game.art.palette import GOLD, GOLD_LIGHT, INK, PAPER, SHADOW, mix
from game.art.portrait import DEEP, FAIR, OLIVE, WARM

# fmt: off
PAINTS = {
    "red": "#D8323F", "wine": "#8E1F3A", "pink": "#F590B0", "orange": "#F28C30", "yellow": "#F8D64E",
    "lime": "#9CCB4A", "green": "#3A9E58", "moss": "#5E7038", "teal": "#1FA8A0", "sky": "#94CEF5",
    "blue": "#3272D8", "navy": "#2A3C78", "lilac": "#C4A8F0", "violet": "#8A4BD0", "plum": "#5E2A74",
    "white": "#FFFAF0", "paper": PAPER, "steel": "#BCC5D2", "grey": "#A19CA6", "slate": "#5C6276",
    "black": "#383242", "ink": INK, "shadow": SHADOW, "gold": GOLD, "glow": GOLD_LIGHT,
    "straw": "#DDBE7C", "wood": "#B07840", "brown": "#70442A", "ginger": "#D4622A", "ruddy": "#F0A088",
    "fair": FAIR, "warm": WARM, "olive": OLIVE, "deep": DEEP,
}
# fmt: on


class Dyes(NamedTuple):
    """The colours that change from one wearer to the next."""

    cloth: str = PAINTS["red"]
    trim: str = GOLD
    skin: str = FAIR
    hair: str = PAINTS["brown"]

    def colour(self, name: str) -> str:
        """A paint or a dye. Each "-" after its name darkens it, and each "+" lightens it."""
        if name.endswith("-"):
            return mix(self.colour(name[:-1]), "#4A1420", 0.26)
        if name.endswith("+"):
            return mix(self.colour(name[:-1]), PAINTS["white"], 0.35)
        if not is_colour(name):
            raise ValueError(f"No paint or dye is called {name!r}")
        return PAINTS.get(name) or self[self._fields.index(name)]

    def changed(self, names: list[str]) -> "Dyes":
        """With these colours in the first places."""
        return Dyes(*map(self.colour, names), *self[len(names) :])


def is_colour(name: str) -> bool:
    name = name.rstrip("+-")
    return name in PAINTS or name in Dyes._fields
