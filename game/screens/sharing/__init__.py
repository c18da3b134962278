"""Results and challenges, going out and coming in."""
