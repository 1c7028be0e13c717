format: dampfross-map/1
name: USA-West
notes: "Drawn afresh from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data; about 78 km a hex. It is not a copy of the printed board."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ^ ~ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . o . . . . .
   ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . o o . . . .
  ~ ~ ~ ~ . ^ ~ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . o o o o . .
   ~ ~ ~ ~ . ^ . ^ . . . . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . ^ o o o o o . .
  ~ ~ ~ ~ ~ . . ^ ^ . . . . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . o o o o o o o .
   ~ ~ ~ ~ . . ^ ^ . . . . . . ^ ^ . ^ . . . . . . . . . . . . . . . . . o o . . . . . o o
  ~ ~ ~ ~ . . . ^ . . ^ ^ . ^ . ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . o o .
   ~ ~ ~ ~ . ^ . . . ^ ^ ^ ^ ^ . . . ^ . . . . . . . . . . . . . . . . . . . . . . o o . .
  ~ ~ ~ ~ . . ^ ^ ^ . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . o . .
   ~ ~ ~ . . ^ . ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ . . . . . . . . . . . . . . . . . . . o o . .
  ~ ~ ~ ^ . ^ . . . ^ . . ^ ^ ^ ^ ^ ^ ^ . ^ ^ . . ^ . . . . . . . . . . . . . . . . o o .
   ~ ~ ^ . ^ . . . . . ^ . ^ ^ . . ^ ^ ^ . ^ . . ^ ^ . . . . . . . . . . . . . . . o o . .
  ~ ~ ~ ^ ^ . ^ ^ ^ . . ^ . . . . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . o o .
   ~ ~ ^ ^ ^ . . . . ^ . ^ . . ^ . ^ . ^ . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ . ^ . ^ ^ ^ . ^ . . ^ ^ . . ^ . . . . . ^ . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ^ ^ . ^ . . . . . . . . o . . . . . . . ^ . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ^ . ^ ^ . . . . . . . . . ^ ^ ^ . . ^ . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ . ^ . ^ . . . ^ . ^ ^ . . ^ ^ . ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ . . ^ ^ ^ . ^ . ^ . ^ . . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ . . ^ ^ ^ ^ . ^ . ^ ^ . ^ . . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ^ . ^ ^ ^ . . . . . . ^ ^ . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ . ^ . ^ ^ ^ . . . . ^ ^ ^ ^ ^ ^ ^ ^ . ^ . . . . . . . . . . . . . . ^ . . . . . .
  ~ ~ ~ ~ ^ ^ . ^ ^ ^ . . . ^ . ^ ^ . . ^ ^ ^ . ^ . . . . . . . . . . . . . ^ . . . . . .
   ~ ~ ~ ~ . . . ^ ^ . . . ^ ^ ^ ^ ^ . . . . ^ ^ ^ . . . . . . . . . . . . ^ . . . . . . .
  ~ ~ ~ ~ ~ ^ . ^ . . . . ^ ^ . ^ . . ^ . . ^ ^ . . . . . . . . . . . . ^ ^ . . . . . . .
   ~ ~ ~ ~ ~ ^ ^ . . . . . . . ^ ^ . . . . . ^ ^ . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ . ^ ^ . . . ^ ^ ^ . . . . . . . . . . . . . . . . . . . ^ ^ . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ . . . . . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ ^ ^ ^ ^ ^ . ^ . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ . . . . . ^ ^ ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ . . . . . . . . . . . ^ ^ . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ . ~ . . . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ~ ~ . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ~ ~ . . . ^ ^ ^ . . . . ^ ^ . . . . . . . . . . . . . . . . . ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ~ ~ ^ . ^ ^ ^ ^ . . . ^ ^ ^ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ~ . . . ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ~ ~ . . ^ ^ ^ . ^ . . ^ ^ ^ ^ . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ~ ~ . . ^ ^ ^ . . . . . ^ ^ . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ~ ~ . . ^ ^ ^ . . . . . ^ ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ~ ~ ~ . ^ ^ ^ ^ . . . ^ ^ ^ ^ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ~ ~ ~ . ^ ^ ^ ^ . . . ^ ^ . ^ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ~ ~ . . ^ ^ ^ . ^ . . . ^ ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
