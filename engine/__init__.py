"""Maps, rules, games and bots. Nothing in here imports Qt."""
