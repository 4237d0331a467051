"""`reportgen serve`: a preview that follows the files."""
