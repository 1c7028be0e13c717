format: dampfross-map/1
name: USA-East, balanced
notes: "Drawn afresh from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data; about 48 km a hex. It is not a copy of the printed board."
layout: odd-r
terrain: |
  . . . . . . . . . . . o o o o o o o o o o o . . . . ^ . . ^ ^ o _ _ _ _ _ _ ^ ^ .
   . . . . . . . . . . o o o o . . o o o o o o . . . . ^ . . . o _ _ _ _ _ ^ ^ ^ . .
  . . . . . . . . . o o o o o . . . o o o o o o . . . . . . . o . ^ ^ ^ ^ ^ ^ ^ . .
   . . . . . . . . . . o o . . . . . o o o . o . . . . . . o o ^ ^ ^ o ^ . ^ ^ . . ~
  . . . . . . . . . . o o . . . . . o o o . . . . . . . . o . ^ ^ ^ o ^ ^ ^ ^ . . ~
   . . . . . . . . . o o o . . . . o o o o . . . . . o o o o ^ ^ ^ ^ ^ ^ ^ . ^ . ~ ~
  . . . . . . . . . . o o . . . . . . o o . . . . o o o o o . ^ ^ ^ . ^ ^ ^ . . ~ ~
   . . . . . . . . . o o o . . . . . . o . . . . . . . . . . . . . ^ . ^ ^ ^ . ~ ~ ~
  . . . . . . . . . o o o . . . . . . . . . . . o o . . ^ . ^ . ^ . . ^ . ^ . ~ ~ ~
   . . . . . . . . . o o o . . . . . . . o o o o o . ^ ^ ^ ^ . . ^ . . ^ . . . ~ ~ ~
  . . . . . . . . . . o o . . . . . o o o o o o . . . ^ . . . ^ ^ ^ . ^ . . . . . ~
   . . . . . . . . . . . . . . . . . o o o . . . . ^ . ^ ^ ^ . ^ ^ . . . . . ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ . . ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ ^ . ^ . ^ . . . . ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ . . . . . . ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . . . . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ . ^ . . . ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . ^ . . . . . . . . . . . . . . . . . . ^ ^ ^ . ^ . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . ^ ^ . . . . . . . . . . . . . ^ . ^ ^ ^ ^ . ^ . . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . ^ ^ . . . . . . . . . . . . ^ ^ ^ ^ ^ . ^ . ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . ^ . . . . . . . . . . . . . ^ ^ ^ ^ ^ ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . ^ ^ ^ ^ ^ . . ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . ^ ^ . . . . . ^ ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ^ ^ . . . . . . . . . . . ^ ^ . . . ^ ^ ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . ^ ^ . ^ ^ ^ ^ ^ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . ^ . . ^ ^ ^ ^ . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . ^ ^ ^ ^ . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . ^ ^ . ^ ^ ^ . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . ^ . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . ^ ^ . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . ^ . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . o . ~ ~ ~ ~ ~ ~ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . o . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
