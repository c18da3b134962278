"""What a play would come to. Scoring is slow, and the table asks in each scene and before the move."""

from functools import lru_cache

from game.rules.jester import previews, whims

preview = lru_cache(maxsize=4)(previews.preview)
would_break = lru_cache(maxsize=4)(whims.would_break)
