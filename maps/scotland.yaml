format: dampfross-map/1
name: Firths of Scotland
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data; about 6 km a hex. The firths are widened and the lochs added by eye. It is not a copy of a printed board."
players: [3, 4, 5]
layout: odd-r
naming: {letters: bottom, numbers: left, restart_after: Z, add: 50}
terrain: |
  . . ^ . . . . ^ ^ . . ^ ^ ^ ^ ^ . . . . ^ ^ . ^ ^ ^ ^ ^ ^ ^ . . . . . ~ ~ ~ ~ ~ ~
   . . ^ . . . ^ ^ . . b b . ^ ^ . . . . . ^ ^ . . ^ ^ ^ ^ ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~
  . . ^ . . . . . . b b b b . ^ o o . . . . . ^ ^ ^ ^ ^ . . . . . . . ~ ~ ~ ~ ~ ~ ~
   . ^ ^ ~ ~ ~ . . b b b b b . ^ ^ . . ^ . . . ^ ^ ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~
  . ^ ^ ~ ^ . . ^ . b b b b ^ ^ ^ ^ ^ ^ . . . ^ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~
   ^ ~ ~ . . . ^ . . ^ ^ . . ^ ^ . . ^ . ^ ^ ^ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~
  . ~ ~ . . ~ . ^ . . ^ . . ^ . . o o ^ ^ ^ ^ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ . . . . ^ . . ^ ^ . o . ^ ^ ^ ^ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . ~ . . . . ^ . . . . . . . . . ^ ^ ^ ^ ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ^ . . o . . . . . ^ ^ . . ^ ^ ^ . . . . . . ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ^ . . o . . . ^ . ^ ^ . . ^ ^ . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . ~ ^ . o . . ^ ^ ^ . . ^ ^ ^ . ^ ^ . ^ ^ ^ ^ ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ^ . o . . . ^ ^ ^ . ^ ^ ^ ^ . . . ^ ^ ^ ^ ^ ^ . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ . ^ . . . . ^ ^ . ^ ^ . . . . . . ^ ^ ^ ^ ^ . ^ . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ . . . . ~ . ^ . ^ ^ o ^ . . . . . . ^ ^ . ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ . . . ~ . ^ ^ . ^ o o . b b b ^ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ . . . ~ . ^ ^ ~ . . o . . ^ ^ ^ ^ . ~ ~ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . ^ . ~ ^ . ^ ~ . . . . . . ^ ^ ^ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~
  . ^ ^ ~ . . . . ~ ~ ~ . . . . . . . . . . . . . . ~ ~ ~ ~ . . . ^ . ~ ~ ~ ~ ~ ~ ~
   ^ ^ ~ . . . . ~ . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ . . ~ ~ ~ ~ ~
  . ^ . ~ . ~ ~ ~ . . ^ . . . . . . . . . . . . ^ ^ ^ . . . ^ ^ ^ ^ . . . . . ~ ~ ~
   . . . ~ ~ . ~ ~ ^ ^ . . . . . . . . . . . . . ^ ^ . ^ . ^ . . ^ . ^ . . . . ~ ~ ~
  . . . . ~ ~ . ~ . ^ . . ^ ^ . . . . . ^ . . . . . . ^ . . . . ^ . ^ . . . . . ~ ~
   . . ~ ~ ~ ~ ~ ~ ^ . . . . . . . . . . . . . . . . . ^ ^ . . . . . . . . . . . ~ ~
  . ^ ~ . ^ ~ ~ ~ . . . . . ^ . . . . . . . . . . . . . ^ ^ . . . . . . . . . . . ~
   ^ ~ . ^ ^ ~ ~ ~ . . . . . . . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . .
  ^ ^ ~ . . . ~ ~ ~ ~ . . . . ^ . . . . . . . . . . . . . . . . . . . . . ^ . . . .
   ^ ~ ~ . ^ ~ ~ ~ ~ ~ . . . . ^ . ^ ^ . . . . ^ ^ ^ . . . . . . . . . . ^ ^ ^ . . .
  . . ~ . . ^ ~ ~ ~ ~ ~ . . . . . ^ ^ . . ^ ^ . . ^ ^ . ^ . . . . . . . ^ ^ ^ ^ . .
   . ~ ~ . . . ~ ~ ~ ~ . . . . . . . . . . ^ ^ . ^ . . ^ ^ . . . . . . ^ ^ ^ ^ . . .
  . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ . . . . . . . . . ^ ^ . . . . . . . . ^ ^ ^ ^ ^ . . .
   . ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ ^ . . . ^ . ^ . ^ ^ . . . . . . . ^ ^ . . . . . . .
  . ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ . . . . . ^ . ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . .
