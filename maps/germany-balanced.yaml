format: dampfross-map/1
name: Deutschland, ausgeglichen
notes: "Neu gezeichnet nach Natural Earth (gemeinfrei), GeoNames (geonames.org, CC BY 4.0) und den Höhendaten von Mapzen; etwa 20 km je Feld. Keine Kopie des gedruckten Spielplans."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ~ ~ ~ ~ . . ~ . ~ ~ ~ ~ ~ ~ ~ .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ~ ~ . ~ . . . ~ ~ ~ ~ ~ ~ ~ . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ~ ~ ~ . . . . . . . ~ ~ ~ . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . ~ . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ . . . . . . . . . . . . . . . . . ~ . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . o . . . . . . . . . . .
  ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . o o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . ^ ^ . ^ . . . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . ^ . ^ ^ ^ . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . ^ . . . . ^ ^ ^ ^ . . . . . . . . . . . . . . .
   . . . . . . . . . . ^ ^ ^ . . . . . ^ ^ ^ ^ . . . . . . . . . . . . . . .
  . . . . . . . ^ ^ ^ ^ ^ ^ ^ . . . . ^ ^ . . . . . . . . . . . . . . . . .
   . . . . . . . ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . ^ ^ . . . ^
  . . . . . . . ^ ^ ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . ^ ^ ^ . ^ ^
   . . . ^ . . . ^ ^ . ^ ^ . . ^ . . . ^ ^ . . . . . . . ^ ^ . . . ^ . ^ ^ ^
  . . ^ ^ ^ ^ . . ^ . ^ ^ . . . . . ^ ^ ^ ^ ^ . . . . ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^
   . . ^ ^ ^ ^ . . ^ ^ ^ . . ^ ^ . ^ ^ . ^ ^ ^ ^ ^ . ^ ^ ^ ^ . ^ . ^ . . ^ ^
  . . ^ ^ ^ ^ ^ . . ^ . . ^ . ^ . ^ ^ . . ^ ^ ^ ^ . ^ ^ ^ ^ . . . . . . . .
   . ^ . . ^ ^ ^ . ^ ^ ^ ^ . . . ^ ^ . . . . ^ ^ . ^ ^ . ^ . . ^ . . . . . .
  ^ ^ . ^ ^ ^ ^ . ^ ^ ^ ^ . . ^ ^ . . . . . . . ^ . . ^ ^ ^ ^ . ^ . ^ . . .
   ^ ^ . . . . . ^ . . . . . . ^ . . . . . ^ . . ^ . ^ ^ ^ . . . . . ^ ^ ^ ^
  ^ ^ . . . . ^ ^ . . . . . ^ ^ . . . . . . ^ . . . ^ . . . . ^ ^ . . . . ^
   . . ^ . . ^ ^ . . ^ . . ^ ^ ^ . . . . . . ^ . . . ^ . . . ^ ^ . ^ ^ ^ . .
  . . ^ . . . . . . . . . . ^ ^ . . ^ . . . . ^ . . ^ ^ . . . . . . . . ^ .
   . . . . . . . . . ^ . . ^ . . . ^ . . . . . ^ . . . . ^ ^ . . . . . . ^ .
  . . . . . . . . . ^ . . . . . . . . . . . . . . . . . ^ ^ ^ ^ ^ . . . ^ .
   . . . . . . . . ^ . . . . . ^ ^ . . . . . . . . . . ^ ^ ^ ^ ^ ^ . . . . .
  . . . . . . . . . . . . . ^ . . . . . . . . . . . . . . ^ ^ ^ ^ ^ ^ . . .
   . . . . . . ^ . . . ^ ^ ^ . . ^ ^ ^ . . . . . . . . . . . . ^ ^ ^ ^ ^ . ^
  . . . . . . ^ ^ . . ^ ^ . . ^ . ^ . . . . . . . . . . . . . ^ ^ ^ ^ ^ ^ ^
   . . . . . ^ ^ . . ^ ^ . . ^ ^ ^ . . . . . . . . . . . . . . . . . ^ ^ ^ ^
  . . . . . ^ ^ ^ . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . ^ . . . . . . .
   . . . ^ ^ ^ ^ . . ^ ^ . ^ . . . . . . . . . . . . . . . ^ . . . ^ ^ ^ ^ ^
  . . . . ^ ^ ^ . . ^ ^ ^ ^ . ^ . . . . . . . . ^ . o . . . ^ ^ ^ ^ ^ ^ ^ ^
   . . . . ^ ^ . . . ^ ^ . . . . ^ . . . . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
  . . . . . . . ^ . ^ . . . . o o ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ .
   . . . ^ ^ ^ ^ ^ ^ . . . ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^
  . . ^ ^ ^ ^ ^ ^ . . . . . ^ ^ ^ ^ ^ ^ ^ . ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^
   . ^ ^ ^ ^ ^ . . ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ .
cities:
  - {name: Kiel, at: D18, numbers: [11]}
  - {name: Hamburg, at: I18, numbers: [12, 13], start: true, start_bonus: 7}
  - {name: Bremen, at: L14, numbers: [14]}
  - {name: Emden, at: J8, numbers: [15]}
  - {name: Hannover, at: Q17, numbers: [16]}
  - {name: Rostock, at: F24, numbers: [21]}
  - {name: Stralsund, at: D27, numbers: [22]}
  - {name: Berlin, at: Q29, numbers: [23, 24], start: true, start_bonus: 12}
  - {name: Magdeburg, at: R23, numbers: [25]}
  - {name: Cottbus, at: T32, numbers: [26]}
  - {name: Münster, at: S10, numbers: [31]}
  - {name: Dortmund, at: V9, numbers: [32]}
  - {name: Duisburg, at: V7, numbers: [33]}
  - {name: Köln, at: Y7, numbers: [34]}
  - {name: Kassel, at: W16, numbers: [35]}
  - {name: Trier, at: AG6, numbers: [36]}
  - {name: Leipzig, at: W26, numbers: [41]}
  - {name: Dresden, at: Y30, numbers: [42]}
  - {name: Erfurt, at: Z21, numbers: [43]}
  - {name: Hof, at: AD24, numbers: [44]}
  - {name: Würzburg, at: AG18, numbers: [45]}
  - {name: Nürnberg, at: AJ21, numbers: [46]}
  - {name: Frankfurt, at: AE13, numbers: [51, 52]}
  - {name: Saarbrücken, at: AK7, numbers: [53]}
  - {name: Mannheim, at: AJ12, numbers: [54]}
  - {name: Stuttgart, at: AN14, numbers: [55]}
  - {name: Freiburg, at: AR9, numbers: [56]}
  - {name: Konstanz, at: AT14, numbers: [61]}
  - {name: Ulm, at: AP17, numbers: [62]}
  - {name: Regensburg, at: AM25, numbers: [63]}
  - {name: Passau, at: AO30, numbers: [64]}
  - {name: München, at: AQ23, numbers: [65, 66], start: true}
  - {name: Lübeck, at: G20}
  - {name: Wilhelmshaven, at: I11}
  - {name: Bremerhaven, at: I13}
  - {name: Brunsbüttel, at: G15}
  - {name: Puttgarden, at: D21}
  - {name: Warnemünde, at: E24}
  - {name: Gedser, at: B23}
