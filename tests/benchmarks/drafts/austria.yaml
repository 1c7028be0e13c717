format: dampfross-map/1
name: Österreich
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . ^
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . ^
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . . . . . . . . . . . . . . . . . .
  . . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . . . ^ . . . . . . . . . . . . . .
   . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ ^ . . . ^ ^ . . . . . . . . . . . . ^ . .
  ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . ^ . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ ^ . . . . . . . . . . . . . ^ . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . . . . . . . . . .
   . . . . . . . . . . . . . . o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ ^ . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . o . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ ^ . . . ^ ^ . . . . o . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . o . . . . . . . ^ ^ ^ ^ . ^ . . . . ^ ^ . ^ . . ^ ^ . . . . . o . . . . .
  . o . . . . . . . . . . . . . . . . . . ^ . . ^ . ^ ^ ^ . . ^ . . ^ ^ ^ ^ . ^ . . . . ^ . . ^ ^ ^ ^ . . . . . o . . . . .
   . o o . . . . . . . . . . ^ . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ . . ^ ^ ^ ^ . ^ . . . . . . . . ^ ^ ^ . ^ . . . . . . . . .
  . . o o o . . ^ . . ^ . ^ ^ ^ ^ ^ ^ . ^ ^ ^ . ^ . . . ^ ^ . ^ . . . . . ^ . . . ^ . ^ ^ ^ ^ . . ^ ^ ^ ^ . . . . . . . . .
   . . . . . ^ ^ ^ . ^ ^ . ^ ^ . ^ ^ ^ ^ ^ . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . ^ ^ ^ . . . . . ^ ^ ^ ^ . . . . . . . . .
  . . ^ . . ^ ^ ^ . ^ ^ ^ ^ ^ ^ . ^ ^ ^ . . . . . . . . . ^ . . . . ^ . . . ^ ^ ^ . ^ . . . . . ^ ^ ^ . . . . . . . . . . .
   ^ ^ . . ^ ^ ^ ^ ^ ^ ^ ^ . . . . ^ . . . ^ ^ ^ ^ ^ . . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ . . . . . ^ ^ ^ . . . . . . . . . . . .
  ^ ^ ^ . . ^ ^ ^ ^ . ^ ^ . . . . . . . ^ ^ ^ ^ . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ . . ^ ^ . ^ ^ . . . . . . . . . . . . .
   . ^ . ^ ^ . ^ ^ . ^ . . ^ ^ ^ ^ . ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ . ^ ^ . . . . . . ^ ^ . . . . . . . . . . . . . . . . .
  ^ ^ . ^ ^ ^ . ^ . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . ^ ^ . ^ . . . . . . . . . . . . . . . . . .
   ^ ^ . ^ ^ ^ ^ ^ ^ ^ . ^ ^ . ^ ^ . ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ . . . ^ ^ . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . .
  ^ ^ ^ . ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ ^ . . ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . .
   . . . ^ ^ ^ ^ . . . ^ ^ ^ ^ ^ . . ^ ^ . . ^ ^ ^ ^ . . . ^ ^ ^ . ^ ^ ^ ^ . . . ^ ^ . ^ ^ . . . . . . . . . . . . . . . . .
  . . . ^ ^ ^ ^ . . ^ . ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . ^ ^ . . . ^ ^ ^ . ^ . . ^ . ^ ^ . . . . . . . . . . . . . . . . o
   ^ ^ . . ^ ^ . . ^ . . ^ ^ ^ . ^ ^ . . ^ . . . . . . ^ . . . . . . ^ ^ . . . . . . . ^ ^ . . . . . . . . . . . . . . . . .
  ^ ^ ^ ^ ^ . . . . ^ . . . ^ . . ^ ^ . ^ ^ ^ . ^ . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ^ ^ ^ ^ . . . . . ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ . ^ . . ^ ^ ^ ^ ^ . . . . . . . . . . ^ . . . ^ ^ ^ . . . . . . . . . . . . . .
  ^ ^ ^ ^ . ^ ^ ^ ^ . ^ ^ ^ ^ ^ . . ^ ^ ^ . ^ . . . ^ ^ . . ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ . . . . . . . . . . . . . .
   ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . ^ ^ ^ ^ . ^ . . ^ ^ . ^ . ^ ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ . . ^ ^ . . . . . . . . . . . . . . .
  ^ . ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ . . ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . ^ ^ ^ . . . . . . . . . . . . . . . . . . .
   . . ^ . . . . . ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ ^ ^ . . . ^ . . . . . . . . . . . . . . . . . . . .
  . . ^ . ^ . ^ ^ . ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ . . . ^ ^ . . . . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . .
cities:
  - {name: Laa an der Thaya, at: G53, numbers: [11]}
  - {name: Wien, at: M53, numbers: [12, 13, 14, 15], start: true}
  - {name: Neusiedl am See, at: P56, numbers: [16]}
  - {name: Waidhofen an der Thaya, at: F45, numbers: [21]}
  - {name: Linz, at: M38, numbers: [22, 23]}
  - {name: St. Pölten, at: M48, numbers: [24]}
  - {name: Amstetten, at: O42, numbers: [25]}
  - {name: Steyr, at: P39, numbers: [26]}
  - {name: Schärding, at: J32, numbers: [31]}
  - {name: Braunau am Inn, at: M30, numbers: [32]}
  - {name: Gmunden, at: Q35, numbers: [33]}
  - {name: Salzburg, at: S29, numbers: [34, 35], start: true}
  - {name: Liezen, at: V37, numbers: [36]}
  - {name: Wiener Neustadt, at: R52, numbers: [41]}
  - {name: Mürzzuschlag, at: U48, numbers: [42]}
  - {name: Bruck an der Mur, at: W46, numbers: [43]}
  - {name: Oberwart, at: Y52, numbers: [44]}
  - {name: Graz, at: AA47, numbers: [45, 46], start: true}
  - {name: Bregenz, at: V5, numbers: [51]}
  - {name: Kufstein, at: V22, numbers: [52]}
  - {name: Feldkirch, at: Y4, numbers: [53]}
  - {name: Imst, at: Y13, numbers: [54]}
  - {name: Zell am See, at: Y28, numbers: [55]}
  - {name: Innsbruck, at: Z17, numbers: [56]}
  - {name: Knittelfeld, at: Z42, numbers: [61]}
  - {name: Lienz, at: AE27, numbers: [62]}
  - {name: Spittal an der Drau, at: AE33, numbers: [63]}
  - {name: Leibnitz, at: AE47, numbers: [64]}
  - {name: Klagenfurt am Wörthersee, at: AG39, numbers: [65]}
  - {name: Villach, at: AH35, numbers: [66]}
