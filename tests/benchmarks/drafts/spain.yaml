format: dampfross-map/1
name: España
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . ^ . . . . ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . ^ . . . . ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . ^ . . . . . .
   ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ ^ . . . . . . . .
  ~ ~ ~ ~ ~ ~ . . ^ . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ ^ . . . ~ . . . .
   ~ ~ ~ . . . ^ . . ^ ^ ^ . . . . ^ . ~ . . ~ ~ . ~ ~ ~ . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ . . . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . ^ . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ . . . . . ^ ^ . ^ . . . . . . . . . . . . ^ ^ . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ . ^ . . . ^ . ^ . . . . . . . . . . . . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ . ^ . . ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . ^ . ^ ^ ^ . ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ . . ^ ^ . ^ ^ ^ ^ . . . . . . . . . ^ ^ ^ ^ ^ . . . . . ^ . . . . ^ ^ ^ . ^ . . ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ . . ^ ^ . . ^ . . . . . . . . . . . . ^ ^ ^ ^ . . . . . . . . ^ . . . . . . . ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ . . ^ ^ . . ^ . . . . . . . . . . . . . . . ^ ^ . . . . . . . . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . ^ ^ . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ . . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ . . ^ . . . . . . . . . . . . . . ^ ^ . . . . . ^ . . . . . . . ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ^ ^ ^ . . . . . . . . . . . . ^ ^ ^ . . . ^ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ . ^ . . . . . . . . . . . . . ^ ^ . . . . . . . . . ^ ^ . ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ . . . . ^ . . . . . . . ^ . ^ ^ ^ . . . . . . . . . . ^ . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ . . . . ^ . ^ ^ ^ . ^ . ^ ^ ^ . . . . . . . . ^ ^ . . ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ . . ^ ^ . . . . . ^ ^ ^ ^ ^ . . . . . . . . . ^ ^ . . ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ . . . ^ . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~
   ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ . . ~ ~ ~ ~ ~ ~
  ~ ~ . . . . . . . . . . . . ^ . ^ ^ . . . . . . . . . . . ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~
   ~ . . . . . . . . . . . . ^ ^ . . . . . . . . . . . . . . ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~
  ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ . . . . . . . . . . . . . . . . . . . . . . . . ^ . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . ^ . . . . . ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ . . . . . . . . . . . . . . . ^ . . . . . ^ ^ ^ . . . ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ . . . . . . . . . . . . ^ ^ . . . . . . ^ ^ ^ ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ . . . . . . . . . . . ^ . . . . . . . . ^ ^ . . ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ . . . . . . . . . . . . . . . . ^ ^ ^ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ . . . . . . . . . . . . . . . ^ . ^ . . . . ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ . . . ^ . . . . . . . . . . . . . . . ^ . ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . ^ . . ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . ^ ^ ^ ^ ^ ^ ^ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ . . ~ ~ . ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ . . ^ ^ .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ . ^ ^ . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ . . . . . . . . ^ . ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ ^ ^ ^ . . . . . ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ ^ ^ ^ . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ^ . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ^ . . . . . . . . . . . . ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ . . . . ^ . . . . . . . . . . . ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ . . . ^ . . ~ ~ ~ ~ . . . . . . . . . . . . ^ . . . . . . . . ^ .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ ^ ^ ^ ^ . . . . . . . . ^ . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ^ ^ . ^ . . . . ^ . . ^ ^ ^ . . ^ . . . . . . . . . . ^ . . . ^ ^ .
cities:
  - {name: Santander, at: F21, numbers: [11]}
  - {name: Bilbao, at: G24, numbers: [12]}
  - {name: Pamplona, at: I28, numbers: [13]}
  - {name: Logroño, at: K25, numbers: [14]}
  - {name: Burgos, at: L21, numbers: [15]}
  - {name: Zaragoza, at: O30, numbers: [16]}
  - {name: Gijón, at: E15, numbers: [21]}
  - {name: La Coruña, at: F6, numbers: [22]}
  - {name: León, at: J15, numbers: [23]}
  - {name: Vigo, at: K5, numbers: [24]}
  - {name: Valladolid, at: O18, numbers: [25]}
  - {name: Salamanca, at: R14, numbers: [26]}
  - {name: Lleida, at: O35, numbers: [31]}
  - {name: Barcelona, at: P40, numbers: [32, 33, 34], start: true}
  - {name: Tarragona, at: Q38, numbers: [35]}
  - {name: Palma, at: Y43, numbers: [36]}
  - {name: Madrid, at: U21, numbers: [41, 42, 43, 44], start: true}
  - {name: Cuenca, at: W26, numbers: [45]}
  - {name: Ciudad Real, at: AC20, numbers: [46]}
  - {name: Valencia, at: Z32, numbers: [51, 52]}
  - {name: Albacete, at: AB27, numbers: [53]}
  - {name: Alicante, at: AF31, numbers: [54]}
  - {name: Cartagena, at: AI30, numbers: [55]}
  - {name: Almería, at: AM25, numbers: [56]}
  - {name: Badajoz, at: AC10, numbers: [61]}
  - {name: Córdoba, at: AH16, numbers: [62]}
  - {name: Sevilla, at: AK13, numbers: [63], start: true}
  - {name: Granada, at: AL21, numbers: [64]}
  - {name: Málaga, at: AN18, numbers: [65]}
  - {name: Cádiz, at: AO12, numbers: [66]}
