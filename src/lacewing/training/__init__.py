"""Recipes, the feature cache, the driver and its steps, and export."""
