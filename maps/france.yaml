format: dampfross-map/1
name: France
notes: "Drawn afresh from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data; about 26 km a hex. It is not a copy of the printed board. The Benelux countries are home land."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
   ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . .
  ~ ~ ~ ~ . ^ ^ ^ . . ^ ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . .
   ~ ~ ~ ~ ^ ^ ^ . . . ^ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . .
  ~ ~ ~ ~ ~ ^ ^ ^ . . . . . . . . ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . o . . . . . . . . . .
   ~ ~ ~ ~ . ^ . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ . . o . . . . . . . . . .
  ~ ~ ~ ~ ~ ^ ^ ^ . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ . o . . . . . . . . . .
   ~ ~ ~ . ^ ^ . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . .
  ~ ~ . . . . . ^ . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . .
   ~ ~ . . . ^ ^ . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ .
  ~ ~ ~ ~ ~ . ^ . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ ^ ^ ^ ^ .
  ~ ~ ~ ~ . ^ ^ . . . . . . . . . . . . ~ ~ ~ ~ ~ . . . . . . . . . . . ^ ^ . ^ .
   ~ ~ ~ . . ^ . . . . . . . . . . . . . ~ ~ ~ . . . . . . . . . . . . . ^ . ^ . .
  ~ ~ ~ . . . . . . . . . . . . . . . ~ ~ . . . . . . . . . . . . ^ . . . . ^ . .
   ~ . ^ . ^ . ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ ^ ^ ^ . ^ . . .
  ~ . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . ^ ^ ^ ^ ^ . . . ^ .
   . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . ^ ^ ^ . ^ ^ ^ ^ ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . ^ ^ ^ . . . ^ ^ . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ ^ . . . ^ . . ^ . ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . ^ . . ^ . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^
  ~ ~ ~ ~ ~ . . ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^
   ~ . . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . ^ .
  ~ ~ . . ^ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ ^
   ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ ^ .
  ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ ^ . ^ ^ ^
   ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ^ . . ^ ^ .
  ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . ^ . . . . . . . ^ ^ ^ . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . ^ ^ . . . . . ^ ^ ^ . . ^ .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . ^ ^ . . . . ^ ^ ^ . . ^ ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . ^ . . . . ^ ^ ^ . ^ ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . ^ ^ ^ . ^ ^ ^ ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . ^ ^ o o ^ ^ ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . ^ ^ . . . ^ ^ . . ^ . ^ ^ ^ ^ ^ ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ . . ^ ^ . . ^ . ^ . . ^ . ^ ^ ^ ^ ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . ^ ^ . ^ . ^ ^ ^ . . . . ^ ^ ^ ^ ^ ^ ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ ^ . ^ . ^ ^ . . . . . . ^ ^ ^ ^ ^ ^ .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ . ^ ^ . ^ ^ ^ . . . ^ . . ^ ^ ^ ^ . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ . . . . . . . ^ . ^ ^ ^ . ^ . . . . . . ^ ^ . ^ ^ . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ . . . . . . . ^ . ^ ^ ^ ^ . ^ . . ^ ^ ^ ^ ^ ^ ^ . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . ^ ^ ^ ^ ^ ^ ^ . . ^ ^ ^ ^ ^ ^ ^ ^ . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . ^ ^ ^ ^ ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ . ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ ^ . ^ ^ . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . ^ ^ ^ ^ ^ ^ . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . ^ . ^ ^ ^ . . . . ^ ^ . ^ ^ ^ . . ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ ^ ^ ^ . . . . ^ . . ^ ^ ^ . ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . ^ ^ ^ . . . . . . . . . ^ . . ~ ~ ~
   ^ ^ ^ ^ ^ . . ~ ~ . . . . . . . . . . . . . ^ ^ . . ~ ~ . . . . ^ ^ . ~ ~ ~ ~ ~
  ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ^ . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~
   ^ . ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . ^ . . . ^ ^ . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . . ^ . ^ . . ^ . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . ^ ^ ^ ^ . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . . . ^ ^ ^ ^ ^ . . . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
