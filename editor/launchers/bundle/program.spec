# PyInstaller's recipe. build.py runs it, in a folder that has icon.png.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

TITLE, ICON = "Dampfross Studio", str(Path("icon.png").resolve())
UNUSED_MODULES = [
    *("tkinter", "pip", "setuptools", "pydoc_data", "numba.tests", "numba.np.ufunc.tbbpool"),
    *(f"PySide6.Qt{it}" for it in ("Network", "Qml", "Quick", "DBus", "Test", "UiTools", "Designer")),
    *(f"rapidocr.inference_engine.{it}" for it in ("paddle", "pytorch", "openvino", "tensorrt", "mnn")),
]
UNUSED_FILES = re.compile(
    r"translations/(?!qtbase_de)|Qt6?(Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs)|opengl32sw"
    r"|plugins/(tls|networkinformation|egldeviceintegrations|generic|sqldrivers)/"
    r"|q(pdf|vnc|linuxfb|eglfs|minimalegl|vkkhrdisplay|gtk3|tvirtualkeyboardplugin)\."
    r"|cv2/data/|opencv_videoio_ffmpeg|pyqtgraph/examples/|onnxruntime\.(so\.|\d)|PIL/_avif\.|pillow.libs/libavif"
    r"|qtawesome/fonts/(?!materialdesignicons6)"
    # What only the plugin for GTK needs.
    r"|^lib(gtk|gdk|pango|cairo|atk|atspi|epoxy|pixman|thai|datrie)"
)

found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=[
        *collect_submodules("dampfross"),
        *collect_submodules("chardet"),
        "qtawesome",
        "rapidocr.main",
    ],
    datas=[
        *collect_data_files("dampfross"),
        *collect_data_files("chardet"),
        *collect_data_files("qtawesome"),
        *collect_data_files("rapidocr"),
        # With their licences.
        *copy_metadata("dampfross", recursive=True),
        *copy_metadata("rapidocr", recursive=True),
        *copy_metadata("onnxruntime"),
    ],
    excludes=UNUSED_MODULES,
    # numba and the welcome page look at the source files.
    module_collection_mode={"dampfross": "pyz+py"},
)
binaries, datas = (
    [it for it in part if not UNUSED_FILES.search(it[0].replace("\\", "/"))]
    for part in (found.binaries, found.datas)
)
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)
    for name, console in ((TITLE, False), ("dampfross", True))
]
folder = COLLECT(*programs, binaries, datas, name=TITLE)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{TITLE}.app", icon=ICON, bundle_identifier="dampfross.studio",
           info_plist={"LSBackgroundOnly": False})