rivers:
  - name: Ebro
    sides: [
      H19-I19, H19-I20, H20-I20, I20-I21, I21-J20, I21-J21, I22-J21, I22-J22, I23-J22, I23-J23,
      I24-J23, J23-J24, J24-K24, J24-K25, J25-K25, J25-K26, J26-K26, K26-K27, K27-L26, L26-L27,
      L27-M27, L27-M28, L28-M28, M28-M29, M29-N28, N28-N29, N29-O29, N29-O30, N30-O30, O30-O31,
      O31-P30, O31-P31, O32-P31, P31-P32, P32-Q32, P32-Q33, P33-Q33, P33-Q34, P34-Q34, P34-Q35,
      P35-Q35, Q35-Q36, Q35-R35, R34-R35, R35-S35, S35-S36, S36-T35]
  - name: Tajo
    sides: [
      T27-T28, S28-T27, S27-T27, S27-T26, S26-T26, S26-T25, S25-T25, T24-T25, T24-U25, U24-U25,
      U24-V24, V23-V24, V23-W24, V23-W23, V22-W23, W22-W23, W22-X22, W22-X21, W21-X21, W21-X20,
      W20-X20, W20-X19, W19-X19, W19-X18, W18-X18, W18-X17, W17-X17, X16-X17, X16-Y17, X16-Y16,
      X15-Y16, X15-Y15, X14-Y15, X14-Y14, X13-Y14, X13-Y13, X12-Y13, X12-Y12, X11-Y12, X11-Y11,
      X10-Y11, X10-Y10, X9-Y10, X9-Y9, X8-Y9, X8-Y8, X7-Y8, Y7-Y8, Y7-Z7, Y7-Z6, Y6-Z6, Y6-Z5,
      Y5-Z5, Y5-Z4, Y4-Z4, Z3-Z4, Z3-AA4, AA3-AA4, AA3-AB3, AB2-AB3, AB2-AC3]
  - name: Duero
    sides: [
      M23-N23, N22-N23, N22-O23, N22-O22, N21-O22, N21-O21, N20-O21, O20-O21, O20-P20, O20-P19,
      O19-P19, O19-P18, O18-P18, O18-P17, O17-P17, O17-P16, O16-P16, O16-P15, O15-P15, O15-P14,
      O14-P14, O14-P13, O13-P13, O13-P12, O12-P12, P11-P12, P11-Q12, Q11-Q12, Q11-R11, Q11-R10,
      Q10-R10, Q10-R9, Q9-Q10, P9-Q9, P8-Q9, P8-Q8, P7-Q8, Q7-Q8, Q7-R7, Q7-R6, Q6-R6, Q6-R5, Q5-Q6,
      P5-Q5, P4-Q5]
  - name: Guadiana
    sides: [
      AA22-AA23, AA22-AB22, AA22-AB21, AA21-AB21, AB20-AB21, AB20-AC21, AB20-AC20, AB19-AC20,
      AB19-AC19, AB18-AC19, AB18-AC18, AB17-AB18, AA18-AB17, AA17-AA18, Z17-AA17, Z16-AA17,
      AA16-AA17, AA16-AB16, AA16-AB15, AA15-AB15, AB14-AB15, AB14-AC15, AB14-AC14, AB13-AC14,
      AB13-AC13, AB12-AC13, AB12-AC12, AB11-AC12, AB11-AC11, AB10-AC11, AB10-AC10, AB9-AC10,
      AC9-AC10, AC9-AD9, AD8-AD9, AD8-AE9, AE8-AE9, AE8-AF8, AF7-AF8, AF7-AG8, AG7-AG8, AG7-AH7,
      AH6-AH7, AH7-AI7, AI7-AI8, AI8-AJ7, AJ7-AJ8, AJ7-AK8, AK7-AK8]
  - name: Guadalquivir
    sides: [
      AG24-AG25, AG24-AH24, AG24-AH23, AG23-AH23, AG23-AH22, AG22-AH22, AG22-AH21, AG21-AH21,
      AG21-AH20, AG20-AH20, AG20-AH19, AG19-AH19, AG19-AH18, AG18-AH18, AG18-AH17, AG17-AH17,
      AH16-AH17, AH16-AI17, AH16-AI16, AH15-AI16, AH15-AI15, AH14-AI15, AI14-AI15, AI14-AJ14,
      AI14-AJ13, AI13-AJ13, AJ12-AJ13, AJ12-AK13, AK12-AK13, AK12-AL12, AL11-AL12, AL11-AM12]
  - name: Záncara
    sides: [
      W25-X25, X24-X25, X24-Y25, Y24-Y25, Y25-Z24, Z24-Z25, Z24-AA25, Z24-AA24, Z23-AA24, Z23-AA23,
      Z22-AA23]
  - name: Esla
    sides: [
      H16-I17, I16-I17, I16-J16, J15-J16, J15-K16, K15-K16, K15-L15, L14-L15, L14-M15, M14-M15,
      M14-N14, N13-N14, N13-O14, O13-O14]
  - name: Miño
    sides: [
      F9-G10, F9-G9, F8-G9, G8-G9, G9-H8, H8-H9, H8-I9, I8-I9, I8-J8, J7-J8, J7-K8, K7-K8, K7-L7,
      K7-L6, K6-L6, L5-L6, L5-M6, L5-M5, L4-M5]
  - name: Segre
    sides: [
      J39-K39, J38-K39, K38-K39, K38-L38, L37-L38, L37-M38, M37-M38, M37-N37, M37-N36, M36-N36,
      N35-N36, N35-O36, O35-O36, O35-P35, P34-P35]
