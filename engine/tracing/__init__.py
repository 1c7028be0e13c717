"""Reading a printed board from its picture."""
