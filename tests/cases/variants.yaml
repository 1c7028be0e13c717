# Worked examples of what boards and house rules add to the game, in the form of rules.yaml.
maps:
  firth: &firth
    name: Firth
    terrain: |
      . . . ~ . . . . . . p .
       . . . ~ . . . . . . . .
      . . . ~ . . . . . . . .
    terrains: [{name: park, symbol: p, colour: "#5a9e5a", impassable: true}]
    cities:
      - {name: West, at: A1, numbers: [11], start: true}
      - {name: Shore, at: A5, numbers: [12]}
      - {name: East, at: A9, numbers: [13]}
      - {name: Corner, at: C12, numbers: [14]}
    crossings:
      - {name: Long Bridge, kind: bridge, route: [A3, A4, A5], points: 10, fare: 4}
      - {name: Old Dam, kind: causeway, route: [C3, C4, C5], toll: 3}
      - {name: Viaduct, kind: bridge, route: [B7, B8], points: 2}
  towns: &towns
    name: Towns
    terrain: |
      . . . . . . . . . . . . . . . .
       . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
    shared_numbers: [13]
    starts: {2: [Big, Port], 3: [Big, Big, Port]}
    cities:
      - {name: Big, at: A1, also: [A2], numbers: [11], start: true}
      - {name: Wide, at: A5, also: [A6], numbers: [12]}
      - {name: North, at: A10, numbers: [13], bonus: 3}
      - {name: South, at: C10, numbers: [13], bonus: 3}
      - {name: Port, at: A16, numbers: [14], start: true, start_bonus: 8}
  line: &line
    name: Line
    terrain: |
      . . . . . . . . . . . . .
       . . . . . . . . . . . . .
      . . . . . . . . . . . . .
    cities:
      - {name: One, at: B1, numbers: [11], start: true}
      - {name: Two, at: B3, numbers: [12]}
      - {name: Three, at: B7, numbers: [13]}
      - {name: Four, at: B13, numbers: [14]}
    special_runs:
      every: 5
      table: [{roll: [1, 2, 3, 4, 5, 6], to: [B9]}]
  both: &both {phase: run, track: {Red: [B1-B2-B3-B4-B5-B6-B7-B8-B9-B10-B11-B12-B13], Blue: [B1-B2-B3-B4-B5-B6-B7]}}

cases:
# On the map
- name: a bridge takes all the points left, and is not built yet
  game: {map: *firth, players: [Red, Blue], moves: [roll 6, Red build A1-A2-A3, Red build Long Bridge]}
  expect: {points: 0, cash: {Red: 20, Blue: 20}}
- name: nothing is built on from an unfinished bridge
  game:
    map: *firth
    players: [Red, Blue]
    moves: [roll 6, Red build A1-A2-A3, Red build Long Bridge, Red done, roll 1, Blue done, roll 1, Blue done, roll 6, Red build A5-A6]
  expect: {error: 10}
- name: points add up over turns, and the far end pays its bonus
  game:
    map: *firth
    players: [Red, Blue]
    rules: {build: {dice: [8]}}
    moves: [roll 8, Red build A1-A2-A3, Red build Long Bridge, Red done, roll 8, Blue done, roll 8, Blue done, roll 8,
            Red build Long Bridge, Red build A5-A6]
  expect: {points: 3, cash: {Red: 26, Blue: 20}}
- name: only one player builds a bridge
  game:
    map: *firth
    players: [Red, Blue]
    setup: {track: {Red: [A1-A2-A3], Blue: [A1-B1-B2-A3]}, crossings: {Blue: [Long Bridge]}}
    moves: [roll 6, Red build Long Bridge]
  expect: {error: 2}
- name: a ready-built crossing is free to build on from, for everyone
  game:
    map: *firth
    players: [Red, Blue]
    setup: {track: {Red: [C2-C3], Blue: [B2-C3]}}
    moves: [roll 2, Red build Old Dam, Red build C5-C6, Red done, roll 2, Blue build Old Dam, Blue build C5-B5]
  expect: {points: 1, cash: {Red: 20, Blue: 20}}
