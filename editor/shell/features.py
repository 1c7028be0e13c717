"""The parts of the editor that bring commands of their own.

Each has `commands()`, and `install(window)`, which binds them. These modules are loaded before the
first window, so they import the rest of their feature only when it is used.
"""

from dampfross.editor.features.aids import commands as aids
from dampfross.editor.features.lab import commands as lab
from dampfross.editor.features.printing import commands as printing
from dampfross.editor.features.regions import commands as regions
from dampfross.editor.features.reshaping import commands as reshaping
from dampfross.editor.features.tiled import commands as exchange
from dampfross.editor.features.tracing import commands as tracing

FEATURES = aids, exchange, lab, printing, regions, reshaping, tracing