rivers:
  - name: Donau
    sides: [
      AR10-AR11, AR11-AS11, AR11-AS12, AR12-AS12, AR12-AS13, AR13-AS13, AR13-AS14, AR14-AS14,
      AR14-AS15, AR15-AS15, AR15-AS16, AR15-AR16, AQ16-AR16, AQ16-AQ17, AP16-AQ17, AP17-AQ17,
      AP17-AQ18, AP17-AP18, AO18-AP18, AO19-AP18, AO19-AP19, AO19-AO20, AN19-AO20, AN20-AO20,
      AN20-AO21, AN20-AN21, AM21-AN21, AM22-AN21, AM22-AN22, AM23-AN22, AM23-AN23, AM24-AN23,
      AM24-AN24, AM24-AM25, AL24-AM25, AL25-AM25, AL25-AM26, AL26-AM26, AL26-AM27, AL27-AM27,
      AM27-AM28, AM28-AN27, AM28-AN28, AM29-AN28, AN28-AN29, AN29-AO29, AN29-AO30, AN30-AO30,
      AN30-AO31, AN31-AO31, AO31-AO32, AO32-AP31, AP31-AP32, AP32-AQ32, AP32-AQ33, AP33-AQ33,
      AP33-AQ34, AP34-AQ34, AP34-AQ35, AP35-AQ35, AP35-AQ36, AP36-AQ36, AP36-AQ37, AP37-AQ37]
  - name: Rhein
    sides: [
      AW16-AX16, AW16-AW17, AV16-AW16, AV15-AV16, AT14-AU14, AT13-AU14, AT13-AU13, AT12-AU13,
      AT12-AU12, AT11-AU12, AT11-AU11, AT10-AU11, AU10-AU11, AU10-AV10, AU10-AV9, AU9-AU10, AT9-AU9,
      AT8-AT9, AS9-AT8, AS8-AS9, AR8-AS9, AR8-AR9, AQ9-AR9, AQ9-AQ10, AP9-AQ9, AP8-AP9, AO9-AP9,
      AO9-AO10, AN9-AO10, AN9-AN10, AM10-AN10, AM10-AM11, AL10-AM11, AL11-AM11, AL11-AM12,
      AL11-AL12, AK12-AL11, AK11-AK12, AJ11-AK12, AJ11-AJ12, AI12-AJ12, AI12-AI13, AH12-AI12,
      AH11-AH12, AG12-AH12, AG12-AG13, AF12-AG12, AF11-AF12, AE12-AF11, AE11-AF11, AE11-AF10,
      AE10-AF10, AE10-AF9, AE9-AE10, AD9-AE9, AD8-AD9, AC9-AD8, AC8-AC9, AB8-AC8, AB7-AB8, AA8-AB7,
      AA7-AA8, Z7-AA7, Z6-Z7, Y7-Z7, Y7-Y8, X7-Y7, X6-X7, W7-X6, W6-W7, V6-W7, V6-V7, U7-V6,
      U6-V6, U6-V5, U5-U6, T5-U5, T4-T5, S5-T4, S4-T4, S4-T3, S3-T3, S3-T2, S2-T2, S2-T1, S1-T1]
  - name: Elbe
    sides: [
      Z36-AA37, AA36-AA37, AA37-AB36, AB36-AB37, AB36-AC37, AC36-AC37, AC36-AD36, AD35-AD36,
      AD35-AE36, AD35-AE35, AD34-AE35, AD34-AE34, AD33-AD34, AC34-AD33, AC33-AC34, AB33-AC33,
      AB32-AC33, AB32-AC32, AB31-AB32, AA32-AB32, AA32-AA33, Z32-AA32, Z31-Z32, Y32-Z31,
      Y31-Z31, Y31-Z30, Y30-Y31, X30-Y30, X29-Y30, X29-Y29, X28-X29, W29-X28, W28-W29,
      V28-W28, V27-V28, U28-V27, U27-U28, T27-U27, T26-U27, T26-U26, T25-T26, S26-T25, S25-T25,
      S25-T24, S24-T24, S24-T23, S23-S24, R23-S24, R23-R24, Q24-R24, Q24-Q25, P24-Q24, P23-P24,
      O24-P24, O24-O25, N24-O25, N24-N25, M25-N24, M24-N24, M24-N23, M23-M24, L23-M23, L22-M23,
      L22-M22, L21-L22, K22-L21, K21-L21, K21-L20, K20-K21, J20-K20, J19-K20, J19-K19, J18-K19,
      J18-K18, J17-J18, I18-J17, I17-J17, I17-J16, I16-I17, H16-I16, H15-I16, H15-I15]
  - name: Oder
    sides: [
      S36-S37, R36-S36, R35-S36, R35-S35, R34-S35, R34-S34, R33-R34, Q34-R33, Q33-Q34, P33-Q33,
      P32-P33, O33-P33, O33-O34, N33-O33, N32-O33, N32-O32, N31-N32, M32-N31, M31-M32, L31-M32,
      L31-L32, K32-L32, K32-K33, J32-K33, J32-J33, I33-J32, I32-I33, S37-T36, S37-T37]
  - name: Main
    sides: [
      AF23-AG23, AF22-AF23, AE23-AF22, AE22-AF22, AE22-AF21, AE21-AF21, AF20-AF21, AF20-AG21,
      AF20-AG20, AF19-AF20, AE20-AF19, AE19-AF19, AE19-AF18, AE18-AF18, AF17-AF18, AF17-AG18,
      AF17-AG17, AF16-AG17, AG16-AG17, AG16-AH16, AG16-AH15, AG15-AH15, AG15-AH14, AG14-AG15,
      AF14-AG14, AF13-AF14, AE14-AF13, AE13-AF13, AE13-AF12, AE12-AF12]
  - name: Mosel
    sides: [
      AR5-AS6, AR5-AS5, AR4-AR5, AQ5-AR4, AQ4-AQ5, AP4-AQ4, AP3-AP4, AO4-AP4, AO4-AO5, AN4-AO4,
      AN3-AO4, AN3-AO3, AN2-AN3, AM3-AN3, AM3-AM4, AL3-AM4, AL3-AL4, AK4-AL3, AK3-AK4, AJ3-AK4,
      AJ3-AJ4, AI4-AJ4, AI4-AI5, AH4-AI5, AH4-AH5, AG5-AH5, AG5-AG6, AF5-AG6, AF6-AG6, AF6-AG7,
      AF6-AF7, AE7-AF7, AE7-AE8, AD7-AE8, AD8-AE8, AD8-AE9]
  - name: Inn
    sides: [
      AX19-AX20, AW20-AX20, AW21-AX20, AW21-AX21, AW22-AX21, AW22-AX22, AW23-AX22, AW23-AX23,
      AW23-AW24, AV23-AW24, AV24-AW24, AV24-AW25, AV24-AV25, AU25-AV25, AU25-AU26, AT25-AU26,
      AT25-AT26, AR25-AR26, AQ26-AR26, AQ26-AQ27, AP26-AQ27, AP27-AQ27, AP27-AQ28, AP28-AQ28,
      AP28-AQ29, AP29-AQ29, AP29-AQ30, AP29-AP30, AO30-AP30, AO30-AO31]
  - name: Neckar
    sides: [
      AQ12-AQ13, AP12-AQ13, AP12-AP13, AO13-AP13, AO14-AP13, AO14-AP14, AO14-AO15, AN14-AO15,
      AN14-AN15, AM15-AN15, AM15-AM16, AL15-AM15, AL14-AL15, AK15-AL14, AK14-AK15, AJ14-AK14,
      AJ13-AJ14, AI14-AJ13, AI13-AJ13, AI13-AJ12]
  - name: Ems
    sides: [
      T13-T14, T13-U14, T13-U13, T12-U13, T12-U12, T11-T12, S12-T11, S11-T11, S11-T10, S10-S11,
      R10-S10, R9-R10, Q10-R9, Q9-Q10, P9-Q9, P8-P9, O9-P8, O8-O9, N8-O9, N8-N9, M9-N8, M8-M9,
      L8-M9, L8-L9, K9-L9, K9-K10, J9-K9, J8-K9, J8-K8, J7-J8]
  - name: Saale
    sides: [
      AC24-AD24, AC24-AD23, AC23-AC24, AB23-AC23, AB22-AB23, AA23-AB22, AA22-AA23, Z22-AA23,
      Z22-Z23, Y23-Z23, Y23-Y24, X23-Y24, X23-X24, W24-X24, W24-W25, V24-W24, V23-V24,
      U24-V23, U23-U24, T23-U24, T23-T24]
  - name: Spree
    sides: [
      X32-X33, W33-X32, W32-W33, V32-W33, V32-V33, U33-V32, U32-U33, T32-U32, T31-T32, S32-T31,
      S31-S32, R31-S32, R31-R32, Q32-R31, Q31-Q32, P31-Q31, P30-Q31, P30-Q30, P29-Q30, P29-Q29,
      P28-P29, O29-P28, O28-P28]
  - name: Isar
    sides: [
      AV21-AV22, AU22-AV22, AU23-AV22, AU23-AV23, AU23-AU24, AT23-AU23, AT22-AT23, AS23-AT22,
      AS22-AS23, AR22-AS23, AR22-AR23, AQ23-AR23, AQ23-AQ24, AP23-AQ24, AP23-AP24, AO24-AP24,
      AO25-AP24, AO25-AP25, AO25-AO26, AN25-AO26, AN26-AO26, AN26-AO27, AN27-AO27, AN27-AO28,
      AN27-AN28]
  - name: Havel
    sides: [P27-P28, P27-Q28, P27-Q27, P26-Q27, P26-Q26, P25-P26, O26-P25, O25-O26, N25-O25]
  - name: Lech
    sides: [
      AU20-AU21, AT20-AU21, AT20-AT21, AS21-AT20, AS20-AS21, AR20-AS21, AR20-AR21, AQ21-AR21,
      AQ21-AQ22, AP21-AQ21, AP20-AP21, AO21-AP20, AO20-AO21]
  - name: Ruhr
    sides: [
      W12-X12, W12-X11, W11-W12, V11-W11, V10-W11, V10-W10, V9-W10, V9-W9, V8-W9, V8-W8, V7-W8,
      V7-W7]
  - name: Lahn
    sides: [
      Z13-AA13, AA13-AA14, AA13-AB13, AB12-AB13, AB12-AC13, AB12-AC12, AB11-AC12, AC11-AC12,
      AC11-AD11, AC11-AD10, AC10-AD10, AC10-AD9, AC9-AD9]
  - name: Aller
    sides: [
      P20-Q21, P20-Q20, P19-Q20, P19-Q19, P18-P19, O19-P18, O18-P18, O18-P17, O17-P17, O17-P16,
      O16-O17, N16-O16, N15-N16, M16-N15, M15-N15]
  - name: Maas
    sides: [
      AA2-AB2, AA2-AA3, Z2-AA3, Z2-Z3, Y3-Z3, Y3-Y4, X3-Y4, X3-X4, W4-X4, W4-W5, V4-W5,
      V4-V5, U5-V4, U4-U5, T4-U4, T3-U4, T3-U3, T2-T3, AA2-AB1, AA1-AB1]
  - {name: Saar, sides: [AH5-AI5, AI5-AI6, AI6-AJ5, AJ5-AJ6, AJ6-AK6, AJ6-AK7, AJ7-AK7]}
  - name: Weser
    sides: [
      V16-W16, V15-V16, U16-V15, U15-U16, T15-U16, T15-T16, S16-T15, S15-S16, R15-S15, R14-R15,
      Q15-R14, Q14-Q15, P14-Q15, P14-P15, O15-P15, O15-O16, N15-O15, N14-N15, M15-N14, M14-M15,
      L14-M14, L13-M14, L13-M13, L12-L13, K13-L12, K12-K13, J12-K13, J12-J13, I13-J12]
  - name: Werra
    sides: [
      AB20-AC21, AB20-AC20, AB19-AC20, AB19-AC19, AB18-AB19, AA19-AB18, AA18-AA19, Z18-AA18,
      Z17-Z18, Y18-Z18, Y18-Y19, X18-Y18, X17-X18, W18-X17, W17-X17, W17-X16, W16-W17]
  - name: Fulda
    sides: [
      AC17-AD17, AC17-AD16, AC16-AC17, AB16-AC17, AB16-AB17, AA17-AB16, AA16-AA17, Z16-AA17,
      Z16-Z17, Y17-Z16, Y16-Y17, X16-Y16, X15-X16, W16-X16]
  - name: Neiße
    sides: [
      S33-S34, S33-T33, T32-T33, U33-U34, T33-U33, V33-V34, U34-V33, W34-W35, V34-W34, X34-X35,
      W35-X34]
