# With counted runs the game ends at the last prize, and the target does not count.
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
rules: {end: {target: 30, runs: 2}}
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
  - Red build A9-B9  # 1 point
  - Red done
  - roll 1 3
  - roll 1 1
  - Red run A10-A9-A8-A7-A6-A5-A4-A3-A2-A1
  - Blue pass
x-expect: {why: last-run, cash: {Red: 71, Blue: 20}, winners: [Red]}