cities:
  - {name: Milwaukee, at: H9, numbers: [11]}
  - {name: Chicago, at: K10, numbers: [12, 13]}
  - {name: St. Louis, at: T5, numbers: [14]}
  - {name: Nashville, at: AA11, numbers: [15]}
  - {name: Memphis, at: AC5, numbers: [16]}
  - {name: Detroit, at: J18, numbers: [21]}
  - {name: Cleveland, at: M20, numbers: [22]}
  - {name: Buffalo, at: H25, numbers: [23]}
  - {name: Pittsburgh, at: P23, numbers: [24]}
  - {name: Cincinnati, at: S16, numbers: [25]}
  - {name: Indianapolis, at: Q13, numbers: [26]}
  - {name: Boston, at: I38, numbers: [31], start: true, start_bonus: 9}
  - {name: Hartford, at: K35, numbers: [32]}
  - {name: New York, at: N34, numbers: [33, 34], start: true, start_bonus: 1}
  - {name: Philadelphia, at: Q32, numbers: [35], start: true, start_bonus: 5}
  - {name: Baltimore, at: R29, numbers: [36], start: true, start_bonus: 3}
  - {name: Washington, at: T28, numbers: [41]}
  - {name: Norfolk, at: Y31, numbers: [42], start: true, start_bonus: 17}
  - {name: Raleigh, at: AB26, numbers: [43]}
  - {name: Charlotte, at: AC22, numbers: [44]}
  - {name: Columbia, at: AF21, numbers: [45]}
  - {name: Charleston, at: AJ23, numbers: [46], start: true, start_bonus: 8}
  - {name: Knoxville, at: AA16, numbers: [51]}
  - {name: Atlanta, at: AG15, numbers: [52]}
  - {name: Birmingham, at: AH10, numbers: [53]}
  - {name: New Orleans, at: AQ4, numbers: [54], start: true, start_bonus: 15}
  - {name: Mobile, at: AO7, numbers: [55], start: true}
  - {name: Tallahassee, at: AP15, numbers: [56]}
  - {name: Savannah, at: AL21, numbers: [61], start: true, start_bonus: 8}
  - {name: Jacksonville, at: AP20, numbers: [62], start: true, start_bonus: 6}
  - {name: Orlando, at: AU21, numbers: [63]}
  - {name: Tampa, at: AW19, numbers: [64], start: true, start_bonus: 12}
  - {name: Palm Beach, at: AZ23, numbers: [65]}
  - {name: Miami, at: BB23, numbers: [66], start: true, start_bonus: 10}
  - {name: Peoria, at: N6}
  - {name: Albany, at: I34}