borders: [
  G32-H31, H31-I32, I31-I32, I32-J31, J7-J8,
  J8-K8, J31-J32, J32-K32, K8-K9, K9-L8, K32-K33, K32-L32, L8-L9, L8-M9, L31-L32, L31-M32, M8-M9,
  M8-N8, M31-M32, M32-N31, N6-O7, N7-N8, N7-O7, N7-O8, N31-N32, N32-O32, N32-O33, N33-O33, O6-O7,
  O7-P6, O33-O34, O33-P33, P6-P7, P7-Q7, P32-P33, P33-Q33, Q7-Q8, Q7-R7, Q33-Q34, Q34-R33, R6-R7,
  R6-S7, R33-R34, R33-S34, S4-T4, S5-T4, S5-T5, S6-S7, S6-T5, S6-T6, S33-S34, S33-T33, T3-T4, T4-U4,
  T32-T33, T33-U33, U4-U5, U5-V4, U33-U34, U34-V33, V1-W1, V4-V5, V4-W5, V33-V34, V34-W34, W1-W2,
  W2-X1, W2-X2, W3-X2, W4-W5, W5-X4, W34-W35, W35-X34, X2-X3, X3-Y3, X3-Y4, X4-X5, X4-Y4, X4-Y5,
  X34-X35, X34-Y35, X35-Y35, Y3-Y4, Y4-Z3, Y32-Z32, Y33-Z32, Y33-Z33, Y34-Y35,
  Y34-Z33, Y34-Z34, Y35-Y36, Y36-Z35, Z3-Z4, Z4-AA4, Z31-Z32, Z31-AA32, Z35-Z36,
  Z36-AA36, Z36-AA37, Z37-AA37, AA4-AA5, AA4-AB4, AA29-AB29, AA30-AB29, AA30-AB30, AA31-AA32,
  AA31-AB30, AA31-AB31, AB3-AB4, AB4-AC4, AB28-AB29, AB28-AC29, AC4-AC5, AC4-AD4, AC26-AD26,
  AC27-AD26, AC27-AD27, AC28-AC29, AC28-AD27, AC28-AD28, AD3-AD4, AD3-AE4, AD4-AE4, AD25-AD26,
  AD25-AE26, AE3-AE4, AE3-AF3, AE4-AE5, AE4-AF4, AE25-AE26, AE26-AF25, AF2-AF3, AF2-AG3, AF3-AF4,
  AF4-AG4, AF4-AG5, AF5-AG5, AF25-AF26, AF26-AG26, AG1-AH1, AG2-AG3, AG2-AH1, AG3-AH2, AG5-AG6,
  AG5-AH5, AG26-AG27, AG27-AH26, AH1-AH2, AH2-AH3, AH2-AI2, AH2-AI3, AH3-AI3, AH3-AI4, AH4-AH5,
  AH4-AI4, AH4-AI5, AH5-AI5, AH26-AH27, AH27-AI27, AI5-AI6, AI6-AJ5, AI27-AI28, AI28-AJ27, AJ5-AJ6,
  AJ6-AK6, AJ27-AJ28, AJ28-AK28, AK6-AK7, AK7-AL6, AK7-AL7, AK8-AL7, AK8-AL8, AK9-AL8, AK9-AL9,
  AK10-AL9, AK28-AK29, AK29-AL28, AK29-AL29, AK30-AL29, AK36-AL36, AK37-AL36, AL9-AL10, AL10-AM10,
  AL29-AL30, AL30-AM30, AL30-AM31, AL31-AM31, AL35-AL36, AL35-AM36, AL36-AL37, AL37-AM37, AM10-AM11,
  AM10-AN10, AM31-AM32, AM31-AN31, AM32-AN31, AM35-AM36, AM35-AN35, AN9-AN10, AN9-AO10, AN30-AN31,
  AN30-AO31, AN31-AN32, AN32-AO32, AN32-AO33, AN33-AO33, AN33-AO34, AN34-AN35, AN34-AO34, AN34-AO35,
  AO9-AO10, AO9-AP9, AO30-AO31, AO30-AP30, AP8-AP9, AP9-AQ9, AP28-AQ29, AP29-AP30, AP29-AQ29,
  AP29-AQ30, AQ9-AQ10, AQ9-AR9, AQ28-AQ29, AQ28-AR28, AR8-AR9, AR8-AS9, AR27-AR28, AR28-AS28,
  AS8-AS9, AS9-AT8, AS12-AT12, AS13-AT12, AS28-AS29, AS28-AT28, AT8-AT9, AT8-AU9, AT10-AU11,
  AT11-AT12, AT11-AU11, AT11-AU12, AT12-AT13, AT13-AU13, AT13-AU14, AT14-AU14, AT24-AU25, AT25-AU25,
  AT25-AU26, AT26-AU26, AT26-AU27, AT27-AT28, AT27-AU27, AT28-AU28, AU6-AV6, AU7-AV6, AU7-AV7,
  AU8-AU9, AU8-AV7, AU8-AV8, AU9-AV8, AU9-AV9, AU10-AU11, AU10-AV9, AU10-AV10, AU17-AV16, AU17-AV17,
  AU18-AV17, AU19-AV19, AU20-AV19, AU20-AV20, AU21-AV20, AU23-AV23, AU24-AU25, AU24-AV23, AU24-AV24,
  AU27-AU28, AU28-AU29, AU28-AV27, AU28-AV28, AV5-AV6, AV6-AW6, AV15-AV16, AV16-AW16, AV17-AV18,
  AV18-AV19, AV18-AW18, AV18-AW19, AV20-AV21, AV21-AW21, AV21-AW22, AV22-AV23, AV22-AW22, AV22-AW23,
  AW5-AX5, AW6-AW7, AW6-AX5, AW6-AX6, AW16-AW17, AW16-AX16, AX4-AX5, AX15-AX16]
