"""File dialogs, message boxes and forms."""
