"""What is known about crops, pests, enemies and diseases, apart from how they look."""
