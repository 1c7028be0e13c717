format: dampfross-map/1
name: South Korea
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  . . . . . ^ ^ . . ^ . ^ ^ ^ ^ ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . ^ . . . . ^ . . ^ ^ ^ . ^ ^ ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . ^ . . . ^ ^ . . ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . ^ . . . . ^ . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . . ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . . . ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . . . . . . . . . . . . . ^ ^ . ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . . . . . . . . . . ^ . . ^ ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . ^ . . . . . . . . . . ^ ^ . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . . . ^ . . . . . ^ ^ . . . . . . ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ . . . . . . . . . . . . ^ ^ . . . . . . ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ . . . . . . . . . . . ^ ^ . . . . ^ . . ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ . . ~ ~ . . . . . . . . . . . . . ^ ^ ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ . ~ . . ^ . . . . . . . . . . ^ ^ ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ . ~ . . . . . . . . . . . ^ ^ . . ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ . . . . ^ . . . ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . ^ ^ . ^ . . ^ ^ . ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . ^ ^ . ^ . . ^ ^ . . ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ ^ ^ . . . . . ^ ^ ^ . ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . ^ ^ . . . . ^ ^ ^ ^ ^ . ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . ^ ^ ^ . ^ . . ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ ^ ^ ^ ^ ^ ^ . . ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ . . ~ . . . . . . . . . . . ^ ^ . . . . ^ ^ . ~ ~ ~ ~
   ~ ~ ~ ~ . . . . . . . . . . . . . . ^ ^ ^ ^ . . . . ^ ^ . . ~ ~ ~ ~
  ~ ~ ~ ~ . . . . . . . . . . . . . . ^ ^ ^ ^ . . . . . ^ ^ . ~ ~ ~ ~
   ~ ~ ~ ~ . . . . . ^ . . . . ^ . . ^ ^ . . . . . . . . ^ ^ . ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ . . . ^ . . . . ^ . ^ ^ . . . . . . . . . ^ . ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ . . . . . . . . . . ^ ^ . . . . . . . . . ^ . . ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . ^ ^ . ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ . . . . ^ . . . . . . . . . . . . ^ . . ^ . ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . ^ . ^ ^ . ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . ^ . . . . . . ^ ^ ^ ^ . . ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ ^ . . . . . ^ ^ . . . . . ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ . . . . . ^ . . ^ ^ ^ . . . . ^ ^ . . . . . . . ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ . . . . . ^ ^ . ^ ^ ^ ^ ^ . . . . . . . . . ^ . ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ . . ^ . ^ ^ . . . . . . . . . . . ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . . ^ ^ . ^ ^ . . ^ . . . ^ . . . . ~ ~ ~
   ~ ~ ~ ~ ~ ~ . . . . ^ . . ^ ^ ^ . . . . . . ^ . . ^ ^ . . . ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ . . ^ ^ . . . ^ . . ^ . . . . . . . ^ ^ . . . . ~ ~ ~
   ~ ~ ~ ~ ~ ~ . . ^ ^ . . . ^ ^ . . ^ . . . . . . . ^ ^ . . . ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ . . . . . . . . ^ ^ ^ ^ . . . . . . . . . ^ . . ~ ~ ~ ~
   ~ ~ ~ ~ ~ . . . . . . . . ^ ^ ^ ^ . . . . . . . . . . . . ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ . . . . ^ . . . . ^ ^ . . . . . . . . . . . . ~ ~ ~ ~ ~
   ~ ~ ~ ~ . . . . . . . . . . ^ . . . . . . . . ~ . . . ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ . . . . . . . . ^ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ . . . . . . . ^ . . . ~ . ~ . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ . . ^ . . ^ . . . . ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ . . . . . . . . ~ ~ . ~ . . ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ . ~ . . . . . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~
   ~ ~ ~ ~ ~ . . . . . ~ ~ . . ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~
  ~ ~ ~ ~ . ~ ~ . . . ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~
   ~ ~ ~ . . ~ . . . ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ^ . ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ^ ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~
  ~ ~ ~ ~ . ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ .
cities:
  - {name: Sokcho, at: H23, numbers: [11]}
  - {name: Cheorwon, at: I13, numbers: [12]}
  - {name: Chuncheon, at: M17, numbers: [13]}
  - {name: Gangneung, at: N25, numbers: [14]}
  - {name: Wŏnju, at: R18, numbers: [15]}
  - {name: Suwon, at: S11, numbers: [16]}
  - {name: Seoul, at: P11, numbers: [21, 22, 23, 24], start: true}
  - {name: Incheon, at: Q9, numbers: [25, 26]}
  - {name: T’aebaek, at: U27, numbers: [31]}
  - {name: Chungju, at: W19, numbers: [32]}
  - {name: Cheongju-si, at: AA15, numbers: [33]}
  - {name: Andong, at: AB24, numbers: [34]}
  - {name: Gimcheon, at: AG20, numbers: [35]}
  - {name: Daegu, at: AI24, numbers: [36]}
  - {name: Seosan, at: Y7, numbers: [41]}
  - {name: Cheonan, at: Y12, numbers: [42]}
  - {name: Boryeong, at: AD8, numbers: [43]}
  - {name: Daejeon, at: AD14, numbers: [44]}
  - {name: Gunsan, at: AH8, numbers: [45]}
  - {name: Jeonju, at: AJ12, numbers: [46]}
  - {name: Pohang, at: AG30, numbers: [51]}
  - {name: Gyeongju, at: AJ29, numbers: [52]}
  - {name: Ulsan, at: AM30, numbers: [53]}
  - {name: Changwon, at: AQ25, numbers: [54]}
  - {name: Busan, at: AR27, numbers: [55, 56], start: true}
  - {name: Chinju, at: AQ20, numbers: [61]}
  - {name: Gwangju, at: AR10, numbers: [62, 63], start: true}
  - {name: Mokpo, at: AV6, numbers: [64]}
  - {name: Yeosu, at: AV16, numbers: [65]}
  - {name: Jeju City, at: BK7, numbers: [66]}
  - {name: Haenam, at: AX7}
rivers:
  - name: Namhan
    sides: [
      Q25-Q26, Q25-R25, R24-R25, R24-S25, S24-S25, S24-T24, S24-T23, S23-T23, T22-T23, T23-U23,
      U23-U24, U23-V23, U23-V22, U22-V22, V21-V22, V21-W22, V21-W21, V20-W21, V20-W20, V19-W20,
      V19-W19, V18-W19, V18-W18, V17-V18, U18-V17, U17-U18, T17-U17, T16-T17, S17-T16, S16-S17,
      R16-S16, R15-S16, R15-S15, R14-R15, Q15-R14, Q14-Q15, P14-Q14, P13-Q14, P13-Q13, P12-P13,
      O13-P12, O12-P12, P11-P12]
  - name: Nakdong
    sides: [
      V27-V28, V27-W28, W27-W28, W27-X27, X26-X27, X26-Y27, Y26-Y27, Y26-Z26, Z25-Z26, Z25-AA26,
      AA25-AA26, AA25-AB25, AA25-AB24, AA24-AB24, AA24-AB23, AA23-AB23, AB22-AB23, AB22-AC23,
      AB22-AC22, AB21-AC22, AC21-AC22, AC22-AD21, AD21-AD22, AD21-AE22, AE21-AE22, AE22-AF21,
      AF21-AF22, AF22-AG22, AG22-AG23, AG23-AH22, AH22-AH23, AH22-AI23, AI22-AI23, AI23-AJ22,
      AJ22-AJ23, AJ22-AK23, AK22-AK23, AK23-AL22, AL22-AL23, AL22-AM23, AM22-AM23, AM23-AN22,
      AN22-AN23, AN23-AO23, AO23-AO24, AO24-AP23, AO24-AP24, AO25-AP24, AO25-AP25, AO26-AP25,
      AO26-AP26, AO27-AP26, AP26-AP27, AP27-AQ27, AQ27-AQ28, AQ27-AR27, AR26-AR27]
  - name: Han
    sides: [P12-Q13, P12-Q12, P11-Q12, P11-Q11, P10-Q11, P10-Q10, P9-P10, O10-P9, O9-P9, O9-P8]
borders: [
  D21-E22, E21-E22, E21-F21, F20-F21, F20-G21, G12-H12, G13-H12, G13-H13, G14-H13, G14-H14, G15-H14,
  G15-H15, G16-H15, G16-H16, G17-H16, G17-H17, G18-H17, G18-H18, G19-H18, G19-H19, G20-G21, G20-H19,
  G20-H20, H10-I11, H11-H12, H11-I11, H11-I12, I10-I11, I10-J10, J9-J10, J9-K10, K9-K10, K9-L9,
  L8-L9, L8-M9, M8-M9, M8-N8]
countries:
  - {name: Japan, at: [AZ30, BG34, BM33, BQ34, BQ28]}
  - {name: North Korea, at: [F9]}
ferries:
  - name: Haenam–Jeju City
    route: [AX7, AY7, AZ6, BA7, BB6, BC7, BD6, BE7, BF6, BG7, BH6, BI7, BJ6, BK7]
labels:
  - {text: Korea Strait, at: BG19}
  - {text: Yellow Sea, at: AG5}
  - {text: Sea of Japan, at: F27}
special_runs:
  every: 4
  table:
    - {roll: [1], name: North Korea, to: [North Korea]}
    - {roll: [2], name: "Ports: Korea Strait", to: [Busan, Changwon, Ulsan, Jeju City]}
    - {roll: [3], name: "Ports: Yellow Sea", to: [Mokpo, Gunsan, Boryeong, Seosan]}
    - {roll: [4], name: "Ports: Sea of Japan", to: [Pohang, Sokcho]}
    - {roll: [5], name: The north, to: [Cheorwon, Chuncheon]}
    - {roll: [6], name: The south, to: [Yeosu]}
projection: {latitude: 35867, longitude: 127398, hex_metres: 11191, x: 1391, y: 3050}
