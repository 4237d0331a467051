"""BibTeX in, APA 7 out."""