borders: [
  F28-G28, G28-G29, G29-H28, H28-H29, H29-I29, H29-I30, H30-I30, H30-I31, H31-I31, H35-I36, H36-I36,
  I31-I32, I32-J31, I32-J32, I33-J32, I33-J33, I34-J33, I34-J34, I35-I36, I35-J34, I35-J35, I36-I37,
  I37-J36, I37-J37, I38-J37, J37-J38, J38-K38, J38-K39, J39-K39, J40-K41, J41-K41, J41-K42, J42-K42,
  J42-K43, K6-L6, K7-L6, K39-K40, K40-K41, K40-L39, K40-L40, L4-M5, L5-L6, L5-M5, L5-M6, L6-L7,
  L6-M7, L9-M10, L10-M10, M6-M7, M7-N6, M7-N7, M8-N7, M8-N8, M9-M10, M9-N8, M9-N9, M10-M11, M11-N10,
  M11-N11, M12-N11, N11-N12, N12-O12, O12-O13, O12-P12, P11-P12, P11-Q12, Q11-Q12, Q11-R11, R10-R11,
  R10-S11, S10-S11, S11-T10, T10-T11, T10-U11, U10-U11, U10-V10, V9-V10, V10-W10, W10-W11, W10-X10,
  X8-Y9, X9-X10, X9-Y9, X9-Y10, Y8-Y9, Y9-Z8, Z8-Z9, Z9-AA9, AA9-AA10, AA10-AB9, AB9-AB10, AB9-AC10,
  AC9-AC10, AC9-AD9, AD8-AD9, AD8-AE9, AE8-AE9, AE9-AF8, AF8-AF9, AF9-AG9, AG8-AH8, AG9-AG10,
  AG9-AH8, AG9-AH9, AH7-AH8, AH7-AI8, AI7-AI8, AI8-AJ7, AJ7-AJ8, AJ7-AK8, AK7-AK8, AW26-AW27,
  AW27-AX26, AW27-AX27, AW28-AX27, AX27-AX28]
countries:
  - {name: Argelia, at: [AT41]}
  - {name: Francia, at: [E39]}
  - {name: Marruecos, at: [AW18]}
  - {name: Portugal, at: [X6]}
ferries:
  - {name: Tarragona–Palma, route: [Q38, R38, S39, T39, U40, V40, W41, X41, Y42]}
labels:
  - {text: Mar Balear, at: S43}
  - {text: Océano Atlántico, at: AQ7}
  - {text: Mediterráneo, at: AH43}
  - {text: Golfo de Vizcaya, at: D26}
  - {text: Mar de Alborán, at: AR19}
special_runs:
  every: 4
  table:
    - {roll: [1, 2], name: Portugal, to: [Portugal]}
    - {roll: [3], name: Francia, to: [Francia]}
    - {roll: [4], name: "Ports: Mar Balear", to: [Barcelona, Valencia, Palma, Tarragona]}
    - {roll: [5], name: "Ports: Golfo de Vizcaya", to: [Bilbao, Gijón, Santander]}
    - {roll: [6], name: "Ports: Océano Atlántico", to: [La Coruña, Vigo, Cádiz]}
projection: {latitude: 39648, longitude: -2252, hex_metres: 25296, x: 2547, y: 2155}
