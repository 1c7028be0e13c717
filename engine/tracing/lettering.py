"""Finding and reading the words on a board, above all those beside its cities."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageOps
from scipy import ndimage

from dampfross.engine.tracing.city_names import city_names
from dampfross.engine.tracing.city_signs import Sign
from dampfross.engine.tracing.ocr import Text, find_texts, read_lines
from dampfross.engine.tracing.overhead import Overhead
from dampfross.engine.tracing.pins import Floats

_WHOLE_PIXELS, _CLOSE_PIXELS = 2_000_000, 90_000
_AROUND = np.array([(-5.5, -1.4), (5.5, 1.4)])
_MOST_CLOSER_LOOKS = 40


def read_lettering(view: Overhead, cities: Sequence[Sign]) -> list[Text]:
    """In board units."""
    image, texts = _legible(view, cities), list[Text]()

    def take(found: Iterable[Text]) -> None:
        for text in (part for it in found for part in _parted(view, image, it, cities)):
            boxes = np.reshape([it.box for it in texts], (-1, 2, 2))
            rivals = np.flatnonzero(_overlaps(boxes, text.box) > 0.5).tolist()
            if all(_worth(text) > _worth(texts[n]) for n in rivals):
                texts[:] = [it for n, it in enumerate(texts) if n not in rivals] + [text]

    def unnamed(sure: float) -> list[Sign]:
        pairs = zip(cities, city_names(view, cities, texts), strict=True)
        return [sign for sign, it in pairs if not it or it.confidence < sure][:_MOST_CLOSER_LOOKS]

    take(_texts_in(view, image, np.array([(0, 0), image.size]), _WHOLE_PIXELS))
    # What the detector finds depends much on what else it sees.
    for sign in unnamed(0.995):
        window = sign.centre + _AROUND
        found = _texts_in(view, image, view.to_pixels(window), _CLOSE_PIXELS)
        take(it for it in found if (abs(it.box - window)[:, 0] > 0.15).all())
    for sign in unnamed(0.97):
        take(_blots_beside(view, image, sign))
    return texts


def _blots_beside(view: Overhead, image: Image.Image, sign: Sign) -> Iterator[Text]:
    """What is darker than the grid, in which the detector often misses a word."""
    left, top, *_ = corners = _edges(view.to_pixels(sign.centre + _AROUND))
    grey = np.log(np.asarray(image.crop(corners), float) + 20)
    dark = ndimage.black_tophat(ndimage.gaussian_filter(grey, 0.6), size=13)
    points = view.to_board(np.moveaxis(np.indices(grey.shape)[::-1], 0, -1) + 0.5 + (left, top))
    away = np.rint(view.from_grid(points) * view.density).clip(0, 7).astype(int)
    grid = np.array([np.quantile(np.r_[dark[away == it], 0], 0.7) for it in range(8)])[away]
    faded = Image.fromarray((255 * np.exp((0.7 * grid - dark).clip(max=0))).astype(np.uint8))
    blots = ndimage.gaussian_filter((dark - grid).clip(0), (3, 9))
    is_near = abs(points - sign.centre)[..., 0] < 2
    for rows, columns in ndimage.find_objects(
        ndimage.label(blots > 0.45 * blots[is_near].max())[0]
    ):
        if columns.stop - columns.start > 18 and is_near[rows, columns].any():
            box = columns.start - 6, rows.start - 5, columns.stop + 6, rows.stop + 5
            lines = [
                ImageOps.autocontrast(it.crop(box), 0.5) for it in (faded, image.crop(corners))
            ]
            words, confidence = max(read_lines(lines), key=lambda it: it[1])
            if confidence > 0.6 and _is_word(words):
                yield Text(
                    words,
                    confidence,
                    view.to_board(np.reshape(box, (2, 2)) + np.array([left, top])),
                )


def _legible(view: Overhead, cities: Sequence[Sign]) -> Image.Image:
    """Coloured lines are faded, and cities painted out, lest their numbers join their names."""
    brightest = reduce(ImageChops.lighter, view.image.split())
    image = Image.blend(view.image.convert("L"), brightest, 0.6)
    for sign in cities:
        box = view.to_pixels(sign.centre + np.outer((-1, 1), [min(sign.radius + 0.09, 0.56)] * 2))
        ground = np.quantile(np.asarray(image.crop(_edges(box + np.outer((-9, 9), (1, 1))))), 0.8)
        ImageDraw.Draw(image).ellipse(box.ravel().tolist(), int(ground))
    return image


def _texts_in(view: Overhead, image: Image.Image, box: Floats, pixels: int) -> list[Text]:
    size = box[1] - box[0]
    scale = min(float(np.sqrt(pixels / size.prod())), 1.6)
    part = image.crop(_edges(box))
    part = part.resize((size * scale).astype(int).tolist(), Image.Resampling.LANCZOS)
    texts = find_texts(ImageOps.autocontrast(part, 0.5).convert("RGB"))
    words = (it for it in texts if _is_word(it.words))
    return [it._replace(box=view.to_board(it.box / scale + box[0])) for it in words]


def _is_word(text: str) -> bool:
    """Hatching and peaks read as rows of strokes, or of one letter."""
    return bool(re.search("[A-HJ-Za-km-z02-9]", text)) and len(set(text.upper())) > len(text) / 3


def _parted(view: Overhead, image: Image.Image, text: Text, cities: Sequence[Sign]) -> list[Text]:
    """Words on both sides of a city are not one name."""
    (left, top), (right, bottom) = text.box
    for x, y in (it.centre for it in cities):
        if left + 0.8 < x < right - 0.8 and top - 0.2 < y < bottom + 0.2:
            boxes = np.array([[(left, top), (x - 0.4, bottom)], [(x + 0.4, top), (right, bottom)]])
            read = read_lines([image.crop(_edges(view.to_pixels(it))) for it in boxes])
            return [Text(*words, box) for words, box in zip(read, boxes, strict=True)]
    return [text]


def _edges(box: Floats) -> tuple[int, int, int, int]:
    left, top, right, bottom = np.rint(box).astype(int).ravel().tolist()
    return left, top, right, bottom


def _overlaps(boxes: Floats, other: Floats) -> Floats:
    """Each as a share of the smaller box."""
    common = (np.minimum(boxes[:, 1], other[1]) - np.maximum(boxes[:, 0], other[0])).clip(0)
    smaller = np.minimum(np.ptp(boxes, axis=1).prod(axis=1), np.ptp(other, axis=0).prod())
    shares: Floats = common.prod(axis=1) / (smaller + 1e-6)
    return shares


def _worth(text: Text) -> float:
    return text.confidence**8 * sum(map(str.isalpha, text.words))
