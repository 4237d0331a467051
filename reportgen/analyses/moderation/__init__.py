"""Moderation: an interaction, probed by simple slopes and the Johnson–Neyman technique."""
