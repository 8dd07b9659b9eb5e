"""What is learned from embeddings alone, with NumPy."""
