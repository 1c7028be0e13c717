format: dampfross-map/1
name: Iran
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  ^ . . ^ ^ ^ ^ . . . . ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . ^ ^
   . ^ . ^ ^ o ^ ^ . . . ^ ^ . ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . .
  ^ . ^ . . ^ ^ ^ ^ . . . . . ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . .
   . . ^ ^ . ^ ^ ^ . . . . . ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . ^ ^ . . ^ ^ ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . ^ . . . . . . . . . . . . . . . . . . . . .
   o . . ^ . . ^ ^ ^ . ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . .
  o o . . ^ . ^ ^ ^ ^ ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . .
   ^ . . ^ . . . . ^ ^ . ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ ^ . . . . . . . . . . . . . . . . ^
  ^ ^ ^ ^ . o . . . . ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ . ^ ^ . . . . . . . . . . . . . . .
   ^ ^ ^ ^ . o ^ . . ^ . ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ ^ ^ . . . . . . . . . . . . . .
  . . . ^ ^ o . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ ^ . ^ ^ . . . . . . . . . . . . .
   . . . ^ . . . ^ ^ . ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ . . . ^ . . . ^ ^ . ^ ^ . . . . . . . . . . . .
  . . . ^ ^ . . . . . . ^ ^ ^ ^ ^ . ~ ~ ~ . . ^ ^ ^ . . . . . . ^ . ^ . . . . . . . . . . .
   . . . . ^ . . . . . . . ^ . ^ ^ ^ ^ . . ^ ^ ^ . . . . ^ . . . ^ . . . . . . . . . . . ^ ^
  . . . . ^ . . . . . . . . . . ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . ^ ^ ^ ^
   . . . . . ^ . . . . . . . . . . . ^ ^ ^ ^ . . . . . . . . ^ ^ ^ ^ . ^ ^ . . . . ^ ^ . ^ ^
  . . . . . . ^ . . . . . . . . . . . ^ ^ . . ^ ^ . . . . . . . ^ . . ^ . . . . . . . ^ ^ .
   . . . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . . ^ ^ ^ ^ . . .
  . . . . . . ^ . . . . . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . . . .
   . . . . . ^ . . . . . . . . . ^ . . . . . . . . . . . . . . ^ . . . . . . . ^ ^ . . . . ^
  . . . . . ^ ^ . . ^ ^ . . . . . ^ . ^ ^ . . . . . . . . ^ . . ^ . . . . . . . ^ ^ ^ . . ^
   . . . . . . ^ . . . ^ . . . . . ^ . . . . . . . . . ^ . ^ . . . ^ ^ . . . . . . . ^ ^ ^ ^
  o . . . . . . ^ ^ . ^ ^ ^ . . . . . ^ ^ . . . . . . . . . . . . . ^ ^ . . . . . . ^ ^ ^ ^
   . . . . . . . . . . ^ ^ ^ ^ . . . . ^ ^ . . . . ^ . . . . . . . . ^ ^ . . . . . ^ ^ ^ . .
  . . . . . . . . . . . . ^ ^ . . . . . . . . . ^ . . . . . . . . . . . ^ . . . . . . . . .
   . . . . . . . . . . . . . ^ . . . . . . ^ . ^ . ^ . . . . . . . . . ^ . . . . . . . . . .
  . . . . . . . . . . . . . ^ ^ ^ . . . . . ^ . . . ^ ^ . . . . . . . ^ . . . . . . . . . .
   . . . . . . . . . . . . . ^ ^ . . . . . . ^ ^ . . ^ ^ ^ . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . ^ ^ ^ ^ . . . . . . . . . . ^ ^ . . . . . . ^ . . . . . . . . .
   . . . . . . . . . . . . . . ^ ^ ^ . . ^ ^ . . ^ . . . ^ ^ . . . . . . ^ . . . . . . . . .
  . . . . . . . . . . . . . . . ^ ^ ^ . ^ . ^ . . ^ . . . . ^ . . . . ^ . . . . . . . . . .
   . . . . . . . . . . ~ ~ ~ . . ^ ^ . . . . ^ . . . ^ . . ^ ^ . . . . . ^ . . . . . . . ^ .
  . . . . . . . . . . ~ ~ ~ ~ . . ^ ^ . . . . . . . . ^ ^ ^ ^ ^ . . . ^ . . ^ . . . . ^ ^ .
   . . . . . . . . . ~ ~ ~ ~ ~ ~ . . ^ . . . . . . . . . ^ ^ ^ . . . . ^ . ^ . . . . . . . .
  . . . . . . . . . . ~ ~ ~ ~ ~ . ^ . ^ ^ ^ . ^ ^ . . . . . ^ ^ . . . . . ^ ^ . . . . . ^ ^
   . . . . . . . . . . ~ ~ ~ ~ ~ . . . ^ . . . . ^ . . ^ ^ ^ . ^ ^ . . . . . ^ . . . . . . .
  . . . . . . . . . . . ~ ~ ~ ~ ~ . . . . . . . . . ^ . . ^ . . . ^ ^ ^ ^ . . ^ ^ . . . . .
   . . . . . . . . . . ~ ~ ~ ~ ~ ~ . ^ . . . . . . . ^ ^ ^ . . . . . . . . . . . ^ . . . . ^
  . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ^ . . . . . . . . . . . . . . . . . ^ . . . . . . .
   . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . ^ . . . . . . ^ . . . . . . . .
  . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ~ ~ . ^ ^ . ^ . ^ . . . . . . . . .
   . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ . . . . . ^ . . . . . . . . .
  . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ~ ~ ~ . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . ~ . . ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
