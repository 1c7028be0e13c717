format: dampfross-game/1
name: Fares and odds
notes: |
  The track is built, and eight runs decide the game. You are Red, and own the only way through the mountains; Blue has the west and Green the east. Nobody builds any more.

  Every train that crosses the board pays you fares, whether you enter or not. So weigh each entry: a prize of 20 is a loss if the fares come to more than your chances are worth.

  Nobody may owe one rival more than 10, after deducting what that rival owes in return. Where a route is too dear alone, choose a partner: the track of either is free, and you share the prize.
map: sundland
rules:
  runs: {reinvest: none}
  end: {runs: 8}
players: [Red, {name: Blue, bot: greedy}, {name: Green, bot: greedy}]
setup:
  phase: run
  track:
    Red: [I4-I5-H5-H6-H7-H8-H9-H10-H11-H12-H13-I14-J13, F6-G7-H7, H10-I11-J10-K11-L11]
    Blue: [C4-D3-E3-F2-G3-H3-I4-J3-K3-K2-K1, C4-D4-E5-F5-F6, I4-J4-K5-L5-L6]
    Green: [F14-G15-H15-H16-H17, H15-I15-J14-J13-K13-L12-L11, F14-F13-G13-G12-G11-H10, C14-B14-B15]
  ferries: {Green: [Sundfähre]}
