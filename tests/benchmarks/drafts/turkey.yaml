format: dampfross-map/1
name: Türkiye
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  ^ ^ . ^ ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
   . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
  ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ ^ ^ ^ ^ ^
   ^ . . . . . ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ^ ^ . . . . ^ . . ^
  ^ . . . . . . . ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^ ^ . . . . .
   ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ . ^ ^ . . . . . .
  . . . ^ . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ . ^ . . ^ ^ ^ ^ . . .
   ~ . . . . . . . . . . ~ . ~ ~ ~ ~ . . ^ ^ . . . ^ ^ . . ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ . ^ ^ ^ . ^ ^ ^ ^ .
  ~ ~ ~ . . . . ~ ~ ~ ~ ~ . . . . . ^ ^ ^ ^ ^ . ^ ^ ^ . ^ ^ . ^ . ^ . . ~ ~ . ^ . . . ^ ^ ^ ^ ^ . . . . . ^ ^ ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ . ^ ^ ^ ^ ^ ^ . . . ^ ^ . . . ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . ^ . . . ^ ^ ^ . o ^ ^
  ~ ~ ~ ~ ~ . . . . . ~ . . . . ^ ^ . ^ ^ . ^ ^ . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ . ^ . . ^ . . ^ . . . ^ ^ o ^
   . ~ ~ . . . . . . . . ^ . . . . ^ . ^ . . . . . . ^ . . . . . ^ ^ . . . ^ . . . . . ^ ^ ^ . . . ^ ^ . . . ^ ^ ^ ^
  ~ ~ ~ . . ^ . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . ^ . . ^ . . . . . . . . ^ ^ ^ . ^ . . ^ . . . . ^ ^ . ^ ^ ^ ^ . ^ ^ ^
   ~ ~ ~ ~ . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . ^ . . . ^ . . . . . . . . ^ . . ^ ^
  ~ ~ ~ . ~ ^ . . . ^ ^ . . . . . . . . . . . . . . . . . . ^ . . . . . . . ^ ^ ^ . ^ . . ^ . . . . ^ ^ . ^ ^ . . ^
   ~ ~ ~ ~ . . . . ^ . . . . . . . . . . . . . . . . . . . ^ . . . . . . . ^ ^ . ^ . . ^ . ^ . . . . . . . ^ ^ . . ^
  ~ ~ ~ ~ ~ . . . ^ . . . ^ . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ . . ^ ^ . . . . . ^ o . . . ^ . . ^
   ~ ~ ~ . . ^ . . . . . . . . . . ^ . . . . . o . . . . . . . . . . . . ^ . . . . . . ^ ^ ^ . ^ o o . . . ^ ^ . ^ .
  ~ ~ ~ . . . ^ ^ ^ . ^ . . . ^ . ^ . . . . . o o . . . . . . . . ^ ^ . ^ . ^ . . . . . . ^ ^ ^ ^ ^ o . . . ^ . o .
   ~ ~ ~ ~ . . . . ^ ^ . . . . . . ^ . . . . . . . . . . . . . . ^ . . ^ . ^ . ^ . . . . . . ^ ^ ^ ^ . . ^ ^ ^ . o .
  ~ ~ ~ ~ ~ ~ . . . . . ^ . . . o ^ . . ^ . . . . . ^ . ^ . ^ . . . . ^ ^ ^ ^ . . . . . . . . . ^ ^ ^ ^ ^ . ^ . . o
   ~ ~ ~ ~ ~ . ^ ^ ^ ^ . ^ . . ^ ^ ^ . ^ . . . . . . . ^ ^ ^ ^ ^ ^ ^ . ^ ^ . . . ^ ^ . . . . . ^ ^ ^ ^ ^ ^ . ^ . o o
  ~ ~ ~ ~ ~ ~ . ^ ^ . . . . . . . ^ . . . . . . . . . . ^ ^ ^ ^ ^ . ^ . . . . . . ^ . ^ ^ . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ o
   ~ ~ ~ ~ ~ . . ^ ^ ^ . . ^ . ^ ^ ^ ^ . . . . . ^ ^ ^ ^ . . . ^ ^ . . . . . . . . . . . ^ ^ . . . . . . . ^ ^ ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ^ . . ^ . . ^ ^ ^ . . . ^ ^ ^ ^ . . . . ^ . . . . . . . . . . . . . . . . . . ^ ^ . . ^ ^ .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ . ^ ~ ~ . ^ ^ ^ ^ ^ ^ ^ ^ . . . . . ^ . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ .
  ~ ~ ~ ~ ~ ~ ~ . ~ ~ . ^ ^ ^ . ~ ~ ~ . ^ ^ ^ . ^ ^ ~ ~ ~ . ~ ^ . . . . . . . . . . . . . . . ^ . . . . . . ^ . . ^
   ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ^ . . ~ ~ ~ ~ ~ ^ ^ ^ ^ . ~ ~ ~ ~ ~ ^ . . . . . . . . . . . . . . . . . . . . . . . . . ^ .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ . . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ . . . . . . . . . ^ ^ . . . . . . . . . . . . . . . . ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ . . . ~ ~ ~ ~ ~ ~ ^ . . . . . . . . . . . . . . . . . . . . . . . . . .
