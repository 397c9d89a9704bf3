"""Spreadsheets, JSON and YAML into packs, and packs out to spreadsheets."""