countries:
  - {name: Belgien, at: [AB2]}
  - {name: Dänemark, at: [A24]}
  - {name: Frankreich, at: [AP4]}
  - {name: Luxemburg, at: [AG4]}
  - {name: Niederlande, at: [P4, N1]}
  - {name: Polen, at: [N35]}
  - {name: Schweiz, at: [AW11]}
  - {name: Tschechoslowakei, at: [AG33]}
  - {name: Österreich, at: [AT30]}
ferries:
  - {name: Puttgarden–Gedser, route: [D21, C22, C23, B23]}
  - {name: Warnemünde–Gedser, route: [E24, D23, C24, B23]}
labels:
  - {text: Nordsee, at: D6}
  - {text: Ostsee, at: B33}
  - {text: Harz, at: U20}
  - {text: Eifel, at: AC6}
  - {text: Sauerland, at: X11}
  - {text: "Thüringer\nWald", at: AB20}
  - {text: Erzgebirge, at: AB27}
  - {text: "Schwarz-\nwald", at: AP11}
  - {text: "Schwäbische\nAlb", at: AQ15}
  - {text: "Bayerischer\nWald", at: AL27}
  - {text: Alpen, at: AU20}
  - {text: Rhön, at: AC17}
  - {text: Lüneburger Heide, at: M19}
  - {text: Bodensee, at: AU16}