cities:
  - {name: Edirne, at: E6, numbers: [11]}
  - {name: İstanbul, at: H11, numbers: [12, 13, 14, 15]}
  - {name: Adapazarı, at: J15, numbers: [16]}
  - {name: Zonguldak, at: H19, numbers: [21]}
  - {name: Samsun, at: H31, numbers: [22]}
  - {name: Çorum, at: K28, numbers: [23]}
  - {name: Ankara, at: M22, numbers: [24, 25, 26], start: true}
  - {name: Trabzon, at: I40, numbers: [31]}
  - {name: Kars, at: J49, numbers: [32]}
  - {name: Erzurum, at: M45, numbers: [33]}
  - {name: Erzincan, at: N39, numbers: [34]}
  - {name: Van, at: R50, numbers: [35]}
  - {name: Diyarbakır, at: U42, numbers: [36]}
  - {name: Çanakkale, at: L4, numbers: [41]}
  - {name: Bursa, at: L11, numbers: [42, 43]}
  - {name: İzmir, at: R5, numbers: [44], start: true}
  - {name: Aydın, at: U8, numbers: [45]}
  - {name: Denizli, at: V11, numbers: [46]}
  - {name: Eskişehir, at: N15, numbers: [51]}
  - {name: Afyonkarahisar, at: R15, numbers: [52]}
  - {name: Kayseri, at: S29, numbers: [53]}
  - {name: Konya, at: V20, numbers: [54]}
  - {name: Antalya, at: Y16, numbers: [55]}
  - {name: Adana, at: Z28, numbers: [56]}
  - {name: Sivas, at: O33, numbers: [61]}
  - {name: Elâzığ, at: R39, numbers: [62]}
  - {name: Malatya, at: T36, numbers: [63]}
  - {name: Gaziantep, at: Y34, numbers: [64], start: true}
  - {name: Şanlıurfa, at: Y38, numbers: [65]}
  - {name: Antakya, at: AC31, numbers: [66]}
  - {name: Gebze, at: I13}
