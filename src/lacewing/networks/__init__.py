"""Backbones, heads and losses, in PyTorch."""
