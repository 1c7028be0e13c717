"""Test-play inside the editor."""
