"""What `build.py` does. None of it ships in the package."""
