# The target is reached with a bonus, and the game ends when all have built.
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
rules: {build: {cities_left: 1}, end: {target: 49}}
players: [Red, Blue]
moves:
  - roll 6
  - Red build A1-A2-A3-A4-A5-A6-A7  # Middle pays 6: Red has 26, and one city is left
  - Red done
  - roll 1 1
  - roll 1 2
  - Blue pass
  - Red run A1-A2-A3-A4-A5-A6-A7  # alone, so 20 at once: Red has 46
  - Red build A7-A8-A9-A10  # 3 for the track, and East pays 6
  - Red done
x-expect: {why: target, cash: {Red: 49, Blue: 20}, winners: [Red]}
