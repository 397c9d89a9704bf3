"""Markdown, links and formulas to HTML, for entries and rules pages alike."""
