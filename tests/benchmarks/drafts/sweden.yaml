format: dampfross-map/1
name: Sverige
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ~ . ^ ^ ^ ^ . . ^ . . . . ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ~ . . ^ ^ ^ ^ . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ . ^ . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ^ . ^ ^ ^ ^ ^ . ^ . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ^ ^ ~ ^ ^ ^ ^ ^ . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ~ ~ . ^ ^ ^ ^ ^ . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ . ^ ^ ^ ^ ^ . ^ ^ . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^ . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ . ^ ^ ^ . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ ^ . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ . ^ ^ ^ . . . ^ . ^ . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ . ^ ^ . . . . . . ^ . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^ ^ ^ . ^ . . . . ^ . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ . ^ ^ . ^ ^ . . . . ^ . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ . ^ ^ ^ . . . . . ^ ^ ^ . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ . ^ ^ . . . . ^ ^ ^ . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ . ^ ^ ^ ^ o . . . ^ . ^ . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ . ^ . . . . . . . . ^ . . . . . ~ ~ ~ ~ .
   ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ . ^ ^ . ^ ^ . . . . . . ^ . . . . ~ ~ ~ ~ ~ .
  ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ . ^ . ^ . . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ . ^ . . ^ . . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . ^ . ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ . ^ ^ ^ ^ ^ ^ ^ ^ . . . ^ . . . . . ^ . ~ ~ ~ ~ ~ ~ . .
  ~ ~ ~ ~ ~ . ^ . . ^ . ^ ^ . ^ . . ^ ^ . . . . ^ . . ~ ~ ~ ~ ~ ~ .
   ~ ~ ~ ~ ^ . . . ^ . . ^ ^ . ^ . . ^ ^ . . . . . . . ~ ~ ~ ~ ~ . .
  ~ ~ ~ ^ ^ . ^ . ^ ^ ^ ^ . . . . . . . . . . . ^ ^ . ~ ~ ~ ~ ~ . .
   ~ ~ . ^ ^ . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . ~ ~ ~ ~ ~ . . .
  ~ ~ . ^ ^ . ^ ^ . ^ ^ . ^ . . . ^ . . . . . . . . ~ ~ ~ ~ ~ . . .
   ~ ~ ^ ~ . ^ ^ ^ . ^ ^ . . . . . . ^ ^ . . . . . ~ ~ ~ ~ . . . . .
  . ^ ~ ~ . ^ ^ . . . . . . . . . . . . . . ^ . ~ ~ ~ ~ ~ . . . . .
   ^ . . ^ ^ ^ ^ . . . . . . . ^ . . ^ . . . ~ ~ ~ ~ ~ ~ . . . . . .
  ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . o . . . ^ . . ^ ^ . ~ ~ ~ ~ ~ ~ . . . . . .
   ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . ^ . . . ~ ~ ~ ~ ~ ~ . . . . . . .
  ^ ^ ^ ^ ^ ^ ^ ^ . . ^ . . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ . . . . . . .
   ^ ^ ^ ^ . . ^ ^ ^ ^ . . . . ^ . . ^ . ~ ~ ~ ~ ~ ~ . . . . . . . .
  ^ ^ ^ . ^ . . . . . ^ . . . . . ^ . . ~ ~ ~ ~ ~ ~ ~ . . . . . . .
   ^ ^ . ^ ^ . ^ . ^ . ^ ^ . . ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ . . . . . o .
  ^ ^ ^ ^ ^ . ^ ^ ^ ^ . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . .
   ^ ^ ^ ^ ^ . . . ^ ^ . . . . . . ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . .
  ^ . ^ ^ ^ ^ ^ ^ . ^ . ^ . ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
   ^ ^ ^ . ^ ^ ^ ^ . ^ ^ ^ . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . o
  ^ ^ ^ ^ . ^ ^ ^ . . ^ ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
   ^ ^ ^ ^ ^ ^ . ^ . . ^ . . . ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . .
  ^ . ^ ^ . ^ . . . . ^ . . . . ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
   ^ ^ o . . . . . . . ^ o ^ . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . .
  ^ . ^ ^ ^ . ^ . ^ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
   ^ ^ ^ . . . ^ . ^ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .
  . ^ ^ . . . . . . . ^ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . .
   ^ . . . . . ^ . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . ^ . ^ . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ^ ~ . . . . . . . . . . . . . . o o o . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . ~ . . . . . o o o . ^ . . . . . o o . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ .
  ~ ~ ~ . . . . . o o . . . . o . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ .
   ~ ~ ~ . . . o o o o . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ .
  ~ ~ ~ . . . o o o . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ . . . o o o . . o o . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~
  ~ ~ ~ . . . . . . . o o . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~
   ~ ~ ~ . . . . . . . o . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ . . . . . ^ o . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ . . . . . ^ . ^ . . . . . ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . ~ ~ ~ . . . . . . . . . . . . ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ . . . ~
   ~ ~ ~ ~ . . . . . . . . . . . . ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ . . . . ~
  ~ ~ ~ ~ ~ . . . . . . . . . . . ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ . . . . .
   ~ ~ ~ ~ ~ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
  ~ ~ ~ ~ ~ ~ . . o . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
   ~ ~ ~ ~ ~ ~ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
  . ~ ~ ~ ~ ~ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
   ~ ~ ~ ~ ~ . . . . . . . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
  ~ ~ ~ ~ . ~ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
   ~ ~ . . . ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
  ~ . . . . ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
   ~ . . . ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
  . ~ . . . ~ . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
   ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
  ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
   ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . .
