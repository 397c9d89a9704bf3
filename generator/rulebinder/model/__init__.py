"""Plain typed data: what the packs hold, and what is wrong with them."""
