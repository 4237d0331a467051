"""R's operators and functions, each with its evaluation and its spelling in Python."""
