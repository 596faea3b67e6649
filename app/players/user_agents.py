"""A coarse label for a device, by which its owner can tell it from their others."""

# In order, since most browsers also name those that they are built on.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "AppleWebKit": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def label(user_agent: str) -> dict[str, str | None]:
    """Only our own words are stored, and nothing of the header."""

    def first(names: dict[str, str]) -> str | None:
        return next((name for mark, name in names.items() if mark in user_agent), None)

    return {"browser": first(_BROWSERS), "system": first(_SYSTEMS)}
