"""Reading and writing maps, rules and games."""
