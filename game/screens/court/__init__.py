"""The screens that belong to no table: Home, set-up, results, records, settings and sharing."""
