"""Many games by bots, and what they say about a map or a rule."""

from dampfross.engine.lab.analysis import Finding, findings
from dampfross.engine.lab.batch import Batch
from dampfross.engine.lab.comparison import differences
from dampfross.engine.lab.experiment import Experiment, Variant
from dampfross.engine.lab.measures import Kind, Measure
from dampfross.engine.lab.results import Results, compare_results
from dampfross.engine.lab.results_reading import load_results
from dampfross.engine.lab.results_writing import save_results
from dampfross.engine.lab.sweeps import sweep

__all__ = [
    "Batch",
    "Experiment",
    "Finding",
    "Kind",
    "Measure",
    "Results",
    "Variant",
    "compare_results",
    "differences",
    "findings",
    "load_results",
    "save_results",
    "sweep",
]
