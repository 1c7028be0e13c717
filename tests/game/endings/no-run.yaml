# Building ends with no two cities linked to each other, so no run can be drawn. Equals share the win.
format: dampfross-game/1
map:
  name: Straight line
  terrain: |
    . . . . . . . . . . . .
     . . . . . . . . . . . .
  cities:
    - {name: West, at: A1, numbers: [11], start: true}
    - {name: Middle, at: A7, numbers: [12]}
    - {name: East, at: A10, numbers: [13]}
rules: {build: {max_rounds: 1}}
players: [Red, Blue]
moves:
  - roll 1
  - Red build A1-A2
  - Red done
  - roll 1
  - Blue done
x-expect: {why: no-run, cash: {Red: 20, Blue: 20}, winners: [Red, Blue]}
