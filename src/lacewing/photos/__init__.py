"""Finding photos, and the one reader that opens them."""
