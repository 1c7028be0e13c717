"""The lab's colours. They show on light and on dark."""

from dampfross.engine.lab.analysis import Topic

VARIANT_COLOURS = (
    *("#3b8bd4", "#ee8a2d", "#21a884", "#c76bb0"),
    *("#c2ac22", "#7d74dd", "#d9594c", "#8a949c"),
    *("#5cc3dd", "#a9743f", "#7fb542", "#e88fa3", "#4f6a9a"),
)
TOPIC_COLOURS = {
    Topic.TROUBLE: "#d93a3a",
    Topic.COMPARISON: "#3b8bd4",
    Topic.FAIRNESS: "#e8890c",
    Topic.BOARD: "#8a949c",
    Topic.QUALITY: "#7d74dd",
    Topic.CAVEAT: "#c2ac22",
    Topic.CALM: "#21a884",
}
