format: dampfross-map/1
name: Deutschland
notes: "Neu gezeichnet nach Natural Earth (gemeinfrei), GeoNames (geonames.org, CC BY 4.0) und den Höhendaten von Mapzen; etwa 20 km je Feld. Keine Kopie des gedruckten Spielplans."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ . . . ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ . ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ . ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ~ ~ . ~ ~ ~ ~ . . ~ . ~ ~ ~ ~ ~ ~ ~ .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ . .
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
  - {name: Kiel, at: F18, numbers: [11]}
  - {name: Hamburg, at: K18, numbers: [12, 13], start: true}
  - {name: Bremen, at: N14, numbers: [14]}
  - {name: Emden, at: L8, numbers: [15]}
  - {name: Hannover, at: S17, numbers: [16]}
  - {name: Rostock, at: H24, numbers: [21]}
  - {name: Stralsund, at: F27, numbers: [22]}
  - {name: Berlin, at: S29, numbers: [23, 24], start: true}
  - {name: Magdeburg, at: T23, numbers: [25]}
  - {name: Cottbus, at: V32, numbers: [26]}
  - {name: Münster, at: U10, numbers: [31]}
  - {name: Dortmund, at: X9, numbers: [32]}
  - {name: Duisburg, at: X7, numbers: [33]}
  - {name: Köln, at: AA7, numbers: [34]}
  - {name: Kassel, at: Y16, numbers: [35]}
  - {name: Trier, at: AI6, numbers: [36]}
  - {name: Leipzig, at: Y26, numbers: [41]}
  - {name: Dresden, at: AA30, numbers: [42]}
  - {name: Erfurt, at: AB21, numbers: [43]}
  - {name: Hof, at: AF24, numbers: [44]}
  - {name: Würzburg, at: AI18, numbers: [45]}
  - {name: Nürnberg, at: AL21, numbers: [46]}
  - {name: Frankfurt, at: AG13, numbers: [51, 52]}
  - {name: Saarbrücken, at: AM7, numbers: [53]}
  - {name: Mannheim, at: AL12, numbers: [54]}
  - {name: Stuttgart, at: AP14, numbers: [55]}
  - {name: Freiburg, at: AT9, numbers: [56]}
  - {name: Konstanz, at: AV14, numbers: [61]}
  - {name: Ulm, at: AR17, numbers: [62]}
  - {name: Regensburg, at: AO25, numbers: [63]}
  - {name: Passau, at: AQ30, numbers: [64]}
  - {name: München, at: AS23, numbers: [65, 66], start: true}
  - {name: Lübeck, at: I20}
  - {name: Wilhelmshaven, at: K11}
  - {name: Bremerhaven, at: K13}
  - {name: Brunsbüttel, at: I15}
  - {name: Puttgarden, at: F21}
  - {name: Warnemünde, at: G25}
  - {name: Gedser, at: D23}
