"""Renders the Jinja templates."""

from importlib.metadata import version
from typing import Any

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from app.catalogue import DEFAULT_LANGUAGE
from app.paths import TEMPLATES
from app.web.assets import OLD_BROWSER_SCRIPT
from app.web.service import catalogue_of, service_of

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


def render(request: Request, name: str, status: int = 200, **values: Any) -> HTMLResponse:
    """Pages of prose are in a folder for each language; the others take words from `t`."""
    service, catalogue = service_of(request), catalogue_of(request)

    def asset(file: str) -> str:
        return f"{service.settings.base_path}/static/{file}"

    names = [f"{catalogue.language}/{name}", f"{DEFAULT_LANGUAGE}/{name}", name]
    page = _environment.select_template(names).render(
        base=service.settings.base_path,
        bundles=service.assets.bundles,
        logo=service.assets.logo,
        head_start=service.assets.head_start,
        old_browser_script=OLD_BROWSER_SCRIPT,
        oldest_browsers=service.assets.oldest_browsers,
        template=name,
        text_font=service.assets.text_font,
        asset=asset,
        picture=lambda name: asset(service.assets.pictures[name]),
        catalogue=catalogue,
        t=catalogue.say,
        version=VERSION,
        **values,
    )
    return HTMLResponse(page, status)
