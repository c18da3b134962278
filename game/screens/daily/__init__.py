"""The daily deals: the card before one, its medal afterwards, and the calendar."""
