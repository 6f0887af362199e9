"""The ways to solve a board. Each joins the rules to an engine, and is chosen by structure."""
