"""The manual, which the program shows under Help."""
