"""Jester's pictures. Nothing is gathered here, so that the home screen's poster loads no rules."""
