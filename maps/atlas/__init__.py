"""The world atlas from which regions are drafted, and the script that builds it."""