cities:
  - {name: Ardabīl, at: H11, numbers: [11]}
  - {name: Tabriz, at: I8, numbers: [12]}
  - {name: Orūmīyeh, at: J5, numbers: [13]}
  - {name: Rasht, at: K14, numbers: [14]}
  - {name: Qazvin, at: N14, numbers: [15]}
  - {name: Sanandaj, at: Q9, numbers: [16]}
  - {name: Gonbad-e Kāvūs, at: L24, numbers: [21]}
  - {name: Sari, at: N20, numbers: [22]}
  - {name: Tehran, at: P17, numbers: [23, 24, 25, 26], start: true}
  - {name: Sabzevar, at: N29, numbers: [31]}
  - {name: Mashhad, at: N33, numbers: [32, 33, 34], start: true}
  - {name: Ţabas, at: V28, numbers: [35]}
  - {name: Bīrjand, at: X33, numbers: [36]}
  - {name: Hamadān, at: R11, numbers: [41]}
  - {name: Qom, at: S16, numbers: [42]}
  - {name: Kermanshah, at: T8, numbers: [43]}
  - {name: Arāk, at: T13, numbers: [44]}
  - {name: Ahvāz, at: AB11, numbers: [45]}
  - {name: Ābādān, at: AE11, numbers: [46]}
  - {name: Eşfehān, at: Y18, numbers: [51, 52]}
  - {name: Yazd, at: AA23, numbers: [53]}
  - {name: Shīrāz, at: AG19, numbers: [54], start: true}
  - {name: Sirjan, at: AH26, numbers: [55]}
  - {name: Bushehr, at: AI16, numbers: [56]}
  - {name: Zābol, at: AC38, numbers: [61]}
  - {name: Kermān, at: AE29, numbers: [62]}
  - {name: Zāhedān, at: AG37, numbers: [63]}
  - {name: Bam, at: AH31, numbers: [64]}
  - {name: Bandar Abbas, at: AN27, numbers: [65]}
  - {name: Chāh Bahār, at: AR37, numbers: [66]}
rivers:
  - name: Karkheh
    sides: [
      T12-U12, T11-T12, S12-T11, S11-T11, S11-T10, S10-T10, S10-T9, S9-T9, T8-T9, T9-U9, U9-U10,
      U9-V9, V8-V9, V9-W9, W9-W10, W10-X9, X9-X10, X10-Y10, Y10-Y11, Y11-Z10, Z10-Z11, Z10-AA11,
      AA10-AA11, AA10-AB10, AA10-AB9, AA9-AB9, AB8-AB9, AB8-AC9, AC8-AC9, AC9-AD8, AD8-AD9, AD9-AE9,
      AD9-AE10, AD10-AE10, AE10-AE11, AE11-AF10]
  - name: Atrek
    sides: [
      K32-L31, K31-L31, K31-L30, K30-L30, K30-L29, K29-K30, J29-K29, J28-K29, J28-K28, J27-K28,
      J27-K27, J26-J27, I27-J26, I26-J26, I26-J25, I25-J25, J24-J25, J24-K25, J24-K24, J23-K24,
      K23-K24, K23-L23, K23-L22]
  - name: Qezel Uzan
    sides: [
      O8-P8, O9-P8, O9-P9, O9-O10, N9-O10, N10-O10, N10-O11, N10-N11, M11-N11, M11-M12, L11-M12,
      L12-M12, L12-M13, L13-M13, L13-M14, L13-L14, K14-L14]
  - name: Aras
    sides: [
      A3-B3, B2-B3, B3-C3, B3-C4, B4-C4, C4-C5, C5-D4, D4-D5, D5-E5, E5-E6, E6-F5, F5-F6, F6-G6,
      F6-G7, F7-G7, F7-G8, F8-G8, F8-G9, F8-F9, E9-F9, E10-F9, E10-F10, E10-E11, D10-E11, D10-D11,
      C11-D11, C12-D11, C12-D12, C13-D12, D12-D13, D13-E13]
  - name: Hari
    sides: [
      R44-R45, R44-S45, R44-S44, R43-S44, R43-S43, R42-S43, R42-S42, R41-S42, R41-S41, R40-S41,
      S40-S41, S40-T40, S40-T39, S39-T39, S39-T38, S38-T38, S38-T37, S37-S38, R37-S37, R36-R37,
      Q37-R36, Q36-Q37, P36-Q37, P36-P37, O37-P36, O36-O37, N36-O37, N36-N37, M37-N36, M36-M37,
      L36-M36, L35-L36, K36-L35, K35-K36, J35-K35, J34-J35, I35-J34, I34-I35]
  - name: Talkheh
    sides: [I10-I11, I10-J10, I10-J9, I9-I10, H9-I9, H8-I9, H8-I8, H7-I8, I7-I8, I7-J7]
