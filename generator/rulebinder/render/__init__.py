"""Model to pages and data files."""