rivers:
  - name: Alabama
    sides: [
      AE14-AF13, AE13-AF13, AF12-AF13, AF12-AG13, AF12-AG12, AF11-AG12, AG11-AG12, AG11-AH11,
      AH10-AH11, AH11-AI11, AI11-AI12, AI11-AJ11, AJ10-AJ11, AJ10-AK11, AJ10-AK10, AJ9-AK10,
      AK9-AK10, AK9-AL9, AL8-AL9, AL8-AM9, AM8-AM9, AM8-AN8, AN7-AN8, AN7-AO8, AO7-AO8]
  - name: Chattahoochee
    sides: [
      AE16-AE17, AE16-AF16, AF15-AF16, AF15-AG16, AF15-AG15, AF14-AG15, AG14-AG15, AG14-AH14,
      AH13-AH14, AH13-AI14, AI13-AI14, AI14-AJ13, AJ13-AJ14, AJ14-AK14, AK14-AK15, AK14-AL14,
      AL13-AL14, AL13-AM14, AM13-AM14, AM14-AN13, AN13-AN14, AN14-AO14, AO14-AO15, AO14-AP14,
      AP13-AP14, AP13-AQ14, AQ13-AQ14]
  - name: Savannah
    sides: [
      AE18-AF18, AF17-AF18, AF18-AG18, AF18-AG19, AF19-AG19, AG19-AG20, AG20-AH19, AH19-AH20,
      AH20-AI20, AI20-AI21, AI21-AJ20, AJ20-AJ21, AJ21-AK21, AK21-AK22, AK22-AL21]
  - name: Connecticut
    sides: [
      B37-C37, C37-C38, C37-D37, D36-D37, D36-E37, E36-E37, E36-F36, F35-F36, F36-G36, G36-G37,
      G36-H36, H35-H36, H35-I36, I35-I36, I36-J35, J35-J36, J36-K36, K36-K37, K37-L36, L36-L37]
  - name: Pearl
    sides: [
      AH6-AI6, AH5-AI6, AI5-AI6, AI5-AJ5, AI5-AJ4, AI4-AJ4, AJ3-AJ4, AJ3-AK4, AK3-AK4, AK4-AL3,
      AL3-AL4, AL4-AM4, AM4-AM5, AM4-AN4, AN3-AN4, AN4-AO4, AO4-AO5, AO5-AP4]
  - name: Roanoke
    sides: [
      X22-X23, W23-X23, W24-X23, X23-X24, X24-Y24, X24-Y25, X25-Y25, X25-Y26, X26-Y26, Y26-Y27,
      Y27-Z26, Y27-Z27, Y28-Z27, Z27-Z28, Z28-AA28, AA28-AA29, AA29-AB28, AA29-AB29]
  - name: Mississippi
    sides: [
      A2-A3, A2-B2, B1-B2, B2-C2, C2-C3, C3-D2, D2-D3, D3-E3, D3-E4, D4-E4, E4-E5, E5-F4, F4-F5,
      F4-G5, G4-G5, G5-H4, H4-H5, H5-I5, I5-I6, I6-J5, J5-J6, J5-K6, J5-K5, J4-K5, K4-K5, K4-L4,
      L3-L4, L3-M4, M3-M4, M4-N3, N3-N4, N3-O4, O3-O4, O3-P3, P2-P3, P3-Q3, Q3-Q4, Q4-R3, R3-R4,
      R4-S4, R4-S5, R5-S5, S5-S6, S6-T5, T5-T6, T5-U6, U5-U6, U6-V5, V5-V6, V6-W6, W6-W7, W7-X6,
      X6-X7, X6-Y7, Y6-Y7, Y6-Z6, Z5-Z6, Z5-AA6, AA5-AA6, AA5-AB5, AB4-AB5, AB4-AC5, AC4-AC5,
      AC4-AD4, AD3-AD4, AD3-AE4, AE3-AE4, AE3-AF3, AF2-AF3, AF2-AG3, AG2-AG3, AG2-AH2, AH1-AH2,
      AH2-AI2, AI2-AI3, AI2-AJ2, AJ1-AJ2, AJ1-AK2, AK1-AK2, AK1-AL1, AL1-AM1, AM1-AM2, AM1-AN1,
      AN1-AO1, AO1-AO2, AO2-AP1, AP1-AP2, AP2-AQ2, AQ2-AQ3, AQ3-AR2, AQ3-AR3, AQ4-AR3, AR3-AR4]
  - name: Missouri
    sides: [R1-S1, S1-S2, S2-T1, S2-T2, S2-S3, R2-S3, R3-S3, S3-S4, S4-T3, S4-T4, S5-T4, S5-T5]
  - name: Illinois
    sides: [
      L8-M9, L8-M8, L7-M8, M7-M8, M7-N7, N6-N7, N6-O7, N6-O6, N5-O6, O5-O6, O5-P5, P4-P5, P4-Q5,
      Q4-Q5, Q4-R4]
  - name: Ohio
    sides: [
      K25-L24, K24-L24, L23-L24, L23-M24, M23-M24, M23-N23, N22-N23, N23-O23, O23-O24, O23-P23,
      P22-P23, P22-Q23, Q22-Q23, Q22-R22, Q22-R21, Q21-R21, R20-R21, R20-S21, S20-S21, S20-T20,
      T19-T20, T19-U20, T19-U19, T18-T19, S19-T18, S18-T18, S18-T17, S17-T17, S17-T16, S16-T16,
      S16-T15, S15-T15, S15-T14, S14-T14, T13-T14, T13-U14, T13-U13, T12-U13, U12-U13, U12-V12,
      U12-V11, U11-V11, U11-V10, U10-V10, V9-V10, V9-W10, V9-W9, V8-W9, W8-W9, W8-X8, W8-X7, W7-X7]
  - name: Tennessee
    sides: [
      Y19-Z18, Y18-Z18, Z17-Z18, Z17-AA18, Z17-AA17, Z16-AA17, AA16-AA17, AA16-AB16, AA16-AB15,
      AA15-AB15, AB14-AB15, AB14-AC15, AB14-AC14, AB13-AC14, AC13-AC14, AC13-AD13, AD12-AD13,
      AD12-AE13, AD12-AE12, AD11-AE12, AD11-AE11, AD10-AE11, AD10-AE10, AD9-AD10, AC10-AD9, AC9-AD9,
      AC9-AD8, AC8-AC9, AB8-AC9, AB8-AB9, AA9-AB8, AA8-AA9, Z8-AA9, Z8-Z9, Y9-Z8, Y8-Y9, X8-Y8,
      X7-X8]
  - name: Cumberland
    sides: [
      X15-Y16, X15-Y15, X14-Y15, Y14-Y15, Y14-Z14, Y14-Z13, Y13-Z13, Z12-Z13, Z12-AA13, Z12-AA12,
      Z11-AA12, Z11-AA11, Z10-AA11, Z10-AA10, Z9-Z10, Y10-Z9, Y9-Z9]
  - name: Wabash
    sides: [
      N13-O14, N13-O13, N12-O13, N12-O12, N11-O12, N11-O11, N10-O11, O10-O11, O10-P10, P9-P10,
      P10-Q10, Q10-Q11, Q10-R10, R9-R10, R9-S10, S9-S10, S10-T9, T9-T10, T9-U10, U9-U10, U9-V9,
      V8-V9]
  - name: Hudson
    sides: [
      F32-F33, F33-G33, F33-G34, F34-G34, G34-G35, G34-H34, H33-H34, H33-I34, I33-I34, I34-J33,
      J33-J34, J33-K34, K33-K34, K34-L33, L33-L34, L33-M34, M33-M34, M34-N33, N33-N34]
  - name: Delaware
    sides: [
      K31-K32, K32-L31, L31-L32, L32-M32, M32-M33, M32-N32, N31-N32, N32-O32, O32-O33, O32-P32,
      P31-P32, P32-Q32, Q32-Q33]
  - name: Susquehanna
    sides: [
      I31-J31, I31-J30, I30-J30, J29-J30, J29-K30, K29-K30, K30-L29, L29-L30, L30-M30, M30-M31,
      M30-N30, M30-N29, M29-N29, N28-N29, N28-O29, O28-O29, O29-P28, P28-P29, P29-Q29, P29-Q30,
      P30-Q30, Q30-Q31, Q31-R30, R30-R31, R30-S31]
  - name: Potomac
    sides: [
      R25-S25, R25-S26, R25-R26, Q26-R26, Q27-R26, R26-R27, R27-S27, S27-S28, S28-T27, T27-T28,
      T28-U28, T28-U29, T29-U29]
  - {name: Niagara, sides: [H24-H25]}
  - {name: St. Clair, sides: [I19-I20, I19-J19, J18-J19]}
