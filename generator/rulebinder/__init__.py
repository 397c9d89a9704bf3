"""Rulebinder: a tabletop game's rules, kept as YAML, as a static site."""