cities:
  - {name: Seattle, at: D7, numbers: [11]}
  - {name: Portland, at: G6, numbers: [12]}
  - {name: Spokane, at: E12, numbers: [13]}
  - {name: Billings, at: I20, numbers: [14]}
  - {name: Boise, at: L12, numbers: [15]}
  - {name: Salt Lake City, at: Q16, numbers: [16], name_offset: [0, 75]}
  - {name: Bismarck, at: G28, numbers: [21]}
  - {name: Casper, at: N22, numbers: [22]}
  - {name: Denver, at: S24, numbers: [23]}
  - {name: Omaha, at: O33, numbers: [24]}
  - {name: Kansas City, at: S35, numbers: [25]}
  - {name: Oklahoma City, at: Z32, numbers: [26]}
  - {name: Duluth, at: F35, numbers: [31]}
  - {name: Minneapolis, at: J35, numbers: [32]}
  - {name: Milwaukee, at: L40, numbers: [33], start: true}
  - {name: Chicago, at: N41, numbers: [34, 35], start: true}
  - {name: St. Louis, at: T39, numbers: [36]}
  - {name: Reno, at: R7, numbers: [41]}
  - {name: San Francisco, at: T4, numbers: [42, 43]}
  - {name: Los Angeles, at: AA8, numbers: [44, 45]}
  - {name: San Diego, at: AC9, numbers: [46]}
  - {name: Las Vegas, at: X11, numbers: [51]}
  - {name: Phoenix, at: AC15, numbers: [52]}
  - {name: Albuquerque, at: AA22, numbers: [53]}
  - {name: El Paso, at: AF22, numbers: [54]}
  - {name: Amarillo, at: Z27, numbers: [55]}
  - {name: San Antonio, at: AJ31, numbers: [56]}
  - {name: Dallas, at: AD33, numbers: [61]}
  - {name: Shreveport, at: AD37, numbers: [62]}
  - {name: Houston, at: AI36, numbers: [63]}
  - {name: Memphis, at: Y41, numbers: [64], start: true}
  - {name: Baton Rouge, at: AF40, numbers: [65]}
  - {name: New Orleans, at: AG42, numbers: [66], start: true}
