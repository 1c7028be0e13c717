"""What can be done with a map beyond drawing it. `shell/features.py` lists these packages."""
