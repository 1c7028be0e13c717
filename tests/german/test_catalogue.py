"""If one fails, run `python -m dampfross.engine.locale.tools.update`: docs/languages.md."""

import gettext
import re
from io import BytesIO

import pytest
from babel.messages import Catalog

from dampfross.engine.locale.tools.texts import Text, all_texts, texts_in
from dampfross.engine.locale.tools.update import (
    FOLDER,
    TRANSLATED,
    compiled,
    faults,
    merge,
    read_catalogue,
)


@pytest.fixture(scope="module", params=TRANSLATED)
def catalogue(request):
    return read_catalogue(request.param)


def forms(words):
    return (words,) if isinstance(words, str) else tuple(words)


def loaded(content):
    return gettext.GNUTranslations(BytesIO(content))


def test_the_catalogue_has_every_text_of_the_program_and_no_other(catalogue):
    wanted = {(it.context, it.forms[0]) for it in all_texts()}
    present = {(it.context, forms(it.id)[0]) for it in catalogue if it.id}
    assert wanted - present == set(), "untranslated"
    assert present - wanted == set(), "obsolete"
    assert not catalogue.obsolete


def test_every_text_is_translated_with_the_same_placeholders(catalogue):
    assert [(fault, it.id) for fault, it in faults(catalogue)] == []


def test_the_compiled_catalogue_is_up_to_date(catalogue):
    shipped = loaded((FOLDER / f"{catalogue.locale}.mo").read_bytes())._catalog
    fresh = loaded(compiled(catalogue))._catalog
    assert shipped | {"": ""} == fresh | {"": ""}


def test_german_has_its_own_quotation_marks():
    for message in read_catalogue("de"):
        for words in forms(message.string):
            assert "”" not in words
            assert re.fullmatch("(„“)*", re.sub("[^„“]", "", words)), words


@pytest.mark.parametrize(
    ("english", "german", "flags", "fault"),
    [
        ("To {city}", "", [], "untranslated"),
        ("To {city}", "Nach {city}", ["fuzzy"], "fuzzy"),
        ("To {city}", "Nach {Stadt}", [], "other placeholders"),
        ("To {city}", "Dorthin", [], "other placeholders"),
        ("To {city}", "Nach {city}}", [], "other placeholders"),
        ("unknown: %s", "unbekannt", [], "other placeholders"),
        (("{n} hex", "{n} hexes"), ("{n} Feld", ""), [], "untranslated"),
        (("a hex", "{n} hexes"), ("ein Feld", "Felder"), [], "other placeholders"),
    ],
)
def test_a_faulty_translation_is_listed_and_not_used(english, german, flags, fault):
    catalogue = Catalog("de")
    catalogue.add(english, german, flags=flags)
    assert [it for it, _ in faults(catalogue)] == [fault]
    assert list(loaded(compiled(catalogue))._catalog) == [""]


def test_a_reworded_text_keeps_its_translation_for_review():
    catalogue = Catalog("de")
    catalogue.add("Delete the ferry", "Fähre löschen")
    merge(catalogue, [Text(("Delete this ferry",), None, "a.py")])
    assert [(fault, it.string) for fault, it in faults(catalogue)] == [("fuzzy", "Fähre löschen")]


def test_texts_are_found_inside_other_texts():
    source = 'Message.counted("code", "{n} a", "{n} as", 2, b=tr("B " "c", d=trn("e", "es", 1)))'
    found = [it.forms for it in texts_in(source, "a.py")]
    assert found == [("{n} a", "{n} as"), ("B c",), ("e", "es")]
