"""Card Clash's pictures."""
