"""Searches in graphs that are given as pairs of nodes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components, dijkstra

from dampfross.engine.geo.globe import Floats, Ints


def components(nodes: int, links: Ints) -> Ints:
    """A label for each node, the same for all that are linked."""
    graph = csr_matrix((np.ones(len(links), bool), tuple(links.T)), (nodes, nodes))
    return np.asarray(connected_components(graph, directed=False)[1], np.int64)


class ShortestPaths(NamedTuple):
    cost: Floats
    """Of the cheapest way to each node; infinite where there is none."""
    predecessors: Ints

    def to(self, node: int) -> list[int]:
        path = [int(node)]
        while self.predecessors[path[-1]] >= 0:
            path.append(int(self.predecessors[path[-1]]))
        return path[::-1]

    def nearest(self, among: ArrayLike) -> int | None:
        """The one of these nodes that is cheapest to reach, if any can be reached."""
        nodes = np.asarray(among, np.int64)
        nodes = nodes[np.isfinite(self.cost[nodes])]
        return int(nodes[self.cost[nodes].argmin()]) if len(nodes) else None


class Graph:
    """Each step leads one way only, and none may be given twice."""

    def __init__(self, nodes: int, steps: Ints, costs: ArrayLike = 1.0) -> None:
        weights = np.broadcast_to(costs, len(steps)).astype(float)
        self._matrix = csr_matrix((weights, tuple(steps.T)), (nodes, nodes))

    def paths(self, sources: ArrayLike, limit: float = np.inf) -> ShortestPaths:
        cost, predecessors, _ = dijkstra(
            self._matrix, indices=sources, return_predecessors=True, min_only=True, limit=limit
        )
        return ShortestPaths(cost, predecessors)
