"""The Card Clash table."""
