"""The one list of features. Within a section of a menu, their commands stand in this order.

Each `feature.py` is loaded before the first window, so it imports what is slow only on use.
"""

from dampfross.editor.features.aids import feature as aids
from dampfross.editor.features.balance import feature as balance
from dampfross.editor.features.finding import feature as finding
from dampfross.editor.features.help import feature as manual
from dampfross.editor.features.lab import feature as lab
from dampfross.editor.features.play import feature as play
from dampfross.editor.features.printing import feature as printing
from dampfross.editor.features.regions import feature as regions
from dampfross.editor.features.reshaping import feature as reshaping
from dampfross.editor.features.rules import feature as rules
from dampfross.editor.features.scenario import feature as scenario
from dampfross.editor.features.special_runs import feature as special_runs
from dampfross.editor.features.tiled import feature as tiled
from dampfross.editor.features.tracing import feature as tracing

FEATURES = [
    aids.install,
    special_runs.install,
    rules.install,
    reshaping.install,
    play.install,
    scenario.install,
    lab.install,
    balance.install,
    printing.install,
    regions.install,
    tracing.install,
    tiled.install,
    manual.install,
    finding.install,
]
