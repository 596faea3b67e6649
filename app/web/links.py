"""Links and QR codes for other devices."""

import segno
from fastapi import Response

from app.base.addresses import is_local
from app.web.schemas import SecretLink
from app.web.visitor import Visitor

# No real one is longer, and a QR code holds only so much.
LONGEST_HOST = 260


def site_link(visitor: Visitor) -> str:
    """As the visitor reached us, unless by `localhost`, which would lead others nowhere."""
    context, url = visitor.context, visitor.connection.url
    origin = f"{url.scheme}://{url.netloc[:LONGEST_HOST]}"
    if context.lan_origin and is_local(url.hostname or ""):
        origin = context.lan_origin
    return context.settings.public_url or origin


def invitation(visitor: Visitor, path: str, code: str, card: str | None = None) -> str:
    """The link to a page that has a code in its path."""
    return f"{site_link(visitor)}{path}?invite={visitor.context.invite(code, card)}"


def secret_link(visitor: Visitor, path: str, code: str, name: str, secret: str) -> SecretLink:
    page = invitation(visitor, path, code, card=secret if name == "card" else None)
    return with_secret(page, name, secret)


def with_secret(page: str, name: str, secret: str) -> SecretLink:
    # In the fragment, which browsers send to no server and no proxy logs.
    link = f"{page}#{name}={secret}"
    qr = segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True)
    return {"secret": secret, "link": link, "qr": qr}


def qr_response(link: str) -> Response:
    svg = segno.make(link, micro=False).svg_inline(light="#fff", omitsize=True)
    svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return Response(svg, media_type="image/svg+xml")
