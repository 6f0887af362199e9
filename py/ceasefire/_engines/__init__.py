"""Algorithms on graphs. Nothing in this package knows about boards."""
