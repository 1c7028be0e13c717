format: dampfross-map/1
name: Polska
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . .
   . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . .
  ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ~ ~ ~ ~ o . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ ^ . ~ ~ ~ o . . . . . . . . . . . . . . . . . .
  . . ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ . . . . . . . . . . . . . . . . . . . . . .
   . . ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  ^ . ^ ^ ^ . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ^ ^ . ^ . ^ ^ . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  ^ ^ ^ . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . ^ . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ^ . . . . . . . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . ^ ^ . . . . . . . ^ ^ ^ ^ ^ . . . . . . ^ . . . . . . . . . . . . . . . . . .
   . . . ^ ^ . . . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . .
  ^ ^ . . . ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . .
   ^ . . ^ . . ^ ^ ^ ^ ^ ^ . ^ ^ . . . ^ ^ ^ ^ ^ ^ ^ . . . . . . ^ . . . . . . . .
  . . . . ^ . . . . ^ . ^ . . ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ . . ^ ^ . . . . . .
   . . . . ^ ^ . . ^ ^ ^ ^ . . ^ ^ ^ ^ ^ ^ . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . .
  ^ . . . . . . ^ . ^ ^ ^ . . ^ ^ ^ ^ . ^ . ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ . . . .
   ^ . . . ^ . . ^ ^ . . . ^ . ^ ^ . ^ ^ ^ . ^ ^ ^ ^ ^ ^ . . ^ ^ ^ ^ . ^ ^ ^ . . .
  ^ ^ ^ . . . . ^ ^ . . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ . ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ .
   ^ ^ ^ ^ . ^ ^ ^ . . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
  ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ . . . ^ ^ ^ ^ ^ ^ ^ ^
cities:
  - {name: Gdańsk, at: G19, numbers: [11, 12], start: true}
  - {name: Elbląg, at: H21, numbers: [13]}
  - {name: Olsztyn, at: J24, numbers: [14]}
  - {name: Grudziądz, at: L19, numbers: [15]}
  - {name: Bydgoszcz, at: N16, numbers: [16]}
  - {name: Koszalin, at: G11, numbers: [21]}
  - {name: Szczecin, at: L5, numbers: [22]}
  - {name: Piła, at: N12, numbers: [23]}
  - {name: Gorzów Wielkopolski, at: P7, numbers: [24]}
  - {name: Poznań, at: S13, numbers: [25]}
  - {name: Zielona Góra, at: V7, numbers: [26]}
  - {name: Włocławek, at: R20, numbers: [31]}
  - {name: Warszawa, at: T26, numbers: [32, 33, 34, 35], start: true}
  - {name: Łódź, at: W22, numbers: [36]}
  - {name: Ełk, at: J30, numbers: [41]}
  - {name: Białystok, at: N33, numbers: [42]}
  - {name: Siedlce, at: T31, numbers: [43]}
  - {name: Radom, at: Y27, numbers: [44]}
  - {name: Lublin, at: Z32, numbers: [45]}
  - {name: Zamość, at: AC35, numbers: [46]}
  - {name: Kalisz, at: W17, numbers: [51]}
  - {name: Wrocław, at: AA13, numbers: [52, 53]}
  - {name: Jelenia Góra, at: AB8, numbers: [54]}
  - {name: Częstochowa, at: AC20, numbers: [55]}
  - {name: Opole, at: AD16, numbers: [56]}
  - {name: Kielce, at: AC26, numbers: [61]}
  - {name: Katowice, at: AG20, numbers: [62]}
  - {name: Kraków, at: AH23, numbers: [63, 64], start: true}
  - {name: Rzeszów, at: AH30, numbers: [65]}
  - {name: Nowy Sącz, at: AK26, numbers: [66]}