- name: no ordinary link lies under a crossing
  game: {map: *firth, players: [Red, Blue], setup: {track: {Red: [B6-B7]}}, moves: [roll 6, Red build B7-B8]}
  expect: {error: 2}
- name: no track in a park
  game: {map: *firth, players: [Red, Blue], setup: {track: {Red: [A9-A10]}}, moves: [roll 6, Red build A10-A11]}
  expect: {error: 2}
- name: a rival pays the bridge's own fare
  game:
    map: *firth
    players: [Red, Blue]
    setup: {phase: run, track: {Red: [A1-A2-A3, A5-A6-A7-A8-A9]}, crossings: {Blue: [Long Bridge]}}
    moves: [roll 1 1, roll 1 3, Red run A1-A2-A3-A5-A6-A7-A8-A9, Blue pass]
  expect: {cash: {Red: 36, Blue: 24}}
- name: a toll goes to the bank, and the cap does not apply
  game:
    map: *firth
    players: [Red, Blue]
    rules: {runs: {fare_cap: 1}}
    setup: {phase: run, track: {Red: [A1-B1-C2-C3, C5-B5-A6-A7-A8-A9]}}
    moves: [roll 1 1, roll 1 3, Red run A1-B1-C2-C3-C5-B5-A6-A7-A8-A9, Blue pass]
  expect: {cash: {Red: 37, Blue: 20}, to_move: Red, points: 20}
- name: a city of two hexes pays once, and the start not at all
  game: {map: *towns, players: [Red, Blue], moves: [roll 6, Red build A1-A2-A3-A4-A5-A6]}
  expect: {points: 1, cash: {Red: 26, Blue: 20}}
- name: a start's places run out
  game: {map: *towns, players: [Red, Blue], moves: [roll 1, Red build A2-A3, Red done, roll 1, Blue build A1-B1]}
  expect: {error: 5}
- name: with three players there are two places, and a start may pay
  game:
    map: *towns
    players: [Red, Blue, Green]
    moves: [roll 1, Red build A2-A3, Red done, roll 1, Blue build A1-B1, Blue done, roll 1, Green build A16-A15]
  expect: {cash: {Red: 20, Blue: 20, Green: 28}}
- name: a bound seat holds its place from the outset
  game: {map: *towns, players: [Red, {name: Blue, start: Big}], moves: [roll 1, Red build A2-A3]}
  expect: {error: 2}
- name: each minor town pays its own bonus
  game: {map: *towns, players: [Red, Blue], setup: {track: {Red: [A8-A9]}}, moves: [roll 6, Red build A9-A10-B10-C10]}
  expect: {cash: {Red: 26, Blue: 20}}
- name: trains choose their hex of the start and their town of the number
  game:
    map: *towns
    players: [Red, Blue]
    setup: {phase: run, track: {Red: [A2-A3-A4-A5-A6-A7-A8-A9-A10], Blue: [A1-B1-C2-C3-C4-C5-C6-C7-C8-C9-C10]}}
    moves: [roll 1 1, roll 1 3, Red run A2-A3-A4-A5-A6-A7-A8-A9-A10, Blue run A1-B1-C2-C3-C4-C5-C6-C7-C8-C9-C10,
            roll 4, roll 6, roll 4, roll 5]
  expect: {cash: {Red: 30, Blue: 40}}
# In the rules
- name: the second into a city gets the later bonus, and the third none
  game:
    map: *line
    players: [Red, Blue, Green]
    rules: {money: {later_bonus: [3]}}
    moves: [roll 2, Red build B1-B2-B3, Red done, roll 3, Blue build B1-A2-A3-B3, Blue done, roll 3, Green build B1-C2-C3-B3]
  expect: {cash: {Red: 26, Blue: 23, Green: 20}}
