"""`reportgen init`: guesses what a file's columns are, and writes a spec for them."""
