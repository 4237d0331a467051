"""From a .bib file to entries. They are cached, so a rebuild imports none of this."""
