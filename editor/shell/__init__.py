"""The main window: menus, docks, the welcome page and recovery."""
