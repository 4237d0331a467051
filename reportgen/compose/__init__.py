"""Turns a spec and its results into a document, once for each language."""
