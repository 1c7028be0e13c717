# Every key of the first game format.
format: dampfross-game/1
name: Über den Sund
notes: Red is one link short of the port.
map: map.yaml
rules: {extends: dampfross, money: {start: 30}}
players: [Red, {name: Blue, bot: greedy, start: Süden}]
setup:
  phase: build
  cash: {Red: 35}
  track: {Red: [A1-A2], Blue: [B3-A3]}
  ferries: {Blue: [Schwan]}
moves:
  - roll 4
  - Red build A2-B3-C3-D3
  - Red done
  - roll 1
  - Blue done
  - Blue+Red joint
  - roll 2
  - roll 2
