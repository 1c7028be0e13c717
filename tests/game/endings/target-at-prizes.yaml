# The target is reached with a prize, so nobody builds any more.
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
rules: {end: {target: 52}}
players: [Red, Blue]
moves:
  - roll 6
  - Red build A1-A2-A3-A4-A5-A6-A7  # Middle pays 6: Red has 26
  - Red done
  - roll 2
  - Blue build A1-B1-B2
  - Blue done
  - roll 1
  - Blue done
  - roll 3
  - Red build A7-A8-A9-A10  # East pays 6: Red has 32, and all cities are linked
  - Red done
  - roll 1 1
  - roll 1 2
  - Blue pass
  - Red run A1-A2-A3-A4-A5-A6-A7  # alone, so 20 at once: Red has 52
x-expect: {why: target, cash: {Red: 52, Blue: 20}, winners: [Red]}
