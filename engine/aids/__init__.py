"""Help for a map's designer: measuring, numbering the cities, facts, and mends for problems."""
