# Track may cross borders, some runs lead abroad, and the game lasts 18 runs.
format: dampfross-rules/1
name: Dampfross for experts
extends: dampfross
build: {abroad: true}
runs: {special: true}
end: {runs: 18}