rivers:
  - name: Donau
    sides: [
      N1-O2, N2-O2, N2-O3, N3-O3, N3-O4, N3-N4, M4-N4, M4-M5, L4-M5, L5-M5, L5-M6, L6-M6, L6-M7,
      L6-L7, K7-L7, K7-K8, J7-K8, J8-K8, J8-K9, J8-J9, I9-J9, I10-J9, I10-J10, I10-I11, H10-I11,
      H11-I11, H11-I12, H11-H12, G12-H12, G13-H12, G13-H13, G13-G14, F13-G14, F14-G14, F14-G15,
      F15-G15, F15-G16, F16-G16, F16-G17, F17-G17, F17-G18, F18-G18, F18-G19, F19-G19, F19-G20,
      F19-F20, E20-F20, E20-E21, D20-E21, D21-E21, D21-E22, D21-D22, C22-D22, C23-D22, C23-D23,
      C24-D23, D23-D24, D24-E24, D24-E25, D25-E25, E25-E26, E26-F25, E26-F26, E27-F26, E27-F27,
      E28-F27, E28-F28, E29-F28, F28-F29, F29-G29, G29-G30, G30-H29, H29-H30, H30-I30, H30-I31,
      H31-I31, I31-I32, I32-J31, I32-J32, I33-J32, I33-J33, I34-J33, J33-J34, J34-K34, J34-K35,
      J35-K35, K35-K36, K36-L35, L35-L36, L36-M36, L36-M37, L37-M37, L37-M38, L38-M38, L38-M39,
      L39-M39, M39-M40, M40-N39, M40-N40, M41-N40, M41-N41, M42-N41, M42-N42, M43-N42, M43-N43,
      M44-N43, M44-N44, M45-N44, M45-N45, M45-M46, L45-M46, L45-L46, K46-L46, K46-K47, J46-K47,
      J47-K47, J47-K48, J48-K48, K48-K49, K49-L48, K49-L49, K50-L49, K50-L50, K51-L50, K51-L51,
      K52-L51, K52-L52, K53-L52, L52-L53, L53-M53, M53-M54, M54-N53, M54-N54, M55-N54, N54-N55,
      N55-O55, N55-O56, N56-O56, N56-O57, N56-N57, M57-N57, M58-N57, M58-N58, M59-N58, N58-N59,
      N59-O59, O59-O60, O60-P59, O60-P60, O61-P60, P60-P61]
  - name: Mur
    sides: [
      AA32-AA33, AA33-AB32, AA33-AB33, AA34-AB33, AA34-AB34, AA35-AB34, AA35-AB35, AA36-AB35,
      AA36-AB36, AA37-AB36, AA37-AB37, AA38-AB37, AA38-AB38, AA38-AA39, Z38-AA39, Z39-AA39,
      Z39-AA40, Z39-Z40, Y40-Z40, Y41-Z40, Y41-Z41, Y42-Z41, Y42-Z42, Y42-Y43, X42-Y43, X43-Y43,
      X43-Y44, X43-X44, W44-X44, W45-X44, W45-X45, W46-X45, X45-X46, X45-Y46, Y45-Y46, Y46-Z45,
      Z45-Z46, Z46-AA46, AA46-AA47, AA47-AB46, AB46-AB47, AB47-AC47, AC47-AC48, AC48-AD47,
      AD47-AD48, AD47-AE48, AE47-AE48, AE48-AF47, AF47-AF48, AF48-AG48, AF48-AG49, AF49-AG49,
      AF49-AG50, AF50-AG50, AF50-AG51, AF51-AG51, AG51-AG52, AG52-AH51, AG52-AH52, AG53-AH52,
      AH52-AH53, AH53-AI53, AH53-AI54, AH54-AI54, AH54-AI55, AH55-AI55, AH55-AI56, AH56-AI56,
      AI56-AI57, AI57-AJ56, AI57-AJ57, AI58-AJ57, AJ57-AJ58, AJ57-AK58, AK57-AK58, AK58-AL57,
      AK58-AL58, AK59-AL58, AL58-AL59, AL59-AM59, AL59-AM60, AL60-AM60]
  - name: Drau
    sides: [
      AE24-AF24, AE25-AF24, AE25-AF25, AE26-AF25, AE26-AF26, AE27-AF26, AE27-AF27, AE28-AF27,
      AE28-AF28, AE29-AF28, AE29-AF29, AE30-AF29, AE30-AF30, AE31-AF30, AE31-AF31, AE31-AE32,
      AD31-AE32, AD32-AE32, AE32-AE33, AE33-AF32, AE33-AF33, AE34-AF33, AF33-AF34, AF34-AG34,
      AG34-AG35, AG35-AH34, AG35-AH35, AG36-AH35, AG36-AH36, AG37-AH36, AH36-AH37, AH37-AI37,
      AH37-AI38, AH38-AI38, AH38-AI39, AH39-AI39, AH39-AI40, AH39-AH40, AG40-AH40, AG40-AG41,
      AF40-AG41, AF41-AG41, AF41-AG42, AF42-AG42, AF42-AG43, AF43-AG43, AG43-AG44, AG44-AH43,
      AG44-AH44, AG45-AH44, AG45-AH45, AG46-AH45, AG46-AH46, AG47-AH46, AG47-AH47, AG48-AH47,
      AG48-AH48, AG49-AH48, AH48-AH49, AH49-AI49, AI49-AI50, AI50-AJ49, AI50-AJ50, AI51-AJ50,
      AI51-AJ51, AI52-AJ51, AI52-AJ52, AI53-AJ52, AJ52-AJ53, AJ53-AK53, AJ53-AK54, AJ54-AK54,
      AJ54-AK55, AJ55-AK55, AJ55-AK56, AJ56-AK56, AJ56-AK57, AJ57-AK57]
  - name: Rhein
    sides: [
      AD1-AE2, AD1-AD2, AC2-AD2, AC3-AD2, AC3-AD3, AC3-AC4, AB3-AC4, AB3-AB4, AA4-AB3, AA3-AA4,
      Z3-AA3, Z2-Z3, Y3-Z3, Y3-Y4, X3-Y4, X3-X4, W4-X4, W4-W5, V4-W4, V3-V4]
  - name: Inn
    sides: [
      AI5-AJ4, AI5-AJ5, AI5-AI6, AH5-AI6, AH5-AH6, AG6-AH6, AG6-AG7, AF6-AG7, AF6-AF7, AE7-AF7,
      AE7-AE8, AD7-AE8, AD8-AE8, AD8-AE9, AD9-AE9, AD9-AE10, AD9-AD10, AC10-AD10, AC10-AC11,
      AB10-AC11, AB10-AB11, AA11-AB11, AA11-AA12, Z11-AA12, Z11-Z12, Y12-Z12, Y13-Z12, Y13-Z13,
      Y13-Y14, X13-Y14, X14-Y14, X14-Y15, X15-Y15, X15-Y16, X16-Y16, Y16-Y17, Y17-Z16, Y17-Z17,
      Y17-Y18, X17-Y18, X18-Y18, X18-Y19, X19-Y19, X19-Y20, X19-X20, W20-X20, W20-W21, V20-W21,
      V21-W21, V21-W22, V21-V22, U22-V22, U23-V22, U23-V23, U23-U24, T23-U23, T22-T23, S23-T22,
      S22-S23, R22-S23, R22-R23, Q23-R22, Q22-Q23, P22-Q23, P22-P23, O23-P23, O23-O24, N23-O24,
      N24-O24, N24-O25, N24-N25, M25-N25, M26-N25, M26-N26, M27-N26, M27-N27, M28-N27, M28-N28,
      M29-N28, M29-N29, M29-M30, L29-M30, L30-M30, L30-M31, L31-M31, L31-M32, L31-L32, K32-L32,
      K32-K33, J32-K32, J31-J32]
  - name: Salzach
    sides: [
      Y23-Z23, Y24-Z23, Y24-Z24, Y25-Z24, Y25-Z25, Y26-Z25, Y26-Z26, Y27-Z26, Y27-Z27, Y28-Z27,
      Y28-Z28, Y28-Y29, X28-Y29, X29-Y29, X29-Y30, X29-X30, W30-X30, W30-W31, V30-W30, V29-V30,
      U30-V29, U29-U30, T29-U30, T29-T30, S30-T29, S29-S30, R29-S29, R28-R29, Q29-R28, Q28-Q29,
      P28-Q28, P27-P28, O28-P28, O28-O29, N28-O29, N28-N29]
  - name: Enns
    sides: [
      W32-X32, W33-X32, W33-X33, W34-X33, W34-X34, W35-X34, W35-X35, W35-W36, V35-W36, V36-W36,
      V36-W37, V36-V37, U37-V37, U38-V37, U38-V38, U39-V38, U39-V39, U40-V39, U40-V40, U41-V40,
      U41-V41, U41-U42, T41-U41, T40-T41, S41-T40, S40-S41, R40-S40, R39-R40, Q40-R39, Q39-Q40,
      P39-Q39, P38-P39, O39-P39, O39-O40, N39-O40, N39-N40]
  - name: March
    sides: [
      A61-B60, B60-B61, B60-C61, C60-C61, C60-D60, C60-D59, C59-D59, D58-D59, D58-E59, E58-E59,
      E58-F58, F57-F58, F57-G58, G57-G58, G57-H57, H56-H57, H57-I57, I57-I58, I57-J57, J56-J57,
      J56-K57, K56-K57, K57-L56, L56-L57, L57-M57, M57-M58]