borders: [
  A3-A4, A3-B3, A6-A7, A37-A38, A38-B37, B2-B3, B3-C3, B3-C4, B4-C4, B7-C7, B37-B38, B38-C38, C4-C5,
  C5-D4, C5-D5, C6-D5, C7-C8, C8-D7, C38-C39, C39-D38, D3-E4, D4-D5, D4-E4, D4-E5, D5-D6, D5-E5,
  D6-E6, D6-E7, D7-D8, D7-E7, D8-E8, D10-E11, D11-E11, D38-D39, D39-E39, D39-E40, D40-E40, E3-E4,
  E4-F3, E5-E6, E6-F5, E7-E8, E7-F7, E8-E9, E8-F8, E9-F9, E10-E11, E10-F9, E10-F10, E11-E12,
  E12-F11, E40-E41, E41-F40, E41-F41, E42-F41, F3-F4, F4-G4, F5-F6, F6-F7, F6-G6, F6-G7, F7-F8,
  F7-G7, F7-G8, F8-F9, F8-G8, F8-G9, F11-F12, F11-G12, F41-F42, F42-G42, F42-G43, F43-G43, G4-G5,
  G4-H4, G11-G12, G12-H11, G43-G44, G44-H43, G44-H44, G45-H44, G45-H45, H3-H4, H4-I4, H11-H12,
  H12-I12, H26-I27, H27-I27, H27-I28, H28-I28, I4-I5, I4-J4, I25-J25, I26-I27, I26-J25, I26-J26,
  I28-I29, I29-J28, I29-J29, I30-J29, I30-J30, I31-J30, I45-J45, J1-K1, J1-K2, J2-K2, J2-K3, J3-J4,
  J3-K3, J4-K4, J24-J25, J24-K25, J30-J31, J31-K31, J31-K32, J32-K32, J43-K44, J44-J45, J44-K44,
  J44-K45, K3-K4, K4-K5, K4-L3, K4-L4, K5-L4, K23-L22, K23-L23, K24-K25, K24-L23, K24-L24, K32-K33,
  K33-L32, K33-L33, K34-L33, K43-K44, K43-L43, L4-L5, L5-M5, L33-L34, L34-M34, L34-M35, L35-M35,
  L35-M36, L36-M36, L42-L43, L43-M43, M5-M6, M5-N5, M36-M37, M37-N36, M42-N42, M43-M44, M43-N42,
  M43-N43, N4-N5, N5-O5, N5-O6, N6-O6, N6-O7, N7-O7, N36-N37, N36-O37, N40-O41, N41-N42, N41-O41,
  N41-O42, O7-O8, O7-P7, O36-O37, O37-P36, O40-O41, O40-P40, P6-P7, P6-Q7, P36-P37, P36-Q37,
  P37-Q37, P37-Q38, P38-Q38, P38-Q39, P39-P40, P39-Q39, P39-Q40, Q6-Q7, Q6-R6, Q36-Q37, Q37-R36,
  R5-R6, R5-S6, R36-R37, R36-S37, S5-S6, S5-T5, S36-S37, S36-T36, T4-T5, T5-U5, T35-T36, T35-U36,
  U5-U6, U6-V5, U35-U36, U36-V35, V5-V6, V6-W6, V35-V36, V35-W36, W6-W7, W7-X6, W7-X7, W8-X7,
  W35-W36, W36-X35, X7-X8, X8-Y8, X35-X36, X36-Y36, Y8-Y9, Y9-Z8, Y36-Y37, Y37-Z36, Z8-Z9, Z9-AA9,
  Z36-Z37, Z36-AA37, AA9-AA10, AA9-AB9, AA36-AA37, AA37-AB36, AA37-AB37, AA38-AB37, AA38-AB38,
  AA39-AB38, AB8-AB9, AB9-AC9, AB9-AC10, AB10-AC10, AB38-AB39, AB38-AC39, AC10-AC11, AC10-AD10,
  AC38-AC39, AC38-AD38, AD9-AD10, AD10-AE10, AD37-AD38, AD37-AE38, AE1-AF1, AE2-AF1, AE8-AF8,
  AE9-AF8, AE9-AF9, AE10-AE11, AE10-AF9, AE10-AF10, AE11-AF10, AE37-AE38, AE37-AF37, AE45-AF45,
  AF1-AF2, AF2-AG2, AF7-AF8, AF7-AG8, AF36-AF37, AF37-AG37, AF37-AG38, AF38-AG38, AF38-AG39,
  AF39-AG39, AF39-AG40, AF40-AG40, AF40-AG41, AF41-AG41, AF41-AG42, AF42-AG42, AF42-AG43, AF43-AG43,
  AF43-AG44, AF44-AF45, AF44-AG44, AF44-AG45, AG2-AG3, AG3-AH2, AG3-AH3, AG4-AH3, AG4-AH4, AG5-AH4,
  AG5-AH5, AG6-AH5, AG7-AG8, AG7-AH7, AG37-AG38, AG38-AH37, AH5-AH6, AH6-AH7, AH6-AI6, AH6-AI7,
  AH7-AI7, AH7-AI8, AH8-AI8, AH37-AH38, AH38-AI38, AI8-AI9, AI9-AJ8, AI9-AJ9, AI10-AJ9, AI10-AJ10,
  AI38-AI39, AI39-AJ38, AI39-AJ39, AI40-AJ39, AI40-AJ40, AI41-AJ40, AJ40-AJ41, AJ41-AK41, AK41-AK42,
  AK42-AL41, AL41-AL42, AL42-AM42, AM42-AM43, AM43-AN42, AN40-AO41, AN41-AO41, AN41-AO42, AN42-AN43,
  AN42-AO42, AN42-AO43, AO40-AO41, AO40-AP40, AP39-AP40, AP39-AQ40, AQ39-AQ40, AQ39-AR39, AR38-AR39,
  AR39-AS39, AS39-AS40, AT14-AT15, AT15-AU15, AT26-AU27, AT27-AU27, AT27-AU28, AU15-AU16, AU16-AV15,
  AU16-AV16, AU26-AU27, AU27-AV26, AV26-AV27]