rivers:
  - name: Donau
    sides: [
      AT10-AT11, AT11-AU11, AT11-AU12, AT12-AU12, AT12-AU13, AT13-AU13, AT13-AU14, AT14-AU14,
      AT14-AU15, AT15-AU15, AT15-AU16, AT15-AT16, AS16-AT16, AS16-AS17, AR16-AS17, AR17-AS17,
      AR17-AS18, AR17-AR18, AQ18-AR18, AQ19-AR18, AQ19-AR19, AQ19-AQ20, AP19-AQ20, AP20-AQ20,
      AP20-AQ21, AP20-AP21, AO21-AP21, AO22-AP21, AO22-AP22, AO23-AP22, AO23-AP23, AO24-AP23,
      AO24-AP24, AO24-AO25, AN24-AO25, AN25-AO25, AN25-AO26, AN26-AO26, AN26-AO27, AN27-AO27,
      AO27-AO28, AO28-AP27, AO28-AP28, AO29-AP28, AP28-AP29, AP29-AQ29, AP29-AQ30, AP30-AQ30,
      AP30-AQ31, AP31-AQ31, AQ31-AQ32, AQ32-AR31, AR31-AR32, AR32-AS32, AR32-AS33, AR33-AS33,
      AR33-AS34, AR34-AS34, AR34-AS35, AR35-AS35, AR35-AS36, AR36-AS36, AR36-AS37, AR37-AS37]
  - name: Rhein
    sides: [
      AY16-AZ16, AY16-AY17, AX16-AY16, AX15-AX16, AV14-AW14, AV13-AW14, AV13-AW13, AV12-AW13,
      AV12-AW12, AV11-AW12, AV11-AW11, AV10-AW11, AW10-AW11, AW10-AX10, AW10-AX9, AW9-AW10, AV9-AW9,
      AV8-AV9, AU9-AV8, AU8-AU9, AT8-AU9, AT8-AT9, AS9-AT9, AS9-AS10, AR9-AS9, AR8-AR9, AQ9-AR9,
      AQ9-AQ10, AP9-AQ10, AP9-AP10, AO10-AP10, AO10-AO11, AN10-AO11, AN11-AO11, AN11-AO12,
      AN11-AN12, AM12-AN11, AM11-AM12, AL11-AM12, AL11-AL12, AK12-AL12, AK12-AK13, AJ12-AK12,
      AJ11-AJ12, AI12-AJ12, AI12-AI13, AH12-AI12, AH11-AH12, AG12-AH11, AG11-AH11, AG11-AH10,
      AG10-AH10, AG10-AH9, AG9-AG10, AF9-AG9, AF8-AF9, AE9-AF8, AE8-AE9, AD8-AE8, AD7-AD8, AC8-AD7,
      AC7-AC8, AB7-AC7, AB6-AB7, AA7-AB7, AA7-AA8, Z7-AA7, Z6-Z7, Y7-Z6, Y6-Y7, X6-Y7, X6-X7, W7-X6,
      W6-X6, W6-X5, W5-W6, V5-W5, V4-V5, U5-V4, U4-V4, U4-V3, U3-V3, U3-V2, U2-V2, U2-V1, U1-V1]
  - name: Elbe
    sides: [
      AB36-AC37, AC36-AC37, AC37-AD36, AD36-AD37, AD36-AE37, AE36-AE37, AE36-AF36, AF35-AF36,
      AF35-AG36, AF35-AG35, AF34-AG35, AF34-AG34, AF33-AF34, AE34-AF33, AE33-AE34, AD33-AE33,
      AD32-AE33, AD32-AE32, AD31-AD32, AC32-AD32, AC32-AC33, AB32-AC32, AB31-AB32, AA32-AB31,
      AA31-AB31, AA31-AB30, AA30-AA31, Z30-AA30, Z29-AA30, Z29-AA29, Z28-Z29, Y29-Z28, Y28-Y29,
      X28-Y28, X27-X28, W28-X27, W27-W28, V27-W27, V26-W27, V26-W26, V25-V26, U26-V25, U25-V25,
      U25-V24, U24-V24, U24-V23, U23-U24, T23-U24, T23-T24, S24-T24, S24-S25, R24-S24, R23-R24,
      Q24-R24, Q24-Q25, P24-Q25, P24-P25, O25-P24, O24-P24, O24-P23, O23-O24, N23-O23, N22-O23,
      N22-O22, N21-N22, M22-N21, M21-N21, M21-N20, M20-M21, L20-M20, L19-M20, L19-M19, L18-M19,
      L18-M18, L17-L18, K18-L17, K17-L17, K17-L16, K16-K17, J16-K16, J15-K16, J15-K15]
  - name: Oder
    sides: [
      U36-U37, T36-U36, T35-U36, T35-U35, T34-U35, T34-U34, T33-T34, S34-T33, S33-S34, R33-S33,
      R32-R33, Q33-R33, Q33-Q34, P33-Q33, P32-Q33, P32-Q32, P31-P32, O32-P31, O31-O32, N31-O32,
      N31-N32, M32-N32, M32-M33, L32-M33, L32-L33, K33-L32, K32-K33, U37-V36, U37-V37]
  - name: Main
    sides: [
      AH23-AI23, AH22-AH23, AG23-AH22, AG22-AH22, AG22-AH21, AG21-AH21, AH20-AH21, AH20-AI21,
      AH20-AI20, AH19-AH20, AG20-AH19, AG19-AH19, AG19-AH18, AG18-AH18, AH17-AH18, AH17-AI18,
      AH17-AI17, AH16-AI17, AI16-AI17, AI16-AJ16, AI16-AJ15, AI15-AJ15, AI15-AJ14, AI14-AI15,
      AH14-AI14, AH13-AH14, AG14-AH13, AG13-AH13, AG13-AH12, AG12-AH12]
  - name: Mosel
    sides: [
      AT5-AU6, AT5-AU5, AT4-AT5, AS5-AT4, AS4-AS5, AR4-AS4, AR3-AR4, AQ4-AR4, AQ4-AQ5, AP4-AQ4,
      AP3-AQ4, AP3-AQ3, AP2-AP3, AO3-AP3, AO3-AO4, AN3-AO4, AN3-AN4, AM4-AN3, AM3-AM4, AL3-AM4,
      AL3-AL4, AK4-AL4, AK4-AK5, AJ4-AK5, AJ4-AJ5, AI5-AJ5, AI5-AI6, AH5-AI6, AH6-AI6, AH6-AI7,
      AH6-AH7, AG7-AH7, AG7-AG8, AF7-AG8, AF8-AG8, AF8-AG9]
  - name: Inn
    sides: [
      AZ19-AZ20, AY20-AZ20, AY21-AZ20, AY21-AZ21, AY22-AZ21, AY22-AZ22, AY23-AZ22, AY23-AZ23,
      AY23-AY24, AX23-AY24, AX24-AY24, AX24-AY25, AX24-AX25, AW25-AX25, AW25-AW26, AV25-AW26,
      AV25-AV26, AT25-AT26, AS26-AT26, AS26-AS27, AR26-AS27, AR27-AS27, AR27-AS28, AR28-AS28,
      AR28-AS29, AR29-AS29, AR29-AS30, AR29-AR30, AQ30-AR30, AQ30-AQ31]
  - name: Neckar
    sides: [
      AS12-AS13, AR12-AS13, AR12-AR13, AQ13-AR13, AQ14-AR13, AQ14-AR14, AQ14-AQ15, AP14-AQ15,
      AP14-AP15, AO15-AP15, AO15-AO16, AN15-AO15, AN14-AN15, AM15-AN14, AM14-AM15, AL14-AM14,
      AL13-AL14, AK14-AL13, AK13-AL13, AK13-AL12]
  - name: Ems
    sides: [
      V13-V14, V13-W14, V13-W13, V12-W13, V12-W12, V11-V12, U12-V11, U11-V11, U11-V10, U10-U11,
      T10-U10, T9-T10, S10-T9, S9-S10, R9-S9, R8-R9, Q9-R8, Q8-Q9, P8-Q9, P8-P9, O9-P8, O8-O9,
      N8-O9, N8-N9, M9-N9, M9-M10, L9-M9, L8-M9, L8-M8, L7-L8]
  - name: Saale
    sides: [
      AE24-AF24, AE24-AF23, AE23-AE24, AD23-AE23, AD22-AD23, AC23-AD22, AC22-AC23, AB22-AC23,
      AB22-AB23, AA23-AB23, AA23-AA24, Z23-AA24, Z23-Z24, Y24-Z24, Y24-Y25, X24-Y24, X23-X24,
      W24-X23, W23-W24, V23-W24, V23-V24]
  - name: Spree
    sides: [
      Z32-Z33, Y33-Z32, Y32-Y33, X32-Y33, X32-X33, W33-X32, W32-W33, V32-W32, V31-V32, U32-V31,
      U31-U32, T31-U32, T31-T32, S32-T31, S31-S32, R31-S31, R30-S31, R30-S30, R29-S30, R29-S29,
      R28-R29, Q29-R28, Q28-R28]
  - name: Isar
    sides: [
      AX21-AX22, AW22-AX22, AW23-AX22, AW23-AX23, AW23-AW24, AV23-AW23, AV22-AV23, AU23-AV22,
      AU22-AU23, AT22-AU23, AT22-AT23, AS23-AT23, AS23-AS24, AR23-AS24, AR23-AR24, AQ24-AR24,
      AQ25-AR24, AQ25-AR25, AQ25-AQ26, AP25-AQ26, AP26-AQ26, AP26-AQ27, AP27-AQ27, AP27-AQ28,
      AP27-AP28]
  - name: Havel
    sides: [R27-R28, R27-S28, R27-S27, R26-S27, R26-S26, R25-R26, Q26-R25, Q25-Q26, P25-Q25]
  - name: Lech
    sides: [
      AW20-AW21, AV20-AW21, AV20-AV21, AU21-AV20, AU20-AU21, AT20-AU21, AT20-AT21, AS21-AT21,
      AS21-AS22, AR21-AS21, AR20-AR21, AQ21-AR20, AQ20-AQ21]
  - name: Ruhr
    sides: [
      Y12-Z12, Y12-Z11, Y11-Y12, X11-Y11, X10-Y11, X10-Y10, X9-Y10, X9-Y9, X8-Y9, X8-Y8, X7-Y8,
      X7-Y7]
  - name: Lahn
    sides: [
      AB13-AC13, AC13-AC14, AC13-AD13, AD12-AD13, AD12-AE13, AD12-AE12, AD11-AE12, AE11-AE12,
      AE11-AF11, AE11-AF10, AE10-AF10, AE10-AF9, AE9-AF9]
  - name: Aller
    sides: [
      R20-S21, R20-S20, R19-S20, R19-S19, R18-R19, Q19-R18, Q18-R18, Q18-R17, Q17-R17, Q17-R16,
      Q16-Q17, P16-Q16, P15-P16, O16-P15, O15-P15]
  - name: Maas
    sides: [
      AC2-AD2, AC2-AC3, AB2-AC3, AB2-AB3, AA3-AB3, AA3-AA4, Z3-AA4, Z3-Z4, Y4-Z4, Y4-Y5, X4-Y5,
      X4-X5, W5-X4, W4-W5, V4-W4, V3-W4, V3-W3, V2-V3, AC2-AD1, AC1-AD1]
  - {name: Saar, sides: [AJ5-AK5, AK5-AK6, AK6-AL5, AL5-AL6, AL6-AM6, AL6-AM7, AL7-AM7]}
  - name: Weser
    sides: [
      X16-Y16, X15-X16, W16-X15, W15-W16, V15-W16, V15-V16, U16-V15, U15-U16, T15-U15, T14-T15,
      S15-T14, S14-S15, R14-S15, R14-R15, Q15-R15, Q15-Q16, P15-Q15, P14-P15, O15-P14, O14-O15,
      N14-O14, N13-O14, N13-O13, N12-N13, M13-N12, M12-M13, L12-M13, L12-L13, K13-L12]
  - name: Werra
    sides: [
      AD20-AE21, AD20-AE20, AD19-AE20, AD19-AE19, AD18-AD19, AC19-AD18, AC18-AC19, AB18-AC18,
      AB17-AB18, AA18-AB18, AA18-AA19, Z18-AA18, Z17-Z18, Y18-Z17, Y17-Z17, Y17-Z16, Y16-Y17]
  - name: Fulda
    sides: [
      AE17-AF17, AE17-AF16, AE16-AE17, AD16-AE17, AD16-AD17, AC17-AD16, AC16-AC17, AB16-AC17,
      AB16-AB17, AA17-AB16, AA16-AA17, Z16-AA16, Z15-Z16, Y16-Z16]
  - name: Neiße
    sides: [
      U33-U34, U33-V33, V32-V33, W33-W34, V33-W33, X33-X34, W34-X33, Y34-Y35, X34-Y34, Z34-Z35,
      Y35-Z34]
