"""Runs listings, compares their numbers with the page's, and keeps the record."""
