# A shorter game: everyone builds with one roll of two dice, and the target is lower.
format: dampfross-rules/1
name: Quick game
extends: dampfross
build: {dice: 2d6, shared_roll: true}
end: {target: 150}
