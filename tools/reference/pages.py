"""Every page of the reference."""

from tools.reference import api, engines, server
from tools.reference.source import ROOT

FOLDER = ROOT / "docs" / "reference"


def pages() -> dict[str, str]:
    """Each file's text. A page links to the hand-written one that explains its subject."""
    document = api.openapi()
    contents = {
        "settings": ("Settings", "host/deploying.md#changing-a-setting", server.settings()),
        "command-line": ("The command line", "host/deploying.md", server.command_line()),
        "monitoring": ("Metrics and warnings", "host/admin.md", server.monitoring()),
        "limits": ("Limits", "build/api.md#limits", server.limits()),
        "routes": ("Routes", "build/api.md", api.routes(document)),
        "commands": ("Commands", "build/api.md#commands", api.commands(document)),
        "shapes": ("Requests and answers", "build/api.md", api.shapes(document)),
        "errors": ("Errors", "build/api.md#errors", api.errors()),
        "games": ("Games", "teach/lesson-lengths.md", engines.games()),
        "engine": ("The engine contract", "build/engines.md", engines.contract()),
    }
    pages = {}
    for name, (title, guide, blocks) in contents.items():
        note = f"`make reference` writes this page from the code. See also [the guide](../{guide})."
        pages[f"{name}.md"] = "\n\n".join([f"# {title}", note, *blocks]) + "\n"
    return pages
