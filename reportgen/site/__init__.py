"""A folder of specs as a website."""