borders: [
  A29-A30, A30-B29, B29-B30, B30-C30, B30-C31, B31-C31, C31-C32, C32-D31, C43-D43, C44-D43, D31-D32,
  D32-E32, D32-E33, D33-E33, D42-D43, D42-E43, D43-D44, D44-E44, D44-E45, D45-E45, D45-E46, D46-E46,
  D46-E47, D47-E47, D58-E59, D59-E59, E33-E34, E34-F33, E42-E43, E43-F42, E47-E48, E48-F47, E48-F48,
  E49-F48, E49-F49, E50-F49, E53-F53, E54-F53, E58-E59, E58-F58, E59-E60, E60-F59, E60-F60, E61-F60,
  E61-F61, F33-F34, F34-G34, F34-G35, F35-G35, F41-G42, F42-F43, F42-G42, F42-G43, F49-F50, F50-G50,
  F50-G51, F51-G51, F51-G52, F52-F53, F52-G52, F52-G53, F53-F54, F54-G54, F54-G55, F55-G55, F55-G56,
  F56-G56, F57-F58, F57-G58, G34-G35, G35-G36, G35-H34, G36-H35, G41-G42, G41-H41, G56-G57, G57-G58,
  G57-H56, G57-H57, H34-H35, H34-I35, H35-H36, H36-I36, H39-I40, H40-H41, H40-I40, H41-I41, H56-H57,
  H57-I57, I32-J32, I33-J32, I33-J33, I34-I35, I34-J33, I34-J34, I36-I37, I37-J36, I37-J37, I38-J37,
  I38-J38, I39-I40, I39-J38, I39-J39, I40-I41, I41-I42, I41-J40, I41-J41, I57-I58, I57-J57, J31-J32,
  J32-K32, J56-J57, J56-K57, K32-K33, K32-L32, K56-K57, K57-L56, L29-M30, L30-M30, L30-M31, L31-L32,
  L31-M31, L31-M32, L56-L57, L57-M57, M28-N28, M29-M30, M29-N28, M29-N29, M57-M58, M58-N57, N27-N28,
  N27-O28, N57-N58, N58-O58, O27-O28, O28-P27, O58-O59, O58-P58, O59-P58, O59-P59, O60-P59, O60-P60,
  O61-P60, P27-P28, P28-Q28, P57-P58, P58-Q58, P60-P61, P61-Q61, Q28-Q29, Q29-R28, Q58-Q59, Q58-R58,
  R28-R29, R28-S29, R54-S55, R55-S55, R57-R58, R58-S58, S1-T1, S28-S29, S29-T28, S54-S55, S54-T54,
  S57-T56, S57-T57, S58-S59, S58-T57, S58-T58, T23-U24, T24-U24, T24-U25, T25-U25, T25-U26, T26-U26,
  T26-U27, T27-U27, T28-T29, T29-U29, T53-T54, T54-U54, T54-U55, T55-U55, U6-V5, U6-V6, U7-V6,
  U10-V10, U11-V10, U11-V11, U12-V11, U12-V12, U13-V12, U13-V13, U14-V13, U19-V19, U20-V19, U20-V20,
  U21-V20, U21-V21, U22-V21, U22-V22, U23-U24, U23-V22, U23-V23, U27-U28, U28-V27, U29-U30, U29-V29,
  U55-U56, U55-V55, V3-V4, V4-W4, V6-V7, V7-W7, V9-V10, V10-W10, V13-V14, V14-W14, V17-W18, V18-V19,
  V18-W18, V18-W19, V27-V28, V28-V29, V28-W28, V28-W29, V54-V55, V54-W55, W4-W5, W4-X4, W7-W8,
  W8-X7, W8-X8, W9-X8, W10-W11, W10-X10, W14-W15, W15-X14, W15-X15, W16-X15, W16-X16, W17-W18,
  W17-X16, W17-X17, W54-W55, W54-X54, X3-X4, X3-Y4, X8-X9, X9-X10, X9-Y9, X9-Y10, X53-X54, X54-Y54,
  Y3-Y4, Y4-Z3, Y54-Y55, Y54-Z54, Z3-Z4, Z4-AA4, Z53-Z54, Z54-AA54, AA4-AA5, AA5-AB4, AA5-AB5,
  AA6-AB5, AA22-AB22, AA23-AB22, AA54-AA55, AA54-AB54, AB5-AB6, AB6-AC6, AB9-AC10, AB10-AC10,
  AB15-AC16, AB16-AC16, AB16-AC17, AB17-AC17, AB17-AC18, AB18-AC18, AB18-AC19, AB19-AC19, AB19-AC20,
  AB20-AC20, AB20-AC21, AB21-AB22, AB21-AC21, AB21-AC22, AB22-AB23, AB22-AC23, AB52-AC53, AB53-AB54,
  AB53-AC53, AB53-AC54, AC6-AC7, AC7-AD6, AC7-AD7, AC8-AD7, AC8-AD8, AC9-AC10, AC9-AD8, AC9-AD9,
  AC10-AC11, AC10-AD10, AC15-AC16, AC15-AD15, AC22-AC23, AC23-AD22, AC52-AC53, AC52-AD52, AD9-AD10,
  AD10-AE10, AD10-AE11, AD11-AE11, AD11-AE12, AD12-AE12, AD14-AD15, AD14-AE15, AD22-AD23, AD23-AE23,
  AD50-AE51, AD51-AD52, AD51-AE51, AD51-AE52, AD52-AE52, AD52-AE53, AD53-AE53, AE10-AE11, AE10-AF10,
  AE12-AE13, AE13-AF12, AE13-AF13, AE14-AE15, AE14-AF13, AE14-AF14, AE23-AE24, AE24-AF23, AE49-AF49,
  AE50-AE51, AE50-AF49, AE51-AF50, AE53-AE54, AE54-AF53, AF7-AG8, AF8-AG8, AF9-AF10, AF10-AG10,
  AF23-AF24, AF24-AG24, AF24-AG25, AF25-AG25, AF25-AG26, AF26-AG26, AF43-AG44, AF44-AG44, AF44-AG45,
  AF45-AG45, AF45-AG46, AF46-AG46, AF47-AG48, AF48-AF49, AF48-AG48, AF48-AG49, AF49-AF50, AF50-AF51,
  AF50-AG50, AF50-AG51, AF53-AF54, AF54-AG54, AG7-AG8, AG7-AH7, AG8-AG9, AG9-AH8, AG9-AH9,
  AG10-AG11, AG10-AH9, AG10-AH10, AG26-AG27, AG27-AH26, AG27-AH27, AG28-AH27, AG28-AH28, AG29-AH28,
  AG29-AH29, AG30-AH29, AG42-AH42, AG43-AG44, AG43-AH42, AG43-AH43, AG46-AG47, AG47-AG48, AG47-AH46,
  AG47-AH47, AG54-AG55, AG55-AH54, AH1-AI2, AH2-AI2, AH6-AH7, AH7-AI7, AH29-AH30, AH30-AI30,
  AH30-AI31, AH31-AI31, AH31-AI32, AH32-AI32, AH32-AI33, AH33-AI33, AH33-AI34, AH34-AI34, AH34-AI35,
  AH35-AI35, AH35-AI36, AH36-AI36, AH41-AH42, AH41-AI42, AH52-AI53, AH53-AI53, AH53-AI54, AH54-AH55,
  AH54-AI54, AH54-AI55, AH55-AI55, AH55-AI56, AH56-AI56, AI1-AI2, AI1-AJ1, AI2-AI3, AI3-AJ2,
  AI5-AJ5, AI6-AJ5, AI7-AI8, AI8-AJ7, AI33-AJ33, AI34-AI35, AI34-AJ33, AI34-AJ34, AI36-AI37,
  AI37-AJ36, AI37-AJ37, AI38-AJ37, AI38-AJ38, AI39-AJ38, AI39-AJ39, AI40-AJ39, AI41-AI42, AI41-AJ41,
  AI52-AI53, AI53-AJ52, AI56-AI57, AI57-AJ56, AI57-AJ57, AI58-AJ57, AJ2-AJ3, AJ3-AK3, AJ3-AK4,
  AJ4-AJ5, AJ4-AK4, AJ4-AK5, AJ5-AJ6, AJ6-AK6, AJ7-AJ8, AJ7-AK8, AJ32-AJ33, AJ32-AK33, AJ39-AJ40,
  AJ40-AJ41, AJ40-AK40, AJ40-AK41, AJ51-AK52, AJ52-AJ53, AJ52-AK52, AJ52-AK53, AJ57-AJ58, AJ57-AK58,
  AK6-AK7, AK7-AK8, AK7-AL6, AK7-AL7, AK32-AK33, AK32-AL32, AK50-AL50, AK51-AK52, AK51-AL50,
  AK51-AL51, AK57-AK58, AK58-AL57, AK58-AL58, AK59-AL58, AL31-AL32, AL32-AM32, AL32-AM33, AL33-AM33,
  AL48-AM49, AL49-AL50, AL49-AM49, AL49-AM50, AL58-AL59, AL59-AM59, AL59-AM60, AL60-AM60, AM33-AM34,
  AM48-AM49, AM60-AM61]
countries:
  - {name: Deutschland, at: [K16]}
  - {name: Italien, at: [AI18]}
  - {name: Kroatien, at: [AL54]}
  - {name: Schweiz, at: [AD4]}
  - {name: Slowakei, at: [J59]}
  - {name: Slowenien, at: [AJ44]}
  - {name: Tschechien, at: [D45]}
  - {name: Ungarn, at: [AA58]}
special_runs:
  every: 4
  table:
    - {roll: [1 even, 1 odd], name: Deutschland, to: [Deutschland]}
    - {roll: [2 even, 2 odd], name: Tschechien, to: [Tschechien]}
    - {roll: [3 even, 3 odd], name: Italien, to: [Italien]}
    - {roll: [4 even, 4 odd], name: Slowenien, to: [Slowenien]}
    - {roll: [5 even, 5 odd], name: Ungarn, to: [Ungarn]}
    - {roll: [6 even], name: Schweiz, to: [Schweiz]}
    - {roll: [6 odd], name: Slowakei, to: [Slowakei]}
projection: {latitude: 47799, longitude: 13348, hex_metres: 10366, x: 3104, y: 1601}
