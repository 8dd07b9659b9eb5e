"""Boxes, overlap and suppression."""
