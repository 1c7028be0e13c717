"""Countries and their parts, each as a set of the smallest units that Natural Earth has."""

import re
from collections import defaultdict
from typing import NamedTuple

import shapely

from dampfross.maps.atlas.tools.sources import Datasets, Record, names_of, polygons

_SHORT_NAMES = {
    "CHN": ("China", "China"),
    "CZE": ("Czechia", "Tschechien"),
    "USA": ("United States", "USA"),
    "GMB": ("Gambia", "Gambia"),
    "BHS": ("Bahamas", "Bahamas"),
    "CYN": ("Northern Cyprus", "Nordzypern"),
    "COD": ("DR Congo", "DR Kongo"),
    "PGA": ("Spratly Islands", "Spratly-Inseln"),
}
_ALSO_CALLED = {
    "USA": ["US", "Vereinigte Staaten", "America", "Amerika"],
    "GBR": ["UK"],
    "NLD": ["Holland", "The Netherlands"],
    "BLR": ["Weißrussland"],
    "MMR": ["Burma", "Birma"],
    "TUR": ["Türkiye"],
    "MDA": ["Moldawien", "Moldau"],
    "DE-NW": ["NRW"],
    "IT-BZ": ["Südtirol", "South Tyrol", "Alto Adige"],
}
_GROUPS = {
    "Benelux|Benelux|Benelux": ["NLD", "BEL", "LUX"],
    "Skandinavien|Scandinavia|Skandinavien": ["SWE", "NOR", "DNK"],
    "Baltic States|Baltic States|Baltikum": ["LTU", "LVA", "EST"],
    "Península Ibérica|Iberia|Iberische Halbinsel": ["ESP", "PRT"],
    "British Isles|British Isles|Britische Inseln": ["GBR", "IRL", "IMN"],
}
_REGIONS = {
    # As Natural Earth has it: the local, English and German names.
    "England": "England|England|England",
    "Scotland": "Scotland|Scotland|Schottland",
    "Wales": "Wales|Wales|Wales",
    "Northern Ireland": "Northern Ireland|Northern Ireland|Nordirland",
    "Flemish": "Vlaanderen|Flanders|Flandern",
    "Walloon": "Wallonie|Wallonia|Wallonien",
    "Capital Region": "Bruxelles|Brussels|Brüssel",
    "Lombardia": "Lombardia|Lombardy|Lombardei",
    "Toscana": "Toscana|Tuscany|Toskana",
    "Sicily": "Sicilia|Sicily|Sizilien",
    "Piemonte": "Piemonte|Piedmont|Piemont",
    "Sardegna": "Sardegna|Sardinia|Sardinien",
    "Veneto": "Veneto|Veneto|Venetien",
    "Apulia": "Puglia|Apulia|Apulien",
    "Marche": "Marche|Marche|Marken",
    "Calabria": "Calabria|Calabria|Kalabrien",
    "Campania": "Campania|Campania|Kampanien",
    "Lazio": "Lazio|Lazio|Latium",
    "Liguria": "Liguria|Liguria|Ligurien",
    "Abruzzo": "Abruzzo|Abruzzo|Abruzzen",
    "Umbria": "Umbria|Umbria|Umbrien",
    "Trentino-Alto Adige": "Trentino-Alto Adige|Trentino-South Tyrol|Trentino-Südtirol",
    "Occitanie": "Occitanie|Occitania|Okzitanien",
    "Normandie": "Normandie|Normandy|Normandie",
    "Bretagne": "Bretagne|Brittany|Bretagne",
    "Corse": "Corse|Corsica|Korsika",
    "Castilla y León": "Castilla y León|Castile and León|Kastilien und León",
    "Andalucía": "Andalucía|Andalusia|Andalusien",
    "Cataluña": "Catalunya|Catalonia|Katalonien",
    "Galicia": "Galicia|Galicia|Galicien",
    "País Vasco": "País Vasco|Basque Country|Baskenland",
    "Aragón": "Aragón|Aragon|Aragonien",
    "Valenciana": "Comunitat Valenciana|Valencian Community|Valencianische Gemeinschaft",
    "Canary Is.": "Canarias|Canary Islands|Kanarische Inseln",
}
_MISNAMED = {"Maga Buryatdan": "Magadan"}
_REGION_FIELD = {"GBR": "geonunit"} | dict.fromkeys(["BEL", "ESP", "FRA", "ITA"], "region")
_TITLE = re.compile(
    r"^(Kanton|Département|Provinz|Woiwodschaft|Freie Hansestadt|Free Hanseatic|Präfektur|Oblast"
    r"|Region|Distrikt|County|Komitat) | (Voivodeship|Prefecture|Province|Oblast|Region|County)$"
)