terrains:
  - {name: peat bog, symbol: b, colour: "#a9a06f", impassable: true}
cities:
  - {name: Montrose, at: C34, numbers: [11]}
  - {name: Forfar, at: D29, numbers: [12]}
  - {name: Dundee, at: H28, also: [H29], numbers: [13, 14], start: true, start_bonus: 6}
  - {name: Perth, at: J23, numbers: [15]}
  - {name: St Andrews, at: K30, numbers: [16], bonus: 3}
  - {name: Anstruther, at: M31, numbers: [16], bonus: 3}
  - {name: Kinlochleven, at: C8, numbers: [21]}
  - {name: Pitlochry, at: C21, numbers: [22]}
  - {name: Oban, at: I3, numbers: [23]}
  - {name: Crianlarich, at: I11, numbers: [24]}
  - {name: Crieff, at: K20, numbers: [25], bonus: 3}
  - {name: Callander, at: M15, numbers: [25], bonus: 3}
  - {name: Stirling, at: P18, numbers: [26]}
  - {name: Kirkcaldy, at: P26, numbers: [31]}
  - {name: Dunfermline, at: P23, numbers: [32]}
  - {name: Falkirk, at: S20, numbers: [33]}
  - {name: Edinburgh, at: T26, also: [T25, U26], numbers: [34, 35, 36], start: true}
  - {name: Glasgow, at: V15, also: [U15, U16, V14], numbers: [41, 42, 43], start: true}
  - {name: Dumbarton, at: S12, numbers: [44]}
  - {name: Motherwell, at: W18, numbers: [45]}
  - {name: Bathgate, at: U22, numbers: [46]}
  - {name: Lochgilphead, at: R3, numbers: [51]}
  - {name: Greenock, at: T10, numbers: [52]}
  - {name: Ardrossan, at: Z9, numbers: [53]}
  - {name: Brodick, at: AA6, numbers: [54], bonus: 10}
  - {name: Kilmarnock, at: AA13, numbers: [55]}
  - {name: Ayr, at: AD11, numbers: [56], start: true}
  - {name: Dunbar, at: S34, numbers: [61]}
  - {name: Eyemouth, at: U38, numbers: [62]}
  - {name: Lanark, at: Z20, numbers: [63]}
  - {name: Peebles, at: Z26, numbers: [64]}
  - {name: Galashiels, at: Z30, numbers: [65]}
  - {name: Kelso, at: Z34, numbers: [66], bonus: 3}
  - {name: Hawick, at: AE31, numbers: [66], bonus: 3}
  - {name: Dunoon, at: S8}
  - {name: Tarbert, at: V2}
shared_numbers: [16, 25, 66]
starts:
  3: [Glasgow, Edinburgh, Dundee]
  4: [Glasgow, Edinburgh, Dundee, Ayr]
  5: [Glasgow, Glasgow, Edinburgh, Dundee, Ayr]
