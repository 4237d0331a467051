"""Models of one outcome, side by side."""