rivers:
  - name: Odra
    sides: [
      AJ15-AK15, AJ15-AK16, AJ16-AK16, AJ16-AK17, AJ16-AJ17, AI17-AJ17, AI17-AI18, AH17-AI17,
      AH16-AH17, AG17-AH17, AG17-AG18, AF17-AG17, AF16-AF17, AE17-AF16, AE16-AE17, AD16-AE16,
      AD15-AD16, AC16-AD15, AC15-AC16, AB15-AC15, AB14-AC15, AB14-AC14, AB13-AB14, AA14-AB13,
      AA13-AB13, AA13-AB12, AA12-AA13, Z12-AA12, Z11-AA12, Z11-AA11, Z10-Z11, Y11-Z11, Y11-Y12,
      X11-Y11, X10-X11, W11-X10, W10-X10, W10-X9, W9-W10, V9-W9, V8-V9, U9-V8, U8-U9, T8-U8, T7-U8,
      T7-U7, T6-U7, T6-U6, T5-U6, T5-U5, T4-T5, S5-T4, S4-S5, R4-S5, R4-R5, Q5-R4, Q4-Q5, P4-Q4,
      P3-P4, O4-P3, O3-O4, N3-O4, N3-N4, M4-N4, M4-M5, L4-M5, L4-L5, K5-L5, K5-K6, J5-K5, J4-J5,
      I5-J4]
  - name: Wisła
    sides: [
      AJ19-AK19, AJ18-AJ19, AI19-AJ19, AI19-AI20, AH19-AI20, AH20-AI20, AH20-AI21, AH21-AI21,
      AH21-AI22, AH22-AI22, AH22-AI23, AH23-AI23, AH23-AI24, AH23-AH24, AG24-AH24, AG25-AH24,
      AG25-AH25, AG25-AG26, AF25-AG26, AF26-AG26, AF26-AG27, AF27-AG27, AF27-AG28, AF27-AF28,
      AE28-AF28, AE28-AE29, AD28-AE29, AD28-AD29, AC29-AD29, AC29-AC30, AB29-AC30, AB29-AB30,
      AA30-AB29, AA29-AA30, Z29-AA30, Z29-Z30, Y30-Z29, Y29-Y30, X29-Y29, X28-X29, W29-X28, W28-W29,
      V28-W28, V27-V28, U28-V27, U27-U28, T27-U27, T26-T27, S27-T26, S26-T26, S26-T25, S25-S26,
      R25-S25, R24-S25, S24-S25, S24-T24, S24-T23, S23-S24, R23-S23, R22-S23, R22-S22, R21-R22,
      Q22-R21, Q21-R21, Q21-R20, Q20-R20, Q20-R19, Q19-Q20, P19-Q19, P18-P19, O19-P18, O18-P18,
      O18-P17, O17-O18, N17-O17, N16-N17, M17-N17, M17-M18, L17-M18, L18-M18, L18-M19, L18-L19,
      K19-L19, K19-K20, J19-K19, J18-J19, I19-J19, I19-I20, H19-I19, H18-H19, G19-H19, G19-G20]
  - name: Warta
    sides: [
      AE21-AE22, AD21-AE21, AD20-AD21, AC21-AD21, AC21-AC22, AB21-AC21, AB20-AB21, AA21-AB20,
      AA20-AB20, AA20-AB19, AA19-AA20, Z19-AA19, Z18-Z19, Y19-Z19, Y19-Y20, X19-Y19, X18-X19,
      W19-X18, W18-W19, V18-W19, V18-V19, U19-V18, U18-U19, T18-U18, T17-U18, T17-U17, T16-U17,
      T16-U16, T15-U16, T15-U15, T14-U15, T14-U14, T13-U14, T13-U13, T12-T13, S13-T12, S12-S13,
      R12-S13, R12-R13, Q13-R12, Q12-R12, Q12-R11, Q11-Q12, P11-Q11, P10-Q11, Q10-Q11, Q10-R10,
      Q10-R9, Q9-R9, Q9-R8, Q8-R8, Q8-R7, Q7-Q8, P7-Q7, P6-Q7, Q6-Q7, Q6-R6, Q6-R5, Q5-R5]
  - name: Bug
    sides: [
      AH39-AH40, AG40-AH39, AG39-AG40, AF39-AG39, AF38-AF39, AE39-AF38, AE38-AE39, AD38-AE38,
      AD37-AD38, AC38-AD37, AC37-AC38, AB37-AC37, AB36-AB37, AA37-AB36, AA36-AA37, Z36-AA36,
      Z35-Z36, Y36-Z36, Y36-Y37, X36-Y36, X35-X36, W36-X35, W35-W36, V35-W36, V35-V36, U36-V35,
      U35-U36, T35-U35, T34-T35, S35-T34, S34-T34, S34-T33, S33-S34, R33-S33, R32-S33, R32-S32,
      R31-R32, Q32-R31, Q31-R31, Q31-R30, Q30-R30, Q30-R29, Q29-R29, Q29-R28, Q28-R28, R27-R28,
      R27-S28, R27-S27, R26-S27, R26-S26, R25-S26]
