"""`reportgen check`: what a build would refuse, and what it would let pass but should not."""
