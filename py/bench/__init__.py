"""The benchmark: `python build.py bench`."""
