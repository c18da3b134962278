"""The review of a run: its summary, and the bar that shows its moments on the table."""
