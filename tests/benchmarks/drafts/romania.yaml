format: dampfross-map/1
name: Romania
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  ^ ^ . . . . . . . ^ . . . . ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . ^ . . . . . . ^ ^ ^ ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . ^ . . . . . . . . . ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . ^ . . . . . . . . . . . . . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . .
  . . ^ . ^ ^ . . . . . . . . . . . . . . ^ ^ ^ . . ^ . . . . . . . . . . . . . . . . . . . . . .
   . . ^ . . . . . . . . . . . . . . ^ ^ . ^ ^ ^ ^ . ^ . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . ^ ^ ^ . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . ^ ^ . ^ ^ ^ . . ^ . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . ^ ^ ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . ^ ^ ^ . . . ^ ^ ^ . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ . ^ ^ . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . ^ ^ . . . . . . . . ^ ^ ^ ^ ^ . ^ . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . ^ . ^ . . . . . . . . ^ ^ . . . . ^ . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . ^ ^ ^ ^ . . . . . . . ^ ^ . ^ . ^ . . . . . . . ^ . . . . . . . . . . .
  . . . . . . . . . . . . . ^ ^ ^ ^ . . . . . . . ^ ^ . ^ ^ ^ ^ . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . ^ . ^ ^ ^ ^ ^ . . . . . . ^ ^ . . . ^ . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . ^ ^ ^ . ^ ^ . . . . . . . . ^ . ^ ^ ^ . . . . . . . . . . . . . . . . o
   . . . . . . . . . . . . . . ^ ^ ^ . . . . . . . . . ^ . ^ ^ . . . . . . . . . . . . . . . . . o
  . . . . . . . . . . . . . . . ^ ^ . . . . . . . . . . . . ^ ^ . ^ . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ . . . . . . . . . . . . . . ~
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ . . . . . . . . . . . . . ~ ~
   . . . . . . . . . . . ^ ^ ^ . . ^ ^ ^ . . . . . . . . . . ^ ^ ^ ^ . . . . . . . . . . . ~ ~ ~ ~
  . . . . . . . . . . . . ^ ^ . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . ~ ~ ~
   . . . . . . . . . . . . ^ ^ ^ ^ . ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . ~ ~ ~
  . . . . . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . ~ ~ ~
   . . . . . . . . . ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ . . . . ^ ^ ^ ^ . . ^ . . . . . . . ^ . . . . . . ~ ~ ~
  . . . . . . . . . ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . . . ~ ~ ~
   . . . . . . . . . ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ~ . . . ~ ~ ~
  . . . . . . . . . ^ . ^ . ^ . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~
   . . . . . . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
  ^ ^ ^ ^ . . . . ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
  . . . . . ^ . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~
  ^ ^ ^ ^ ^ . . . . ^ ^ . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
   ^ ^ ^ ^ ^ . . . . ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~
  ^ . ^ . ^ ^ ^ ^ . . ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . ^ . . . . ^ . . ~ ~ ~ ~ ~ ~ ~ ~
   ^ ^ . . ^ ^ . . . . ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
cities:
  - {name: Suceava, at: H30, numbers: [11]}
  - {name: Iași, at: K36, numbers: [12, 13], start: true}
  - {name: Piatra Neamț, at: N30, numbers: [14]}
  - {name: Vaslui, at: O37, numbers: [15]}
  - {name: Bacău, at: P33, numbers: [16]}
  - {name: Satu Mare, at: G16, numbers: [21]}
  - {name: Oradea, at: L11, numbers: [22]}
  - {name: Bistrița, at: L22, numbers: [23]}
  - {name: Cluj-Napoca, at: N18, numbers: [24, 25], start: true}
  - {name: Târgu Mureș, at: Q23, numbers: [26]}
  - {name: Arad, at: S8, numbers: [31]}
  - {name: Deva, at: U15, numbers: [32]}
  - {name: Timişoara, at: V7, numbers: [33]}
  - {name: Reșița, at: Y11, numbers: [34]}
  - {name: Târgu Jiu, at: AA17, numbers: [35]}
  - {name: Drobeta-Turnu Severin, at: AD14, numbers: [36]}
  - {name: Sibiu, at: V20, numbers: [41]}
  - {name: Braşov, at: W27, numbers: [42]}
  - {name: Râmnicu Vâlcea, at: AA22, numbers: [43]}
  - {name: Pitești, at: AC24, numbers: [44]}
  - {name: Craiova, at: AG19, numbers: [45]}
  - {name: Turnu Măgurele, at: AJ24, numbers: [46]}
  - {name: Focșani, at: V34, numbers: [51]}
  - {name: Galaţi, at: X38, numbers: [52]}
  - {name: Tulcea, at: Z41, numbers: [53]}
  - {name: Călăraşi, at: AG35, numbers: [54]}
  - {name: Constanţa, at: AG41, numbers: [55, 56]}
  - {name: Buzău, at: AA33, numbers: [61]}
  - {name: Ploiești, at: AB29, numbers: [62]}
  - {name: București, at: AF29, numbers: [63, 64, 65, 66], start: true}