rivers:
  - name: Mississippi
    sides: [
      E33-F33, E34-F33, E34-F34, E35-F34, F34-F35, F34-G35, G34-G35, G34-H34, H33-H34, H34-I34,
      H34-I35, H35-I35, I35-I36, I36-J35, I36-J36, I37-J36, J36-J37, J37-K37, K37-K38, K38-L37,
      L37-L38, L38-M38, M38-M39, M39-N38, N38-N39, N38-O39, O38-O39, O39-P38, P38-P39, P38-Q39,
      Q38-Q39, Q39-R38, R38-R39, T39-T40, T40-U40, T40-U41, T41-U41, U41-U42, U42-V41, V41-V42,
      V41-W42, W41-W42, W41-X41, X40-X41, X40-Y41, Y40-Y41, Y41-Z40, Z40-Z41, Z40-AA41, AA40-AA41,
      AA40-AB40, AB39-AB40, AB40-AC40, AC40-AC41, AC41-AD40, AD40-AD41, AD40-AE41, AE40-AE41,
      AE40-AF40, AF39-AF40, AF40-AG40, AG40-AG41, AG41-AH40, AG41-AH41, AG42-AH41, AG42-AH42,
      R39-S39, S39-S40, S40-T39]
  - name: Missouri
    sides: [
      G17-H16, G16-G17, F16-G17, F16-F17, E17-F17, E18-F17, E18-F18, E19-F18, E19-F19, E20-F19,
      E20-F20, E21-F20, E21-F21, E22-F21, E22-F22, E23-F22, E23-F23, E24-F23, E24-F24, E25-F24,
      E25-F25, E26-F25, E26-F26, E27-F26, F26-F27, F27-G27, G27-G28, G28-H27, H27-H28, H28-I28,
      I28-I29, I28-J28, J27-J28, J28-K28, K28-K29, K29-L28, L28-L29, L29-M29, L29-M30, L30-M30,
      M30-M31, M31-N30, M31-N31, M32-N31, M32-N32, M33-N32, N32-N33, N33-O33, O33-O34, O33-P33,
      P32-P33, P33-Q33, Q33-Q34, Q34-R33, R33-R34, R34-S34, R34-S35, R35-S35, R35-S36, R36-S36,
      R36-S37, R37-S37, S37-S38, S38-T37, S38-T38, S39-T38, S39-T39, S39-S40, J17-K18, J17-K17,
      J16-J17, I17-J17, I17-I18, H17-I17, H16-H17]
  - name: Rio Grande
    sides: [
      V21-W21, V21-W22, V22-W22, W22-W23, W23-X22, X22-X23, X22-Y23, Y22-Y23, Y22-Z22, Z21-Z22,
      Z21-AA22, AA21-AA22, AA21-AB21, AB20-AB21, AB21-AC21, AC21-AC22, AC21-AD21, AD20-AD21,
      AD21-AE21, AE21-AE22, AE22-AF21, AF21-AF22, AF22-AG22, AG22-AG23, AG23-AH22, AG23-AH23,
      AG24-AH23, AH23-AH24, AH24-AI24, AI24-AI25, AI25-AJ24, AJ24-AJ25, AJ25-AK25, AJ25-AK26,
      AJ25-AJ26, AI26-AJ26, AI27-AJ26, AI27-AJ27, AI28-AJ27, AI28-AJ28, AI29-AJ28, AJ28-AJ29,
      AJ29-AK29, AK29-AK30, AK30-AL29, AL29-AL30, AL30-AM30, AM30-AM31, AM31-AN30, AN30-AN31,
      AN31-AO31, AN31-AO32, AN32-AO32, AO32-AO33, AO33-AP32, AO33-AP33]
  - name: Arkansas
    sides: [
      T21-T22, T22-U22, U22-U23, U23-V22, U23-V23, U24-V23, U24-V24, U25-V24, U25-V25, U26-V25,
      U26-V26, U27-V26, U27-V27, U28-V27, U28-V28, U29-V28, V28-V29, V29-W29, V29-W30, V29-V30,
      U30-V30, U31-V30, U31-V31, U32-V31, V31-V32, V32-W32, W32-W33, W33-X32, X32-X33, X33-Y33,
      X33-Y34, X34-Y34, Y34-Y35, Y35-Z34, Y35-Z35, Y36-Z35, Y36-Z36, Y37-Z36, Y37-Z37, Y38-Z37,
      Y38-Z38, Y39-Z38, Z38-Z39, Z39-AA39, AA39-AA40, AA40-AB39]
  - name: Columbia
    sides: [
      A11-A12, A12-B11, B11-B12, B11-C12, C11-C12, C11-D11, D10-D11, D10-E11, D10-E10, D9-E10,
      E9-E10, E9-F9, F8-F9, F9-G9, G9-G10, G9-H9, G9-H8, G8-H8, G8-H7, G7-H7, G7-H6, G6-G7, F6-G6,
      F5-F6, E6-F5]
  - name: Snake
    sides: [
      L17-L18, L17-M18, L17-M17, L16-M17, L16-M16, L15-M16, M15-M16, M15-N15, M15-N14, M14-N14,
      M14-N13, M13-M14, L13-M13, L12-M13, L12-M12, L11-L12, K12-L11, K11-K12, J11-K11, J10-J11,
      I11-J11, I11-I12, H11-I12, H11-H12, G12-H11, G11-G12, F11-G11, F10-G11, F10-G10, F9-G10]
  - name: Colorado
    sides: [
      R22-R23, R22-S23, R22-S22, R21-S22, S21-S22, S21-T21, S21-T20, S20-T20, S20-T19, S19-T19,
      T18-T19, T18-U19, U18-U19, U18-V18, V17-V18, V17-W18, V17-W17, V16-W17, W16-W17, W16-X16,
      X15-X16, X15-Y16, X15-Y15, X14-Y15, X14-Y14, X13-Y14, X13-Y13, X12-Y13, Y12-Y13, Y12-Z12,
      Z11-Z12, Z12-AA12, AA12-AA13, AA12-AB12, AB11-AB12, AB12-AC12, AC12-AC13, AC12-AD12,
      AD11-AD12, AD11-AE12, AE11-AE12, AE12-AF11]
  - {name: Ohio, sides: [S44-T44, S44-T43, S43-T43, T42-T43, T42-U43, U42-U43, U42-V42]}
  - name: Gila
    sides: [
      AC20-AD19, AC19-AD19, AD18-AD19, AD18-AE19, AD18-AE18, AD17-AD18, AC18-AD17, AC17-AD17,
      AC17-AD16, AC16-AD16, AC16-AD15, AC15-AD15, AC15-AD14, AC14-AD14, AC14-AD13, AC13-AD13,
      AC13-AD12]
  - name: Red
    sides: [
      AA29-AB28, AA29-AB29, AA30-AB29, AA30-AB30, AA31-AB30, AA31-AB31, AA32-AB31, AB31-AB32,
      AB32-AC32, AB32-AC33, AB33-AC33, AB33-AC34, AB34-AC34, AB34-AC35, AB34-AB35, AA35-AB35,
      AA36-AB35, AB35-AB36, AB36-AC36, AC36-AC37, AC37-AD36, AD36-AD37, AD37-AE37, AD37-AE38,
      AD38-AE38, AE38-AE39, AE39-AF38, AE39-AF39, AE40-AF39]
  - name: Brazos
    sides: [
      AD28-AD29, AC29-AD29, AC30-AD29, AC30-AD30, AC31-AD30, AC31-AD31, AC32-AD31, AD31-AD32,
      AD32-AE32, AE32-AE33, AE33-AF32, AF32-AF33, AF33-AG33, AG33-AG34, AG34-AH33, AG34-AH34,
      AG35-AH34, AH34-AH35, AH35-AI35, AI35-AI36, AI36-AJ35]
  - name: Sacramento
    sides: [
      N5-O5, N4-O5, O4-O5, O5-P4, P4-P5, P5-Q5, Q5-Q6, Q5-R5, R4-R5, R5-S5, S5-S6, S5-T5, S5-T4,
      S4-T4]
  - name: Pecos
    sides: [
      Z22-Z23, Z23-AA23, Z23-AA24, Z24-AA24, AA24-AA25, AA25-AB24, AB24-AB25, AB24-AC25, AC24-AC25,
      AC25-AD24, AD24-AD25, AD24-AE25, AE24-AE25, AE25-AF24, AF24-AF25, AF25-AG25, AF25-AG26,
      AF26-AG26, AG26-AG27, AG27-AH26, AG27-AH27, AG28-AH27, AH27-AH28, AH28-AI28, AI28-AI29]
  - name: Yellowstone
    sides: [
      I18-J18, I18-I19, H18-I19, H19-I19, H19-I20, H20-I20, H20-I21, H21-I21, H21-I22, H22-I22,
      H22-I23, H22-H23, G23-H23, G23-G24, F23-G24, F23-F24]
  - name: Green
    sides: [
      M18-M19, M18-N18, N17-N18, N18-O18, O18-O19, O19-P18, P18-P19, P19-Q19, Q19-Q20, Q19-R19,
      R18-R19, R18-S19, S18-S19, S18-T18, T17-T18, T18-U18]
  - name: Platte
    sides: [
      Q22-R22, Q22-Q23, P22-Q22, P21-P22, O22-P21, O21-O22, N21-O22, N21-N22, M22-N22, M23-N22,
      N22-N23, N23-O23, N23-O24, N24-O24, O24-O25, O25-P24, O25-P25, O26-P25, P25-P26, P26-Q26,
      P26-Q27, P27-Q27, P27-Q28, P28-Q28, P28-Q29, P29-Q29, Q29-Q30, Q30-R29, Q30-R30, Q30-Q31,
      P30-Q31, P31-Q31, P31-Q32, P31-P32, O32-P32, O33-P32]
  - name: Wisconsin
    sides: [
      H38-H39, H38-I39, I38-I39, I39-J38, J38-J39, J39-K39, K39-K40, K39-L39, K39-L38, K38-L38]
  - {name: Illinois, sides: [N40-O41, O40-O41, O40-P40, P39-P40, P39-Q40, Q39-Q40, Q39-R39]}
