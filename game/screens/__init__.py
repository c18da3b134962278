"""Home, the three tables, and the panels that they share."""
