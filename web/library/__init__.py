"""Modules that the bundled runtime takes in place of the standard library's and pygame's own."""
