"""Lists and GeoJSON in the editor, with keys and mouse."""

from dampfross.editor.features.regions.columns_dialog import (
    LATITUDE,
    LONGITUDE,
    NAME,
    POPULATION,
    UNUSED,
)
from dampfross.engine.files import load_map
from tests.editing.support import (
    answering,
    button,
    click_button,
    click_on,
    file_named,
    press,
    steps,
    type_text,
)
from tests.geo import support
from tests.geo.test_geojson import has_it_all
from tests.geo.test_published_lists import LISTS
from tests.geo.vermont import WATERS, written
from tests.play.support import pick
from tests.regions.support import city_names, closed, drafted, said


def test_the_table_is_shown_and_its_columns_are_chosen(window):
    def choose(dialog):
        roles = [it.currentIndex() for it in dialog.roles]
        assert roles == [UNUSED, UNUSED, NAME, LATITUDE, LONGITUDE, POPULATION]
        assert dialog.cells.item(2, 2).text() == "Beeton"
        pick(dialog.roles[4], "Not used")
        assert "It takes a name" in dialog.outcome.text()
        pick(dialog.roles[4], "Longitude")
        assert dialog.outcome.text() == "The first is Aham, at latitude 48.21 and longitude 16.37."
        click_button(dialog, "Use these columns")

    def draft(dialog):
        type_text(dialog, "Austria")
        drafted(dialog)
        click_on(dialog.cities.bring)
        assert {"Aham", "Beeton"} <= city_names(drafted(dialog))
        click_on(dialog.cities.columns)
        assert "Aham" in city_names(drafted(dialog))
        dialog.reject()

    with answering(draft, file_named(LISTS / "no_headings.csv"), choose, button("Cancel")):
        press(window, "Ctrl+Shift+N")


def test_a_refusal_for_too_few_towns_leads_to_a_list(window, tmp_path):
    rows = (f"Well {n},{23 + 0.6 * n},{-9 + n % 3}" for n in range(6))
    (file := tmp_path / "wells.csv").write_text("\n".join(rows))

    def draft(dialog):
        type_text(dialog, "Tiris Zemmour")
        drafted(dialog)
        assert "list of your own cities" in said(dialog.view.message)
        click_button(dialog, "Bring in a list of towns…")
        assert len(drafted(dialog).cities) >= 6
        assert not dialog.own_list.isVisible()
        dialog.reject()

    with answering(draft, file_named(file)):
        press(window, "Ctrl+Shift+N")


def test_geojson_for_a_draft(window, tmp_path):
    (bad := tmp_path / "bad.geojson").write_text("{}")

    def draft(dialog):
        type_text(dialog, "Vermont")
        drafted(dialog)
        click_on(dialog.own.bring)
        assert "bad.geojson: This is not GeoJSON" in said(dialog.view.message)
        click_on(dialog.own.bring)
        click_button(dialog, "Create")
        closed(dialog)

    with answering(draft, file_named(bad), file_named(written(tmp_path / "a.geojson", WATERS))):
        press(window, "Ctrl+Shift+N")
    assert has_it_all(window.page.document.map)


def test_geojson_into_a_map_is_one_step(window, tmp_path):
    page = window.add_map(before := support.drafted("Vermont", cities=12).map)
    with answering(file_named(written(tmp_path / "a.geojson", WATERS)), button("Add")):
        window.commands["geojson"].trigger()
    assert steps(page) == ["Bring in your own geography"]
    assert "New rivers: 1." in page.notice.text()
    with answering(file_named(tmp_path / "v.yaml")):
        press(page, "Ctrl+S")
    assert has_it_all(load_map(tmp_path / "v.yaml"))
    press(page, "Ctrl+Z")
    assert page.document.map == before
