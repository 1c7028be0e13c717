"""Files as an author might type them."""

ISLAND = """\
# My first board
format: dampfross-map/1
name: Inselland  # a working title
x-version: 7
layout: odd-r
terrain: |  # seen from the south
  . . ~ ~ . . . .
   . . ~ ~ . ^ . .
  . ^ . . . o . .
terrains:
  - {name: swamp, symbol: s, colour: "#9bb88a", build: 2}
cities:
  # the capital
  - {name: Altdorf, at: A1, numbers: [11, 12], start: true, x-people: 900}
  - {name: Westhafen, at: A2}  # only a port

  # beyond the sound

  - name: Osthafen
    at: A5  # on the beach
    numbers: [13]
    x-todo: [rename, "move, perhaps"]
rivers:
  - {name: Aa, sides: [C3-C4]}
borders: [
  A7-A8, A8-B7,  # northern part
  B7-B8, B7-C8, C7-C8]
barriers:
- B1-B2  # the cliff
countries:
  - {name: Ostland, at: [A8]}
ferries:
  - {name: Sundfähre, route: [A2, A3, A4, A5]}
labels:
  - {text: Sund, at: B3}
special_runs:
  every: 4
  table:
    - {roll: [1, 2, 3], name: Abroad, to: [Ostland]}
    - {roll: [4, 5, 6], name: Any port, to: [Westhafen, Osthafen]}
rules:
  ferry: {max_per_player: 1, x-why: too strong}
# the end
"""

HOUSE_RULES = """\
# What we play on Fridays
format: dampfross-rules/1
name: Freitag
extends: quick
x-by: the club
ferry:
  price: 4  # six was too dear
runs: {prizes: [20, 10, 5], fare_cap: null}
"""

SCENARIO = """\
# A lesson in ferries
format: dampfross-game/1
map: island.yaml
rules: {ferry: {price: 4}}
x-level: 1
players: [Red, {name: Blue, bot: greedy, start: Altdorf}]
setup:
  cash: {Red: 35}  # a head start
  track: {Blue: [A1-B1-C1]}
moves:
  - roll 4
  - Red build A1-A2  # to the port
  - Red buy Sundfähre  # the point of it all
"""
