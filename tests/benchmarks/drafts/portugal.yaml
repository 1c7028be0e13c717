format: dampfross-map/1
name: Portugal
notes: "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
layout: odd-r
terrain: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . . . ^ ^ ^ ^ . . ^ ^ ^ ^ ^ ^ . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . . . . ^ ^ ^ ^ . ^ ^ ^ ^ . ^ ^ . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ . . . ^ ^ . ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ^ ^ ^ ^ . . ^ ^ . ^ ^ ^ ^ . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ . ^ . . ^ ^ ^ ^ . . ^ . ^ ^ ^ ^ ^ ^ . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ^ ^ ^ . . ^ ^ . . ^ . ^ ^ ^ . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ . ^ ^ ^ ^ ^ ^ . . ^ ^ ^ . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ^ ^ ^ ^ ^ . . ^ ^ ^ ^ . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ^ ^ ^ ^ . . ^ . . ^ ^ . . ^ . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ ^ ^ . . . ^ . . ^ ^ ^ . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ . . ^ ^ ^ . . . ^ . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ^ . ^ ^ ^ ^ . . ^ ^ . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ ^ ^ ^ . . . . . ^ ^ . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ . . . ^ . ^ . . ^ . . . ^ ^ . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ . . . . . ^ . ^ . ^ . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ^ . . . . . . . . . ^ . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ^ ^ ^ ^ ^ ^ . . . . ^ ^ . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ ^ ^ ^ . ^ ^ . . . ^ ^ . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ ^ ^ . ^ ^ ^ . ^ . . ^ ^ . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ^ . . . ^ . . ^ . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ^ ^ . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . . . . . . . ^ . . . . . . ^ ^ ^ .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ . . . . . ^ ^ . . . . . . . ^ ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ . . . . ^ ^ ^ ^ ^ . . . . . ^ ^ ^ . ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ ^ ^ . . ^ ^ ^ . ^ ^ ^ ^ . ^
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ ^ ^ . . . ^ ^ ^ ^ ^ ^ ^ ^ . . ^
  ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ^ ^ ^ . . . . ^ ^ ^ ^ ^ . ^ . . ^
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ^ ^ ^ . . ^ . . . . . ^ . . . . . . ^
  ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ ^ . . ^ ^ ^ . . . . . . . . . . . ^
   ~ ~ ~ ~ ~ ~ ~ . . . ^ ^ ^ . . . ^ . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ ^ . . . . . . . . . . . . ^ . .
   ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ ^ . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ . . ^ ^ . . . . ^ . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ . . ^ ^ ^ . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ . . ^ ^ . . . . . . . . . . ^ . . . . . . . . . . . .
  ~ ~ ~ ~ . . . . . . . . . . . . . . . ^ ^ ^ . . . . . . . . . .
   ~ ~ ~ ~ . . . . . . . . . . . . . . . . ^ . . . . . . . . . ^ ^
  ~ ~ ~ ~ . . . . . . . . . . . . . . . . . ^ . . . . . . . ^ ^ ^
   ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ . . ^ . . . . . . . . . . . . . . . . . . . . . . . . .
   ~ ~ ~ . ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ^ ^ . . . . . . . . . . . . . . . ^ . . . . . . . . . .
   ~ ~ ~ . ^ . ~ . . . . . . . . . . . . ^ . . . . . . . . . . . ^
  ~ ~ ~ . . ~ ~ . . . . . . . ^ . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ . . . . . . . ^ ^ . . . . . . . . . . ^ ^ ^ . . . . .
   ~ ~ ~ ~ ~ . . ~ ~ . . . . . . . . . . . . . . . ^ ^ ^ . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . ^ . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . ^ ^ . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . ^ . . . . . . . . . . . . . . . ^ ^ ^ ^ . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ . . . . . . . . . . . . ^ ^ . . . ^ ^ . .
   ~ ~ ~ ~ ~ ~ ~ ~ . ^ . . . . . . . . . . . . . ^ ^ ^ . . ^ . ^ .
  ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . ^ ^ ^ ^ ^ . . . ^
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . ^ ^ ^ ^ ^ . . . ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . ^ . ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . ^ ^ ^ ^ .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . ^ . ^ . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ . . . ^ . . . . . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ . . ^ ^ ^ ^ ^ . . . . . . . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ^ ^ ^ ^ ^ . . . . . . . . . . . . .
   ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ^ ^ . . ~ ~ ~ ~ ~ . . . . . . . .
  ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .
