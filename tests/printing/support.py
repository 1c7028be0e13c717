"""Reading what was exported with a PDF reader that is not Qt's."""

from dataclasses import replace
from functools import cache

import numpy as np
import pypdfium2
from scipy import ndimage

from dampfross.editor.features.printing.options import Format, Options
from dampfross.editor.features.printing.output import export
from dampfross.editor.features.printing.printout import Printout
from dampfross.editor.features.printing.subject import Subject
from dampfross.engine.files import load_map
from dampfross.engine.game import Board, Game, Setup
from dampfross.engine.map import City, Hex, Map, parse_path

MM = 72 / 25.4
PLAYERS = ["Red", "Blue", "Green", "Yellow", "Purple", "Black"]


@cache
def sundland():
    return load_map("sundland")


def exported(subject, path, **options):
    subject = Subject.of_map(subject) if isinstance(subject, Map) else subject
    printout = Printout(subject, Options(Format.of(path), **options))
    export(printout, path)
    return printout


def pages_of(path):
    return list(pypdfium2.PdfDocument(path.read_bytes()))


def size_of(page):
    return tuple(it / MM for it in page.get_size())


def text_of(*pages):
    """Without blanks, which a reader only guesses at."""
    return "".join("".join(it.get_textpage().get_text_range().split()) for it in pages)


def says(pages, words):
    return "".join(words.split()) in text_of(*pages)


def picture_of(page, per_mm):
    return page.render(per_mm / MM, rev_byteorder=True).to_numpy()[..., :3].astype(int)


def dots_on(page, hex_mm):
    """The middles of the small round spots on a page, in millimetres from its top left."""
    per_mm = 90 / hex_mm
    dark = picture_of(page, per_mm).mean(axis=2) < 170
    found = []
    for rows, columns in ndimage.find_objects(ndimage.label(dark)[0]):
        spot = dark[rows, columns]
        if min(spot.shape) >= 6 and max(spot.shape) <= 8 and spot.mean() > 0.65:
            found.append(((columns.start + columns.stop) / 2, (rows.start + rows.stop) / 2))
    return np.array(found).reshape(-1, 2) / per_mm


def six_lines():
    """A game in which each of six players has a straight line in a row of their own."""
    cities = City("West", Hex(6, 0), (11,), True), City("East", Hex(6, 7), (12,))
    map = replace(Map.blank("Six", 7, 8), cities=cities)
    track = {
        name: (parse_path("-".join(f"{row}{n}" for n in range(1, 8))),)
        for name, row in zip(PLAYERS, "ABCDEF", strict=True)
    }
    return Game(Board(map), PLAYERS, Setup(track=track))
