"""What all tables share: moves, undo, hints, the menu, the guide and replay."""

from game.screens.question import Question
from game.screens.table.base import FOLLOW_THE_GUIDE, AnyTable, Table, TableContext
from game.screens.table.coach import point_at
from game.screens.table.tools import TOOLS_WIDTH

__all__ = ["FOLLOW_THE_GUIDE", "TOOLS_WIDTH", "AnyTable", "Question", "Table", "TableContext", "point_at"]
