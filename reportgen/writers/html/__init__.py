"""HTML, for the screen and as the source of the PDF."""
