"""Putting the graph to work: answers to questions, and next steps."""
