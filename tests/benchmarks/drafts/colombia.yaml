format: dampfross-map/1
name: Colombia
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ . . . . ~ ~ . . . ^ . . . ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ ^ ^ ^ . ~ . . . . . ^ ^ . . ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ^ . ^ ^ . . ~ . ^ . . . . ^ . . ~ ^ ^ ^ ^ . ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ . ^ ^ . . ~ . . ^ . . . ^ ^ ^ ^ . ^ ^ . ^ .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ . . ~ ~ . ^ ^ ^ . ^ . ^ ^ . ^ . ^ ^ ^ .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ . . ~ ~ ~ . . ^ ^ ^ . . . . . . . . . .
   . ^ ^ . . ~ ~ ~ ~ ~ ~ . . . . . . . . ^ . . . . ~ . ^ ^ ^ ^ . . . . . . . . . . .
  . . ~ . . . . ~ ~ ~ ~ . . . . . . . . ^ ^ . . . . . ^ ^ ^ . . . . . . . . . . . .
   . ~ ~ ~ . . . ~ ~ ~ . . . . . . . . . ^ . . . . ^ ^ ^ ^ . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ . . . ^ ~ . . . . . . . ^ . ^ ^ . . . ^ ^ ^ . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ . . ^ . . . . . . . . ^ . . ^ ^ . ^ ^ ^ ^ . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ . . ^ . . ^ . . . . . ^ ^ . ^ ^ . ^ ^ ^ . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ^ . . . . ^ . ^ . . . ^ . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ . . . . . ^ ^ ^ ^ . . . . . . ^ ^ ^ . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ ^ ^ . . . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . ^ .
  ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ^ ^ ^ . ^ . . . ^ . ^ ^ ^ . . . . . . . . . . . . . . . ^ ^
   ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . ^ ^ . . . ^ . ^ ^ ^ ^ . . . . . . . . . . . . . . ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ . ^ ^ . . . ^ . ^ ^ ^ ^ . . . . . . . . . . . . . . ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . ^ ^ ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ ^ . ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . ^ .
   ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . ^ ^ ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ^ . ^ ^ . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . ^ ^ ^ .
   ~ ~ ~ ~ ~ ~ ~ . . . ^ . ^ . ^ . . ^ ^ . . . . . . . . . . . . . . . . . . ^ ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ . . ^ . ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . ^ . ^ ^ ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . ^
  ~ ~ ~ ~ ~ ~ ~ ~ . ^ . ^ ^ ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ . ^ . . ^ ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ . . ^ . ^ ^ ^ . ^ . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ . . ^ . ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ . . . ^ ^ . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ . . . ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ . . . ^ . ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ . . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ . . ^ ^ ^ . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ . . . ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^
  . . . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^
   . . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   . ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . ^ ^ ^ . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ^ ^ ^ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  ^ . ^ ^ . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  ^ ^ ^ ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ^ ^ . ^ . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
cities:
  - {name: Riohacha, at: G21, numbers: [11]}
  - {name: Barranquilla, at: I16, numbers: [12], start: true}
  - {name: Valledupar, at: J20, numbers: [13]}
  - {name: Cartagena, at: K14, numbers: [14]}
  - {name: Sincelejo, at: N14, numbers: [15]}
  - {name: Montería, at: P12, numbers: [16]}
  - {name: Cúcuta, at: S22, numbers: [21]}
  - {name: Bucaramanga, at: U21, numbers: [22]}
  - {name: Arauca, at: V27, numbers: [23]}
  - {name: Puerto Carreño, at: Y37, numbers: [24]}
  - {name: Yopal, at: AA23, numbers: [25]}
  - {name: Inírida, at: AF35, numbers: [26]}
  - {name: Medellín, at: X13, numbers: [31, 32, 33], start: true}
  - {name: Quibdó, at: Z10, numbers: [34]}
  - {name: Manizales, at: AB13, numbers: [35]}
  - {name: Ibagué, at: AD14, numbers: [36]}
  - {name: Tunja, at: AA20, numbers: [41]}
  - {name: Bogotá, at: AD17, numbers: [42, 43, 44, 45], start: true}
  - {name: Villavicencio, at: AE19, numbers: [46]}
  - {name: Tuluá, at: AE12, numbers: [51]}
  - {name: Cali, at: AH10, numbers: [52, 53]}
  - {name: Popayán, at: AK10, numbers: [54]}
  - {name: Tumaco, at: AN4, numbers: [55]}
  - {name: Pasto, at: AO9, numbers: [56]}
  - {name: Neiva, at: AJ14, numbers: [61]}
  - {name: San José del Guaviare, at: AK22, numbers: [62]}
  - {name: Florencia, at: AN13, numbers: [63]}
  - {name: Mitú, at: AO29, numbers: [64]}
  - {name: Puerto Leguízamo, at: AT16, numbers: [65]}
  - {name: Leticia, at: BG30, numbers: [66]}
