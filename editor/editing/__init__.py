"""Editing a map: its document, its tab, and the tools and panels."""
