"""Whether other devices can follow a join link."""

import os
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from app.base.addresses import is_local, lan_addresses
from app.base.settings import Settings

LinkProblem = Literal["local_public_url", "local_links", "container_links"]


def link_problem(link: str, settings: Settings) -> LinkProblem | None:
    try:
        host = urlsplit(link).hostname or ""
    except ValueError:
        return None
    if is_local(host):
        return "local_public_url" if settings.public_url else "local_links"
    # A container may share its host's network, and setting the address is how to say so.
    if not settings.public_url and host in container_addresses():
        return "container_links"
    return None


@cache
def container_addresses() -> list[str]:
    """Empty outside a container."""
    marked = any(Path(mark).exists() for mark in ("/.dockerenv", "/run/.containerenv"))
    return lan_addresses() if marked or "KUBERNETES_SERVICE_HOST" in os.environ else []
