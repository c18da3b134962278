"""Fonts, icons and sounds. `python -m assets.tools` makes them from their sources."""