class Unit(NamedTuple):
    country: int
    """Its place in the list of places."""
    code: str
    """The country's two letters."""


def places_and_units(sources: Datasets) -> tuple[list[Record], list[Unit], list[shapely.Geometry]]:
    states = defaultdict(list)
    for record, shape in sources.features("cultural/ne_10m_admin_1_states_provinces_lakes"):
        # Natural Earth goes by who holds Crimea; its ISO code goes by law.
        owner = "UKR" if record["iso_3166_2"].startswith("UA-") else record["adm0_a3"]
        states[owner].append((record, shape))
    languages = sources.languages()
    places: list[Record] = []
    units: list[Unit] = []
    shapes, countries = [], {}
    for record, outline in sources.features("cultural/ne_10m_admin_0_countries"):
        index, code, key = len(places), record["iso_a2_eh"], record["adm0_a3"]
        own = dict(enumerate(states[key], len(units)))
        parts = [shape for _, shape in own.values()] or [outline]
        members = list(range(len(units), len(units) + len(parts)))
        units += [Unit(index, code)] * len(parts)
        shapes += [shapely.MultiPolygon(polygons(it)) for it in parts]
        inner = _inner_places(key, {unit: state for unit, (state, _) in own.items()})
        country = _country(record, _chief(code, languages)) | {"units": members}
        places += [it | {"country": index} for it in (country, *inner)]
        countries[key] = places[index]
    for names, keys in _GROUPS.items():
        members = [unit for key in keys for unit in countries[key]["units"]]
        chief = countries[keys[0]]["country"]
        places.append(_place("group", _three(names), []) | {"units": members, "country": chief})
    return places, units, shapes


def _chief(code: str, languages: dict[str, list[str]]) -> str:
    # Natural Earth has no names in Luxembourgish.
    return "de" if code == "LU" else languages.get(code, ["en"])[0]


def _country(record: Record, language: str) -> Record:
    names, key = names_of(record), record["adm0_a3"]
    aliases = [*_ALSO_CALLED.get(key, ()), record["name_long"], record["admin"]]
    if key in _SHORT_NAMES:
        aliases += [names["en"], names.get("de", "")]
        names["en"], names["de"] = _SHORT_NAMES[key]
    names["local"] = names.get(language, names["en"])
    return _place("country", names, aliases) | {"language": language}


def _inner_places(key: str, states: dict[int, Record]) -> list[Record]:
    regions = defaultdict(list)
    if key in _REGION_FIELD:
        for unit, state in states.items():
            regions[state[_REGION_FIELD[key]]].append(unit)
    places = [
        _place("region", _three(_REGIONS.get(name, f"{name}|{name}|{name}")), [name])
        | {"units": units}
        for name, units in regions.items()
        if len(units) > 1
    ]
    if key == "GBR":
        island = _three("Great Britain|Great Britain|Großbritannien")
        units = sorted(regions["England"] + regions["Scotland"] + regions["Wales"])
        places.append(_place("group", island, ["Britain"]) | {"units": units})
    for unit, state in states.items():
        if state["name"] and len(states) > 1:
            full = [state[it] or state["name"] for it in ("name", "name_en", "name_de")]
            full[0] = _MISNAMED.get(full[0], full[0])
            names = _three("|".join(_TITLE.sub("", it.replace("|", " ")) for it in full))
            aliases = [*full, *_ALSO_CALLED.get(state["iso_3166_2"], ())]
            places.append(_place("state", names, aliases) | {"units": [unit]})
    return places


def _three(names: str) -> dict[str, str]:
    return dict(zip(("local", "en", "de"), names.split("|"), strict=True))


def _place(kind: str, names: dict[str, str], aliases: list[str]) -> Record:
    known = {"", *(names.get(it) for it in ("local", "en", "de"))}
    return {"kind": kind, "names": names, "aliases": sorted(set(aliases) - known)}
