"""Parsing, writing and patching YAML."""
