"""Data sets: read or simulated, then prepared."""
