"""Plots of the data themselves, and of curves."""
