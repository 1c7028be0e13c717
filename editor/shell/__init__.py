"""The main window: menus, tabs, docks, the welcome page and recovery."""
