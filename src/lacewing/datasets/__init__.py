"""Labelled photos: one reader for each label format, and splits."""