rivers:
  - name: Fırat
    sides: [
      L44-L45, L44-M45, L44-M44, L43-M44, M43-M44, M43-N43, M43-N42, M42-N42, N41-N42, N41-O42,
      N41-O41, N40-O41, N40-O40, N39-O40, N39-O39, N38-O39, N38-O38, N37-O38, O37-O38, O37-P37,
      P36-P37, P37-Q37, Q37-Q38, Q38-R37, R37-R38, R37-S38, S37-S38, S38-T37, S38-T38, S39-T38,
      T38-T39, T39-U39, U39-U40, U39-V39, V38-V39, V38-W39, V38-W38, V37-W38, W37-W38, W37-X37,
      W37-X36, W36-X36, X35-X36, X35-Y36, Y35-Y36, Y36-Z35, Z35-Z36, Z36-AA36, AA36-AA37, AA37-AB36,
      AB36-AB37, AB36-AC37, AC36-AC37, AC37-AD36, AC37-AD37, AC38-AD37, AC38-AD38, AC39-AD38,
      AC39-AD39, AC40-AD39, AD39-AD40, AD40-AE40, AD40-AE41, AD41-AE41, AE41-AE42, AE42-AF41,
      AE42-AF42, AE43-AF42, AF42-AF43, AF43-AG43]
  - name: Dicle
    sides: [
      S40-T39, S40-T40, S41-T40, S41-T41, S42-T41, T41-T42, T42-U42, U42-U43, U43-V42, U43-V43,
      U44-V43, U44-V44, U45-V44, U45-V45, U46-V45, U46-V46, U47-V46, V46-V47, V47-W47, W47-W48,
      W48-X47, X47-X48, X48-Y48, Y48-Y49, Y49-Z48, Y49-Z49, Y50-Z49, Z49-Z50, Z50-AA50, AA50-AA51,
      AA51-AB50, AB50-AB51, AB51-AC51, AC51-AC52, AC51-AD51, AD50-AD51, AD51-AE51, AE51-AE52,
      AE52-AF51, AF51-AF52, AF52-AG52]
  - name: Kızılırmak
    sides: [
      M35-N34, M34-N34, N33-N34, N33-O34, N33-O33, N32-O33, N32-O32, N31-O32, O31-O32, O31-P31,
      P30-P31, P30-Q31, P30-Q30, P29-Q30, Q29-Q30, Q29-R29, Q29-R28, Q28-R28, R27-R28, R27-S28,
      R27-S27, R26-S27, R26-S26, R25-R26, Q26-R25, Q25-R25, Q25-R24, Q24-Q25, P24-Q24, P23-P24,
      O24-P23, O23-O24, N23-O24, N23-N24, M24-N23, M23-M24, L23-M24, L23-L24, K24-L24, K25-L24,
      K25-L25, K26-L25, K26-L26, K26-K27, J26-K27, J26-J27, I27-J27, I27-I28, H27-I28, H28-I28,
      H28-I29, H28-H29, G29-H29, G30-H29, G30-H30]
  - name: Murat
    sides: [
      N50-N51, M51-N50, M50-N50, M50-N49, M49-N49, N48-N49, N48-O49, O48-O49, O48-P48, O48-P47,
      O47-P47, P46-P47, P46-Q47, P46-Q46, P45-Q46, Q45-Q46, Q45-R45, Q45-R44, Q44-R44, Q44-R43,
      Q43-R43, R42-R43, R42-S43, R42-S42, R41-S42, R41-S41, R40-S41, R40-S40, R39-R40, Q40-R39,
      Q39-R39, Q39-R38, Q38-R38]
  - name: Büyük Menderes
    sides: [
      T14-T15, T14-U15, T14-U14, T13-T14, S14-T13, S13-T13, T12-T13, T12-U13, T12-U12, T11-U12,
      T11-U11, T10-U11, U10-U11, U10-V10, U10-V9, U9-V9, U9-V8, U8-V8, U8-V7, U7-V7, V6-V7, V6-W7]
  - name: Kelkit
    sides: [
      M40-N40, M40-M41, L40-M40, L39-M40, L39-M39, L38-M39, L38-M38, L37-M38, L37-M37, L36-M37,
      L36-M36, L35-M36, L35-M35, L34-L35, K35-L34, K34-L34, K34-L33, K33-L33, K33-L32, K32-K33,
      J32-K32, J31-J32, I32-J32, I32-I33, H32-I32, H31-H32]
  - name: Meriç
    sides: [
      B1-C2, B2-C2, C2-C3, C3-D2, C3-D3, C4-D3, D3-D4, D4-E4, E4-E5, E5-F4, F4-F5, F4-G5, G4-G5,
      G5-H4, H4-H5, H4-I5, H4-I4, H3-I4]
  - name: Ceyhan
    sides: [
      S32-S33, S33-T32, T32-T33, T33-U33, U33-U34, U33-V33, V32-V33, V32-W33, W32-W33, W32-X32,
      X31-X32, X31-Y32, X31-Y31, X30-Y31, Y30-Y31, Y30-Z30, Y30-Z29, Y29-Z29, Z28-Z29, Z29-AA29]
  - name: Aras
    sides: [
      I50-I51, I51-J50, J50-J51, J51-K51, K51-K52, K52-L51, K52-L52, K53-L52, L52-L53, L53-M53,
      L53-M54, L54-M54, M54-M55, M55-N54, N54-N55, N55-O55, O55-O56, O56-P55, O56-P56, O57-P56]
  - name: Sakarya
    sides: [
      L12-L13, K13-L13, K14-L13, K14-L14, K14-K15, J14-K15, J15-K15, J15-K16, J15-J16, I16-J15,
      I15-I16]
  - name: Simav Çayı
    sides: [
      P11-Q12, P11-Q11, P10-P11, O11-P10, O10-P10, O10-P9, O9-P9, O9-P8, O8-O9, N8-O9, N8-N9, M9-N9,
      M9-M10, L9-M10, L9-L10, K10-L10]
