"""Renders the Jinja templates."""

from importlib.metadata import version
from typing import Any

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.responses import HTMLResponse

from app.base.paths import TEMPLATES
from app.i18n.catalogue import DEFAULT_LANGUAGE
from app.web.assets import OLD_BROWSER_SCRIPT
from app.web.visitor import Visitor

VERSION = version("tenfold")

_environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.policies["json.dumps_function"] = lambda value, **_: orjson.dumps(value).decode()


def render(visitor: Visitor, name: str, status: int = 200, **values: Any) -> HTMLResponse:
    """Pages of prose are in a folder for each language; the others take words from `t`."""
    context, catalogue = visitor.context, visitor.catalogue

    def asset(file: str) -> str:
        return f"{context.settings.base_path}/static/{file}"

    names = [f"{catalogue.language}/{name}", f"{DEFAULT_LANGUAGE}/{name}", name]
    page = _environment.select_template(names).render(
        base=context.settings.base_path,
        bundles=context.assets.bundles,
        logo=context.assets.logo,
        head_start=context.assets.head_start,
        old_browser_script=OLD_BROWSER_SCRIPT,
        oldest_browsers=context.assets.oldest_browsers,
        template=name,
        text_font=context.assets.text_font,
        asset=asset,
        picture=lambda name: asset(context.assets.pictures[name]),
        catalogue=catalogue,
        t=catalogue.say,
        version=VERSION,
        **values,
    )
    return HTMLResponse(page, status)
