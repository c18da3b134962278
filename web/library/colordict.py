"""`pygame.colordict`. The game writes every colour in hexadecimal, so it needs none of the 665 names."""

THECOLORS: dict[str, tuple[int, int, int, int]] = {}
