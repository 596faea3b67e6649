"""Reads requests and writes answers, the same way for every route."""

from functools import partial
from typing import TypeVar

import orjson
import segno
from fastapi import Request, Response
from pydantic import TypeAdapter

from app.base import limits
from app.sync.commands import parse
from app.sync.live import AnyLive
from app.web.context import context_of, token_of
from app.web.schemas import Accepted, SecretLink

T = TypeVar("T")


def json_response(body: object, status: int = 200) -> Response:
    return Response(orjson.dumps(body), status, media_type="application/json")


async def raw_body(request: Request, most: int = limits.BODY_BYTES) -> bytes:
    """It stops reading once there is too much, which is for the caller to refuse."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            break
    return bytes(body)


async def body_of(request: Request, shape: TypeAdapter[T], most: int = limits.BODY_BYTES) -> T:
    return parse(shape, await raw_body(request, most), most)


async def member_of(request: Request) -> str:
    return await context_of(request).members.identify(token_of(request))


async def obey(request: Request, live: AnyLive) -> Response:
    member_id = await member_of(request)
    _, version = await context_of(request).obey(live, member_id, await raw_body(request))
    return json_response(Accepted(version=version))


async def poll(request: Request, live: AnyLive, after: int | None) -> Response:
    update = await live.poll(await member_of(request), after, partial(_hang_up, request))
    return Response(update, media_type="application/json")


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def secret_link(request: Request, path: str, code: str, name: str, secret: str) -> SecretLink:
    context = context_of(request)
    page = context.invited(path, code, card=secret if name == "card" else None)
    # In the fragment, which browsers send to no server and no proxy logs.
    link = context.link(f"{page}#{name}={secret}", request)
    qr = segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True)
    return {"secret": secret, "link": link, "qr": qr}


def qr_response(request: Request, path: str, code: str) -> Response:
    context = context_of(request)
    link = context.link(context.invited(path, code), request)
    svg = segno.make(link, micro=False).svg_inline(light="#fff", omitsize=True)
    svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return Response(svg, media_type="image/svg+xml")
