format: dampfross-game/1
map:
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
    - {name: Dundee, at: H28, also: [H29], numbers: [13, 14], start: true}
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
        AA34-AA35, Z34-AA35, Z35-AA35, Z35-AA36, Z35-Z36, Y36-Z36, Y37-Z36, Y37-Z37, Y37-Y38,
        X37-Y38, X37-X38, W38-X38, W39-X38, W39-X39]
    - name: Clyde
      sides: [
        Z22-AA23, Z22-AA22, Z21-AA22, Z21-AA21, Z20-Z21, Y21-Z20, Y20-Z20, Y20-Z19, Y19-Y20,
        X19-Y19, X18-Y19, X18-Y18, X17-X18, W18-X17, W17-X17, W17-X16, W16-W17, V16-W16, V15-W16,
        V15-W15, V14-V15, U15-V14, U14-V14, U14-V13, U13-U14, T13-U13, T12-U13, T12-U12, T11-T12,
        S12-T11]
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
    Z36-AA36, AA36-AA37, AA36-AB36, AB35-AB36, AB36-AC36, AC36-AC37, AC37-AD36, AD36-AD37,
    AD36-AE37, AE36-AE37, AE36-AF36, AF33-AG34, AF34-AG34, AF34-AG35, AF35-AF36, AF35-AG35,
    AF35-AG36, AG33-AG34]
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
rules:
  name: Dampfross
  money: {start: 20, city_bonus: 6}
  build:
    dice: 1d6
    shared_roll: false
    rotate_first: true
    distinct_exits: false
    abroad: true
    joint: true
    cities_left: 0
    max_rounds: null
    max_link_cost: null
  costs: {plain: 1, slope: 3, mountain: 5, river: 2}
  fees: {junction: 1, parallel_half: 2}
  ferry: {price: 6, fare: 3, handling: 2, max_per_player: null, distinct_ports: false}
  runs:
    dice: 1d6
    min_distance: 6
    fare: 1
    fare_cap: 10
    climb: 1
    prizes: [20, 10]
    joint: true
    chain: false
    special: true
    reinvest: income
  end:
    target: {2: 250, 3: 250, 4: 225, 5: 200, 6: 200}
    runs: null
players:
  - {name: Yellow, bot: club, start: Ayr}
  - {name: Green, bot: club, start: Dundee}
  - {name: Blue, bot: club, start: Glasgow}
  - {name: Red, bot: club, start: Edinburgh}
