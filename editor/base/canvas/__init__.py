"""The widget that shows a board and hands the mouse to a tool."""