cities:
  - {name: Kiruna, at: J23, numbers: [11]}
  - {name: Jokkmokk, at: Q23, numbers: [12]}
  - {name: Luleå, at: V27, numbers: [13]}
  - {name: Vilhelmina, at: AA17, numbers: [14]}
  - {name: Skellefteå, at: AA25, numbers: [15]}
  - {name: Umeå, at: AF24, numbers: [16]}
  - {name: Östersund, at: AI13, numbers: [21]}
  - {name: Örnsköldsvik, at: AI21, numbers: [22]}
  - {name: Sundsvall, at: AN18, numbers: [23]}
  - {name: Bollnäs, at: AS16, numbers: [24]}
  - {name: Gävle, at: AW18, numbers: [25]}
  - {name: Borlänge, at: AX13, numbers: [26]}
  - {name: Uppsala, at: BA19, numbers: [31]}
  - {name: Stockholm, at: BD20, numbers: [32, 33, 34, 35], start: true}
  - {name: Visby, at: BM21, numbers: [36]}
  - {name: Västerås, at: BB16, numbers: [41]}
  - {name: Karlstad, at: BC10, numbers: [42]}
  - {name: Örebro, at: BD13, numbers: [43]}
  - {name: Nyköping, at: BG18, numbers: [44]}
  - {name: Linköping, at: BI14, numbers: [45]}
  - {name: Jönköping, at: BL10, numbers: [46]}
  - {name: Trollhättan, at: BJ6, numbers: [51]}
  - {name: Göteborg, at: BM5, numbers: [52, 53, 54], start: true}
  - {name: Halmstad, at: BR7, numbers: [55]}
  - {name: Helsingborg, at: BU7, numbers: [56]}
  - {name: Växjö, at: BQ12, numbers: [61]}
  - {name: Kalmar, at: BR15, numbers: [62]}
  - {name: Karlskrona, at: BU14, numbers: [63]}
  - {name: Kristianstad, at: BV10, numbers: [64]}
  - {name: Malmö, at: BX7, numbers: [65, 66], start: true}
