"""What is wrong with a map under some rules."""