- name: points are carried over, up to the limit
  game:
    map: *line
    players: [Red, Blue]
    rules: {build: {carry_over: 3}}
    moves: [roll 6, Red build B1-B2, Red done, roll 1, Blue done, roll 1, Blue done, roll 2]
  expect: {to_move: Red, points: 5}
- name: the poorest speaks first
  game:
    map: *line
    players: [Red, Blue]
    rules: {runs: {order: poorest}}
    setup: {<<: *both, cash: {Blue: 19}}
    moves: [roll 1 1, roll 1 3]
  expect: {to_move: Blue}
- name: a lone train gets the small prize, with the distance, less the entry fee
  game:
    map: *line
    players: [Red, Blue]
    rules: {runs: {prizes_by_trains: {1: [10], 2: [20, 10]}, distance_per_unit: 5, entry_fee: 1}}
    setup: *both
    moves: [roll 1 1, roll 1 4, Red run B1-B2-B3-B4-B5-B6-B7-B8-B9-B10-B11-B12-B13, Blue pass]
  expect: {cash: {Red: 31, Blue: 20}, points: 12}
- name: a drawn number does not come again
  game:
    map: *line
    players: [Red, Blue]
    rules: {runs: {deck: true}}
    setup: *both
    moves: [roll 1 1, roll 1 3, Red pass, Blue pass, roll 1 1, roll 1 2]
  expect: {to_move: dice}
- name: the deck comes back when no run is left in it
  game:
    map: *line
    players: [Red, Blue]
    rules: {runs: {deck: true}}
    setup: *both
    moves: [roll 1 1, roll 1 4, Red pass, Blue pass, roll 1 1, roll 1 4]
  expect: {to_move: Blue}
- name: the cycle says which runs are special
  game:
    map: *line
    players: [Red, Blue]
    rules: {runs: {special: true, special_cycle: [1, 3]}}
    setup: *both
    moves: [roll 1 1, roll 4, Red run B1-B2-B3-B4-B5-B6-B7-B8-B9, Blue pass]
  expect: {cash: {Red: 40, Blue: 20}}
- name: a fixed budget is for everyone
  game:
    map: *line
    players: [Red, Blue]
    rules: {runs: {reinvest: fixed, budget: 7}}
    setup: *both
    moves: [roll 1 1, roll 1 3, Red pass, Blue pass, Red done]
  expect: {to_move: Blue, points: 7}
- name: payments are made in order, each by the state before it
  game:
    map: *line
    players: [Red, Blue]
    rules:
      payments:
        - {when: run-ends, amount: -1, per: link, each: 5}
        - {when: run-ends, who: poorest, amount: 5}
        - {when: run-ends, every: 2, amount: 100}
    setup: *both
    moves: [roll 1 1, roll 1 3, Red pass, Blue pass]
  expect: {cash: {Red: 23, Blue: 19}}
- name: a payment at the end can change the winner
  game:
    map: *line
    players: [Red, Blue]
    rules: {end: {runs: 1}, payments: [{when: game-ends, who: most-cities, amount: 6, per: city}]}
    setup: *both
    moves: [roll 1 1, roll 1 3, Red pass, Blue run B1-B2-B3-B4-B5-B6-B7]
  expect: {phase: over, cash: {Red: 44, Blue: 40}, winners: [Red]}
- name: the losers are consoled
  game:
    map: *line
    players: [Red, Blue]
    rules: {runs: {prizes: [20]}, payments: [{when: run-ends, who: losers, amount: 2}]}
    setup: *both
    moves: [roll 1 1, roll 1 3, Red run B1-B2-B3-B4-B5-B6-B7, Blue run B1-B2-B3-B4-B5-B6-B7, roll 1, roll 6]
  expect: {cash: {Red: 22, Blue: 40}, to_move: Blue, points: 20}
