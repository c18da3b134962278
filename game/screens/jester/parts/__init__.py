"""The parts of the table. Each takes the values that it shows and the callbacks that it calls."""