borders: [
  A54-A55, A55-B54, B54-B55, B55-C55, B55-C56, B56-C56, C7-D7, C8-D7, C56-C57, C57-D56, C57-D57,
  D5-E6, D6-D7, D6-E6, D6-E7, D7-D8, D8-E8, D8-E9, E5-E6, E6-F5, E55-F55, E56-F55, F1-G1, F1-G2,
  F2-G2, F2-G3, F3-G3, F3-G4, F4-G4, F4-G5, F5-F6, F5-G5, F5-G6, F45-G45, F45-G46, F46-G46, F46-G47,
  F47-G47, F47-G48, F48-G48, F48-G49, F49-G49, F53-G54, F54-F55, F54-G54, F54-G55, F55-F56, F56-G56,
  F56-G57, F57-G57, G4-G5, G5-H4, G49-G50, G50-H49, G50-H50, G51-H50, G51-H51, G52-H51, G52-H52,
  G53-G54, G53-H52, G53-H53, G54-G55, G55-H54, G55-H55, G56-H55, H3-I4, H4-H5, H4-I4, H4-I5,
  H49-H50, H50-I50, H55-H56, H55-I56, I50-I51, I51-J50, I55-I56, J50-J51, J50-K51, J56-K57, J57-K57,
  K50-K51, K51-L50, K51-L51, K52-L51, K52-L52, K53-L52, L52-L53, L53-M53, L53-M54, L54-M54, L54-M55,
  L55-M55, M53-N53, M54-M55, M54-N53, M54-N54, M55-M56, M55-N54, M56-N55, M56-N56, M57-N56, N52-N53,
  N52-O53, N54-N55, N55-O55, N56-N57, N57-O57, O52-O53, O53-P52, O55-O56, O56-P55, O56-P56, O57-P56,
  O57-P57, P52-P53, P53-Q53, Q53-Q54, Q53-R53, R52-R53, R53-S53, S53-S54, S53-T53, T52-T53, T53-U53,
  T53-U54, T54-U54, U54-U55, U54-V54, V52-W53, V53-V54, V53-W53, V54-W54, W47-X47, W48-X47, W49-X49,
  W50-X49, W50-X50, W51-X50, W51-X51, W52-W53, W52-X51, W52-X52, W53-W54, W54-W55, W54-X53, W54-X54,
  W55-X54, X43-Y44, X44-Y44, X44-Y45, X45-Y45, X45-Y46, X46-X47, X46-Y46, X46-Y47, X47-X48, X47-Y48,
  X48-X49, X48-Y48, X48-Y49, X54-X55, X55-Y55, Y36-Z36, Y37-Z36, Y37-Z37, Y38-Z37, Y42-Z42, Y43-Y44,
  Y43-Z42, Y43-Z43, Y47-Y48, Y47-Z47, Y55-Y56, Y56-Z55, Z32-AA33, Z33-AA33, Z33-AA34, Z34-AA34,
  Z34-AA35, Z35-Z36, Z35-AA35, Z35-AA36, Z37-Z38, Z38-AA38, Z38-AA39, Z39-AA39, Z39-AA40, Z40-AA40,
  Z40-AA41, Z41-Z42, Z41-AA41, Z41-AA42, Z45-AA46, Z46-Z47, Z46-AA46, Z46-AA47, Z55-Z56, Z56-AA56,
  AA32-AA33, AA32-AB32, AA45-AA46, AA45-AB45, AA56-AA57, AA57-AB56, AA57-AB57, AB31-AB32, AB31-AC32,
  AB44-AB45, AB45-AC45, AC31-AC32, AC31-AD30, AC31-AD31, AC45-AC46, AC46-AD45, AD45-AD46, AD45-AE46,
  AE45-AE46, AE45-AF45, AF44-AF45, AF45-AG45, AG21-AG22, AG45-AG46]
countries:
  - {name: Azerbaycan, at: [H56, N55]}
  - {name: Bulgaristan, at: [C5]}
  - {name: Ermenistan, at: [J53]}
  - {name: Gürcistan, at: [D50]}
  - {name: Irak, at: [AC52]}
  - {name: Kıbrıs Cumhuriyeti, at: [AG23]}
  - {name: Rusya, at: [B56]}
  - {name: Suriye, at: [AD38]}
  - {name: Yeşil Hat, at: [AG21]}
  - {name: Yunanistan, at: [G3, L1, O4, AB7, AE1]}
  - {name: İran, at: [T55]}
ferries:
  - {name: Gebze–İstanbul, route: [I13, I12, H11]}
labels:
  - {text: Karadeniz, at: E16}
  - {text: Akdeniz, at: AC17}
  - {text: Ege Denizi, at: W4}
special_runs:
  every: 4
  table:
    - {roll: [1 even, 1 odd], name: Suriye, to: [Suriye]}
    - {roll: [2 even, 2 odd], name: İran, to: [İran]}
    - {roll: [3 even], name: Ermenistan, to: [Ermenistan]}
    - {roll: [3 odd], name: Irak, to: [Irak]}
    - {roll: [4 even], name: Bulgaristan, to: [Bulgaristan]}
    - {roll: [4 odd], name: Gürcistan, to: [Gürcistan]}
    - {roll: [5 even], name: Yunanistan, to: [Yunanistan]}
    - {roll: [5 odd], name: "Ports: Karadeniz", to: [İstanbul, Bursa, Samsun, Trabzon]}
    - {roll: [6 even], name: "Ports: Ege Denizi", to: [İzmir, Çanakkale]}
    - {roll: [6 odd], name: "Ports: Akdeniz", to: [Adana, Antalya]}
projection: {latitude: 39147, longitude: 35333, hex_metres: 31617, x: 2814, y: 1426}
