"""What this process counts, for Prometheus. No label holds a name, a code or an address."""

import asyncio
from importlib.metadata import version

from prometheus_client import CollectorRegistry, Counter, Histogram, Info, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)
Info("tenfold", "The release", registry=REGISTRY).info({"version": version("tenfold")})

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
LAG_PROBE_SECONDS = 0.25

WRITES = Counter(
    "tenfold_writes",
    "Writes: `stored`, `overtaken` by another node or a resend, `unavailable` or `outcome_unknown`",
    ["outcome"],
    registry=REGISTRY,
)
COMMIT_SECONDS = Histogram(
    "tenfold_commit_seconds", "Time to store one batch", buckets=_SECONDS, registry=REGISTRY
)
REFUSALS = Counter("tenfold_refusals", "Errors sent to clients", ["code"], registry=REGISTRY)
SLOW_READERS = Counter(
    "tenfold_slow_readers", "Sockets dropped for falling behind", registry=REGISTRY
)
BOT_ANSWERS = Counter(
    "tenfold_bot_answers", "Moves and hints that the bot pool worked out", registry=REGISTRY
)
BOT_FALLBACKS = Counter(
    "tenfold_bot_fallbacks",
    "Moves and hints that `steady` gave because the bots' pool was `busy`, `slow` or `broken`",
    ["reason"],
    registry=REGISTRY,
)
NOTICES = Counter(
    "tenfold_push_notices",
    "Tries at a push notice: `sent`, `stale` by then, `deferred` to a later try, `refused` by the"
    " service, or `gone` with its subscription",
    ["service", "outcome"],
    registry=REGISTRY,
)
LAG_SECONDS = Histogram(
    "tenfold_lag_seconds",
    "How late timers run, which rises when the node is short of CPU",
    buckets=_SECONDS,
    registry=REGISTRY,
)


async def keep_measuring_lag() -> None:
    loop = asyncio.get_running_loop()
    while True:
        due = loop.time() + LAG_PROBE_SECONDS
        await asyncio.sleep(LAG_PROBE_SECONDS)
        LAG_SECONDS.observe(max(0, loop.time() - due))
