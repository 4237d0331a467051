"""The internal consistency of scales."""
