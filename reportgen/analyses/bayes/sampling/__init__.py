"""Markov chains on the exact posterior. Plain functions of arrays, which know no spec."""