borders: [
  A27-A28, A28-B27, A28-B28, A29-B28, A29-B29, A30-B29, A30-B30, A31-B30, B30-B31, B31-C31, B31-C32,
  B32-C32, C32-C33, C32-D32, D31-D32, D31-E32, E31-E32, E32-F31, E32-F32, E33-F32, F23-G23, F23-G24,
  F24-G24, F24-G25, F25-G25, F25-G26, F26-G26, F26-G27, F27-G27, F27-G28, F28-G28, F28-G29, F29-G29,
  F29-G30, F30-G30, F30-G31, F31-F32, F31-G31, F31-G32, F32-F33, F33-G33, F33-G34, F34-G34, F39-G40,
  F40-G40, G34-G35, G35-H34, G39-G40, G39-H39, H34-H35, H34-I35, H35-I35, H35-I36, H36-I36, H36-I37,
  H37-I37, H37-I38, H38-H39, H38-I38, H38-I39, I34-I35, I35-J34, J3-J4, J4-K4, J34-J35, J35-K35,
  K4-K5, K5-L4, K35-K36, K35-L35, L4-L5, L4-M5, L34-L35, L35-M35, M4-M5, M5-N4, M35-M36, M36-N35,
  N3-O4, N4-N5, N4-O4, N4-O5, N35-N36, N36-O36, O3-O4, O4-P3, O36-O37, O36-P36, P3-P4, P4-Q4,
  P35-P36, P36-Q36, Q4-Q5, Q5-R4, Q35-R35, Q36-Q37, Q36-R35, Q36-R36, R4-R5, R4-S5, R34-R35,
  R34-S35, S4-S5, S5-T4, S34-S35, S35-T34, T4-T5, T5-U5, T34-T35, T35-U35, U5-U6, U5-V5, U35-U36,
  U36-V35, U38-V38, U39-V38, U39-V39, U40-V39, U40-V40, V4-V5, V5-W5, V35-V36, V35-W36, V37-V38,
  V37-W38, W5-W6, W5-X5, W35-W36, W36-X35, W36-X36, W37-W38, W37-X36, W37-X37, X4-X5, X5-Y5,
  X35-X36, X36-Y36, Y5-Y6, Y6-Z5, Y36-Y37, Y36-Z36, Z5-Z6, Z5-AA6, Z35-Z36, Z36-AA36, AA4-AB4,
  AA5-AA6, AA5-AB4, AA5-AB5, AA6-AB6, AA7-AB6, AA36-AA37, AA37-AB36, AB1-AC2, AB2-AC2, AB2-AC3,
  AB3-AB4, AB3-AC3, AB3-AC4, AB4-AB5, AB5-AB6, AB5-AC5, AB5-AC6, AB6-AB7, AB7-AC7, AB36-AB37,
  AB37-AC37, AC1-AC2, AC1-AD1, AC7-AC8, AC8-AD7, AC8-AD8, AC9-AD8, AC37-AC38, AC38-AD37, AD8-AD9,
  AD9-AE9, AD9-AE10, AD10-AE10, AD37-AD38, AD37-AE38, AE10-AE11, AE10-AF10, AE12-AF12, AE13-AF12,
  AE36-AF36, AE37-AE38, AE37-AF36, AE37-AF37, AF9-AF10, AF10-AG10, AF10-AG11, AF11-AF12, AF11-AG11,
  AF12-AF13, AF12-AG12, AF13-AG13, AF13-AG14, AF14-AG14, AF14-AG15, AF15-AG15, AF35-AF36, AF35-AG36,
  AG11-AG12, AG12-AG13, AG12-AH11, AG12-AH12, AG15-AG16, AG15-AH15, AG35-AG36, AG35-AH35, AH14-AH15,
  AH15-AI15, AH15-AI16, AH16-AI16, AH16-AI17, AH17-AI17, AH34-AH35, AH34-AI35, AI17-AI18, AI18-AJ17,
  AI34-AI35, AI34-AJ34, AJ17-AJ18, AJ18-AK18, AJ18-AK19, AJ19-AK19, AJ33-AJ34, AJ33-AK34, AK18-AL18,
  AK19-AK20, AK19-AL18, AK19-AL19, AK20-AL19, AK21-AL21, AK22-AL21, AK33-AK34, AK33-AL33, AL17-AL18,
  AL17-AM18, AL19-AL20, AL20-AL21, AL20-AM20, AL20-AM21, AL21-AL22, AL22-AM22, AL23-AM24, AL24-AM24,
  AL24-AM25, AL25-AM25, AL25-AM26, AL26-AM26, AL26-AM27, AL27-AM27, AL27-AM28, AL28-AM28, AL28-AM29,
  AL29-AM29, AL29-AM30, AL30-AM30, AL32-AL33, AL33-AM33, AM17-AM18, AM17-AN17, AM22-AM23, AM23-AM24,
  AM23-AN22, AM23-AN23, AM30-AM31, AM31-AN30, AM31-AN31, AM32-AN31, AM33-AM34, AM34-AN33, AN5-AO6,
  AN6-AO6, AN6-AO7, AN7-AO7, AN15-AO16, AN16-AN17, AN16-AO16, AN16-AO17, AN31-AN32, AN32-AO32,
  AN32-AO33, AN33-AN34, AN33-AO33, AN33-AO34, AO4-AP4, AO5-AO6, AO5-AP4, AO5-AP5, AO7-AO8, AO8-AP7,
  AO8-AP8, AO9-AP8, AO10-AP10, AO11-AP10, AO13-AP13, AO14-AP13, AO14-AP14, AO15-AO16, AO15-AP14,
  AO15-AP15, AO32-AO33, AO32-AP32, AP1-AQ1, AP1-AQ2, AP2-AQ2, AP2-AQ3, AP3-AP4, AP3-AQ3, AP3-AQ4,
  AP8-AP9, AP9-AP10, AP9-AQ9, AP9-AQ10, AP10-AP11, AP11-AQ11, AP11-AQ12, AP12-AP13, AP12-AQ12,
  AP12-AQ13, AP31-AP32, AP31-AQ32, AQ12-AQ13, AQ31-AQ32]
