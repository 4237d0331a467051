"""Runs the stages in order for one spec, and skips what the cache already holds."""
