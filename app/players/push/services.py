"""The browsers' push services, which are the only hosts that the server posts to."""

import re

import httpx

_LABELS = r"([a-z0-9]+(-+[a-z0-9]+)*\.)+"
_HOSTS = {
    "google": r"fcm\.googleapis\.com",
    "mozilla": r"updates\.push\.services\.mozilla\.com",
    "apple": rf"{_LABELS}push\.apple\.com",
    "microsoft": rf"{_LABELS}notify\.windows\.com",
}
# Nothing that two parsers could read differently: no user, escape, backslash or other alphabet.
_PLAIN = re.compile(
    r"https://(?P<host>[a-z0-9.-]{1,253})(:443)?/[\w.~%!$&'()*+,;=:@/?-]*", re.ASCII
)


def service_of(endpoint: str) -> str | None:
    """None unless the server may post there."""
    if not (plain := _PLAIN.fullmatch(endpoint)):
        return None
    try:
        url = httpx.URL(endpoint)
        as_sent = url.scheme, url.host, url.port
    except (httpx.InvalidURL, UnicodeError):
        return None
    if as_sent != ("https", plain["host"], None):
        return None
    return next((name for name, host in _HOSTS.items() if re.fullmatch(host, url.host)), None)
