"""The world atlas from which regions are drafted."""
