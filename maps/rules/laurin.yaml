# Laurin's edition, as far as reviews describe it.
format: dampfross-rules/1
name: Laurin edition
extends: dampfross
build: {shared_roll: true, cities_left: 3, abroad: true}
runs: {special: true, special_cycle: [4, 7]}
end: {runs: 21}