moves:
  - roll 4  # Yellow rolls to build in round 1.
  - Yellow build AD11-AC12-AB11-AA11-Z10
  - Yellow build Troon Tramroad
  - Yellow done
  - roll 3  # Green rolls to build in round 1.
  - Green build H28-H27-H26-I26
  - Green done
  - roll 3  # Blue rolls to build in round 1.
  - Blue build U16-U17-U18-U19
  - Blue done
  - roll 3  # Red rolls to build in round 1.
  - Red build T25-T24-T23-T22
  - Red done
  - roll 2  # Green rolls to build in round 2.
  - Green build I26-I25
  - Green build H28-G29
  - Green done
  - roll 2  # Blue rolls to build in round 2.
  - Blue build U16-U15-U14
  - Blue done
  - roll 5  # Red rolls to build in round 2.
  - Red build T22-T21-S21-S20-S19-S18
  - Red done
  - roll 4  # Yellow rolls to build in round 2.
  - Yellow build Z10-Z9
  - Yellow buy Arran Ferry
  - Yellow build Z10-Y11-X11-W12
  - Yellow done
  - roll 1  # Blue rolls to build in round 3.
  - Blue build U19-U20
  - Blue done
  - roll 2  # Red rolls to build in round 3.
  - Red build S18-S17-S16
  - Red done
  - roll 1  # Yellow rolls to build in round 3.
  - Yellow build W12-V12
  - Yellow done
  - roll 6  # Green rolls to build in round 3.
  - Green build I25-I24-J23-J22-J21
  - Green done
  - roll 5  # Red rolls to build in round 4.
  - Red build S16-S15-S14-S13-S12
  - Red build T25-T26
  - Red done
  - roll 6  # Yellow rolls to build in round 4.
  - Yellow build V12-U13
  - Yellow build Clyde Tunnel
  - Yellow build T13-T14-T15-T16-T17-S18
  - Yellow done
  - roll 3  # Green rolls to build in round 4.
  - Green build J21-J20-K20-L19
  - Green done
  - roll 3  # Blue rolls to build in round 4.
  - Blue build U20-U21-U22-V22
  - Blue done
  - roll 3  # Yellow rolls to build in round 5.
  - Yellow build S18-R18-Q19-P18
  - Yellow done
  - roll 1  # Green rolls to build in round 5.
  - Green build L19-M19
  - Green done
  - roll 1  # Blue rolls to build in round 5.
  - Blue build V22-V23
  - Blue done
  - roll 4  # Red rolls to build in round 5.
  - Red build T26-U27-U28-V28-W29
  - Red done
  - roll 4  # Green rolls to build in round 6.
  - Green build M19-N18-O19-P19
  - Green build G29-F29
  - Green done
  - roll 2  # Blue rolls to build in round 6.
  - Blue build V23-W24-X24
  - Blue done
  - roll 4  # Red rolls to build in round 6.
  - Red build W29-X29-Y30-Z30
  - Red build T23-S24
  - Red done
  - roll 1  # Yellow rolls to build in round 6.
  - Yellow build R18-R19
  - Yellow done
  - roll 6  # Blue rolls to build in round 7.
  - Blue build X24-X25-Y26-Z26
  - Blue build U21-T20-S20-R19
  - Blue done
  - roll 4  # Red rolls to build in round 7.
  - Red build Forth Bridge
  - Red done
  - roll 6  # Yellow rolls to build in round 7.
  - Yellow build Q19-P19-P20-P21-P22
  - Yellow done
  - roll 5  # Green rolls to build in round 7.
  - Green build F29-E29-D29
  - Green build D29-D30-D31-D32
  - Green done
  - roll 1  # Red rolls to build in round 8.
  - Red build Forth Bridge
  - Red done
  - roll 2  # Yellow rolls to build in round 8.
  - Yellow build P22-P23-P24
  - Yellow done
  - roll 1  # Green rolls to build in round 8.
  - Green build D32-C33
  - Green done
  - roll 1  # Blue rolls to build in round 8.
  - Blue build U14-T13
  - Blue build Clyde Tunnel
  - Blue done
  - roll 6  # Yellow rolls to build in round 9.
  - Yellow build P24-P25-P26
  - Yellow build P26-O27-N27-M28-M29
  - Yellow done
  - roll 1  # Green rolls to build in round 9.
  - Green build C33-C34
  - Green done
  - roll 1  # Blue rolls to build in round 9.
  - Blue build Y26-Y27
  - Blue done
  - roll 3  # Red rolls to build in round 9.
  - Red build Forth Bridge
  - Red done
  - roll 6  # Green rolls to build in round 10.
  - Green build N18-N17-N16-N15-N14-O14-P13
  - Green done
  - roll 1  # Blue rolls to build in round 10.
  - Blue build Y27-Z27
  - Blue done
  - roll 6  # Red rolls to build in round 10.
  - Red build Z30-Z31-Z32-Z33-Z34-Z35
  - Red build Q24-Q25
  - Red done
  - roll 4  # Yellow rolls to build in round 10.
  - Yellow build M29-M30-M31
  - Yellow build T17-U17-V17
  - Yellow done
  - roll 5  # Blue rolls to build in round 11.
  - Blue build U13-U12-T11-T10-T9
  - Blue buy Dunoon Ferry
  - Blue build S8-S7
  - Blue done
  - roll 6  # Red rolls to build in round 11.
  - Red build Z35-Z36
  - Red build Q25-P25-O26-N26
  - Red done
  - roll 4  # Yellow rolls to build in round 11.
  - Yellow build V17-W18
  - Yellow build R19-R20-S21-S22
  - Yellow done
  - roll 2  # Green rolls to build in round 11.
  - Green build P13-Q13-R12
  - Green done
  - roll 2  # Red rolls to build in round 12.
  - Red build N26-M27-L27
  - Red done
  - roll 6  # Yellow rolls to build in round 12.
  - Yellow build S22-S23-S24-S25-T25
  - Yellow build M30-L29-K29
  - Yellow done
  - roll 1  # Green rolls to build in round 12.
  - Green build R12-S12
  - Green done
  - roll 3  # Blue rolls to build in round 12.
  - Blue build S7-R6-Q6-P6
  - Blue done
  - roll 2  # Yellow rolls to build in round 13.
  - Yellow build K29-J28
  - Yellow build Tay Bridge
  - Yellow done
  - roll 4  # Green rolls to build in round 13.
  - Green build S12-T12-U12
  - Green done
  - roll 2  # Blue rolls to build in round 13.
  - Blue build P6-O7-N6
  - Blue done
  - roll 2  # Red rolls to build in round 13.
  - Red build Z35-Y36-X36
  - Red done
  - roll 2  # Green rolls to build in round 14.
  - Green build U12-V11-W11
  - Green done
  - roll 2  # Blue rolls to build in round 14.
  - Blue build N6-N5-N4
  - Blue done
  - roll 1  # Red rolls to build in round 14.
  - Red build X36-W37
  - Red done
  - roll 2  # Yellow rolls to build in round 14.
  - Yellow build Tay Bridge
  - Yellow done
  - roll 1  # Blue rolls to build in round 15.
  - Blue build N4-M4
  - Blue done
  - roll 1  # Red rolls to build in round 15.
  - Red build W37-V37
  - Red done
  - roll 2  # Yellow rolls to build in round 15.
  - Yellow build Tay Bridge
  - Yellow done
  - roll 4  # Green rolls to build in round 15.
  - Green build W11-X10-Y10-Z9
  - Green build N14-M15
  - Green done
  - roll 5  # Red rolls to build in round 16.
  - Red build V37-U38
  - Red build L27-K28-K29-K30
  - Red build S12-R11
  - Red done
  - roll 4  # Yellow rolls to build in round 16.
  - Yellow build W18-X18-X19-Y20
  - Yellow build T25-U26
  - Yellow done
  - roll 1  # Green rolls to build in round 16.
  - Green build N14-N13
  - Green done
  - roll 5  # Blue rolls to build in round 16.
  - Blue build M4-L4-K4-J4-I4-I3
  - Blue done
  - roll 5  # Yellow rolls to build in round 17.
  - Yellow build Y20-Z20
  - Yellow build U26-T26-T27
  - Yellow done
  - roll 3  # Green rolls to build in round 17.
  - Green build N13-N12
  - Green done
  - roll 5  # Blue rolls to build in round 17.
  - Blue build Z27-Z28-Z29-Z30
  - Blue build J4-J5-I6
  - Blue done
  - roll 1  # Red rolls to build in round 17.
  - Red build R11-Q11
  - Red done
  - roll 6  # Green rolls to build in round 18.
  - Green build N12-M12-L11-K11-J10
  - Green done
  - roll 4  # Blue rolls to build in round 18.
  - Blue build I6-H6-G7-F6-E7
  - Blue done
  - roll 1  # Red rolls to build in round 18.
  - Red build Q11-Q10
  - Red done
  - roll 2  # Yellow rolls to build in round 18.
  - Yellow build T27-T28-T29
  - Yellow done
  - roll 6  # Blue rolls to build in round 19.
  - Blue build E7-D7-C8
  - Blue build N5-O5-P4-Q4-R3
  - Blue done
  - roll 3  # Red rolls to build in round 19.
  - Red build Q10-P9-O9
  - Red build M27-L26
  - Red done
  - roll 2  # Yellow rolls to build in round 19.
  - Yellow build T29-T30-T31
  - Yellow done
  - roll 1  # Green rolls to build in round 19.
  - Green build J10-I11
  - Green done
  - roll 6  # Red rolls to build in round 20.
  - Red build O9-N8-M8
  - Red done
  - roll 4  # Yellow rolls to build in round 20.
  - Yellow build T31-S32-S33
  - Yellow done
  - roll 2  # Green rolls to build in round 20.
  - Green build R12-R13-S14
  - Green done
  - roll 1  # Blue rolls to build in round 20.
  - Blue build X25-W26
  - Blue done
  - roll 1  # Yellow rolls to build in round 21.
  - Yellow build H28-H29
  - Yellow done
  - roll 6  # Green rolls to build in round 21.
  - Green build S14-T14-U15-U16-V16-V17-V18
  - Green done
  - roll 3  # Blue rolls to build in round 21.
  - Blue build W26-V26-U26
  - Blue build Z30-Y31
  - Blue done
  - roll 1  # Red rolls to build in round 21.
  - Red build M8-L7
  - Red done
  - roll 2  # Green rolls to build in round 22.
  - Green build V18-V19-V20
  - Green done
  - roll 4  # Blue rolls to build in round 22.
  - Blue build Y31-Y32-Y33-Y34-Z34
  - Blue done
  - roll 3  # Red rolls to build in round 22.
  - Red build L7-K8-J8-I9
  - Red done
  - roll 5  # Yellow rolls to build in round 22.
  - Yellow build S33-S34
  - Yellow build H29-G30-G31
  - Yellow done
  - roll 1  # Blue rolls to build in round 23.
  - Blue build Y34-X34
  - Blue done
  - roll 4  # Red rolls to build in round 23.
  - Red build I9-H9-G9-F9-E9
  - Red done
  - roll 4  # Yellow rolls to build in round 23.
  - Yellow build S34-T34
  - Yellow build Z20-AA21
  - Yellow done
  - roll 1  # Green rolls to build in round 23.
  - Green build V20-V21
  - Green done
  - roll 6  # Red rolls to build in round 24.
  - Red build E9-D8-C8
  - Red build L26-L25-K25-J24-I24
  - Red done
  - roll 6  # Yellow rolls to build in round 24.
  - Yellow build T34-T35-U36-U37-U38
  - Yellow done
  - roll 6  # Green rolls to build in round 24.
  - Green build V21-U22-U23-T23-T24-T25
  - Green build V21-W22
  - Green done
  - roll 4  # Blue rolls to build in round 24.
  - Blue build U13-V13-V14-W15-X14
  - Blue done
  - roll 3  # Yellow rolls to build in round 25.
  - Yellow build U38-V38-W39
  - Yellow build H28-G28
  - Yellow done
  - roll 5  # Green rolls to build in round 25.
  - Green build W22-X22-Y23-Z23-Z24-Z25
  - Green done
  - roll 5  # Blue rolls to build in round 25.
  - Blue build X14-X13-Y13-Z12-AA13
  - Blue build Troon Tramroad
  - Blue build U15-V15
  - Blue done
  - roll 6  # Red rolls to build in round 25.
  - Red build I24-H23-G23-F23
  - Red build K30-L30
  - Red done
  - roll 1  # Green rolls to build in round 26.
  - Green build Z25-AA26
  - Green done
  - roll 6  # Blue rolls to build in round 26.
  - Blue build U15-V14
  - Blue build R19-Q19-P18
  - Blue build Z12-Z11
  - Blue done
  - roll 6  # Red rolls to build in round 26.
  - Red build F23-E23-E22
  - Red done
  - roll 5  # Yellow rolls to build in round 26.
  - Yellow build G28-F27-F26-E26-E25-E24
  - Yellow done
  - roll 6  # Blue rolls to build in round 27.
  - Blue build P18-O18-N18-M18-M19
  - Blue done
  - roll 5  # Red rolls to build in round 27.
  - Red build E22-D21-C21
  - Red build S16-T15-U16-V15
  - Red done
  - roll 5  # Yellow rolls to build in round 27.
  - Yellow build G31-F31-F32-E33-D33-C34
  - Yellow done
  - roll 5  # Green rolls to build in round 27.
  - Green build AA26-AA27-AA28-AA29-AA30-AA31
  - Green done
  - roll 4  # Red rolls to build in round 28.
  - Red build V15-W16-X15
  - Red done
  - roll 4  # Yellow rolls to build in round 28.
  - Yellow build E24-D23
  - Yellow build F27-E28
  - Yellow done
  - roll 1  # Green rolls to build in round 28.
  - Green build I11-H11
  - Green done
  - roll 3  # Blue rolls to build in round 28.
  - Blue build M19-L19-K20-K21
  - Blue done
  - roll 5  # Yellow rolls to build in round 29.
  - Yellow build D23-D22-C22-C21
  - Yellow done
  - roll 6  # Green rolls to build in round 29.
  - Green build AA31-AA32-AA33-AA34-Z34
  - Green done
  - roll 1  # Blue rolls to build in round 29.
  - Blue build K21-K22
  - Blue done
  - roll 3  # Red rolls to build in round 29.
  - Red build X15-Y15-Z14-Z13
  - Red done
  - roll 6  # Green rolls to build in round 30.
  - Green build H11-G12-F12
  - Green build Rannoch Causeway
  - Green build B10-B9-C9-C8
  - Green build AA30-AB30
  - Green close
  - roll 6 2  # The dice pick the start of run 1.
  - roll 6 3  # The dice pick the destination of run 1.
  - Blue run U38-V37-W37-X36-Y36-Z35-Z34-Y34-Y33-Y32-Y31-Z30-Z29-Z28-Z27-Y27-Y26-X25-X24-W24-V23-V22-U22-U21-U20-U19-U18-U17-V17-W18-X18-X19-Y20-Z20
  - Red+Green run U38-V37-W37-X36-Y36-Z35-Z34-AA34-AA33-AA32-AA31-AA30-AA29-AA28-AA27-AA26-Z25-Z24-Z23-Y23-X22-W22-V21-V20-V19-V18-V17-W18-X18-X19-Y20-Z20
  - Yellow run U38-U37-U36-T35-T34-S34-S33-S32-T31-T30-T29-T28-T27-T26-T25-S25-S24-S23-S22-S21-R20-R19-R18-S18-T17-U17-V17-W18-X18-X19-Y20-Z20
  - roll 1  # Blue rolls for the train in run 1.
  - roll 2  # Red rolls for the train in run 1.
  - roll 1  # Yellow rolls for the train in run 1.
  - roll 4  # Blue rolls for the train in run 1.
  - roll 5  # Red rolls for the train in run 1.
  - roll 3  # Yellow rolls for the train in run 1.
  - roll 3  # Blue rolls for the train in run 1.
  - roll 1  # Red rolls for the train in run 1.
  - roll 2  # Yellow rolls for the train in run 1.
  - roll 6  # Blue rolls for the train in run 1.
  - roll 1  # Red rolls for the train in run 1.
  - roll 5  # Yellow rolls for the train in run 1.
  - roll 3  # Blue rolls for the train in run 1.
  - roll 5  # Red rolls for the train in run 1.
  - roll 5  # Yellow rolls for the train in run 1.
  - roll 2  # Blue rolls for the train in run 1.
  - roll 4  # Red rolls for the train in run 1.
  - roll 4  # Yellow rolls for the train in run 1.
  - roll 5  # Blue rolls for the train in run 1.
  - roll 5  # Red rolls for the train in run 1.
  - roll 4  # Yellow rolls for the train in run 1.
  - roll 6  # Blue rolls for the train in run 1.
  - roll 3  # Red rolls for the train in run 1.
  - roll 5  # Yellow rolls for the train in run 1.
  - roll 1  # Blue rolls for the train in run 1.
  - roll 3  # Red rolls for the train in run 1.
  - roll 4  # Yellow rolls for the train in run 1.
  - roll 6  # Blue rolls for the train in run 1.
  - roll 2  # Red rolls for the train in run 1.
  - Blue build K22-K23-J23
  - Blue build Z11-Z10-Z9
  - Blue done
  - Red build Z13-AA13
  - Red build Troon Tramroad
  - Red build L30-M31
  - Red build H9-I10-I11
  - Red build T22-U22
  - Red done
  - Yellow done
  - roll 5 5  # The dice pick the start of run 2.
  - roll 1 2  # The dice pick the destination of run 2.
  - Red run AA13-Z13-Z14-Y15-X15-W16-V15-U16-T15-S16-S17-S18-S19-S20-S21-T21-T22-T23-S24-Q24-Q25-P25-O26-N26-M27-L27-K28-K29-J28-H28-G29-F29-E29-D29
  - Yellow+Blue run AA13-Z12-Y13-X13-X14-W15-V14-U15-U16-U17-T17-S18-R18-Q19-P19-P20-P21-P22-P23-P24-P25-P26-O27-N27-M28-M29-M30-L29-K29-J28-H28-G29-F29-E29-D29
