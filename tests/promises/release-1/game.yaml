format: dampfross-game/1
map:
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
    H16-I17, H17-H18, H17-I17, H17-I18, I16-I17, I16-J16, J15-J16, J15-K16, K15-K16, K15-L15,
    L14-L15, L14-M15, M14-M15]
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
rules:
  name: Dampfross for experts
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
    target: {2: 120, 3: 120, 4: 120, 5: 120, 6: 120}
    runs: 18
players:
  - {name: Red, bot: planner}
  - {name: Blue, bot: greedy}
  - {name: Green, bot: planner}
  - {name: Yellow, bot: random}
  - {name: Purple, bot: planner}
moves:
  - roll 1  # Red rolls to build in round 1.
  - Red build J13-I14
  - Red done
  - roll 6  # Blue rolls to build in round 1.
  - Blue build I4-J4-K5-L5-L6
  - Blue build I4-I3-J2
  - Blue done
  - roll 6  # Green rolls to build in round 1.
  - Green build J13-J14-I15-H14-H13-H12-H11
  - Green done
  - roll 6  # Yellow rolls to build in round 1.
  - Yellow build I4-J3
  - Yellow build J3-I3
  - Yellow build I4-H4
  - Yellow build I3-H2
  - Yellow build J3-J2
  - Yellow build I4-I5
  - Yellow done
  - roll 3  # Purple rolls to build in round 1.
  - Purple build J13-K13
  - Purple build J13-I14-H13
  - Purple done
  - roll 1  # Blue rolls to build in round 2.
  - Blue build J2-K2
  - Blue done
  - roll 2  # Green rolls to build in round 2.
  - Green build H11-H10-H9
  - Green done
  - roll 3  # Yellow rolls to build in round 2.
  - Yellow build H2-H3
  - Yellow build H3-I3
  - Yellow build J3-K4
  - Yellow done
  - roll 6  # Purple rolls to build in round 2.
  - Purple build H13-G14-F14
  - Purple buy Sundfähre
  - Purple build G14-G13-G12-G11-G10
  - Purple done
  - roll 1  # Red rolls to build in round 2.
  - Red build J13-K14
  - Red done
  - roll 6  # Green rolls to build in round 3.
  - Green build H9-H8-H7-G7-F6
  - Green build I15-I16-I17
  - Green done
  - roll 6  # Yellow rolls to build in round 3.
  - Yellow build I3-I4
  - Yellow build K4-J4
  - Yellow build H4-I5
  - Yellow build H3-G4
  - Yellow done
  - roll 2  # Purple rolls to build in round 3.
  - Purple build G10-H9-H8
  - Purple done
  - roll 4  # Red rolls to build in round 3.
  - Red build K14-K13-K12
  - Red done
  - roll 3  # Blue rolls to build in round 3.
  - Blue build K2-K1
  - Blue build I4-H3
  - Blue done
  - roll 5  # Yellow rolls to build in round 4.
  - Yellow build J3-J4
  - Yellow build H4-H3
  - Yellow build K4-K5
  - Yellow build K5-J5
  - Yellow build K5-K6
  - Yellow done
  - roll 6  # Purple rolls to build in round 4.
  - Purple build H8-H7-I7-I6-I5
  - Purple done
  - roll 2  # Red rolls to build in round 4.
  - Red build K12-J11-I11
  - Red done
  - roll 2  # Blue rolls to build in round 4.
  - Blue done
  - roll 5  # Green rolls to build in round 4.
  - Green build F6-F5-F4-F3-F2
  - Green build H14-G15
  - Green done
  - roll 5  # Purple rolls to build in round 5.
  - Purple build F14-F15-G16-H16-H17
  - Purple build C14-B14
  - Purple done
  - roll 2  # Red rolls to build in round 5.
  - Red build I11-H10
  - Red build K14-K15
  - Red done
  - roll 1  # Blue rolls to build in round 5.
  - Blue done
  - roll 2  # Green rolls to build in round 5.
  - Green build G15-F14
  - Green build H7-H6
  - Green done
  - roll 2  # Yellow rolls to build in round 5.
  - Yellow build I4-J4
  - Yellow build K5-J4
  - Yellow done
  - roll 5  # Red rolls to build in round 6.
  - Red build K12-L11
  - Red build K15-K16
  - Red build H10-G10
  - Red build I14-H14-G14
  - Red done
  - roll 1  # Blue rolls to build in round 6.
  - Blue done
  - roll 2  # Green rolls to build in round 6.
  - Green build F3-E4-D4
  - Green done
  - roll 6  # Yellow rolls to build in round 6.
  - Yellow build J5-J4
  - Yellow build J2-K2
  - Yellow build I5-H5
  - Yellow build K6-K7
  - Yellow done
  - roll 5  # Purple rolls to build in round 6.
  - Purple build B14-B15
  - Purple build I7-H6-G6-F6-E6
  - Purple done
  - roll 4  # Blue rolls to build in round 7.
  - Blue build H3-G3-F2
  - Blue done
  - roll 5  # Green rolls to build in round 7.
  - Green build H6-I6-J6-K6
  - Green done
  - roll 4  # Yellow rolls to build in round 7.
  - Yellow build I5-I6
  - Yellow build K6-L6
  - Yellow build L6-M6
  - Yellow build J2-K3
  - Yellow done
  - roll 6  # Purple rolls to build in round 7.
  - Purple build E6-D5-C5-C4
  - Purple build I5-I4
  - Purple build H17-H18
  - Purple build H9-I10
  - Purple done
  - roll 4 1  # The dice pick the start of run 1.
  - roll 3 4  # The dice pick the destination of run 1.
  - Red run H10-G10-H9 Purple:H9-H8-H7 H7-H6-I6-J6-K6-L6
  - Blue pass
  - Green run H10-H9-H8-H7-H6-I6-J6-K6-L6
  - Yellow run H10-H9 Purple:H9-H8-H7 H7-H6-I6-J6-K6-L6
  - Purple run H10-H9-H8-H7-I7-I6-J6-K6-L6
  - roll 6  # Red rolls for the train in run 1.
  - roll 5  # Green rolls for the train in run 1.
  - roll 6  # Yellow rolls for the train in run 1.
  - roll 4  # Purple rolls for the train in run 1.
  - roll 6  # Red rolls for the train in run 1.
  - roll 2  # Green rolls for the train in run 1.
  - roll 5  # Yellow rolls for the train in run 1.
  - roll 2  # Purple rolls for the train in run 1.
  - Red build G10-F9-E9-E8-E7-E6-E5-E4-E3-F2
  - Red buy Nordfähre
  - Red done
  - Green build D4-C4
  - Green build H11-I11-J10-K11-L11
  - Green build K6-L5-L4-K4
  - Green done
  - Yellow build K3-K4
  - Yellow done
  - Purple build I4-J3
  - Purple done
  - roll 4 5  # The dice pick the start of run 2.
  - roll 3 3  # The dice pick the destination of run 2.
  - Blue pass
  - Green+Yellow run B15-B14-C14-F14-G15-H14-H13-H12-H11-H10-H9-H8-H7-H6-I6-I5-I4-J3-J2-K2-K1
  - Purple run B15-B14-C14-F14-G14-G13-G12-G11-G10-H9-H8-H7-I7-I6-I5-I4-J3-J2 Yellow:J2-K2 K2-K1
  - Red pass
  - roll 4  # Green rolls for the train in run 2.
  - roll 4  # Purple rolls for the train in run 2.
  - roll 3  # Green rolls for the train in run 2.
  - roll 6  # Purple rolls for the train in run 2.
  - roll 3  # Green rolls for the train in run 2.
  - roll 1  # Purple rolls for the train in run 2.
  - roll 1  # Green rolls for the train in run 2.
  - roll 3  # Purple rolls for the train in run 2.
  - roll 6  # Green rolls for the train in run 2.
  - roll 3  # Purple rolls for the train in run 2.
  - roll 3  # Green rolls for the train in run 2.
  - roll 3  # Purple rolls for the train in run 2.
  - roll 6  # Green rolls for the train in run 2.
  - roll 5  # Purple rolls for the train in run 2.
  - Blue build F2-E2-D2
  - Blue done
  - Green build K4-K3-L2-L1
  - Green done
  - Yellow build K7-K8
  - Yellow build J4-I5
  - Yellow build L6-M7
  - Yellow done
  - Purple build I5-J5-J6-K7-L6
  - Purple build K13-L12-L11
  - Purple build J3-K3-K2-L1-K1
  - Purple done
  - roll 5 1  # The dice pick the start of run 3.
  - roll 6  # The dice pick a row of the table for run 3.
  - Green run F14-G15-H14-H13-H12-H11-H10-H9-H8-H7-G7-F6-F5-F4-F3-F2
  - Yellow run F14-G14-H13-H12-H11-H10-H9 Purple:H9-H8-H7 H7-H6-I6-I5-H4-H3-G3-F2
  - Purple run F14-G14-G13-G12-G11-G10-H9-H8-H7-G7-F6-E6-D5-C5-C4
  - Red run F14-G14-G13-G12-G11-G10-F9-E9-E8-E7-E6-E5-E4-E3-F2
  - Blue pass
  - roll 1  # Green rolls for the train in run 3.
  - roll 3  # Yellow rolls for the train in run 3.
  - roll 6  # Purple rolls for the train in run 3.
  - roll 6  # Red rolls for the train in run 3.
  - roll 5  # Green rolls for the train in run 3.
  - roll 5  # Yellow rolls for the train in run 3.
  - roll 6  # Purple rolls for the train in run 3.
  - roll 1  # Red rolls for the train in run 3.
  - roll 1  # Green rolls for the train in run 3.
  - roll 4  # Yellow rolls for the train in run 3.
  - roll 4  # Purple rolls for the train in run 3.
  - roll 3  # Red rolls for the train in run 3.
  - roll 1  # Green rolls for the train in run 3.
  - roll 6  # Yellow rolls for the train in run 3.
  - roll 3  # Red rolls for the train in run 3.
  - Green build I16-H16-G17-H17
  - Green build K6-L6
  - Green done
  - Yellow build M7-M6
  - Yellow build L6-L7
  - Yellow build I4-H3
  - Yellow done
  - Purple done
  - Blue build D2-C3-C4
  - Blue done
  - roll 2 4  # The dice pick the start of run 4.
  - roll 4 2  # The dice pick the destination of run 4.
  - Yellow pass
  - Purple run I4-I5-I6-I7-H7-H8-H9-H10
  - Red run Yellow:I4-I5-I6 I6-H6-H7 Green:H7-H8-H9 H9-G10-H10
  - Blue pass
  - Green run Yellow:I4-I5-I6 I6-H6-H7-H8-H9-H10
  - roll 6  # Purple rolls for the train in run 4.
  - roll 1  # Red rolls for the train in run 4.
  - roll 1  # Green rolls for the train in run 4.
  - roll 5  # Purple rolls for the train in run 4.
  - roll 3  # Red rolls for the train in run 4.
  - roll 4  # Green rolls for the train in run 4.
  - roll 1  # Red rolls for the train in run 4.
  - roll 3  # Green rolls for the train in run 4.
  - Yellow build K3-L3
  - Yellow build J5-K6
  - Yellow done
  - Purple done
  - Green done
  - roll 4 6  # The dice pick the start of run 5.
  - roll 6 1  # The dice pick the destination of run 5.
  - Purple run B15-B14-C14-F14-G14-H13-I14-J13
  - Red run B15-B14-C14-F14-G14-H14-I14-J13
  - Blue pass
  - Green run B15-B14-C14-F14-G15-H14-I15-J14-J13
  - Yellow pass
  - roll 6  # Purple rolls for the train in run 5.
  - roll 6  # Red rolls for the train in run 5.
  - roll 6  # Green rolls for the train in run 5.
  - roll 6  # Purple rolls for the train in run 5.
  - roll 4  # Red rolls for the train in run 5.
  - roll 2  # Green rolls for the train in run 5.
  - roll 3  # Red rolls for the train in run 5.
  - roll 3  # Green rolls for the train in run 5.
  - Purple done
  - Red build C13-C14-C15-B15
  - Red build E7-F6
  - Red build E3-D3-C4
  - Red build L11-L10
  - Red build E4-F4
  - Red done
  - roll 5 4  # The dice pick the start of run 6.
  - roll 3  # The dice pick a row of the table for run 6.
  - Red run H17-H16-I16-I15-J14-J13-K14-K15-K16
  - Blue pass
  - Green run H17-H16-I16-I15-J14-J13-K14-K15-K16
  - Yellow pass
  - Purple run H17-H16-I16-I15-J14-J13-K14-K15-K16
  - roll 3  # Red rolls for the train in run 6.
  - roll 6  # Green rolls for the train in run 6.
  - roll 1  # Purple rolls for the train in run 6.
  - roll 5  # Red rolls for the train in run 6.
  - roll 2  # Green rolls for the train in run 6.
  - roll 2  # Purple rolls for the train in run 6.
  - Red build L10-L9-L8-L7-L6
  - Red build H14-H15
  - Red done
  - Green done
  - Purple done
  - roll 1 5  # The dice pick the start of run 7.
  - roll 5 5  # The dice pick the destination of run 7.
  - Blue pass
  - Green run F2-F3-F4-F5-F6-G7-H7-H8-H9-H10-H11-H12-H13-H14-I15-I16-H16-H17
  - Yellow run F2-G3-H3-I4-I5-I6-I7-H7 Green:H7-H8-H9 H9-H10-H11-H12-H13-H14-I15-I16-H16-H17
  - Purple run F2-G3-H3 Yellow:H3-I4 I4-I5-I6-I7-H7-H8-H9-G10-G11-G12-G13-G14-F14-F15-G16-H16-H17
  - Red pass
  - roll 3  # Green rolls for the train in run 7.
  - roll 4  # Yellow rolls for the train in run 7.
  - roll 4  # Purple rolls for the train in run 7.
  - roll 1  # Green rolls for the train in run 7.
  - roll 2  # Yellow rolls for the train in run 7.
  - roll 5  # Purple rolls for the train in run 7.
  - roll 5  # Green rolls for the train in run 7.
  - roll 2  # Yellow rolls for the train in run 7.
  - roll 2  # Purple rolls for the train in run 7.
  - roll 4  # Green rolls for the train in run 7.
  - roll 6  # Yellow rolls for the train in run 7.
  - roll 2  # Purple rolls for the train in run 7.
  - roll 3  # Green rolls for the train in run 7.
  - roll 4  # Yellow rolls for the train in run 7.
  - roll 3  # Purple rolls for the train in run 7.
  - roll 1  # Green rolls for the train in run 7.
  - roll 1  # Purple rolls for the train in run 7.
  - Blue build G3-G4-G5
  - Blue done
  - Green done
  - Yellow done
  - Purple done
  - roll 2 3  # The dice pick the start of run 8.
  - roll 6 4  # The dice pick the destination of run 8.
  - Green run F6-G7-H7-H8-H9-H10-I11-J10-K11-L11
  - Yellow pass
  - Purple run F6-G7-H7-H8-H9-H10-I11-J11-K12-L11
  - Red run F6-E7-E8-E9-F9-G10-H10-I11-J11-K12-L11
  - Blue pass
  - roll 1  # Green rolls for the train in run 8.
  - roll 2  # Purple rolls for the train in run 8.
  - roll 2  # Red rolls for the train in run 8.
  - roll 1  # Green rolls for the train in run 8.
  - roll 6  # Purple rolls for the train in run 8.
  - roll 3  # Red rolls for the train in run 8.
  - roll 6  # Green rolls for the train in run 8.
  - roll 5  # Purple rolls for the train in run 8.
  - roll 1  # Red rolls for the train in run 8.
  - roll 1  # Green rolls for the train in run 8.
  - roll 5  # Red rolls for the train in run 8.
  - Green done
  - Purple done
  - Red build H15-H16-H17
  - Red done
  - roll 1 6  # The dice pick the start of run 9.
  - roll 3  # The dice pick a row of the table for run 9.
  - Yellow pass
  - Purple+Blue run F2-G3-H3-I4-I5-I6-I7-H7-H8-H9-G10-G11-G12-G13-G14-F14-F15-G16-H16-H17-H18
  - Red run F2-E3-E4-E5-E6-E7-E8-E9-F9-G10-H10-I11-J11-K12-K13-K14-K15-K16
  - Green run F2-F3-F4-F5-F6-G7-H7-H8-H9-H10-H11-H12-H13-H14-I15-I16-I17
  - roll 2  # Purple rolls for the train in run 9.
  - roll 5  # Red rolls for the train in run 9.
  - roll 3  # Green rolls for the train in run 9.
  - roll 2  # Purple rolls for the train in run 9.
  - roll 3  # Red rolls for the train in run 9.
  - roll 3  # Green rolls for the train in run 9.
  - roll 1  # Purple rolls for the train in run 9.
  - roll 5  # Red rolls for the train in run 9.
  - roll 5  # Green rolls for the train in run 9.
  - roll 2  # Purple rolls for the train in run 9.
  - roll 4  # Red rolls for the train in run 9.
  - roll 5  # Green rolls for the train in run 9.
  - roll 4  # Purple rolls for the train in run 9.
  - roll 3  # Red rolls for the train in run 9.
  - Red done
  - Green done
  - roll 5 3  # The dice pick the start of run 10.
  - roll 6 5  # The dice pick the destination of run 10.
  - Purple run F14-G14-H13-I14-J13-K13-L12-L11
  - Red run F14-G14-H14-I14-J13-K13-K12-L11
  - Blue pass
  - Green run F14-G15-H14-H13-H12-H11-I11-J10-K11-L11
  - Yellow pass
  - roll 5  # Purple rolls for the train in run 10.
  - roll 4  # Red rolls for the train in run 10.
  - roll 6  # Green rolls for the train in run 10.
  - roll 1  # Purple rolls for the train in run 10.
  - roll 3  # Red rolls for the train in run 10.
  - roll 6  # Green rolls for the train in run 10.
  - Purple done
  - Red done
  - Green done
  - roll 5 2  # The dice pick the start of run 11.
  - roll 2 6  # The dice pick the destination of run 11.
  - Red+Yellow run F14-G14-H14-I14-J13-K14-K13-K12-L11-L10-L9-L8-L7-L6-K6-J5-J4-I4
  - Blue pass
  - Green run F14-G15-H14-H13-H12-H11-H10-H9-H8-H7-H6-I6 Yellow:I6-I5-I4
  - Purple run F14-G14-G13-G12-G11-G10-H9-H8-H7-I7-I6-I5-I4
  - roll 4  # Red rolls for the train in run 11.
  - roll 2  # Green rolls for the train in run 11.
  - roll 4  # Purple rolls for the train in run 11.
  - roll 1  # Red rolls for the train in run 11.
  - roll 3  # Green rolls for the train in run 11.
  - roll 6  # Purple rolls for the train in run 11.
  - roll 5  # Red rolls for the train in run 11.
  - roll 2  # Green rolls for the train in run 11.
  - roll 3  # Purple rolls for the train in run 11.
  - roll 4  # Red rolls for the train in run 11.
  - roll 4  # Green rolls for the train in run 11.
  - roll 4  # Red rolls for the train in run 11.
  - roll 5  # Green rolls for the train in run 11.
  - Green done
  - Yellow done
  - Purple done
  - roll 2 5  # The dice pick the start of run 12.
  - roll 3  # The dice pick a row of the table for run 12.
  - Blue pass
  - Green run Yellow:I4-I5-I6 I6-H6-H7-H8-H9-H10-H11-H12-H13-H14-I15-I16-I17
  - Yellow pass
  - Purple run I4-I5-I6-I7-H7-H8-H9-G10-G11-G12-G13-G14-F14-F15-G16-H16-H17-H18
  - Red run Yellow:I4-J4 J4-J5-K6 Yellow:K6-L6 L6-L7-L8-L9-L10-L11-K12-K13-K14-K15-K16
  - roll 3  # Green rolls for the train in run 12.
  - roll 2  # Purple rolls for the train in run 12.
  - roll 2  # Red rolls for the train in run 12.
  - roll 1  # Green rolls for the train in run 12.
  - roll 3  # Purple rolls for the train in run 12.
  - roll 3  # Red rolls for the train in run 12.
  - roll 6  # Green rolls for the train in run 12.
  - roll 5  # Purple rolls for the train in run 12.
  - roll 2  # Red rolls for the train in run 12.
  - roll 3  # Green rolls for the train in run 12.
  - roll 3  # Purple rolls for the train in run 12.
  - roll 3  # Red rolls for the train in run 12.
  - roll 6  # Green rolls for the train in run 12.
  - roll 6  # Purple rolls for the train in run 12.
  - roll 2  # Red rolls for the train in run 12.
  - Green done
  - Yellow build L3-L2
  - Yellow done
  - Purple done
  - roll 6 2  # The dice pick the start of run 13.
  - roll 2 2  # The dice pick the destination of run 13.
  - Green run Red:J13-I14 I14-H13-H12-H11-H10-H9-H8-H7-G7-F6
  - Yellow pass
  - Purple run J13-I14-H13-H12-H11-H10-H9-H8-H7-G7-F6
  - Red run J13-K14-K13-K12-J11-I11-H10-G10-F9-E9-E8-E7-F6
  - Blue pass
  - roll 1  # Green rolls for the train in run 13.
  - roll 4  # Purple rolls for the train in run 13.
  - roll 6  # Red rolls for the train in run 13.
  - roll 4  # Green rolls for the train in run 13.
  - roll 3  # Purple rolls for the train in run 13.
  - roll 6  # Red rolls for the train in run 13.
  - roll 2  # Green rolls for the train in run 13.
  - roll 3  # Purple rolls for the train in run 13.
  - roll 4  # Red rolls for the train in run 13.
  - Green done
  - Purple done
  - Red done
  - roll 6 6  # The dice pick the start of run 14.
  - roll 1 2  # The dice pick the destination of run 14.
  - Yellow pass
  - Purple run L11-K11-J10-I11-H10-H9-H8-H7-G7-F6-E6-D5-C5-C4
  - Red run L11-K12-J11-I11-H10-G10-F9-E9-E8-E7-E6-D5-C5-C4
  - Blue pass
  - Green run L11-K11-J10-I11-H11-H10-H9-H8-H7-G7-F6-F5-F4-E4-D4-C4
  - roll 5  # Purple rolls for the train in run 14.
  - roll 2  # Red rolls for the train in run 14.
  - roll 6  # Green rolls for the train in run 14.
  - roll 4  # Purple rolls for the train in run 14.
  - roll 6  # Red rolls for the train in run 14.
  - roll 6  # Green rolls for the train in run 14.
  - roll 5  # Purple rolls for the train in run 14.
  - roll 5  # Red rolls for the train in run 14.
  - roll 5  # Green rolls for the train in run 14.
  - Purple done
  - Red done
  - Green done
  - roll 6 3  # The dice pick the start of run 15.
  - roll 1  # The dice pick a row of the table for run 15.
  - Purple run J13-I14-H14-H15-H16-H17-H18
  - Red run J13-I14-H14-H15-H16-H17-H18
  - Blue pass
  - Green run J13-J14-I15-I16-H16 Red:H16-H17 H17-H18
  - Yellow pass
  - roll 5  # Purple rolls for the train in run 15.
  - roll 1  # Red rolls for the train in run 15.
  - roll 5  # Green rolls for the train in run 15.
  - roll 5  # Purple rolls for the train in run 15.
  - roll 5  # Red rolls for the train in run 15.
  - roll 3  # Green rolls for the train in run 15.
  - Purple done
  - Red done
  - Green done
  - roll 3 1  # The dice pick the start of run 16.
  - roll 1 4  # The dice pick the destination of run 16.
  - Red pass
  - Blue run K1-K2-J2-I3-H3-G3-F2
  - Green pass
  - Yellow run K1-K2-J2-I3-H3-G3-F2
  - Purple run K1-K2-K3-J3-I4 Yellow:I4-H3 H3-G3-F2
  - roll 5  # Blue rolls for the train in run 16.
  - roll 4  # Yellow rolls for the train in run 16.
  - roll 4  # Purple rolls for the train in run 16.
  - roll 5  # Blue rolls for the train in run 16.
  - roll 3  # Yellow rolls for the train in run 16.
  - roll 6  # Purple rolls for the train in run 16.
  - Blue build G5-G6-F6
  - Blue done
  - Yellow done
  - Purple done
  - roll 3 5  # The dice pick the start of run 17.
  - roll 1 3  # The dice pick the destination of run 17.
  - Blue run L6-L5-K5-J4-I4-H3-G3-F2-E2-D2-C3-C4
  - Green run L6-K6-J6-I6-H6-H7-G7-F6-F5-F4-F3-E4-D4-C4
  - Yellow pass
  - Purple run L6-K7-J6-I6-H6-G6-F6-E6-D5-C5-C4
  - Red run Yellow:L6-K6 K6-J5-I5-H4-H3-G3-F2-E3-D3-C4
  - roll 4  # Blue rolls for the train in run 17.
  - roll 3  # Green rolls for the train in run 17.
  - roll 6  # Purple rolls for the train in run 17.
  - roll 4  # Red rolls for the train in run 17.
  - roll 6  # Blue rolls for the train in run 17.
  - roll 4  # Green rolls for the train in run 17.
  - roll 6  # Purple rolls for the train in run 17.
  - roll 5  # Red rolls for the train in run 17.
  - roll 5  # Blue rolls for the train in run 17.
  - roll 2  # Green rolls for the train in run 17.
  - roll 1  # Red rolls for the train in run 17.
  - Blue done
  - Green done
  - Yellow build K4-L3
  - Yellow done
  - Purple done
  - roll 3 2  # The dice pick the start of run 18.
  - roll 6  # The dice pick a row of the table for run 18.
  - Green pass
  - Yellow run K1-K2-J2-J3-I4-H3-G3-F2
  - Purple run K1-K2-K3-J3-I4 Yellow:I4-H3 H3-G3-F2
  - Red pass
  - Blue run K1-K2-J2-I3-I4-H3-G3-F2
  - roll 5  # Yellow rolls for the train in run 18.
  - roll 6  # Purple rolls for the train in run 18.
  - roll 2  # Blue rolls for the train in run 18.
  - roll 2  # Yellow rolls for the train in run 18.
  - roll 3  # Purple rolls for the train in run 18.
  - roll 6  # Blue rolls for the train in run 18.
