"""Asking which file to open or where to save. Mostly in the folder that was last used."""

import os
import re
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from dampfross.editor.base.dialogs.questions import may_replace
from dampfross.editor.base.image_files import ENDINGS
from dampfross.engine.messages import tr

_FOLDER = "files/folder"
_TILED = "*.tmx *.tmj *.json"


def ask_open_paths(parent: QWidget, settings: QSettings, title: str) -> list[Path]:
    dialog = _dialog(parent, settings, title)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    both = tr("Dampfross files and Tiled maps") + f" (*.yaml *.yml {_TILED})"
    dialog.setNameFilters([both, *dialog.nameFilters()])
    dialog.selectNameFilter(both)
    return _chosen(dialog, settings)


def ask_tiled_paths(parent: QWidget, settings: QSettings) -> list[Path]:
    dialog = _dialog(parent, settings, tr("Import from Tiled"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setNameFilters([tr("Tiled maps") + f" ({_TILED})", tr("All files") + " (*)"])
    return _chosen(dialog, settings)


def ask_tiled_save_path(parent: QWidget, settings: QSettings, offer: Path | str) -> Path | None:
    """`offer` is as for `ask_save_path`."""
    dialog = _save_dialog(parent, settings, tr("Export to Tiled"), offer, "tmx")
    endings = {tr("Tiled map") + " (*.tmx)": "tmx", tr("Tiled map as JSON") + " (*.tmj)": "tmj"}
    dialog.setNameFilters(list(endings))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(endings[chosen]))
    if isinstance(offer, Path):
        dialog.selectFile(f"{offer.stem}.tmx")
    return _target(dialog, settings, ".tmx", ".tmj", ".json")


def ask_export_path(
    parent: QWidget, settings: QSettings, name: str, kind: str, ending: str, *others: str
) -> Path | None:
    """One of the `others` may be typed in the place of `ending`."""
    dialog = _save_dialog(parent, settings, tr("Export"), name, ending)
    dialog.setNameFilters([f"{kind} (*.{ending})"])
    return _target(dialog, settings, *(f".{it}" for it in (ending, *others)))


def ask_table_path(parent: QWidget, settings: QSettings, title: str) -> Path | None:
    dialog = _dialog(parent, settings, title)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([tr("Tables") + " (*.csv *.tsv *.txt)", tr("All files") + " (*)"])
    return next(iter(_chosen(dialog, settings)), None)


def ask_geojson_paths(parent: QWidget, settings: QSettings) -> list[Path]:
    dialog = _dialog(parent, settings, tr("Bring in your own geography"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setNameFilters(["GeoJSON (*.geojson *.json)", tr("All files") + " (*)"])
    return _chosen(dialog, settings)


def ask_results_path(parent: QWidget, settings: QSettings) -> Path | None:
    dialog = _dialog(parent, settings, tr("Open the results to compare with"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return next(iter(_chosen(dialog, settings)), None)


def ask_picture_path(parent: QWidget, folder: Path | None = None) -> Path | None:
    pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
    folder = folder or (Path(pictures) if Path(pictures).is_dir() else Path.home())
    dialog = QFileDialog(parent, tr("Load a picture"), str(folder))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    patterns = " ".join(f"*{it}" for it in ENDINGS)
    dialog.setNameFilters([f"{tr('Pictures')} ({patterns})", tr("All files") + " (*)"])
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(chosen[0]) if chosen else None


def ask_save_path(
    parent: QWidget, settings: QSettings, title: str, offer: Path | str
) -> Path | None:
    """`offer` is the file so far, or a name to make a file's name of."""
    dialog = _save_dialog(parent, settings, title, offer, "yaml")
    own = [offer.suffix.lower()] if isinstance(offer, Path) and offer.suffix else []
    return _target(dialog, settings, ".yaml", ".yml", ".json", *own)


def _target(dialog: QFileDialog, settings: QSettings, *endings: str) -> Path | None:
    """Where to save, with one of these endings. Qt adds none to a name such as “St. Gallen”."""
    parent = dialog.parentWidget()
    path = next(iter(_chosen(dialog, settings)), None)
    if path is None or path.suffix.lower() in endings:
        return path
    path = path.with_name(f"{path.name.rstrip('.')}.{dialog.defaultSuffix()}")
    assert parent
    # The dialog has only looked for the name as it was typed.
    return path if not os.path.lexists(path) or may_replace(parent, path.name) else None


def _save_dialog(
    parent: QWidget, settings: QSettings, title: str, offer: Path | str, ending: str
) -> QFileDialog:
    dialog = _dialog(parent, settings, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending)
    if isinstance(offer, Path):
        dialog.setDirectory(str(offer.parent))
        dialog.selectFile(offer.name)
    else:
        stem = "-".join(re.findall(r"\w+", offer.lower()))[:60] or tr("untitled")
        dialog.selectFile(f"{stem}.{ending}")
    return dialog


def _dialog(parent: QWidget, settings: QSettings, title: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (str(settings.value(_FOLDER, documents)), documents, str(Path.home()))
    dialog = QFileDialog(parent, title, next((it for it in folders if Path(it).is_dir()), ""))
    dialog.setNameFilters([tr("Dampfross files") + " (*.yaml *.yml)", tr("All files") + " (*)"])
    return dialog


def _chosen(dialog: QFileDialog, settings: QSettings) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        settings.setValue(_FOLDER, str(paths[0].parent))
    return paths