rivers:
  - name: Dalälven
    sides: [
      AP6-AP7, AP7-AQ7, AP7-AQ8, AP8-AQ8, AQ8-AQ9, AQ9-AR8, AQ9-AR9, AQ10-AR9, AR9-AR10, AR10-AS10,
      AS10-AS11, AS11-AT10, AT10-AT11, AT11-AU11, AU11-AU12, AU12-AV11, AV13-AW13, AW13-AW14,
      AW14-AX13, AX13-AX14, AX14-AY14, AX14-AY15, AX15-AY15, AY15-AY16, AY16-AZ15, AY16-AZ16,
      AY17-AZ16, AY17-AZ17, AY17-AY18, AX17-AY18, AX17-AX18, AW18-AX18]
  - name: Skellefte älv
    sides: [
      P15-P16, P16-Q16, Q16-Q17, Q17-R16, Q17-R17, Q18-R17, R17-R18, R18-S18, S18-S19, T19-U19,
      U19-U20, U20-V19, V19-V20, V20-W20, W20-W21, W21-X20, W21-X21, W22-X21, X21-X22, X22-Y22,
      Y22-Y23, Y23-Z22, Y23-Z23, Y24-Z23, Z23-Z24, Z24-AA24, Z24-AA25, Z25-AA25, Z25-AA26]
  - name: Torneälven
    sides: [
      J24-K24, J24-K25, J25-K25, J25-K26, J26-K26, K26-K27, K27-L26, L26-L27, L27-M27, L27-M28,
      L28-M28, M28-M29, M29-N28, M29-N29, M30-N29, N29-N30, N30-O30, O30-O31, O30-P30, P29-P30,
      P29-Q30, Q29-Q30, Q30-R29, R29-R30, R30-S30, S30-S31, S31-T30, T30-T31]
  - name: Ångermanälven
    sides: [
      Y14-Z13, Y14-Z14, Y15-Z14, Z14-Z15, Z15-AA15, AA15-AA16, AA16-AB15, AA16-AB16, AA17-AB16,
      AB16-AB17, AB17-AC17, AC17-AC18, AC18-AD17, AD17-AD18, AD18-AE18, AE18-AE19, AE18-AF18,
      AF17-AF18, AF17-AG18, AG17-AG18, AG17-AH17, AH16-AH17, AH17-AI17, AI17-AI18, AI18-AJ17,
      AI18-AJ18, AI19-AJ18, AJ18-AJ19, AJ19-AK19, AK19-AK20, AK20-AL19]
  - name: Klarälven
    sides: [
      AP5-AP6, AP5-AQ6, AQ5-AQ6, AQ6-AR5, AQ6-AR6, AQ7-AR6, AR6-AR7, AR6-AS7, AS6-AS7, AS7-AT6,
      AT6-AT7, AT7-AU7, AU7-AU8, AU8-AV7, AV7-AV8, AV8-AW8, AW8-AW9, AW9-AX8, AX8-AX9, AX9-AY9,
      AY9-AY10, AY9-AZ9, AZ8-AZ9, AZ9-BA9, BA9-BA10, BA9-BB9, BB8-BB9, BB9-BC9, BC9-BC10]
  - name: Lule älv
    sides: [
      K18-L18, K19-L18, K19-L19, K20-L19, L19-L20, L20-M20, M20-M21, M21-N20, M21-N21, M22-N21,
      N21-N22, N22-O22, O22-O23, O23-P22, P22-P23, P23-Q23, Q23-Q24, Q24-R23, R23-R24, R24-S24,
      S24-S25, S25-T24, T24-T25, T25-U25, T25-U26, T26-U26, U26-U27, U27-V26, V26-V27]
  - name: Muonio älv
    sides: [
      D24-E24, E24-E25, E25-F24, E25-F25, E26-F25, F25-F26, F26-G26, F26-G27, F27-G27, G27-G28,
      G28-H27, H27-H28, H28-I28, H28-I29, H29-I29, I29-I30, I29-J29, J28-J29, J29-K29, K29-K30,
      K30-L29, L29-L30, L29-M30, M29-M30]
  - name: Indalsälven
    sides: [
      AI7-AI8, AH7-AI8, AH7-AH8, AG8-AH8, AG9-AH8, AH8-AH9, AH9-AI9, AH9-AI10, AH10-AI10, AH10-AI11,
      AH11-AI11, AH12-AI13, AH13-AI13, AI13-AI14, AI14-AJ13, AI14-AJ14, AI15-AJ14, AI15-AJ15,
      AI16-AJ15, AJ15-AJ16, AJ16-AK16, AK16-AK17, AK17-AL16, AL16-AL17, AL17-AM17, AL17-AM18,
      AL18-AM18, AM18-AM19, AM19-AN18]
  - name: Kalixälven
    sides: [
      H20-I20, I20-I21, I21-J20, J20-J21, J21-K21, J21-K22, J22-K22, J22-K23, J23-K23, K23-K24,
      K24-L23, K24-L24, K25-L24, L24-L25, L25-M25, L25-M26, L26-M26, M26-M27, M27-N26, M27-N27,
      M28-N27, N27-N28, N28-O28, O28-O29, O28-P28, P27-P28, P28-Q28, Q28-Q29, Q28-R28, R27-R28,
      R28-S28, S28-S29, S29-T28, T28-T29]
  - {name: Göta älv, sides: [BI6-BI7, BI6-BJ6, BJ5-BJ6, BJ5-BK6, BK5-BK6, BK5-BL5, BK5-BL4]}
  - name: Motala ström
    sides: [BH13-BI13, BH13-BI14, BH14-BI14, BH14-BI15, BH15-BI15, BH15-BI16, BH16-BI16, BH16-BI17]