cities:
  - {name: Monção, at: E12, numbers: [11]}
  - {name: Bragança, at: H25, numbers: [12]}
  - {name: Chaves, at: I20, numbers: [13]}
  - {name: Miranda do Douro, at: K29, numbers: [14]}
  - {name: Vila Real, at: N17, numbers: [15]}
  - {name: Freixo de Espada à Cinta, at: P25, numbers: [16]}
  - {name: Viana do Castelo, at: I10, numbers: [21]}
  - {name: Braga, at: K13, numbers: [22, 23]}
  - {name: Porto, at: O11, numbers: [24, 25, 26], start: true}
  - {name: Aveiro, at: V10, numbers: [31]}
  - {name: Viseu, at: V16, numbers: [32]}
  - {name: Guarda, at: W22, numbers: [33]}
  - {name: Covilhã, at: Z19, numbers: [34]}
  - {name: Coimbra, at: AA12, numbers: [35], start: true}
  - {name: Castelo Branco, at: AF19, numbers: [36]}
  - {name: Figueira da Foz, at: AB9, numbers: [41]}
  - {name: Leiria, at: AG9, numbers: [42]}
  - {name: Abrantes, at: AJ14, numbers: [43]}
  - {name: Portalegre, at: AL20, numbers: [44]}
  - {name: Santarém, at: AM10, numbers: [45]}
  - {name: Torres Vedras, at: AN5, numbers: [46]}
  - {name: Sintra, at: AR4, numbers: [51]}
  - {name: Lisboa, at: AT6, numbers: [52, 53, 54, 55], start: true}
  - {name: Setúbal, at: AU9, numbers: [56]}
  - {name: Évora, at: AU17, numbers: [61]}
  - {name: Beja, at: BB16, numbers: [62]}
  - {name: Sines, at: BC9, numbers: [63]}
  - {name: Vila Real de Santo António, at: BK20, numbers: [64]}
  - {name: Portimão, at: BL11, numbers: [65]}
  - {name: Faro, at: BN16, numbers: [66]}
rivers:
  - name: Tejo
    sides: [
      AE32-AF31, AE31-AF31, AF30-AF31, AF30-AG31, AF30-AG30, AF29-AG30, AF29-AG29, AF28-AG29,
      AF28-AG28, AF27-AG28, AF27-AG27, AF26-AG27, AF26-AG26, AF25-AG26, AF25-AG25, AF24-AG25,
      AG24-AG25, AG24-AH24, AG24-AH23, AG23-AH23, AG23-AH22, AG22-AH22, AG22-AH21, AG21-AH21,
      AG21-AH20, AG20-AH20, AG20-AH19, AG19-AH19, AG19-AH18, AG18-AH18, AH17-AH18, AH17-AI18,
      AI17-AI18, AI17-AJ17, AI17-AJ16, AI16-AJ16, AI16-AJ15, AI15-AJ15, AI15-AJ14, AI14-AJ14,
      AI14-AJ13, AI13-AJ13, AJ12-AJ13, AJ12-AK13, AJ12-AK12, AJ11-AK12, AK11-AK12, AK11-AL11,
      AL10-AL11, AL10-AM11, AM10-AM11, AM10-AN10, AN9-AN10, AN9-AO10]
  - name: Douro
    sides: [
      K32-L31, K31-L31, K31-L30, K30-K31, J30-K30, J29-K30, K29-K30, K29-L29, L28-L29, L28-M29,
      M28-M29, M28-N28, N27-N28, N27-O28, N27-O27, N26-O27, O26-O27, O26-P26, P25-P26, P25-Q26,
      P25-Q25, P24-Q25, P24-Q24, P23-Q24, P23-Q23, P22-P23, O23-P22, O22-P22, O22-P21, O21-P21,
      O21-P20, O20-P20, O20-P19, O19-P19, O19-P18, O18-P18, O18-P17, O17-P17, O17-P16, O16-P16,
      P15-P16, P15-Q16, P15-Q15, P14-Q15, P14-Q14, P13-Q14, P13-Q13, P12-Q13, P12-Q12, P11-Q12,
      P11-Q11]
  - name: Guadiana
    sides: [
      AP31-AP32, AP31-AQ32, AP31-AQ31, AP30-AQ31, AQ30-AQ31, AQ30-AR30, AQ30-AR29, AQ29-AQ30,
      AP29-AQ29, AP28-AQ29, AP28-AQ28, AP27-AQ28, AQ27-AQ28, AQ27-AR27, AQ27-AR26, AQ26-AQ27,
      AP26-AQ26, AP25-AQ26, AP25-AQ25, AP24-AQ25, AQ24-AQ25, AQ24-AR24, AQ24-AR23, AQ23-AR23,
      AR22-AR23, AR22-AS23, AR22-AS22, AR21-AS22, AS21-AS22, AS22-AT21, AT21-AT22, AT21-AU22,
      AU21-AU22, AU21-AV21, AV20-AV21, AV20-AW21, AW20-AW21, AW20-AX20, AX19-AX20, AX20-AY20,
      AY20-AY21, AY20-AZ20, AY20-AZ19, AY19-AZ19, AZ18-AZ19, AZ18-BA19, BA18-BA19, BA19-BB18,
      BB18-BB19, BB18-BC19, BC18-BC19, BC19-BD18, BD18-BD19, BD18-BE19, BE18-BE19, BE19-BF18,
      BF18-BF19, BF19-BG19, BG19-BG20, BG20-BH19, BH19-BH20, BH20-BI20, BI20-BI21, BI20-BJ20,
      BJ19-BJ20, BJ20-BK20, BK20-BK21]
  - name: Minho
    sides: [
      A17-B17, A17-B16, A16-B16, A16-B15, A15-B15, B14-B15, B14-C15, C14-C15, C14-D14, D13-D14,
      D13-E14, D13-E13, D12-E13, D12-E12, D11-E12, D11-E11, D10-E11, E10-E11, E10-F10, E10-F9,
      E9-F9]
