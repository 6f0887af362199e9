"""A piece as data, and what follows from it on a board: attacks, legality and the model."""
