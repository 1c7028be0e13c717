"""Well-known rivers and lakes that Natural Earth lacks, traced roughly from place to place."""

RIVERS = {
    # The name and the country: the towns on its banks, from its mouth upwards.
    ("Neckar", "DE"): "Mannheim, Heidelberg, Eberbach, Gundelsheim, Heilbronn, Marbach am Neckar, "
    "Esslingen, Plochingen, Nürtingen, Tübingen, Horb am Neckar, Rottweil",
    ("Saale", "DE"): "Barby, Bernburg, Halle (Saale), Weißenfels, Naumburg, Jena, Rudolstadt, "
    "Saalfeld, Ziegenrück, Hof",
    ("Isar", "DE"): "Deggendorf, Plattling, Landau an der Isar, Dingolfing, Landshut, Moosburg, "
    "Freising, Ismaning, Grünwald, Wolfratshausen, Bad Tölz, Lenggries, Mittenwald",
    ("Lech", "DE"): "Marxheim, Rain, Gersthofen, Kissing, Landsberg am Lech, Schongau, Füssen",
    ("Havel", "DE"): "Havelberg, Rathenow, Brandenburg an der Havel, Ketzin, Potsdam, Spandau, "
    "Oranienburg, Zehdenick, Fürstenberg",
    ("Spree", "DE"): "Spandau, Berlin Köpenick, Fürstenwalde, Beeskow, Lubin, Cottbus, "
    "Spremberg, Bautzen",
    ("Ruhr", "DE"): "Duisburg, Mülheim, Hattingen, Witten, Schwerte, Arnsberg, Meschede, Olsberg",
    ("Lahn", "DE"): "Lahnstein, Bad Ems, Limburg an der Lahn, Weilburg, Wetzlar, Gießen, "
    "Marburg an der Lahn, Biedenkopf",
    ("Saar", "DE"): "Konz, Saarburg, Merzig, Saarlouis, Saarbrücken, Kleinblittersdorf",
    ("Aller", "DE"): "Verden, Rethem, Schwarmstedt, Celle, Gifhorn, Wolfsburg, Oebisfelde",
    ("Salzach", "AT"): "Braunau am Inn, Ostermiething, Oberndorf bei Salzburg, Salzburg, Hallein, "
    "Bischofshofen, Schwarzach im Pongau, Kaprun, Mittersill, Krimml",
    ("Enns", "AT"): "Mauthausen, Steyr, Grossraming, Hieflau, Admont, Liezen, Schladming, Radstadt",
    ("Aare", "CH"): "Klingnau, Brugg, Aarau, Olten, Solothurn, Büren an der Aare, Aarberg, Bern, "
    "Thun, Interlaken, Meiringen",
    ("Reuss", "CH"): "Windisch, Bremgarten, Sins, Luzern, Flüelen, Erstfeld, Andermatt",
    ("Sauer", "LU"): "Wasserbillig, Rosport, Echternach, Reisdorf, Diekirch, Ettelbruck, "
    "Bourscheid, Heiderscheid, Boulaide",
    ("Alzette", "LU"): "Ettelbruck, Mersch, Walferdange, Hesperange, Bettembourg, Schifflange",
    ("Allier", "FR"): "Nevers, Moulins, Vichy, Pont-du-Château, Issoire, Brioude, Langogne",
    ("Oise", "FR"): "Conflans-Sainte-Honorine, Creil, Compiègne, Chauny, Guise, Hirson",
    ("Somme", "FR"): "Saint-Valery-sur-Somme, Abbeville, Amiens, Péronne, Ham, Saint-Quentin",
    ("Arno", "IT"): "Marina di Pisa, Pontedera, Empoli, Florence, Pontassieve, Montevarchi, "
    "Subbiano, Bibbiena",
    ("Great Ouse", "GB"): "King's Lynn, Ely, Huntingdon, Bedford, Newport Pagnell, Buckingham",
    ("Tweed", "GB"): "Berwick-Upon-Tweed, Coldstream, Kelso, Melrose, Peebles",
    ("Clyde", "GB"): "Dumbarton, Renfrew, Rutherglen, Hamilton, Lanark, Biggar",
    ("Colorado", "US"): "Bay City, Wharton, La Grange, Bastrop, Austin, Marble Falls, San Saba, "
    "Ballinger, Robert Lee, Colorado City",
    ("Trinity", "US"): "Anahuac, Liberty, Onalaska, Oakwood, Trinidad, Hutchins, Fort Worth",
}
LAKES = {
    # The width in km, and longitudes and latitudes along the middle.
    "Lac de Neuchâtel": (6, [(6.69, 46.81), (6.85, 46.90), (7.00, 46.98)]),
    "Zürichsee": (3, [(8.55, 47.34), (8.62, 47.26), (8.72, 47.22), (8.88, 47.21)]),
    "Vierwaldstättersee": (3.5, [(8.35, 47.02), (8.47, 46.99), (8.59, 46.98), (8.60, 46.92)]),
    "Thunersee": (3, [(7.66, 46.72), (7.80, 46.67)]),
    "Chiemsee": (8, [(12.44, 47.87), (12.47, 47.89)]),
    "Starnberger See": (4, [(11.34, 47.97), (11.30, 47.85)]),
    "Ammersee": (4, [(11.12, 48.05), (11.13, 47.97)]),
    "Neusiedler See": (7, [(16.80, 47.90), (16.73, 47.72)]),
}