rivers:
  - name: Danube
    sides: [
      Y1-Y2, Y2-Z1, Y2-Z2, Y3-Z2, Z2-Z3, Z3-AA3, AA3-AA4, AA4-AB3, AB3-AB4, AB4-AC4, AB4-AC5,
      AB5-AC5, AC5-AC6, AC6-AD5, AC6-AD6, AC7-AD6, AC7-AD7, AC7-AC8, AB7-AC8, AB8-AC8, AB8-AC9,
      AB9-AC9, AC9-AC10, AC10-AD9, AC10-AD10, AC11-AD10, AD10-AD11, AD11-AE11, AD11-AE12, AD11-AD12,
      AC12-AD12, AC13-AD12, AC13-AD13, AC14-AD13, AD13-AD14, AD13-AE14, AE13-AE14, AE13-AF13,
      AF12-AF13, AF13-AG13, AF13-AG14, AF14-AG14, AG14-AG15, AG15-AH14, AH14-AH15, AH15-AI15,
      AI15-AI16, AI16-AJ15, AI16-AJ16, AI17-AJ16, AI17-AJ17, AI18-AJ17, AJ17-AJ18, AJ18-AK18,
      AJ18-AK19, AJ19-AK19, AJ19-AK20, AJ20-AK20, AJ20-AK21, AJ21-AK21, AJ21-AK22, AJ22-AK22,
      AJ22-AK23, AJ23-AK23, AJ23-AK24, AJ24-AK24, AK24-AK25, AK25-AL24, AK25-AL25, AK26-AL25,
      AK26-AL26, AK27-AL26, AK27-AL27, AK28-AL27, AK28-AL28, AK28-AK29, AJ28-AK29, AJ28-AJ29,
      AI29-AJ29, AI29-AI30, AH29-AI30, AH30-AI30, AH30-AI31, AH31-AI31, AH31-AI32, AH32-AI32,
      AH32-AI33, AH32-AH33, AG33-AH33, AG34-AH33, AG34-AH34, AG35-AH34, AG35-AH35, AG36-AH35,
      AG36-AH36, AG37-AH36, AG37-AH37, AG37-AG38, AF37-AG38, AF37-AF38, AE38-AF38, AE38-AE39,
      AD38-AE38, AD37-AD38, AC38-AD37, AC37-AC38, AB37-AC38, AB37-AB38, AA38-AB37, AA37-AA38,
      Z37-AA38, Z37-Z38, Y38-Z38, Y38-Y39, X38-Y39, X39-Y39, Y39-Y40, Y40-Z39, Y40-Z40, Y41-Z40,
      Y41-Z41, Y42-Z41]
  - name: Chilia branch
    sides: [
      Y42-Z42, Y42-Y43, X42-Y43, X43-Y43, X43-Y44, X43-X44, W44-X44, W45-X44, X44-X45, X45-Y45]
  - name: Sfântu Gheorghe branch
    sides: [
      Z41-Z42, Z42-AA42, Z42-AA43, Z43-AA43, Z43-AA44, Z44-AA44, AA44-AA45, AA45-AB44, AA45-AB45]
  - name: Prut
    sides: [
      C23-D22, C22-C23, B22-C23, B22-B23, A23-B23, A24-B23, A24-B24, A25-B24, A25-B25, A26-B25,
      B25-B26, B26-C26, B26-C27, B27-C27, B27-C28, B28-C28, C28-C29, C29-D28, C29-D29, C30-D29,
      C30-D30, C31-D30, C31-D31, C32-D31, C32-D32, C33-D32, D32-D33, D33-E33, E33-E34, E34-F33,
      F33-F34, F34-G34, G34-G35, G35-H34, H34-H35, H35-I35, I35-I36, I36-J35, J35-J36, J36-K36,
      K36-K37, K37-L36, L36-L37, L37-M37, L37-M38, L38-M38, M38-M39, M38-N38, N37-N38, N38-O38,
      O38-O39, O39-P38, P38-P39, P38-Q39, Q38-Q39, Q39-R38, R38-R39, R38-S39, S38-S39, S38-T38,
      T37-T38, T38-U38, U38-U39, U39-V38, V38-V39, V38-W39, W38-W39, W39-X38, X38-X39]
  - {name: Sulina branch, sides: [Y43-Z42, Y43-Z43, Y44-Z43, Y44-Z44, Y45-Z44, Y45-Z45]}
  - name: Tisza
    sides: [
      G23-G24, G23-H23, G23-H22, G22-H22, G22-H21, G21-G22, F21-G21, F20-F21, E21-F20, E20-F20,
      E20-F19, E19-F19, E19-F18, E18-E19, D18-E18, D17-E18, D17-E17, D16-E17, D16-E16, D15-E16,
      D15-E15, D14-E15, D14-E14, D13-E14, D13-E13, D12-D13, C13-D12, C12-D12, C12-D11, C11-D11,
      C11-D10, C10-D10, D9-D10, D9-E10, D9-E9, D8-E9, E8-E9, E8-F8, F7-F8, F7-G8, G7-G8, G7-H7,
      G7-H6, G6-H6, H5-H6, H5-I6, I5-I6, I5-J5, J4-J5, J4-K5, J4-K4, J3-K4, K3-K4, K4-L3, L3-L4,
      L3-M4, M3-M4, M3-N3, N2-N3, N3-O3, O3-O4, O4-P3, P3-P4, P3-Q4, Q3-Q4, Q3-R3, R2-R3, R2-S3,
      S2-S3, S3-T2, T2-T3, T3-U3, U3-U4, U3-V3, V2-V3, V2-W3, W2-W3, W3-X2, X2-X3, X3-Y3, Y3-Y4,
      Y3-Z3]
  - name: Mureș
    sides: [
      O27-P27, O27-P26, O26-O27, N26-O27, N26-N27, M27-N26, M26-N26, M26-N25, M25-N25, M25-N24,
      M24-N24, N23-N24, N23-O24, O23-O24, O23-P23, P22-P23, P22-Q23, P22-Q22, P21-Q22, P21-Q21,
      P20-Q21, Q20-Q21, Q20-R20, Q20-R19, Q19-R19, R18-R19, R18-S19, S18-S19, S18-T18, T17-T18,
      T17-U18, T17-U17, T16-U17, T16-U16, T15-U16, T15-U15, T14-U15, T14-U14, T13-U14, T13-U13,
      T12-T13, S13-T12, S12-T12, S12-T11, S11-T11, S11-T10, S10-T10, S10-T9, S9-S10, R9-S9, R8-S9,
      R8-S8, R7-S8, R7-S7, R6-S7, R6-S6, R5-S6, R5-S5, R4-S5, R4-S4, R3-R4, Q4-R3]
  - name: Olt
    sides: [
      O28-P28, P27-P28, P28-Q28, Q28-Q29, Q28-R28, R27-R28, R28-S28, S28-S29, S28-T28, T27-T28,
      T27-U28, T27-U27, T26-U27, T26-U26, T25-U26, U25-U26, U25-V25, U25-V24, U24-V24, U24-V23,
      U23-V23, U23-V22, U22-V22, V21-V22, V21-W22, W21-W22, W22-X21, X21-X22, X21-Y22, Y21-Y22,
      Y22-Z21, Z21-Z22, Z21-AA22, AA21-AA22, AA21-AB21, AB20-AB21, AB21-AC21, AC21-AC22, AC22-AD21,
      AD21-AD22, AD21-AE22, AE21-AE22, AE22-AF21, AF21-AF22, AF21-AG22, AG21-AG22, AG22-AH21,
      AH21-AH22, AH22-AI22, AI22-AI23, AI23-AJ22, AJ22-AJ23]
  - name: Ialomița
    sides: [
      Y27-Z26, Z26-Z27, Z26-AA27, AA26-AA27, AA27-AB26, AB26-AB27, AB27-AC27, AC27-AC28, AC28-AD27,
      AC28-AD28, AC29-AD28, AC29-AD29, AC30-AD29, AC30-AD30, AC31-AD30, AC31-AD31, AC32-AD31,
      AC32-AD32, AC33-AD32, AD32-AD33, AD33-AE33, AD33-AE34, AD34-AE34, AD34-AE35, AD35-AE35,
      AD35-AE36, AD36-AE36, AD36-AE37, AD36-AD37, AC37-AD37]