rivers:
  - name: Tweed
    sides: [
      Z26-Z27, Z27-AA27, Z27-AA28, Z28-AA28, Z28-AA29, Z29-AA29, Z29-AA30, Z30-AA30, Z30-AA31,
      Z31-AA31, AA31-AA32, AA32-AB31, AA32-AB32, AA33-AB32, AA33-AB33, AA34-AB33, AA34-AB34,
      AA34-AA35, Z34-AA35, Z35-AA35, Z35-AA36, Z35-Z36, Y36-Z36, Y37-Z36, Y37-Z37, Y37-Y38, X37-Y38,
      X37-X38, W38-X38, W39-X38, W39-X39]
  - name: Clyde
    sides: [
      Z22-AA23, Z22-AA22, Z21-AA22, Z21-AA21, Z20-Z21, Y21-Z20, Y20-Z20, Y20-Z19, Y19-Y20, X19-Y19,
      X18-Y19, X18-Y18, X17-X18, W18-X17, W17-X17, W17-X16, W16-W17, V16-W16, V15-W16, V15-W15,
      V14-V15, U15-V14, U14-V14, U14-V13, U13-U14, T13-U13, T12-U13, T12-U12, T11-T12, S12-T11]
  - name: Tay
    sides: [
      F19-G19, F19-G20, F19-F20, E20-F20, E21-F20, E21-F21, E22-F21, F21-F22, F22-G22, F22-G23,
      F23-G23, G23-G24, G24-H23, G24-H24, G25-H24, H24-H25, H24-I25, I24-I25, I25-J24, I25-J25]
  - name: Forth
    sides: [
      O15-P14, O15-P15, O16-P15, O16-P16, O17-P16, O17-P17, O18-P17, O18-P18, O19-P18, P18-P19,
      P19-Q19, P19-Q20]
borders: [
  V38-W39, W38-W39, W38-X38, X37-X38, X37-Y38, Y36-Z36, Y37-Y38, Y37-Z36, Y37-Z37, Z35-Z36,
  Z36-AA36, AA36-AA37, AA36-AB36, AB35-AB36, AB36-AC36, AC36-AC37, AC37-AD36, AD36-AD37, AD36-AE37,
  AE36-AE37, AE36-AF36, AF33-AG34, AF34-AG34, AF34-AG35, AF35-AF36, AF35-AG35, AF35-AG36, AG33-AG34]
countries:
  - {name: England, at: [AD38]}
ferries:
  - {name: Arran Ferry, route: [Z9, Z8, AA8, AA7, AA6]}
  - {name: Dunoon Ferry, route: [T9, T8, S8]}
crossings:
  - {name: Forth Bridge, kind: bridge, route: [Q24, R24, S24], points: 8, fare: 4}
  - {name: Tay Bridge, kind: bridge, route: [H28, I28, J28], points: 5, fare: 3}
  - {name: Connel Bridge, kind: bridge, route: [I5, H4, G5], points: 3, toll: 3}
  - {name: Glenfarg Tunnel, kind: tunnel, route: [K24, L24, M24, N24], points: 6}
  - {name: Clyde Tunnel, kind: tunnel, route: [U13, T13], toll: 1}
  - {name: Rannoch Causeway, kind: causeway, route: [F12, E12, D11, C11, B10], toll: 2}
  - {name: Troon Tramroad, kind: line, route: [AA13, AA12, AB11]}
labels:
  - {text: North Sea, at: H37}
  - {text: Firth of Forth, at: P31}
  - {text: Firth of Tay, at: I33}
  - {text: Firth of Clyde, at: AE7}
  - {text: Rannoch Moor, at: C13}
special_runs:
  every: 4
  table:
    - {roll: [1, 2], name: England, to: [England], lowland: true}
    - {roll: [3], name: The Highlands, to: [Kinlochleven, Pitlochry]}
    - {roll: [4], name: Steamers to the isles, to: [Oban, Tarbert, Brodick]}
    - {roll: [5], name: Ports on the Clyde, to: [Greenock, Dunoon, Ardrossan, Ayr]}
    - {roll: [6], name: North Sea ports, to: [Montrose, Anstruther, Dunbar, Eyemouth]}
rules:
  build: {abroad: true}
  runs: {special: true}
projection: {latitude: 56079, longitude: -3845, hex_metres: 5962, x: 1924, y: 1428}
