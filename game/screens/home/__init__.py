"""Home: the great hall, with today's deals and a door to each game. It loads no game's rules."""
