# The standard game. It lists nothing, so a map's own changes to the rules all stand.
format: dampfross-rules/1
name: Dampfross
