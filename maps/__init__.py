"""The maps, rule presets and scenarios that ship with the program."""
