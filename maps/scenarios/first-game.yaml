format: dampfross-game/1
name: Your first game
notes: |
  You are Red, against one bot on a small board.

  Building. Roll, then point at a city to see the cheapest track to it, and click to build. A link costs 1 point on the plain and more at mountains and rivers. Whoever links a city first gets 6. Inselburg can only be reached by ferry: build to a port and buy one.

  Runs. Once all cities are linked, the dice pick a start and a destination. Enter a train if its expected gain is above zero. You pay 1 for each link of Blue's that you use, and the first two trains win 20 and 10. You may spend your winnings on more track, but it is cash that wins: the game ends when someone has 120.
map: sundland
rules:
  build: {joint: false}
  runs: {joint: false}
players:
  - {name: Red, start: Altdorf}
  - {name: Blue, bot: greedy, start: Seebruck}
