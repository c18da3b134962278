"""The review of a run, for any game: what was play, and what was luck. See docs/review.md."""
