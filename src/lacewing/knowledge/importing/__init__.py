"""Bringing a user's files into the graph, one reader a format."""
