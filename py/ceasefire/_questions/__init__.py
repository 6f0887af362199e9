"""What can be asked about one board, and the search that answers within limits."""
