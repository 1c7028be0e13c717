"""Reading text, with the optional RapidOCR. Its models come with it, so it needs no network."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from dampfross.engine.messages import tr
from dampfross.engine.tracing.pins import Floats

_MOST_PIXELS = 2400


class Text(NamedTuple):
    words: str
    confidence: float
    box: Floats
    """The top left and bottom right corners."""

    @property
    def centre(self) -> Floats:
        centre: Floats = self.box.mean(axis=0)
        return centre

    @property
    def height(self) -> float:
        return float(self.box[1, 1] - self.box[0, 1])


def can_read_text() -> bool:
    return _engine() is not None


def without_text() -> str:
    return tr(
        "Names and key numbers were not read, because the extra “text” is not installed. "
        "The manual's page on installing says how to get it."
    )


def find_texts(image: Image.Image) -> list[Text]:
    found = _engine()(image, use_det=True, use_cls=False, use_rec=True)
    if not found.txts:
        return []
    boxes = (np.array([it.min(axis=0), it.max(axis=0)]) for it in found.boxes)
    return list(map(Text, found.txts, found.scores, boxes))


def read_lines(images: Sequence[Image.Image]) -> list[tuple[str, float]]:
    """The words in each, and the confidence in them."""
    if not images:
        return []
    found = _engine().recognize_txt([np.asarray(it.convert("RGB")) for it in images])
    return list(zip(found.txts, found.scores, strict=True))


@cache
def _engine() -> Any:
    try:
        import onnxruntime
        from rapidocr import RapidOCR
    except ImportError:
        return None
    onnxruntime.disable_telemetry_events()
    models = [str(it) for it in (files("rapidocr") / "models").iterdir()]
    settings: dict[str, Any] = {
        "Global.log_level": "critical",
        "Global.max_side_len": _MOST_PIXELS,
        "Global.text_score": 0.4,
        "Det.limit_side_len": 32,
        "Det.box_thresh": 0.4,
        "Rec.rec_img_shape": [3, 48, 64],
    }
    # Without their paths it would download a model that it finds amiss.
    for step in ("Det", "Rec"):
        paths = [it for it in models if f"_{step.lower()}_" in it.rpartition("models")[2]]
        if not paths:
            return None
        settings[f"{step}.model_path"] = paths[0]
    return RapidOCR(params=settings)