borders: [
  A5-A6, A5-B5, A7-A8, A8-B7, A8-B8, A9-B8, A9-B9, A10-B9, A12-A13, A13-B12, A35-B35, A36-B35,
  A36-B36, A37-B36, B3-C4, B4-B5, B4-C4, B4-C5, B9-B10, B10-C10, B10-C11, B11-C11, B11-C12, B12-B13,
  B12-C12, B12-C13, B13-C13, B32-C33, B33-C33, B33-C34, B34-B35, B34-C34, B34-C35, B36-B37, B37-C37,
  C1-D1, C2-D1, C2-D2, C3-C4, C3-D2, C3-D3, C13-C14, C14-D13, C30-D30, C31-D30, C31-D31, C32-C33,
  C32-D31, C32-D32, C33-D32, C37-C38, C38-D37, C38-D38, C39-D38, D13-D14, D14-E14, D14-E15, D15-E15,
  D16-E17, D17-E17, D29-D30, D30-E30, D32-D33, D33-E33, D38-D39, D39-E39, D39-E40, D40-E40, D40-E41,
  D41-E41, E15-E16, E15-F15, E16-E17, E16-F15, E16-F16, E17-E18, E18-F17, E18-F18, E19-F18, E19-F19,
  E20-F19, E20-F20, E21-F20, E22-F22, E23-F22, E28-F28, E29-F28, E29-F29, E30-E31, E30-F29, E30-F30,
  E33-E34, E34-F33, E41-E42, E42-F41, E42-F42, E43-F42, F13-G14, F14-F15, F14-G14, F14-G15, F20-F21,
  F21-F22, F21-G21, F21-G22, F22-F23, F23-G23, F25-G26, F26-G26, F26-G27, F27-F28, F27-G27, F27-G28,
  F33-F34, F34-G34, F42-F43, F42-G43, G13-G14, G13-H13, G23-G24, G24-H23, G24-H24, G25-G26, G25-H24,
  G25-H25, G34-G35, G35-H34, G42-G43, G43-H42, H11-I12, H12-H13, H12-I12, H12-I13, H34-H35, H35-I35,
  H42-H43, H42-I43, I11-I12, I11-J11, I35-I36, I36-J35, I42-I43, I43-J42, I43-J43, I44-J43, I44-J44,
  I45-J44, J10-J11, J10-K11, J35-J36, J36-K36, J44-J45, J44-K45, K10-K11, K10-L10, K36-K37, K37-L36,
  K44-K45, K45-L44, L9-L10, L10-M10, L36-L37, L37-M37, L37-M38, L38-M38, L44-L45, L45-M45, M9-N9,
  M10-M11, M10-N9, M10-N10, M38-M39, M38-N38, M45-M46, M46-N45, N8-N9, N9-O9, N37-N38, N38-O38,
  N45-N46, N46-O46, O8-P8, O9-O10, O9-P8, O9-P9, O38-O39, O39-P38, O46-O47, O47-P46, P7-P8, P7-Q8,
  P38-P39, P38-Q39, P42-Q43, P43-Q43, P43-Q44, P44-Q44, P44-Q45, P45-Q45, P46-P47, P46-Q47, Q6-R6,
  Q7-Q8, Q7-R6, Q7-R7, Q38-Q39, Q39-R38, Q42-Q43, Q42-R42, Q45-Q46, Q46-Q47, Q46-R45, Q46-R46,
  R1-S1, R1-S2, R2-S2, R2-S3, R3-S3, R3-S4, R4-S4, R4-S5, R5-R6, R5-S5, R5-S6, R38-R39, R38-S39,
  R41-R42, R42-S42, S3-S4, S4-T3, S38-S39, S38-T38, S42-S43, S42-T42, T3-T4, T4-U4, T4-U5, T5-U5,
  T37-T38, T38-U38, T41-T42, T41-U42, U5-U6, U6-V5, U38-U39, U39-V38, U41-U42, U41-V41, V5-V6,
  V5-W6, V38-V39, V38-W39, V40-V41, V40-W41, W5-W6, W6-X5, W38-W39, W39-X38, W39-X39, W40-W41,
  W40-X39, W40-X40, W44-X44, W45-X44, X5-X6, X6-Y6, X6-Y7, X7-Y7, X38-X39, X39-Y39, X41-Y42,
  X42-Y42, X42-Y43, X43-X44, X43-Y43, X43-Y44, X44-X45, X45-Y45, Y7-Y8, Y8-Z7, Y8-Z8, Y9-Z8,
  Y39-Y40, Y40-Z39, Y40-Z40, Y41-Y42, Y41-Z40, Y41-Z41, Z8-Z9, Z8-AA9, AA8-AA9, AA9-AB8, AB8-AB9,
  AB9-AC9, AC9-AC10, AC10-AD9, AC10-AD10, AC11-AD10, AC12-AD12, AC13-AD12, AC13-AD13, AC14-AD13,
  AD10-AD11, AD11-AD12, AD11-AE11, AD11-AE12, AD13-AD14, AD13-AE14, AE13-AE14, AE13-AF13, AF12-AF13,
  AF13-AG13, AF13-AG14, AF14-AG14, AG14-AG15, AG14-AH14, AG15-AH14, AG33-AH33, AG34-AH33, AG34-AH34,
  AG35-AH34, AH12-AI13, AH13-AH14, AH13-AI13, AH13-AI14, AH14-AH15, AH14-AI15, AH29-AI30, AH30-AI30,
  AH30-AI31, AH31-AI31, AH31-AI32, AH32-AH33, AH32-AI32, AH32-AI33, AH34-AH35, AH35-AI35, AH35-AI36,
  AH36-AI36, AH36-AI37, AH37-AI37, AH37-AI38, AH38-AI38, AI12-AI13, AI12-AJ12, AI14-AI15, AI15-AJ14,
  AI16-AJ16, AI17-AJ16, AI17-AJ17, AI18-AJ17, AI29-AI30, AI29-AJ29, AI38-AI39, AI39-AJ38, AJ11-AJ12,
  AJ12-AK12, AJ14-AJ15, AJ15-AJ16, AJ15-AK15, AJ15-AK16, AJ17-AJ18, AJ18-AK18, AJ18-AK19, AJ19-AK19,
  AJ19-AK20, AJ20-AK20, AJ20-AK21, AJ21-AK21, AJ21-AK22, AJ22-AK22, AJ22-AK23, AJ23-AK23, AJ23-AK24,
  AJ24-AK24, AJ28-AJ29, AJ28-AK29, AJ38-AJ39, AJ39-AK39, AJ39-AK40, AJ40-AK40, AJ40-AK41, AK12-AK13,
  AK13-AL12, AK24-AK25, AK25-AL24, AK25-AL25, AK26-AL25, AK26-AL26, AK27-AL26, AK27-AL27, AK28-AK29,
  AK28-AL27, AK28-AL28, AL12-AL13, AL13-AM13, AM13-AM14, AM14-AN13, AM14-AN14, AM15-AN14, AN14-AN15]
countries:
  - {name: Bulgaria, at: [AL27]}
  - {name: Hungary, at: [I6]}
  - {name: Moldova, at: [K40]}
  - {name: Serbia, at: [AF6]}
  - {name: Slovakia, at: [B2, A11]}
  - {name: Ukraine, at: [C38]}
labels:
  - {text: Black Sea, at: AJ44}
special_runs:
  every: 4
  table:
    - {roll: [1], name: Bulgaria, to: [Bulgaria]}
    - {roll: [2], name: Ukraine, to: [Ukraine]}
    - {roll: [3], name: Serbia, to: [Serbia]}
    - {roll: [4], name: Moldova, to: [Moldova]}
    - {roll: [5], name: Hungary, to: [Hungary]}
    - {roll: [6], name: "Ports: Black Sea", to: [Constanţa]}
projection: {latitude: 45942, longitude: 25123, hex_metres: 17393, x: 2475, y: 1763}
