"""Two published Railway Rivals boards, whose pictures are their makers' work and are not here.

The folder has NAME.jpg, and NAME.csv with each hex's x and y in pixels and what it is. The key
numbers and names below are model-labelled, in the order of those rows.
"""

import csv
from pathlib import Path

from dampfross.engine.map.edits.numbering import parse_numbers
from tests.tracing.scoring import Spot

CITIES = {
    "oesterreich": """
        62 Zwettl; 61 Krems; 11-14 Wien; 63 Grein; 15 St. Pölten; 65,66 Linz; 56 Branau/Braunau;
        55 Wels; 16 Wiener Neustadt; 64 Weyer; 51,52 Salzburg; 53 Bad Ischl; 25 Hieflau; 54 Liezen;
        24 Leoben; 23 Hartberg; 44 Kitzbühel; 46 Bischofshofen/Bischofschofen; 43 Hall; 45 Bruck;
        21,22 Graz; 41,42 Innsbruck; 33 Mauterndorf; 26 Feldbach; 31 Badgastein; 35 Wolfsberg;
        34 Klagenfurt; 32 Oberdrasburg/Oberdrauburg; 36 Villach""",
    "brussels": """
        13 Grimbergen; 21 Wemmel; 12 Vilvoorde; 22 Asse; 14 Heizel/Heysel; 11 Nederheembeek;
        16 Jette; 15 Laken/Laeken; 23 Ganshoren; 24 St. Agatha-Berchem/Berchem-St. Agathe;
        45 Schaarbeek/Schaerbeek; 25 St. Jans-Molenbeek/Molenbeek-St. Jean; 42 Noord/Nord;
        41 St. Catharine; 44 St. Joost/St. Josse; 43 De Brouckère;
        46 St. Lambrechts-Woluwe/Woluwe-St. Lambert; 26 Scheut; 51 Park/Parc; 52 Le Sablon;
        54 Les Marolles; 53 Naamse Poort/Port de Namur; 32,33 Anderlecht; 55 St. Gillis/St. Gilles;
        64 Etterbeek; 63 St. Pieters-Woluwe/Woluwe-St. Pierre; 56 Elsene; 65 Ixelles;
        62 Oudergem/Audeghem; 34 Voorst/Forest; 35 St. Pieters-Leeuw; 31 Ukkel/Uccle;
        61 Watermaal-Bosvoorde/Watermael-Boisfort/Watermael-Boitsfort; 66 St. Job; 36 Drogenbos""",
}
_TERRAINS = {"plain": ".", "mountain": "^", "lake": "o", "park": "other", "city": "city"}


def real_spots(folder, name):
    cities, spots = iter(CITIES[name].split(";")), {}
    with Path(folder, f"{name}.csv").open() as file:
        for n, row in enumerate(csv.DictReader(file)):
            spots[n] = Spot((int(row["x"]), int(row["y"])), _TERRAINS[row["hex"]])
            if row["hex"] == "city":
                numbers, names = next(cities).split(None, 1)
                own = tuple(parse_numbers(numbers)), tuple(names.split("/"))
                spots[n] = Spot(*spots[n][:2], *own)
    return spots
