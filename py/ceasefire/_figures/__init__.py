"""Pictures of boards. This package takes plain data, and imports nothing else of the project."""
