"""`/metrics`, for Prometheus. Each node answers for itself."""

from collections.abc import Iterator

from fastapi import APIRouter, Depends, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from app.admin.dependencies import NodeDep, require_scraper
from app.base import metrics
from app.cluster.node import Node

router = APIRouter(include_in_schema=False)


class _Gauges(Collector):
    def __init__(self, node: Node) -> None:
        self._node = node

    def collect(self) -> Iterator[GaugeMetricFamily]:
        heartbeat, listener = self._node.heartbeat, self._node.listener
        own = heartbeat.own_info()
        yield GaugeMetricFamily("tenfold_rooms", "Rooms in memory", own["rooms"])
        yield GaugeMetricFamily("tenfold_classes", "Classes in memory", own["classes"])
        yield GaugeMetricFamily("tenfold_connections", "Sockets and polls", own["connections"])
        yield GaugeMetricFamily("tenfold_nodes", "Nodes alive", 1 + len(heartbeat.others))
        if listener:
            yield GaugeMetricFamily("tenfold_listening", "1 if LISTEN works", listener.listening)


@router.get("/metrics", dependencies=[Depends(require_scraper)])
async def get_metrics(node: NodeDep) -> Response:
    body = generate_latest(metrics.REGISTRY) + generate_latest(_Gauges(node))
    return Response(body, media_type=CONTENT_TYPE_PLAIN_0_0_4)