cities:
  - {name: Groningen, at: C33, numbers: [11]}
  - {name: Amsterdam, at: G29, numbers: [12]}
  - {name: Rotterdam, at: I28, numbers: [13]}
  - {name: Antwerpen, at: M28, numbers: [14]}
  - {name: Bruxelles, at: O28, numbers: [15]}
  - {name: Liège, at: P30, numbers: [16]}
  - {name: Calais, at: O21, numbers: [21]}
  - {name: Lille, at: P24, numbers: [22]}
  - {name: Le Havre, at: V16, numbers: [23]}
  - {name: Paris, at: Z22, numbers: [24, 25, 26], start: true}
  - {name: Reims, at: W27, numbers: [31]}
  - {name: Luxembourg, at: U33, numbers: [32]}
  - {name: Nancy, at: Z33, numbers: [33]}
  - {name: Strasbourg, at: Z37, numbers: [34]}
  - {name: Mulhouse, at: AD36, numbers: [35]}
  - {name: Dijon, at: AG30, numbers: [36]}
  - {name: Cherbourg, at: U11, numbers: [41]}
  - {name: Brest, at: AA3, numbers: [42]}
  - {name: Rennes, at: AC11, numbers: [43]}
  - {name: Nantes, at: AG11, numbers: [44]}
  - {name: Tours, at: AG18, numbers: [45]}
  - {name: Orléans, at: AD21, numbers: [46]}
  - {name: La Rochelle, at: AL12, numbers: [51]}
  - {name: Limoges, at: AN19, numbers: [52]}
  - {name: Clermont-Ferrand, at: AO25, numbers: [53]}
  - {name: Bordeaux, at: AS13, numbers: [54]}
  - {name: Bayonne, at: AZ10, numbers: [55]}
  - {name: Toulouse, at: AY20, numbers: [56]}
  - {name: Lyon, at: AN30, numbers: [61, 62]}
  - {name: Grenoble, at: AQ33, numbers: [63]}
  - {name: Montpellier, at: AY28, numbers: [64]}
  - {name: Marseille, at: AZ32, numbers: [65]}
  - {name: Nice, at: AX37, numbers: [66]}
  - {name: Dunkerque, at: N23}
  - {name: Dover, at: N19}
  - {name: Southampton, at: O12}
  - {name: Harwich, at: J19}