projection: {latitude: 51154, longitude: 10407, hex_metres: 20281, x: 1868, y: 2105}
special_runs:
  every: 2
  table:
    - {roll: [1 even], name: Dänemark, to: [Dänemark]}
    - {roll: [1 odd], name: Polen, to: [Polen]}
    - {roll: [2 even], name: Tschechoslowakei, to: [Tschechoslowakei]}
    - {roll: [2 odd], name: Österreich, to: [Österreich]}
    - {roll: [3 even], name: Schweiz, to: [Schweiz]}
    - {roll: [3 odd], name: Frankreich, to: [Frankreich]}
    - {roll: [4 even], name: Belgien oder Luxemburg, to: [Belgien, Luxemburg]}
    - {roll: [4 odd], name: Niederlande, to: [Niederlande]}
    - {roll: [5 even], name: Ostseehafen, to: [Rostock, Lübeck, Kiel]}
    - {roll: [5 odd], name: Bremen oder Hamburg, to: [Bremen, Hamburg]}
    - {roll: [6 even], name: Nordseehafen, to: [Emden, Wilhelmshaven, Bremerhaven, Brunsbüttel]}
    - {roll: [6 odd], name: Jeder Hafen, to: [Rostock, Lübeck, Kiel, Bremen, Hamburg, Emden, Wilhelmshaven, Bremerhaven, Brunsbüttel]}
rules:
  ferry: {max_per_player: 1}
