format: dampfross-map/1
name: Sundland
notes: A small invented board for learning the game.
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ~ ~
  ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ . . . . . ~
   ~ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ . . . . . . ^ ^ . . ~ . . . . ~ ~
  ~ ~ . . . . . ^ ^ . . . . . . . . ~
   ~ . . . . . . . . . . . . . . . . .
  ~ ~ . . . . . ^ ^ . . o o . . . . .
   ~ . . . . . ^ ^ ^ . . o . . . . . .
  . . . . . . . ^ ^ ^ . . . . . . . .
   . . ^ . . . ^ ^ ^ . . . . . . . . .
  . ^ ^ ^ . . ^ ^ ^ ^ . . . . . . ^ ^
cities:
  - {name: Westerhafen, at: C4, numbers: [11, 12, 13]}
  - {name: Möwenstadt, at: F2, numbers: [14, 15, 16]}
  - {name: Heidekrug, at: F6, numbers: [21, 22, 23]}
  - {name: Altdorf, at: I4, numbers: [24, 25, 26], start: true}
  - {name: Südmark, at: K1, numbers: [31, 32, 33]}
  - {name: Erzfeld, at: L6, numbers: [34, 35, 36]}
  - {name: Passheim, at: H10, numbers: [41, 42, 43]}
  - {name: Inselburg, at: B15, numbers: [44, 45, 46]}
  - {name: Osterhafen, at: F14, numbers: [51, 52, 53]}
  - {name: Grenzau, at: H17, numbers: [54, 55, 56]}
  - {name: Seebruck, at: J13, numbers: [61, 62, 63], start: true}
  - {name: Weinberg, at: L11, numbers: [64, 65, 66]}
rivers:
  - name: Heller
    sides: [
      J7-J8, I8-J7, I7-J7, I7-J6, I6-I7, H6-I6, H5-I6, H5-I5, H4-H5, G5-H4, G4-H4, G4-H3, G3-H3,
      G3-H2]
  - {name: Ache, sides: [K12-K13, K13-L12, L12-L13, L13-M13, M13-M14]}
borders: [
  H16-I17, H17-H18, H17-I17, H17-I18, I16-I17, I16-J16, J15-J16, J15-K16, K15-K16, K15-L15, L14-L15,
  L14-M15, M14-M15]
countries:
  - {name: Ostland, at: [K17]}
ferries:
  - {name: Sundfähre, route: [F14, E14, D14, C14]}
  - {name: Nordfähre, route: [E9, D9, C10, C11, C12, C13]}
labels:
  - {text: Großer Sund, at: B9}
special_runs:
  every: 3
  table:
    - {roll: [1, 2, 3], name: Abroad, to: [Ostland]}
    - {roll: [4, 5, 6], name: Any port, to: [Westerhafen, Möwenstadt, Osterhafen]}
rules:
  end: {target: 120}
