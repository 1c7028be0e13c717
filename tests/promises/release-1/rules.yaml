# Every key of the first rules format, none at its default.
format: dampfross-rules/1
name: Freitag
extends: quick
money: {start: 30, city_bonus: 5}
build:
  dice: [2, 3, 3, 4, 4, 5]
  shared_roll: true
  rotate_first: false
  distinct_exits: true
  abroad: true
  joint: false
  cities_left: 1
  max_rounds: 40
  max_link_cost: 5
costs: {plain: 2, slope: 4, mountain: 6, river: 1}
fees: {junction: 2, parallel_half: 1}
ferry: {price: 5, fare: 2, handling: 1, max_per_player: 1, distinct_ports: true}
runs:
  dice: 2d6
  min_distance: 3
  fare: 2
  fare_cap: null
  climb: 2
  prizes: [20, 10, 5]
  joint: false
  chain: true
  special: true
  reinvest: tithe
end:
  target: {2: 120, 3: 110, 4: 100, 5: 90, 6: 80}
  runs: 9
