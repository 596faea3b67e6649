"""Turns the libpq parameters of a Postgres address into asyncpg's arguments, or refuses them."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL

_FILES = ("sslrootcert", "sslcrl", "sslcert", "sslkey", "passfile")
# asyncpg takes these only in an address. The last two it passes on to Postgres.
_HANDED_ON = (
    *_FILES,
    *("sslmode", "sslpassword", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("target_session_attrs", "krbsrvname", "gsslib", "options", "application_name"),
)
# The values that allow what asyncpg does anyway.
_ONLY = {
    "channel_binding": ("disable", "prefer"),
    "client_encoding": ("utf8", "utf-8", "auto"),
    "gssdelegation": ("0",),
    "gssencmode": ("disable", "prefer"),
    "keepalives": ("0",),
    "load_balance_hosts": ("disable",),
    "sslcertmode": ("allow",),
    "sslcompression": ("0",),
    "sslsni": ("1",),
}
_KEYWORDS = {"user": "user", "password": "password", "dbname": "database"}
_OTHERS = ("connect_timeout", "pgbouncer", "fallback_application_name", "ssl")


class BadParameter(Exception):
    """The message names the parameter, and never quotes its value."""


def asyncpg_arguments(url: URL) -> dict[str, Any]:
    """For all but `host` and `port`, which SQLAlchemy reads."""
    given = {name: values[-1] for name, values in url.normalized_query.items()}
    for name, value in given.items():
        _check(name, value)
    if "ssl" in given:
        given.setdefault("sslmode", "require" if given["ssl"] == "true" else given["ssl"])
    if "fallback_application_name" in given:
        given.setdefault("application_name", given["fallback_application_name"])

    arguments: dict[str, Any] = {
        keyword: given[name] for name, keyword in _KEYWORDS.items() if name in given
    }
    if "connect_timeout" in given:
        arguments["timeout"] = int(given["connect_timeout"]) or None
    if given.get("pgbouncer") == "true":
        # A pooler gives each transaction any session, so no statement may outlast one.
        arguments |= {"statement_cache_size": 0, "prepared_statement_cache_size": 0}
    if given.get("sslrootcert") == "system":
        _check_beside_system_roots(given)
        # To asyncpg this means the system's roots, and checking the host's name.
        arguments["ssl"] = True
    elif checking := [name for name in ("sslrootcert", "sslcrl") if name in given]:
        mode = given.setdefault("sslmode", os.environ.get("PGSSLMODE") or "verify-ca")
        if mode in ("allow", "prefer"):
            raise BadParameter(
                f"{checking[0]} would not be checked under sslmode={mode}. Use sslmode=verify-full."
            )
    handed_on = {name: given[name] for name in _HANDED_ON if name in given}
    return arguments | {"dsn": f"postgresql://?{urlencode(handed_on)}"}


def _check(name: str, value: str) -> None:
    if name == "channel_binding" and value == "require":
        raise BadParameter(
            "channel_binding=require is not supported. To be as sure of the server, replace it and"
            " sslmode with sslmode=verify-full&sslrootcert=system, or name your host's root"
            " certificate file in place of system."
        )
    if name in _ONLY:
        if value.lower() not in _ONLY[name]:
            raise BadParameter(f"{name} is supported only as {' or '.join(_ONLY[name])}.")
    elif name not in (*_HANDED_ON, *_KEYWORDS, *_OTHERS, "host", "port"):
        raise BadParameter(f"the parameter {name} is not supported. Remove it.")
    elif name == "connect_timeout" and not (value.isdecimal() and len(value) < 10):
        raise BadParameter("connect_timeout must be a whole number of seconds.")
    elif name == "pgbouncer" and value not in ("true", "false"):
        raise BadParameter("pgbouncer must be true or false.")
    elif (
        name in _FILES
        and (name, value) != ("sslrootcert", "system")
        and not (os.access(value, os.R_OK) and Path(value).is_file())
    ):
        raise BadParameter(f"{name} names no file that can be read.")


def _check_beside_system_roots(given: dict[str, str]) -> None:
    if given.get("sslmode", "verify-full") != "verify-full":
        raise BadParameter("sslrootcert=system needs sslmode=verify-full.")
    for name in given:
        if name.startswith(("sslcrl", "sslkey", "ssl_m")) or name == "sslcert":
            raise BadParameter(f"{name} needs sslrootcert to name a file, and not system.")
