"""What everything else stands on: the board, errors, and resumable work."""
