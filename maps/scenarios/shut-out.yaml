format: dampfross-game/1
name: Shut out
notes: |
  You are Red. Blue has taken the pass, and all the cities that are still unlinked lie beyond it. There are four ways on; point at Weinberg or Grenzau to see what the cheapest comes to.

  Beside Blue through the pass: few points, but fees of 4 a link. Drag along it to see them.

  Over the mountains: no fees, but 3 points up, 5 along and 3 down.

  By the Nordfähre to the island and on by the Sundfähre: 6 cash each, and no points.

  Together with Green, whose track meets yours: ask before you roll. You build for three quarters of two rolls and share the fees, but also the bonuses.

  Try one, then go back on the timeline and branch off to try another.
map: sundland
players: [Red, {name: Blue, bot: greedy}, {name: Green, bot: greedy}]
setup:
  cash: {Red: 32, Blue: 26, Green: 32}
  track:
    Red: [I4-I5-H5-G6-F6-E6-D5-C5-C4, F6-F7-E8]
    Blue: [I4-H4-H5-H6-H7-H8-H9-H10]
    Green: [F2-G3-H3-I4-J3-K3-K2-K1, I4-J4-K5-L5-L6, K5-J5-I5]
