import pytest

from dampfross.engine.checks import ProblemError
from dampfross.engine.geo import load_city_list, read_city_list

CITIES = (("München", 48.5, 11.25), ("São Paulo", -23.5, -46.75))
CLEAN = "name,latitude,longitude\nMünchen,48.5,11.25\nSão Paulo,-23.5,-46.75\n"


@pytest.mark.parametrize(
    "text",
    [
        "Meine Städte;;\n\nLÄNGE;Ort;Breite\n11,25;München;48,5\n;;\n-46,75;São Paulo;-23,5",
        "Stadt\tEinwohner\tLat (°)\tLng\nMünchen\t9\t48.5\t11.25\nSão Paulo\t\t−23.5\t–46.75\n",
        'sep=,\ncity, lat, lon\n"München", "48,5", "11,25"\n# far\nSão Paulo, -23.5, -46.75',
        "München;48,5;11,25\nSão Paulo;-23,5;-46,75\n",
        "Name;Breite;Länge\nMu\u0308nchen ;48° 30′ N;11° 15′ O\nSão Paulo;23.5 S;W 46°45'\n",
        CLEAN + CLEAN,
        "EW,LonM,LonD,NS,LatM,LatD,City\nE,15,11,N,30,48,München\nW,45,46,S,30,23,São Paulo\n",
        "name;lat;lon\nMünchen;48 30 N;11°15E\nSão Paulo;23:30:00S;46d45m W\n",
        "name,lat,lon\nMünchen,4830N,0111500E\nSão Paulo,-23 30,W46-45-00\n",
        'Ort,Koordinaten\nMünchen,"48.5, 11.25"\nSão Paulo,23°30′S 46°45′W\n',
        "Obec,Latitude,Longitude\nMünchen,48.5,11.25\nSão Paulo,-23.5,-46.75\n",
        "LatD,LatM,LatS,NS,LonD,LonM,LonS,EW,City,State\n"
        "48,30,0,N,11,15,0,E,München,BY\n23,30,0,S,46,45,0,W,São Paulo,SP\n",
        pytest.param(CLEAN + ",,\r\n" * 2**20, id="a whole sheet"),
    ],
)
def test_a_table_as_people_type_it_reads_like_a_clean_one(text):
    assert read_city_list(text) == CITIES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end(tmp_path, encoding, line_end):
    file = tmp_path / "meine Städte.csv"
    file.write_bytes(CLEAN.replace("\n", line_end).encode(encoding))
    assert load_city_list(file) == CITIES


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (CLEAN + "Ulm,48,4,9,9\n", "too-many-cells", 4),
        (CLEAN + "\nTokyo,139.7,35.7\n", "bad-latitude", 5),
        (CLEAN + "Ulm,NaN,9.9\n", "bad-latitude", 4),
        (CLEAN + "Ulm,48 61 N,9.9\n", "bad-latitude", 4),
        (CLEAN + "Ulm,48.5 30,9.9\n", "bad-latitude", 4),
        ("City,LatD,LatM,LonD\nUlm,,45,9\n", "bad-latitude", 2),
        (CLEAN + "Ulm,48.4\n", "bad-longitude", 4),
        (CLEAN + ",48.4,9.9\n", "missing-name", 4),
        ('name,lat,lon,note\nA,49,11,"big town\nB,48,12,small\nC,49,10,small\n', "syntax", 2),
        ('name,lat,lon,note\nA,49,11,\nB,48,12,"big\nC,49,10,"small"\nD,1,1,\n', "syntax", 3),
        ("was,wo,wie\nUlm,9.9,48.4\n", "no-columns", 1),
        (CLEAN * 100_000, "too-large", 1),
        (CLEAN + "," * 2**23 + "1", "too-large", 1),
        ("name,lat,lon\n", "no-cities", 1),
    ],
    ids=lambda it: str(it)[-20:],
)
def test_a_fault_is_named_with_its_line(text, code, line):
    with pytest.raises(ProblemError) as refusal:
        read_city_list(text, "a.csv")
    assert [(it.code, it.file, it.line) for it in refusal.value.problems] == [(code, "a.csv", line)]


def test_a_note_may_run_over_several_lines():
    text = 'name,lat,lon,note\nA,49,11,"big,\nold, and busy"\nB,48,12,\n'
    assert read_city_list(text) == (("A", 49, 11), ("B", 48, 12))


@pytest.mark.parametrize(
    ("names", "encoding"), [(["Plzeň", "Třebíč"], "cp1250"), (["München"], "mac-roman")]
)
def test_lists_from_central_europe_and_old_macs(tmp_path, names, encoding):
    file = tmp_path / "list.csv"
    file.write_text("name;lat;lon\n" + "".join(f"{it};49,74;13,38\n" for it in names), encoding)
    assert [it.name for it in load_city_list(file)] == names


def test_a_workbook_gets_the_advice_to_save_it_as_csv():
    with pytest.raises(ProblemError, match="save the table as CSV"):
        load_city_list("Städte.XLSX")
