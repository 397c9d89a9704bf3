"""Files to model: read, validate, convert and link."""
