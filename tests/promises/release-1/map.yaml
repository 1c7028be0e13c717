# Every key of the first map format.
format: dampfross-map/1
name: Zwei Ufer
author: Dampfross Studio
notes: Two shores and a neighbour.
x-edition: 1
layout: even-r
terrain: |2
   . . . ~ ~ . . . . . _
  . ^ . ~ ~ . s . . . .
   . . . ~ ~ . . o . . .
  . . . ~ ~ . . . . . .
terrains:
  - {name: swamp, symbol: s, colour: "#9bb88a", build: 1, climb: 2}
cities:
  - {name: Süden, at: A1, numbers: [11, 12], start: true, name_offset: [0, -80]}  # the capital
  - {name: "No", at: D3, numbers: [13], x-people: 900}
  - {name: Ostby, at: D8, numbers: [14]}
  - {name: Hafen, at: A6}
rivers:
  - {name: Wend, sides: [A1-B1, A1-B2]}
borders: [A9-A10, A9-B10, B9-B10, B10-C9, C9-C10, C9-D10, D9-D10]
barriers: [C1-C2]
countries:
  - {name: Fernland, at: [B11]}
ferries:
  - {name: Schwan, route: [A3, A4, A5, A6], length: 4}
labels:
  - {text: Sund, at: C4}
special_runs:
  every: 3
  table:
    - {roll: [1, 2], name: Abroad, to: [Fernland]}
    - {roll: [3, 4, 5, 6], to: [Hafen, D6]}
rules:
  ferry: {price: 4}
projection: {latitude: 54500, longitude: 11200, hex_metres: 20000, x: 500, y: 150, north: 60, mirrored: true}
underlay:
  image: photo.png
  opacity: 40
  pins: [[0, 0, 0, 0], [100, 0, 1000, 0], [100, 40, 1000, 400], [0, 40, 0, 400]]
