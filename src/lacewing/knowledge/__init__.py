"""What is known about the classes, apart from how they look."""
