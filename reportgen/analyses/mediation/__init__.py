"""Mediation through one mediator, or several in parallel."""
