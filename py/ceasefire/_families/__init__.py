"""Tools for designers, built on `Search`."""