rivers:
  - name: Seine
    sides: [
      AE29-AE30, AD29-AE29, AD28-AD29, AC29-AD28, AC28-AC29, AB28-AC28, AB27-AB28, AA28-AB27,
      AA27-AA28, Z27-AA27, Z26-AA27, Z26-AA26, Z25-AA26, AA25-AA26, AA25-AB25, AA25-AB24, AA24-AB24,
      AA24-AB23, AA23-AA24, Z23-AA23, Z22-Z23, Y23-Z22, Y22-Z22, Y22-Z21, Y21-Y22, X21-Y21, X20-Y21,
      X20-Y20, X19-X20, W20-X19, W19-W20, V19-W19, V18-W19, V18-W18, V17-W18, V17-W17, V16-W17,
      V16-W16]
  - name: Loire
    sides: [
      AS28-AT28, AS28-AT27, AS27-AS28, AR27-AS28, AR27-AR28, AQ28-AR28, AQ28-AQ29, AP28-AQ28,
      AP27-AP28, AO28-AP28, AO28-AO29, AN28-AO28, AN27-AN28, AM28-AN27, AM27-AM28, AL27-AM28,
      AL27-AL28, AK28-AL27, AK27-AK28, AJ27-AK27, AJ26-AJ27, AI27-AJ26, AI26-AJ26, AI26-AJ25,
      AI25-AI26, AH25-AI25, AH24-AH25, AG25-AH24, AG24-AG25, AF24-AG24, AF23-AF24, AE24-AF23,
      AE23-AE24, AD23-AE23, AD22-AE23, AD22-AE22, AD21-AD22, AC22-AD21, AC21-AD21, AD20-AD21,
      AD20-AE21, AE20-AE21, AE20-AF20, AE20-AF19, AE19-AF19, AF18-AF19, AF18-AG19, AF18-AG18,
      AF17-AG18, AF17-AG17, AF16-AG17, AG16-AG17, AG16-AH16, AG16-AH15, AG15-AG16, AF15-AG15,
      AF14-AG15, AF14-AG14, AF13-AG14, AF13-AG13, AF12-AG13, AF12-AG12, AF11-AG12, AG11-AG12,
      AG11-AH11, AG11-AH10, AG10-AH10]
  - name: Rhin
    sides: [
      AD40-AE40, AD39-AE40, AD39-AE39, AD38-AE39, AD38-AE38, AD37-AD38, AC38-AD37, AC37-AC38,
      AB37-AC38, AB37-AB38, AA38-AB37, AA37-AA38, Z37-AA38, Z37-Z38, Y38-Z38, Y38-Y39, X38-Y39,
      X38-X39, W39-X39, W39-W40, V39-W40, V39-V40, U40-V39, U39-U40, T39-U39, T38-T39, S39-T39,
      S39-S40, R39-S39, R38-S39, R38-S38, R37-S38, R37-S37, R36-R37, Q37-R36, Q36-Q37, P36-Q36,
      P35-P36, O36-P35, O35-O36, N35-O35, N34-N35, M35-N34, M34-M35, L34-M34, L33-L34, K34-L33,
      K33-K34, J33-K33, J32-J33, I33-J32, I32-J32, I32-J31, I31-J31, I31-J30, I30-J30, I30-J29,
      I29-J29, I29-J28, I28-J28, I28-J27]
  - name: Rhône
    sides: [
      AI40-AJ40, AJ39-AJ40, AJ39-AK40, AJ39-AK39, AJ38-AK39, AK38-AK39, AK38-AL38, AK38-AL37,
      AK37-AL37, AK37-AL36, AK36-AK37, AJ36-AK36, AJ35-AK36, AL33-AL34, AL33-AM34, AM33-AM34,
      AM33-AN33, AN32-AN33, AN32-AO33, AN32-AO32, AN31-AN32, AM32-AN31, AM31-AN31, AN30-AN31,
      AN30-AO31, AO30-AO31, AO30-AP30, AP29-AP30, AP30-AQ30, AQ30-AQ31, AQ30-AR30, AR29-AR30,
      AR30-AS30, AS30-AS31, AS30-AT30, AT29-AT30, AT29-AU30, AU29-AU30, AU30-AV29, AV29-AV30,
      AV30-AW30, AW30-AW31, AW30-AX30, AX29-AX30, AX29-AY30, AY29-AY30, AY29-AZ29]
  - name: Moselle
    sides: [
      AC35-AC36, AB35-AC35, AB34-AC35, AB34-AC34, AB33-AB34, AA34-AB33, AA33-AA34, Z33-AA33,
      Z32-Z33, Y33-Z33, Y33-Y34, X33-Y33, X32-X33, W33-X33, W33-W34, V33-W34, V33-V34, U34-V33,
      U33-U34, T33-U34, T34-U34, T34-U35, T34-T35, S35-T35, S35-S36, R35-S36, R35-R36, Q36-R36]
  - name: Yonne
    sides: [
      AH26-AH27, AG27-AH26, AG26-AG27, AF26-AG26, AF25-AF26, AE26-AF26, AE26-AE27, AD26-AE26,
      AD25-AD26, AC26-AD25, AC25-AC26, AB25-AC25, AB24-AB25]
  - name: Allier
    sides: [
      AS27-AT26, AS26-AS27, AR26-AS26, AR25-AR26, AQ26-AR25, AQ25-AQ26, AP25-AQ26, AP25-AP26,
      AO26-AP25, AO25-AO26, AN25-AO25, AN24-AN25, AM25-AN25, AM25-AM26, AL25-AM26, AL25-AL26,
      AK26-AL25, AK25-AK26, AJ25-AK25, AJ24-AJ25, AI25-AJ25]
  - name: Marne
    sides: [
      AC31-AD30, AC30-AC31, AB30-AC31, AB30-AB31, AA31-AB30, AA30-AA31, Z30-AA30, Z29-AA30,
      Z29-AA29, Z28-Z29, Y29-Z28, Y28-Y29, X28-Y28, X27-Y28, X27-Y27, X26-X27, W27-X26, W26-X26,
      X25-X26, X25-Y26, X25-Y25, X24-Y25, X24-Y24, X23-Y24, Y23-Y24, Y23-Z23]
  - name: Oise
    sides: [
      S27-T26, S26-T26, T25-T26, T25-U26, U25-U26, U25-V25, U25-V24, U24-V24, V23-V24, V23-W24,
      W23-W24, W23-X23, W23-X22, W22-X22, X21-X22, X21-Y22]
  - name: Durance
    sides: [
      AR35-AS36, AS35-AS36, AS35-AT35, AT34-AT35, AT34-AU35, AT34-AU34, AT33-AU34, AU33-AU34,
      AU34-AV33, AV33-AV34, AV33-AW34, AW33-AW34, AW33-AX33, AX32-AX33, AX32-AY33, AX32-AY32,
      AX31-AY32, AX31-AY31, AX30-AX31, AW31-AX30]
  - name: Vienne
    sides: [
      AN21-AO21, AN20-AO21, AN20-AO20, AN19-AO20, AN19-AO19, AN18-AN19, AM19-AN18, AM18-AN18,
      AM18-AN17, AM17-AM18, AL17-AM18, AL17-AL18, AK18-AL17, AK17-AK18, AJ17-AK17, AJ16-AJ17,
      AI17-AJ17, AI17-AI18, AH17-AI17, AH16-AH17, AG17-AH16]
  - name: Meuse
    sides: [
      AB31-AC32, AB31-AB32, AA32-AB31, AA31-AA32, Z31-AA32, Z31-Z32, Y32-Z31, Y31-Y32, X31-Y31,
      X30-X31, W31-X30, W30-W31, V30-W30, V29-V30, U30-V29, U29-U30, T29-U29, T28-T29, S29-T29,
      S29-S30, R29-S29, R28-R29, Q29-R29, Q29-Q30, P29-Q30, P30-Q30, P30-Q31, P30-P31, O31-P31,
      O31-O32, N31-O32, N31-N32, M32-N32, M32-M33, L32-M32, L31-L32, K32-L32, K32-K33, J32-K32,
      J31-K32, J31-K31, J30-K31, J30-K30, J29-K30, J29-K29, J28-K29, J28-K28, J27-K28, J27-K27]
  - name: Escaut
    sides: [
      R25-S25, R25-S26, R25-R26, Q26-R25, Q25-Q26, P25-Q26, P25-P26, O26-P25, O25-O26, N25-O26,
      N26-O26, N26-O27, N26-N27, M27-N27, M27-M28]
  - name: Somme
    sides: [
      T23-T24, S24-T23, S23-T23, S23-T22, S22-T22, S22-T21, S21-T21, S21-T20, S20-S21, R20-S20]
  - name: Saône
    sides: [
      AC33-AC34, AC33-AD33, AD32-AD33, AD32-AE33, AE32-AE33, AE32-AF32, AF31-AF32, AF31-AG32,
      AG31-AG32, AG31-AH31, AH30-AH31, AH30-AI31, AI30-AI31, AI30-AJ30, AJ29-AJ30, AJ29-AK30,
      AK29-AK30, AK30-AL29, AL29-AL30, AL29-AM30, AM29-AM30, AM30-AN29, AN29-AN30, AN30-AO30]
  - name: Doubs
    sides: [
      AH34-AI35, AH34-AH35, AG35-AH35, AG35-AG36, AF35-AG35, AF34-AG35, AF34-AG34, AF33-AG34,
      AF33-AG33, AF32-AG33, AG32-AG33, AG32-AH32, AG32-AH31]
  - name: Garonne
    sides: [
      BC17-BC18, BB17-BC17, BB16-BB17, BA17-BB17, BA18-BB17, BA18-BB18, BA18-BA19, AZ18-BA19,
      AZ19-BA19, AZ19-BA20, AZ19-AZ20, AY20-AZ19, AY19-AY20, AX19-AY19, AX18-AX19, AW19-AX18,
      AW18-AW19, AV18-AW18, AV17-AW18, AV17-AW17, AV16-AV17, AU17-AV16, AU16-AV16, AU16-AV15,
      AU15-AU16, AT15-AU15, AT14-AU15, AT14-AU14, AT13-AT14, AS14-AT13, AS13-AS14]
  - name: Dordogne
    sides: [
      AO24-AP23, AO23-AP23, AP22-AP23, AP22-AQ23, AQ22-AQ23, AQ22-AR22, AQ22-AR21, AQ21-AR21,
      AR20-AR21, AR20-AS21, AR20-AS20, AR19-AS20, AS19-AS20, AS19-AT19, AS19-AT18, AS18-AT18,
      AS18-AT17, AS17-AT17, AS17-AT16, AS16-AS17, AR16-AS16, AR15-AS16, AR15-AS15, AR14-AS15,
      AR14-AS14]
  - name: Tarn
    sides: [
      AU26-AV26, AU26-AV25, AU25-AV25, AV24-AV25, AV24-AW25, AV24-AW24, AV23-AW24, AW23-AW24,
      AW23-AX23, AW23-AX22, AW22-AX22, AW22-AX21, AW21-AX21, AW21-AX20, AW20-AX20, AW20-AX19,
      AW19-AW20, AV19-AW19, AV18-AW19]
  - name: Adour
    sides: [
      BA15-BA16, AZ15-BA15, AZ14-AZ15, AY15-AZ15, AY15-AY16, AX15-AY15, AX14-AX15, AW15-AX14,
      AW14-AX14, AW14-AX13, AW13-AX13, AX12-AX13, AX12-AY13, AY12-AY13, AY12-AZ12, AY12-AZ11,
      AY11-AZ11, AY11-AZ10]
