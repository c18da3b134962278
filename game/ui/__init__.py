"""Drawing, motion and input for any screen. Nothing here knows a game."""
