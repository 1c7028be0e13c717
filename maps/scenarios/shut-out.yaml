format: dampfross-game/1
name: Shut out
notes: |
  You are Red. Blue has taken the pass, and all the cities that are still unlinked lie beyond it. Roll, then point at Weinberg or Grenzau to see what the cheapest way comes to. There are three.

  Beside Blue through the pass: 1 point a link, but fees of 4 for each. Drag along it to see them.

  Over the mountain by the coast: no fees, but 3 points up and 3 down, and a small roll is wasted.

  By sea: one link to the port of the Nordfähre, one across the island, and on by the Sundfähre. Each ferry costs 6 cash and no points, and Inselburg's bonus is on the way.

  Try one, then go back on the timeline and branch off to try another.
map: sundland
players: [Red, {name: Blue, bot: greedy}, {name: Green, bot: greedy}]
setup:
  cash: {Red: 32, Blue: 26, Green: 32}
  track:
    Red: [I4-I5-H5-G6-F6-E6-D5-C5-C4, F6-F7-E8]
    Blue: [I4-H4-H5-H6-H7-H8-H9-H10]
    Green: [F2-G3-H3-I4-J3-K3-K2-K1, I4-J4-K5-L5-L6, K5-J5-I5]