borders: [
  B14-C14, C14-C15, C15-D14, C15-D15, C16-D15, C16-D16, I32-J31, J31-K32, K31-K32, K32-L31, L7-L8,
  L8-M8, L31-L32, L32-M32, M8-M9, M9-N8, M32-M33, M32-N32, N8-N9, N8-O9, N31-N32, N31-O32, O8-O9,
  O8-P8, O31-O32, O32-P31, P6-Q7, P7-P8, P7-Q7, P7-Q8, P31-P32, P32-Q32, P32-Q33, P33-Q33, Q6-Q7,
  Q7-R6, Q33-Q34, Q33-R33, R6-R7, R7-S7, R32-R33, R33-S33, S7-S8, S7-T7, S33-S34, S34-T33, T6-T7,
  T6-U7, T33-T34, T33-U34, U4-V4, U5-V4, U5-V5, U6-U7, U6-V5, U6-V6, U33-U34, U33-V33, V3-V4, V4-W4,
  V32-V33, V33-W33, W4-W5, W5-X4, W33-W34, W34-X33, X1-Y1, X4-X5, X4-Y5, X33-X34, X34-Y34, Y1-Y2,
  Y2-Z1, Y2-Z2, Y3-Z2, Y4-Y5, Y5-Z4, Y34-Y35, Y35-Z34, Z2-Z3, Z3-AA3, Z3-AA4, Z4-Z5, Z4-AA4, Z4-AA5,
  Z34-Z35, Z34-AA35, Z35-AA35, AA3-AA4, AA4-AB3, AA32-AB32, AA33-AB32, AA33-AB33, AA34-AA35,
  AA34-AB33, AA34-AB34, AA35-AA36, AA36-AB35, AB3-AB4, AB4-AC4, AB31-AB32, AB31-AC32, AB35-AB36,
  AB36-AC36, AB36-AC37, AB37-AC37, AC4-AC5, AC4-AD4, AC29-AD29, AC30-AD29, AC30-AD30, AC31-AC32,
  AC31-AD30, AC31-AD31, AD3-AD4, AD4-AE4, AD28-AD29, AD28-AE29, AE4-AE5, AE4-AF4, AE26-AF26,
  AE27-AF26, AE27-AF27, AE28-AE29, AE28-AF27, AE28-AF28, AF3-AF4, AF3-AG4, AF4-AG4, AF25-AF26,
  AF25-AG26, AG3-AG4, AG3-AH3, AG4-AG5, AG4-AH4, AG25-AG26, AG26-AH25, AH2-AH3, AH2-AI3, AH3-AH4,
  AH4-AI4, AH4-AI5, AH5-AI5, AH25-AH26, AH26-AI26, AI1-AJ1, AI2-AI3, AI2-AJ1, AI3-AJ2, AI5-AI6,
  AI5-AJ5, AI26-AI27, AI27-AJ26, AJ1-AJ2, AJ2-AJ3, AJ2-AK2, AJ2-AK3, AJ3-AK3, AJ3-AK4, AJ4-AJ5,
  AJ4-AK4, AJ4-AK5, AJ5-AK5, AJ26-AJ27, AJ27-AK27, AK5-AK6, AK6-AL5, AK27-AK28, AK28-AL27, AL5-AL6,
  AL6-AM6, AL27-AL28, AL28-AM28, AM6-AM7, AM7-AN6, AM7-AN7, AM8-AN7, AM8-AN8, AM9-AN8, AM9-AN9,
  AM10-AN9, AM28-AM29, AM29-AN28, AM29-AN29, AM30-AN29, AM36-AN36, AM37-AN36, AN9-AN10, AN10-AO10,
  AN29-AN30, AN30-AO30, AN30-AO31, AN31-AO31, AN35-AN36, AN35-AO36, AN36-AN37, AN37-AO37, AO10-AO11,
  AO10-AP10, AO31-AO32, AO31-AP31, AO32-AP31, AO35-AO36, AO35-AP35, AP9-AP10, AP9-AQ10, AP30-AP31,
  AP30-AQ31, AP31-AP32, AP32-AQ32, AP32-AQ33, AP33-AQ33, AP33-AQ34, AP34-AP35, AP34-AQ34, AP34-AQ35,
  AQ9-AQ10, AQ9-AR9, AQ30-AQ31, AQ30-AR30, AR8-AR9, AR9-AS9, AR28-AS29, AR29-AR30, AR29-AS29,
  AR29-AS30, AS9-AS10, AS9-AT9, AS28-AS29, AS28-AT28, AT8-AT9, AT8-AU9, AT27-AT28, AT28-AU28,
  AU8-AU9, AU9-AV8, AU12-AV12, AU13-AV12, AU28-AU29, AU28-AV28, AV8-AV9, AV8-AW9, AV10-AW11,
  AV11-AV12, AV11-AW11, AV11-AW12, AV12-AV13, AV13-AW13, AV13-AW14, AV14-AW14, AV24-AW25, AV25-AW25,
  AV25-AW26, AV26-AW26, AV26-AW27, AV27-AV28, AV27-AW27, AV28-AW28, AW6-AX6, AW7-AX6, AW7-AX7,
  AW8-AW9, AW8-AX7, AW8-AX8, AW9-AX8, AW9-AX9, AW10-AW11, AW10-AX9, AW10-AX10, AW17-AX16, AW17-AX17,
  AW18-AX17, AW19-AX19, AW20-AX19, AW20-AX20, AW21-AX20, AW23-AX23, AW24-AW25, AW24-AX23, AW24-AX24,
  AW27-AW28, AW28-AW29, AW28-AX27, AW28-AX28, AX5-AX6, AX6-AY6, AX15-AX16, AX16-AY16, AX17-AX18,
  AX18-AX19, AX18-AY18, AX18-AY19, AX20-AX21, AX21-AY21, AX21-AY22, AX22-AX23, AX22-AY22, AX22-AY23,
  AY5-AZ5, AY6-AY7, AY6-AZ5, AY6-AZ6, AY16-AY17, AY16-AZ16, AZ4-AZ5, AZ15-AZ16]