borders: [
  B33-B34, B34-C34, C34-C35, C35-D34, D34-D35, D34-E35, E34-E35, E34-F34, F33-F34, F34-G34, G34-G35,
  G35-H34, H34-H35, H34-I35, I32-J32, I33-J32, I33-J33, I34-I35, I34-J33, I34-J34, J31-J32, J32-K32,
  K32-K33, K33-L32, L32-L33, L32-M33, M32-M33, M32-N32, N31-N32, N32-O32, O32-O33, O33-P32, P32-P33,
  P33-Q33, Q33-Q34, Q33-R33, R32-R33, R32-S33, S32-S33, S33-T32, S33-T33, S34-T33, T33-T34, T33-U34,
  U33-U34, U34-V33, V33-V34, V34-W34, W34-W35, W35-X34, W35-X35, W36-X35, W36-X36, W37-X36, W37-X37,
  W38-X37, W38-X38, W39-X38, X38-X39, X38-Y39, Y38-Y39, Y38-Z38, Z37-Z38, Z37-AA38, AA37-AA38,
  AA38-AB37, AB37-AB38, AB37-AC38, AC37-AC38, AC38-AD37, AC40-AD40, AD37-AD38, AD37-AE38, AD38-AE38,
  AD38-AE39, AD39-AD40, AD39-AE39, AD39-AE40, AE36-AF36, AE37-AE38, AE37-AF36, AE37-AF37, AF35-AF36,
  AF35-AG36, AG35-AG36, AG35-AH35, AH34-AH35, AH34-AI35, AI34-AI35, AI34-AJ34, AJ33-AJ34, AJ39-AK40,
  AJ40-AK40, AK33-AL33, AK36-AL35, AK39-AK40, AK40-AL39, AL32-AL33, AL33-AL34, AL33-AM33, AL33-AM34,
  AL35-AL36, AL36-AM36, AL37-AM38, AL38-AM38, AL38-AM39, AL39-AL40, AL39-AM39, AL39-AM40, AM36-AM37,
  AM36-AN36, AM37-AM38, AM37-AN36, AM37-AN37, AN35-AN36, AN36-AO36, AO36-AO37, AO37-AP36, AP35-AQ36,
  AP36-AP37, AP36-AQ36, AP36-AQ37, AQ35-AQ36, AQ36-AR35, AR35-AR36, AR36-AS36, AS36-AS37, AS36-AT36,
  AT35-AT36, AT36-AU36, AU36-AU37, AU37-AV36, AU37-AV37, AU38-AV37, AU38-AV38, AU39-AV38, AV38-AV39,
  AV38-AW39, AW38-AW39, AZ10-BA10, AZ10-BA11, AZ11-BA11, BA11-BA12, BA12-BB11, BB11-BB12, BB12-BC12,
  BB12-BC13, BB13-BC13, BC13-BC14, BC14-BD13, BC14-BD14, BC15-BD14, BC15-BD15, BC16-BD15, BC16-BD16,
  BC17-BD16, BC17-BD17, BC18-BD17, BC18-BD18, BC19-BD18, BC19-BD19, BC20-BD19, BD19-BD20, BD20-BE20,
  BD20-BE21, BD21-BE21, BD24-BE25, BE21-BE22, BE22-BF21, BE22-BF22, BE23-BF22, BE23-BF23, BE24-BE25,
  BE24-BF23, BE24-BF24]