rivers:
  - name: Magdalena
    sides: [
      AL11-AM11, AL11-AM12, AL12-AM12, AL12-AM13, AL12-AL13, AK13-AL13, AK13-AK14, AJ13-AK14,
      AJ13-AJ14, AI14-AJ14, AI14-AI15, AH14-AI15, AH14-AH15, AG15-AH15, AG15-AG16, AF15-AG16,
      AF15-AF16, AE16-AF15, AE15-AE16, AD15-AE16, AD15-AD16, AC16-AD15, AC15-AC16, AB15-AC16,
      AB15-AB16, AA16-AB16, AA16-AA17, Z16-AA16, Z15-Z16, Y16-Z16, Y16-Y17, X16-Y17, X16-X17,
      W17-X17, W17-W18, V17-W18, V17-V18, U18-V18, U18-U19, T18-U19, T18-T19, S19-T18, S18-S19,
      R18-S19, R18-R19, Q19-R18, Q18-Q19, P18-Q19, P18-P19, O19-P18, O18-P18, O18-P17, O17-O18,
      N17-O17, N16-N17, M17-N16, M16-M17, L16-M16, L15-L16, K16-L15, K15-K16, J15-K16, J15-J16,
      I16-J16, I16-I17]
  - name: Negro
    sides: [
      AL29-AM29, AL29-AM30, AL30-AM30, AL30-AM31, AL30-AL31, AK31-AL31, AK32-AL31, AK32-AL32,
      AK33-AL32, AK33-AL33, AK34-AL33, AK34-AL34, AK34-AK35, AJ34-AK35, AJ35-AK35, AJ35-AK36,
      AJ35-AJ36, AI36-AJ36, AI37-AJ36, AJ36-AJ37, AJ37-AK37, AK37-AK38, AK38-AL37, AL37-AL38,
      AL38-AM38, AM38-AM39, AM39-AN38, AN38-AN39, AN38-AO39, AO38-AO39, AO39-AP38, AP38-AP39,
      AP38-AQ39, AP38-AQ38, AP37-AQ38, AQ37-AQ38, AQ38-AR37, AR37-AR38, AR37-AS38, AS37-AS38,
      AS38-AT37, AS38-AT38, AS39-AT38, AT38-AT39, AT39-AU39, AT39-AU40, AT40-AU40, AT40-AU41]
  - name: Amazonas
    sides: [
      BH19-BH20, BG20-BH20, BG20-BG21, BF20-BG21, BF20-BF21, BE21-BF21, BE22-BF21, BE22-BF22,
      BE23-BF22, BE23-BF23, BE23-BE24, BD23-BE24, BD24-BE24, BE24-BE25, BE25-BF24, BF24-BF25,
      BF25-BG25, BF25-BG26, BF26-BG26, BF26-BG27, BF27-BG27, BF27-BG28, BF28-BG28, BF28-BG29,
      BF29-BG29, BG29-BG30, BG30-BH29, BG30-BH30, BG31-BH30, BG31-BH31, BG31-BG32, BF31-BG32,
      BF31-BF32, BE32-BF32, BE32-BE33, BD32-BE33, BD33-BE33, BD33-BE34, BD34-BE34, BD34-BE35,
      BD35-BE35, BD35-BE36, BD35-BD36, BC36-BD36, BC36-BC37, BB36-BC37, BB37-BC37, BB37-BC38,
      BB38-BC38, BB38-BC39, BB39-BC39, BB39-BC40, BB39-BB40, BA40-BB40, BA41-BB40]
  - name: Caquetá
    sides: [
      AO10-AO11, AO11-AP10, AP10-AP11, AP11-AQ11, AP11-AQ12, AP11-AP12, AO12-AP12, AO13-AP12,
      AP12-AP13, AP13-AQ13, AP13-AQ14, AP14-AQ14, AQ14-AQ15, AQ15-AR14, AR14-AR15, AR15-AS15,
      AR15-AS16, AR16-AS16, AS16-AS17, AS17-AT16, AT16-AT17, AT17-AU17, AT17-AU18, AT18-AU18,
      AT18-AU19, AT19-AU19, AU19-AU20, AU20-AV19, AU20-AV20, AU21-AV20, AU21-AV21, AU22-AV21,
      AU22-AV22, AU23-AV22, AU23-AV23, AU24-AV23, AV23-AV24, AV24-AW24, AV24-AW25, AV25-AW25,
      AV25-AW26, AV26-AW26, AW26-AW27, AW27-AX26, AW27-AX27, AW28-AX27, AX27-AX28, AX28-AY28,
      AX28-AY29, AX29-AY29, AX29-AY30, AX29-AX30, AW30-AX30, AW31-AX30, AX30-AX31, AX31-AY31,
      AX31-AY32, AX32-AY32, AY32-AY33, AY33-AZ32, AY33-AZ33, AY34-AZ33, AY34-AZ34, AY34-AY35,
      AX34-AY35, AX35-AY35, AX35-AY36, AX36-AY36, AY36-AY37, AY37-AZ36, AY37-AZ37, AY38-AZ37,
      AY38-AZ38, AY39-AZ38, AY39-AZ39, AY40-AZ39, AY40-AZ40, AY40-AY41, AX40-AY41]
  - name: Orinoco
    sides: [
      AI41-AJ40, AI40-AI41, AH40-AI40, AH39-AH40, AG40-AH39, AG39-AH39, AG39-AH38, AG38-AG39,
      AF38-AG38, AF37-AG38, AF37-AG37, AF36-AF37, AE37-AF36, AE36-AE37, AD36-AE36, AD35-AD36,
      AC36-AD36, AC36-AC37, AB36-AC36, AB35-AB36, AA36-AB36, AA36-AA37, Z36-AA37, Z36-Z37, Y37-Z37,
      Y37-Y38, X37-Y38, X37-X38, W38-X38, W38-W39, V38-W38, V37-V38, U38-V38, U38-U39, T38-U39,
      T39-U39, T39-U40, T39-T40, S40-T40, S41-T40]
  - name: Meta
    sides: [
      AC18-AD18, AD17-AD18, AD18-AE18, AE18-AE19, AE19-AF18, AE19-AF19, AE20-AF19, AE20-AF20,
      AE21-AF20, AE21-AF21, AE21-AE22, AD21-AE22, AD22-AE22, AD22-AE23, AD23-AE23, AD23-AE24,
      AD24-AE24, AD24-AE25, AD24-AD25, AC25-AD25, AC26-AD25, AC26-AD26, AC26-AC27, AB26-AC27,
      AB26-AB27, AA27-AB27, AA28-AB27, AA28-AB28, AA28-AA29, Z28-AA29, Z29-AA29, Z29-AA30, Z29-Z30,
      Y30-Z30, Y30-Y31, X30-Y31, X31-Y31, X31-Y32, X32-Y32, X32-Y33, X33-Y33, X33-Y34, X34-Y34,
      X34-Y35, X35-Y35, X35-Y36, X36-Y36, X36-Y37, X37-Y37]
  - name: Putumayo
    sides: [
      AO9-AO10, AO10-AP9, AP9-AP10, AP10-AQ10, AQ10-AQ11, AQ11-AR10, AQ11-AR11, AQ12-AR11,
      AR11-AR12, AR12-AS12, AS12-AS13, AS13-AT12, AS13-AT13, AS14-AT13, AS14-AT14, AS15-AT14,
      AT14-AT15, AT15-AU15, AT15-AU16, AT16-AU16, AU16-AU17, AU17-AV16, AV16-AV17, AV17-AW17,
      AV17-AW18, AV18-AW18, AW18-AW19, AW19-AX18, AX18-AX19, AX19-AY19, AY19-AY20, AY20-AZ19,
      AY20-AZ20, AY21-AZ20, AZ20-AZ21, AZ20-BA21, BA20-BA21, BA21-BB20, BA21-BB21, BA22-BB21,
      BA22-BB22, BA23-BB22, BA23-BB23, BA24-BB23, BA24-BB24, BA24-BA25, AZ24-BA25, AZ25-BA25,
      BA25-BA26, BA26-BB25, BA26-BB26, BA26-BA27, AZ26-BA27, AZ27-BA27, BA27-BA28, BA28-BB27,
      BA28-BB28, BA29-BB28, BB28-BB29, BB29-BC29, BB29-BC30, BB30-BC30, BC30-BC31, BC31-BD30,
      BC31-BD31, BC32-BD31, BC32-BD32, BC33-BD32, BC33-BD33, BC34-BD33, BC34-BD34, BC35-BD34,
      BC35-BD35, BC36-BD35]
  - sides: [
      AF17-AG17, AF17-AG18, AF18-AG18, AG18-AG19, AG19-AH18, AG19-AH19, AG20-AH19, AH19-AH20,
      AH20-AI20, AI20-AI21, AI21-AJ20, AI21-AJ21, AI22-AJ21, AJ21-AJ22, AJ22-AK22, AJ22-AK23,
      AJ23-AK23, AJ23-AK24, AJ23-AJ24, AI24-AJ24, AI25-AJ24, AJ24-AJ25, AJ25-AK25, AJ25-AK26,
      AJ26-AK26, AJ26-AK27, AJ26-AJ27, AI27-AJ27, AI27-AI28, AH27-AI28, AH28-AI28, AH28-AI29,
      AH28-AH29, AG29-AH29, AG30-AH29, AG30-AH30, AG31-AH30, AG31-AH31, AG32-AH31, AG32-AH32,
      AG32-AG33, AF32-AG33, AF33-AG33, AF33-AG34, AF33-AF34, AE34-AF34, AE35-AF34, AE35-AF35,
      AE36-AF35, AE36-AF36]
  - name: Atrato
    sides: [
      Z10-AA11, Z10-Z11, Y11-Z10, Y10-Y11, X10-Y10, X9-X10, W10-X9, W9-W10, V9-W10, V9-V10, U10-V9,
      U9-U10, T9-U9, T8-T9, S9-T9, S9-S10, R9-S10, R9-R10]
  - name: Cauca
    sides: [
      AK11-AL10, AK10-AK11, AJ10-AK10, AJ9-AJ10, AI10-AJ10, AI10-AI11, AH10-AI11, AH10-AH11,
      AG11-AH11, AG11-AG12, AF11-AG12, AF11-AF12, AE12-AF11, AE11-AE12, AD11-AE12, AD11-AD12,
      AC12-AD12, AC12-AC13, AB12-AC13, AB12-AB13, AA13-AB13, AA13-AA14, Z13-AA13, Z12-Z13, Y13-Z12,
      Y12-Y13, X12-Y13, X12-X13, W13-X12, W12-W13, V12-W13, V12-V13, U13-V13, U13-U14, T13-U14,
      T13-T14, S14-T14, S14-S15, R14-S15, R15-S15, R15-S16, R15-R16, Q16-R16, Q16-Q17, P16-Q17,
      P16-P17, O17-P16, O16-O17, N16-O16, N15-N16, M16-N16]
