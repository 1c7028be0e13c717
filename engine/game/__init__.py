"""A game of Dampfross, from the first roll to the winner."""