countries:
  - {name: Allemagne, at: [N37]}
  - {name: Angleterre, at: [I12]}
  - {name: Espagne, at: [BD9]}
  - {name: Italie, at: [AQ39]}
  - {name: Suisse, at: [AI38, AL33]}
ferries:
  - {name: Cherbourg–Southampton, route: [U11, T11, S11, R11, Q12, P11, O12], length: 5}
  - {name: Le Havre–Southampton, route: [V16, U16, T15, S15, R14, R13, Q13, P12, O12], length: 7}
  - {name: Calais–Dover, route: [O21, N20, N19]}
  - {name: Rotterdam–Harwich, route: [I28, I27, I26, I25, I24, J23, J22, J21, J20, J19], length: 7}
labels:
  - {text: La Manche, at: U6}
  - {text: Mer du Nord, at: E24}
  - {text: Océan Atlantique, at: AO5}
  - {text: Mer Méditerranée, at: BD33}
  - {text: Ardennes, at: S30}
  - {text: Vosges, at: AB35}
  - {text: Jura, at: AI33}
  - {text: Massif central, at: AS25}
  - {text: Alpes, at: AT33}
  - {text: Pyrénées, at: BC16}
  - {text: Morvan, at: AG27}
projection: {latitude: 48027, longitude: 1587, hex_metres: 25856, x: 1989, y: 2511}
special_runs:
  every: 4
  table:
    - {roll: [1], name: Angleterre, to: [Angleterre]}
    - {roll: [2], name: Allemagne, to: [Allemagne]}
    - {roll: [3], name: Suisse, to: [Suisse]}
    - {roll: [4], name: Italie, to: [Italie]}
    - {roll: [5], name: Espagne, to: [Espagne]}
    - {roll: [6], name: Grand port, to: [Marseille, Dunkerque, Le Havre, Antwerpen, Bordeaux]}
rules:
  build: {distinct_exits: true}
  ferry: {max_per_player: 2, distinct_ports: true}