countries:
  - {name: Belgien, at: [AD2]}
  - {name: Dänemark, at: [C24, B15, B19]}
  - {name: Frankreich, at: [AR4]}
  - {name: Luxemburg, at: [AI4]}
  - {name: Niederlande, at: [R4, P1]}
  - {name: Polen, at: [P35]}
  - {name: Schweiz, at: [AY11]}
  - {name: Tschechoslowakei, at: [AI33]}
  - {name: Österreich, at: [AV30]}
ferries:
  - {name: Puttgarden–Gedser, route: [F21, E22, E23, D23]}
  - {name: Warnemünde–Gedser, route: [G25, F24, E24, D23]}
labels:
  - {text: Nordsee, at: F6}
  - {text: Ostsee, at: C31}
  - {text: Harz, at: W20}
  - {text: Eifel, at: AE6}
  - {text: Sauerland, at: Z11}
  - {text: "Thüringer\nWald", at: AD20}
  - {text: Erzgebirge, at: AD27}
  - {text: "Schwarz-\nwald", at: AR11}
  - {text: "Schwäbische\nAlb", at: AS15}
  - {text: "Bayerischer\nWald", at: AN27}
  - {text: Alpen, at: AW20}
  - {text: Rhön, at: AE17}
  - {text: Lüneburger Heide, at: O19}
  - {text: Bodensee, at: AW16}
projection: {latitude: 51154, longitude: 10407, hex_metres: 20281, x: 1868, y: 2278}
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