borders: [
  D10-E11, D11-E11, D11-E12, D12-E12, D12-E13, D13-E13, D13-E14, D14-E14, D14-E15, D15-E15, E10-E11,
  E10-F10, E14-F14, E15-E16, E15-F14, E15-F15, E22-F22, E23-F22, F9-F10, F9-G10, F13-F14, F14-G14,
  F17-G18, F18-G18, F21-F22, F21-G22, F22-F23, F23-G23, F23-G24, F24-G24, F24-G25, F25-G25, F25-G26,
  F26-G26, F26-G27, F27-G27, G14-G15, G15-H14, G15-H15, G16-H15, G16-H16, G17-G18, G17-H16, G17-H17,
  G18-G19, G19-H18, G19-H19, G20-H19, G20-H20, G21-G22, G21-H20, G21-H21, G27-G28, G27-H27, H26-H27,
  H27-I27, I27-I28, I28-J27, I28-J28, I29-J28, J28-J29, J29-K29, K29-K30, K29-L29, L28-L29, L28-M29,
  M28-M29, M28-N28, N26-O27, N27-N28, N27-O27, N27-O28, O26-O27, O26-P26, P24-Q25, P25-P26, P25-Q25,
  P25-Q26, Q24-Q25, Q25-R24, R24-R25, R24-S25, S24-S25, S25-T24, T24-T25, T25-U25, U25-U26, U25-V25,
  V24-V25, V25-W25, W25-W26, W25-X25, X24-X25, X25-Y25, Y25-Y26, Y25-Z25, Z23-AA24, Z24-Z25,
  Z24-AA24, Z24-AA25, AA23-AA24, AA24-AB23, AB23-AB24, AB24-AC24, AC24-AC25, AC25-AD24, AD24-AD25,
  AD24-AE25, AE24-AE25, AE24-AF24, AF23-AF24, AF23-AG24, AG20-AH20, AG21-AH20, AG21-AH21, AG22-AH21,
  AG22-AH22, AG23-AG24, AG23-AH22, AG23-AH23, AH19-AH20, AH20-AI20, AI20-AI21, AI21-AJ20, AJ20-AJ21,
  AJ21-AK21, AK21-AK22, AK22-AL21, AL21-AL22, AL21-AM22, AM21-AM22, AM22-AN21, AM22-AN22, AM23-AN22,
  AN22-AN23, AN23-AO23, AN23-AO24, AN24-AO24, AO24-AO25, AO24-AP24, AP23-AP24, AP23-AQ24, AQ23-AQ24,
  AQ23-AR23, AR21-AS22, AR22-AR23, AR22-AS22, AR22-AS23, AS21-AS22, AS22-AT21, AT21-AT22, AT21-AU22,
  AU21-AU22, AU21-AV21, AV20-AV21, AV21-AW21, AW21-AW22, AW22-AX21, AX21-AX22, AX22-AY22, AY22-AY23,
  AY23-AZ22, AY23-AZ23, AY24-AZ23, AZ23-AZ24, AZ24-BA24, BA22-BB22, BA23-BB22, BA23-BB23, BA24-BA25,
  BA24-BB23, BA24-BB24, BB21-BB22, BB21-BC22, BC21-BC22, BC21-BD21, BD20-BD21, BD20-BE21, BE20-BE21,
  BE20-BF20, BF19-BF20, BF19-BG20, BG19-BG20, BG20-BH19, BH19-BH20, BH20-BI20, BI20-BI21, BI20-BJ20,
  BJ19-BJ20, BJ20-BK20, BK20-BK21]
countries:
  - {name: Espanha, at: [AG27]}
labels:
  - {text: Oceano Atlântico, at: O6}
special_runs:
  every: 4
  table:
    - {roll: [1], name: Espanha, to: [Espanha]}
    - {roll: [2], name: "Ports: Oceano Atlântico", to: [Lisboa, Porto, Setúbal, Faro]}
    - {roll: [3], name: The north, to: [Monção, Bragança]}
    - {roll: [4], name: The south, to: [Portimão, Vila Real de Santo António]}
    - {roll: [5], name: The west, to: [Sintra, Torres Vedras]}
    - {roll: [6], name: The east, to: [Miranda do Douro, Freixo de Espada à Cinta]}
projection: {latitude: 39576, longitude: -7824, hex_metres: 10619, x: 1674, y: 2986}
