"""The lab's view."""
