"""Reads, simulates and prepares data, with the R and Python code that does the same.

Start reading at `load`. One of the `readers`, or `simulate`, gives a `Table` of `Column`s. The
`steps` work on it as a `Frame`. Analyses get a `Dataset`, which sets the `factors` and writes the
`listings`.
"""