borders: [
  A31-A32, A32-B31, B24-C25, B25-C25, B31-B32, B32-C32, C23-D23, C24-C25, C24-D23, C24-D24, C25-C26,
  C26-D25, C31-D31, C32-C33, C32-D31, C32-D32, D22-D23, D23-D24, D23-E23, D24-E24, D25-D26, D26-E26,
  D28-E29, D29-E29, D29-E30, D30-D31, D30-E30, D31-E31, E23-E24, E23-F23, E24-E25, E25-F24, E25-F25,
  E26-E27, E26-F25, E27-F26, E27-F27, E28-E29, E28-F27, E28-F28, E30-E31, E31-E32, E31-F30, E31-F31,
  F19-G20, F20-G20, F20-G21, F21-G21, F22-F23, F22-G23, F25-F26, F26-G26, F26-G27, F27-G27, G19-G20,
  G19-H19, G21-G22, G22-G23, G22-H21, G22-H22, G27-G28, G28-H27, H17-I18, H18-H19, H18-I18, H19-I19,
  H27-H28, H28-I28, H28-I29, H29-I29, I17-I18, I17-J17, I18-I19, I19-I20, I19-J18, I19-J19, I29-I30,
  I29-J29, J16-J17, J16-K17, J28-J29, J29-K29, K16-K17, K16-L16, K29-K30, K30-L29, L15-L16, L16-M16,
  L29-L30, L29-M30, M16-M17, M16-N16, M29-M30, M30-N29, N15-N16, N16-O16, N29-N30, N30-O30, O15-P15,
  O16-O17, O16-P15, O16-P16, O30-O31, O30-P30, P14-P15, P14-Q15, P29-P30, P29-Q30, Q14-Q15, Q15-R14,
  Q29-Q30, Q30-R29, R14-R15, R14-S15, R29-R30, R30-S30, S13-T13, S14-S15, S14-T13, S14-T14, S30-S31,
  S31-T30, T12-T13, T12-U13, T30-T31, U12-U13, U13-V12, V12-V13, V12-W13, W12-W13, W13-X12, X12-X13,
  X12-Y13, Y12-Y13, Y12-Z12, Z11-Z12, Z11-AA12, AA11-AA12, AA11-AB11, AB10-AB11, AB11-AC11,
  AC11-AC12, AC12-AD11, AD8-AE9, AD9-AE9, AD9-AE10, AD10-AE10, AD10-AE11, AD11-AD12, AD11-AE11,
  AD11-AE12, AE8-AE9, AE8-AF8, AF7-AF8, AF7-AG8, AG7-AG8, AG7-AH7, AH6-AH7, AH7-AI7, AI7-AI8,
  AI7-AJ7, AJ6-AJ7, AJ7-AK7, AK7-AK8, AK7-AL7, AL6-AL7, AL7-AM7, AM7-AM8, AM7-AN7, AN6-AN7, AN7-AO7,
  AO7-AO8, AO7-AP7, AP6-AP7, AP6-AQ7, AQ6-AQ7, AQ7-AR6, AQ7-AR7, AQ8-AR7, AR7-AR8, AR8-AS8, AS8-AS9,
  AS8-AT8, AT6-AU7, AT7-AT8, AT7-AU7, AT7-AU8, AU6-AU7, AU7-AV6, AV6-AV7, AV7-AW7, AW7-AW8, AW7-AX7,
  AX6-AX7, AX7-AY7, AY7-AY8, AY7-AZ7, AZ5-BA6, AZ6-AZ7, AZ6-BA6, AZ6-BA7, BA5-BA6, BA5-BB5, BB4-BB5,
  BB5-BC5, BC5-BC6, BC5-BD5, BD3-BE4, BD4-BD5, BD4-BE4, BD4-BE5, BS29-BT29, BS30-BT29, BS30-BT30,
  BS31-BT30, BS31-BT31, BS32-BT31, BS32-BT32, BS33-BT32, BS33-BT33, BT28-BT29, BT28-BU29, BY29-BZ29,
  BY30-BZ29, BZ29-BZ30, BZ30-CA30, BZ30-CA31, BZ31-CA31, BZ31-CA32, BZ32-CA32, CA32-CA33, CA33-CB32,
  CB32-CB33]
countries:
  - {name: Danmark, at: [BM1, BS1, BW4, BY1, CB2, CA12]}
  - {name: Estland, at: [BE33, BF30, BI31]}
  - {name: Finland, at: [K31, AN30]}
  - {name: Lettland, at: [BQ31]}
  - {name: Litauen, at: [BW31]}
  - {name: Norge, at: [AB10, B18, F15, F13, H11]}
  - {name: Ryssland, at: [CB29]}
ferries:
  - {name: Nyköping–Visby, route: [BG18, BH18, BI19, BJ19, BK20, BL20, BM21]}
labels:
  - {text: Östersjön, at: BU22}
  - {text: Bottniska viken, at: AP22}
  - {text: Kattegatt, at: BQ4}
special_runs:
  every: 4
  table:
    - {roll: [1, 2], name: Norge, to: [Norge]}
    - {roll: [3], name: Finland, to: [Finland]}
    - {roll: [4], name: "Ports: Östersjön", to: [Stockholm, Malmö, Kalmar, Visby]}
    - {roll: [5], name: "Ports: Bottniska viken", to: [Umeå, Luleå, Sundsvall, Gävle]}
    - {roll: [6], name: "Ports: Kattegatt", to: [Göteborg, Helsingborg, Halmstad]}
projection: {latitude: 62135, longitude: 16843, hex_metres: 23851, x: 1666, y: 3526}