borders: [
  A7-B7, A8-B7, B7-B8, B8-C8, B8-C9, B9-C9, B9-C10, B10-C10, B10-C11, B11-C11, B11-C12, B12-C12,
  B12-C13, B13-C13, C13-C14, C14-D13, C14-D14, C15-D14, C15-D15, C16-D15, C16-D16, C17-D16, C17-D17,
  C18-D17, C18-D18, C19-D18, C19-D19, C20-D19, C20-D20, C21-D20, C21-D21, C22-D21, C22-D22, C23-D22,
  C23-D23, C24-D23, C24-D24, C25-D24, C25-D25, C26-D25, C26-D26, C27-D26, C27-D27, C28-D27, C28-D28,
  C29-D28, C29-D29, C30-D29, C30-D30, C31-D30, C31-D31, C32-D31, C32-D32, C33-D32, C33-D33, C34-D33,
  C34-D34, C35-D34, C35-D35, C36-D35, D35-D36, D36-E36, AC9-AD9, AC10-AD9, AC10-AD10, AC11-AD10,
  AC11-AD11, AC12-AD11, AD11-AD12, AD12-AE12, AD12-AE13, AD13-AE13, AE13-AE14, AE14-AF13, AE14-AF14,
  AE15-AF14, AF14-AF15, AF15-AG15, AF15-AG16, AF16-AG16, AF16-AG17, AF17-AG17, AF17-AG18, AF18-AG18,
  AF18-AG19, AF19-AG19, AF19-AG20, AF20-AG20, AF20-AG21, AF21-AG21, AF21-AG22, AF22-AG22, AG22-AG23,
  AG23-AH22, AG23-AH23, AG24-AH23, AH23-AH24, AH24-AI24, AI24-AI25, AI25-AJ24, AI26-AJ26, AI27-AJ26,
  AI27-AJ27, AI28-AJ27, AI28-AJ28, AI29-AJ28, AJ24-AJ25, AJ25-AJ26, AJ25-AK25, AJ25-AK26, AJ28-AJ29,
  AJ29-AK29, AK29-AK30, AK30-AL29, AL29-AL30, AL30-AM30, AM30-AM31, AM31-AN30, AN30-AN31, AN31-AO31,
  AN31-AO32, AN32-AO32, AO32-AO33, AO33-AP32, AO33-AP33]
countries:
  - {name: Canada, at: [B24, B42, A5]}
  - {name: Mexico, at: [AK21]}
labels:
  - {text: Pacific Ocean, at: AF4}
  - {text: Gulf of Mexico, at: AM38}
  - {text: "Lake\nSuperior", at: D40}
  - {text: Rocky Mountains, at: K18}
  - {text: Cascades, at: I7}
  - {text: "Sierra\nNevada", at: U7}
  - {text: Great Basin, at: Q11}
  - {text: Great Plains, at: M27}
  - {text: Ozarks, at: X36}
  - {text: Black Hills, at: K25}
  - {text: Rockies, at: U21}
projection: {latitude: 38737, longitude: -105053, hex_metres: 77736, x: 2310, y: 1753}
special_runs:
  every: 4
  table:
    - {roll: [1], name: Pacific port, to: [Seattle, Portland, San Francisco, Los Angeles, San Diego]}
    - {roll: [2], name: Canada, to: [Canada]}
    - {roll: [3], name: Mexico, to: [Mexico]}
    - {roll: [4], name: Lake or Gulf port, to: [Duluth, New Orleans, Houston]}
    - {roll: [5, 6], name: The East, to: [Milwaukee, Chicago, St. Louis, Memphis, New Orleans]}
