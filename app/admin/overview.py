"""The server at a glance, and what the admin should put right."""

from collections.abc import Iterator

from app.admin.wire import Overview
from app.catalogue import Catalogue
from app.cluster.node import Node
from app.reach import link_problem
from app.settings import Settings
from app.storage.database import sqlite_file
from app.storage.migrate import copy_before_upgrade


def overview(node: Node, settings: Settings, link: str, words: Catalogue) -> Overview:
    """`link` is one that a browser in the admin's place would be given to pass on."""
    own, others = node.heartbeat.own_info(), node.heartbeat.others
    return {
        "version": own["version"],
        "database": node.store.engine.dialect.name,
        "nodes": [own, *sorted(others, key=lambda other: other["started_at"])],
        "warnings": [
            {"code": code, "message": words.say(f"admin.warning.{code}")}
            for code in _warnings(node, settings, link)
        ],
    }


def _warnings(node: Node, settings: Settings, link: str) -> Iterator[str]:
    if problem := link_problem(link, settings):
        yield problem
    if node.listener and not node.listener.listening:
        yield "not_listening"
    version = node.heartbeat.own_info()["version"]
    if any(other["version"] != version for other in node.heartbeat.others):
        yield "mixed_versions"
    if not settings.rate_limits:
        yield "no_rate_limits"
    if (file := sqlite_file(settings)) and copy_before_upgrade(file).exists():
        yield "upgrade_copy"