countries:
  - {name: Austria, at: [AP6]}
  - {name: Białoruś, at: [O38]}
  - {name: Czechy, at: [AJ8]}
  - {name: Dania, at: [A7]}
  - {name: Litwa, at: [D35]}
  - {name: Niemcy, at: [D1, S3]}
  - {name: Rosja, at: [D27]}
  - {name: Słowacja, at: [AO23]}
  - {name: Ukraina, at: [AH37]}
labels:
  - {text: Morze Bałtyckie, at: D4}
special_runs:
  every: 4
  table:
    - {roll: [1 even, 1 odd], name: Czechy, to: [Czechy]}
    - {roll: [2 even, 2 odd], name: Niemcy, to: [Niemcy]}
    - {roll: [3 even, 3 odd], name: Ukraina, to: [Ukraina]}
    - {roll: [4 even, 4 odd], name: Białoruś, to: [Białoruś]}
    - {roll: [5 even], name: Słowacja, to: [Słowacja]}
    - {roll: [5 odd], name: Rosja, to: [Rosja]}
    - {roll: [6 even], name: Litwa, to: [Litwa]}
    - {roll: [6 odd], name: "Ports: Morze Bałtyckie", to: [Gdańsk]}
projection: {latitude: 52176, longitude: 19322, hex_metres: 20018, x: 2051, y: 1749}
