"""Scores of the path that users run."""