countries:
  - {name: Afghanistan, at: [W42]}
  - {name: Armenia, at: [C6]}
  - {name: Azerbaijan, at: [C11, E6]}
  - {name: Iraq, at: [X4]}
  - {name: Kuwait, at: [AG9]}
  - {name: Oman, at: [AU28]}
  - {name: Pakistan, at: [AL42]}
  - {name: Qatar, at: [AT16]}
  - {name: Saudi Arabia, at: [AP6]}
  - {name: Turkey, at: [F2]}
  - {name: Turkmenistan, at: [G33]}
  - {name: United Arab Emirates, at: [AU26]}
  - {name: Uzbekistan, at: [C42]}
labels:
  - {text: Persian Gulf, at: AH12}
  - {text: Caspian Sea, at: G17}
special_runs:
  every: 4
  table:
    - {roll: [1 even, 1 odd], name: Iraq, to: [Iraq]}
    - {roll: [2 even, 2 odd], name: Turkmenistan, to: [Turkmenistan]}
    - {roll: [3 even, 3 odd], name: Afghanistan, to: [Afghanistan]}
    - {roll: [4 even], name: Pakistan, to: [Pakistan]}
    - {roll: [4 odd], name: Azerbaijan, to: [Azerbaijan]}
    - {roll: [5 even], name: Turkey, to: [Turkey]}
    - {roll: [5 odd], name: "Ports: Persian Gulf", to: [Bandar Abbas, Bushehr]}
    - {roll: [6 even], name: "Ports: Caspian Sea", to: [Rasht]}
    - {roll: [6 odd], name: "Ports: Gulf of Oman", to: [Chāh Bahār]}
projection: {latitude: 32804, longitude: 54006, hex_metres: 45634, x: 2207, y: 2067}
