"""Making a board fair at the press of a button."""
