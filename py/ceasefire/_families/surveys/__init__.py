"""Surveys: every way to add some walls to a board."""
