"""The panels that open over the table."""
