"""Maximum matchings of bipartite graphs: finding one, and counting them all."""
