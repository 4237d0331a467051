"""The tree that every writer reads."""