borders: [
  F23-G24, F24-G24, G23-G24, G23-H23, H21-I22, H22-H23, H22-I22, H22-I23, I21-I22, I22-J21, J21-J22,
  J21-K22, K21-K22, K21-L21, L20-L21, L20-M21, M20-M21, M20-N20, N19-N20, N20-O20, N20-O21, N21-O21,
  O21-O22, O22-P21, P21-P22, P22-Q22, Q8-Q9, Q9-R8, Q22-Q23, Q23-R22, R8-R9, R8-S9, R22-R23,
  R22-S23, S7-T7, S8-S9, S8-T7, S8-T8, S22-S23, S23-T22, T6-T7, T7-U7, T22-T23, T23-U23, U7-U8,
  U23-U24, U24-V23, U24-V24, U25-V24, U25-V25, U26-V25, U26-V26, U27-V26, U27-V27, U28-V27, U28-V28,
  U29-V28, V28-V29, V29-W29, V29-W30, V30-W30, W30-W31, W31-X30, X30-X31, X31-Y31, X31-Y32, X32-Y32,
  X32-Y33, X33-Y33, X33-Y34, X34-Y34, X34-Y35, X35-Y35, X35-Y36, X36-Y36, X36-Y37, X37-Y37, Y37-Y38,
  Y37-Z37, Z36-Z37, Z36-AA37, AA36-AA37, AA36-AB36, AB35-AB36, AB36-AC36, AC36-AC37, AC36-AD36,
  AD35-AD36, AD36-AE36, AE36-AE37, AE36-AF36, AF35-AF36, AF36-AG36, AF36-AG37, AF37-AG37, AG37-AG38,
  AG38-AH37, AH36-AI37, AH37-AH38, AH37-AI37, AH37-AI38, AI36-AI37, AI37-AJ36, AJ36-AJ37, AJ37-AK37,
  AK37-AK38, AK38-AL37, AL34-AM35, AL35-AM35, AL36-AM37, AL37-AL38, AL37-AM37, AL38-AM38, AM30-AN30,
  AM31-AN30, AM31-AN31, AM32-AN31, AM32-AN32, AM33-AN32, AM33-AN33, AM34-AM35, AM34-AN33, AM34-AN34,
  AM35-AM36, AM36-AM37, AM36-AN35, AM36-AN36, AM37-AM38, AM38-AM39, AM38-AN37, AM39-AN38, AN4-AO4,
  AN29-AN30, AN30-AO30, AN37-AN38, AN38-AN39, AN38-AO38, AN38-AO39, AO4-AO5, AO5-AP4, AO5-AP5,
  AO6-AP5, AO30-AO31, AO31-AP30, AO31-AP31, AO32-AP31, AO38-AO39, AO39-AP38, AO39-AP39, AO40-AP39,
  AP5-AP6, AP6-AQ6, AP6-AQ7, AP7-AQ7, AP31-AP32, AP32-AQ32, AP39-AP40, AP40-AQ40, AP40-AQ41,
  AP41-AQ41, AQ7-AQ8, AQ8-AR7, AQ11-AR11, AQ12-AR11, AQ30-AR30, AQ31-AR30, AQ31-AR31, AQ32-AQ33,
  AQ32-AR31, AQ32-AR32, AR7-AR8, AR8-AS8, AR8-AS9, AR9-AS9, AR9-AS10, AR10-AR11, AR10-AS10,
  AR10-AS11, AR11-AR12, AR12-AS12, AR29-AR30, AR29-AS30, AS12-AS13, AS13-AT12, AS13-AT13, AS14-AT13,
  AS14-AT14, AS15-AT14, AS29-AS30, AS30-AT29, AT13-AT14, AT14-AT15, AT14-AU14, AT15-AU15, AT15-AU16,
  AT16-AU16, AT29-AT30, AT30-AU30, AU14-AU15, AU14-AV14, AU16-AU17, AU17-AV16, AU30-AU31, AU31-AV30,
  AV13-AV14, AV13-AW14, AV16-AV17, AV17-AW17, AV17-AW18, AV18-AW18, AV30-AV31, AV31-AW31, AW13-AW14,
  AW14-AX13, AW18-AW19, AW19-AX18, AW31-AW32, AW31-AX31, AX13-AX14, AX13-AY14, AX18-AX19, AX19-AY19,
  AX30-AX31, AX31-AY31, AY12-AZ12, AY13-AY14, AY13-AZ12, AY13-AZ13, AY19-AY20, AY20-AZ19, AY20-AZ20,
  AY21-AZ20, AY31-AY32, AY31-AZ31, AZ11-AZ12, AZ11-BA12, AZ20-AZ21, AZ20-BA21, AZ24-BA25, AZ25-BA25,
  AZ26-BA27, AZ27-BA27, AZ30-AZ31, AZ30-BA31, BA10-BB10, BA11-BA12, BA11-BB10, BA11-BB11, BA20-BA21,
  BA21-BB20, BA21-BB21, BA22-BB21, BA22-BB22, BA23-BB22, BA23-BB23, BA24-BA25, BA24-BB23, BA24-BB24,
  BA25-BA26, BA26-BA27, BA26-BB25, BA26-BB26, BA27-BA28, BA28-BB27, BA28-BB28, BA29-BB28, BA30-BA31,
  BA31-BB30, BB7-BC8, BB8-BC8, BB8-BC9, BB9-BB10, BB9-BC9, BB9-BC10, BB28-BB29, BB29-BC29,
  BB30-BB31, BB30-BC31, BC6-BD6, BC7-BC8, BC7-BD6, BC7-BD7, BC29-BC30, BC29-BD29, BC30-BC31,
  BC31-BD30, BD5-BD6, BD5-BE6, BD28-BD29, BD28-BE29, BD30-BD31, BD30-BE31, BE5-BE6, BE5-BF5,
  BE28-BE29, BE28-BF28, BE30-BE31, BE30-BF30, BF4-BF5, BF4-BG5, BF27-BF28, BF28-BG28, BF28-BG29,
  BF29-BF30, BF29-BG29, BF30-BG30, BG4-BG5, BG5-BH4, BG27-BH27, BG28-BH27, BG28-BH28, BG29-BG30,
  BG29-BH28, BG29-BH29, BG30-BG31, BG30-BH29, BG30-BH30, BH1-BI1, BH1-BI2, BH2-BI2, BH3-BI4,
  BH4-BH5, BH4-BI4, BH4-BI5, BH23-BI24, BH24-BI24, BH24-BI25, BH25-BI25, BH25-BI26, BH26-BH27,
  BH26-BI26, BH26-BI27, BI2-BI3, BI3-BI4, BI3-BJ2, BI4-BJ3, BI22-BJ22, BI23-BI24, BI23-BJ22,
  BI23-BJ23, BJ2-BJ3, BJ3-BJ4, BJ21-BJ22]
countries:
  - {name: Brasil, at: [AZ35]}
  - {name: Ecuador, at: [AX5]}
  - {name: Panamá, at: [P5]}
  - {name: Perú, at: [BE17, BI2]}
  - {name: Venezuela, at: [S34]}
labels:
  - {text: Mar Caribe, at: G7}
  - {text: Océano Pacífico, at: Y5}
special_runs:
  every: 4
  table:
    - {roll: [1 even, 1 odd], name: Venezuela, to: [Venezuela]}
    - {roll: [2 even, 2 odd], name: Brasil, to: [Brasil]}
    - {roll: [3 even, 3 odd], name: Perú, to: [Perú]}
    - {roll: [4 even, 4 odd], name: Ecuador, to: [Ecuador]}
    - {roll: [5 even, 5 odd], name: Panamá, to: [Panamá]}
    - {roll: [6 even], name: "Ports: Mar Caribe", to: [Barranquilla, Cartagena, Riohacha]}
    - {roll: [6 odd], name: "Ports: Océano Pacífico", to: [Tumaco]}
projection: {latitude: 4089, longitude: -72937, hex_metres: 38245, x: 2078, y: 2708}