borders: [H24-H25, I19-I20, I19-J19, J18-J19]
countries:
  - {name: Canada, at: [E25]}
labels:
  - {text: Atlantic Ocean, at: AL33}
  - {text: Gulf of Mexico, at: AX9}
  - {text: "Lake\nMichigan", at: F11}
  - {text: "Lake\nHuron", at: D19}
  - {text: Lake Erie, at: K21}
  - {text: Lake Ontario, at: F27}
  - {text: Adirondacks, at: E32}
  - {text: Alleghenies, at: S25}
  - {text: Appalachians, at: X21}
  - {text: Great Smokies, at: AC18}
  - {text: Ozarks, at: W3}
projection: {latitude: 35711, longitude: -81418, hex_metres: 48217, x: 2045, y: 2394}
special_runs:
  every: 4
  table:
    - {roll: [1], name: Canada, to: [Detroit, Buffalo, Albany, Canada]}
    - {roll: [2], name: Great Lakes, to: [Chicago, Cleveland, Buffalo]}
    - {roll: [3], name: Atlantic port, to: [Boston, New York, Philadelphia, Baltimore, Norfolk, Charleston, Savannah, Jacksonville, Miami]}
    - {roll: [4], name: Gulf port, to: [New Orleans, Mobile, Tampa]}
    - {roll: [5, 6], name: The West, to: [Chicago, Peoria, St. Louis, Memphis, New Orleans]}
