"""Maximum independent sets of any graph: finding one, and counting them all."""
