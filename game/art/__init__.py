"""Pictures that any table can use, painted once for each size."""
