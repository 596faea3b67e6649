"""The admin's page and routes. A server without an admin token has none of them."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from app.admin import actions, directory, pupils, teachers
from app.admin.access import node_of, require_admin
from app.admin.export import export_pupil
from app.admin.overview import overview
from app.admin.schemas import PUPIL_SEARCH
from app.web.context import catalogue_of, context_of
from app.web.exchange import body_of, json_response
from app.web.openapi import documented
from app.web.templates import render

Offset = Annotated[int, Query(ge=0)]
Limit = Annotated[int, Query(ge=1, le=100)]


page = APIRouter(include_in_schema=False)
router = APIRouter(prefix="/api/v1/admin", dependencies=[Depends(require_admin)])


@page.get("/admin")
async def admin_page(request: Request) -> Response:
    """Only a shell: it asks for the token, and fetches all that it shows."""
    return render(request, "admin.html")


@router.get("/overview", **documented("Overview"))
async def get_overview(request: Request) -> Response:
    """Admin: the version, the nodes, and what should be put right."""
    context = context_of(request)
    link = context.link("/", request)
    return json_response(overview(node_of(request), context.settings, link, catalogue_of(request)))


@router.get("/rooms", **documented("LiveRooms"))
async def list_live_rooms(request: Request, offset: Offset = 0, limit: Limit = 50) -> Response:
    """Admin: the rooms that are live on any node, the newest first."""
    return json_response(await directory.live_rooms(node_of(request), offset, limit))


@router.get("/classes", **documented("LiveClasses"))
async def list_live_classes(request: Request, offset: Offset = 0, limit: Limit = 50) -> Response:
    """Admin: the classes that are live on any node, the newest first."""
    return json_response(await directory.live_classes(node_of(request), offset, limit))


@router.get("/codes/{code}", **documented("AnyEntry"))
async def look_up_code(request: Request, code: str) -> Response:
    """Admin: any room or class, live or not, by its code or its id in the log."""
    return json_response(await directory.look_up(node_of(request), code))


@router.post("/rooms/{code}/end", **documented("AnyEntry"))
async def end_room(request: Request, code: str) -> Response:
    """Admin: end the game, and score it as it stands."""
    await actions.end_room(node_of(request), code)
    return await look_up_code(request, code)


@router.delete("/rooms/{code}", **documented(None, 204))
async def delete_room(request: Request, code: str) -> Response:
    """Admin: delete a room that belongs to no class."""
    await actions.delete_room(node_of(request), code)
    return Response(status_code=204)


@router.post("/classes/{code}/end", **documented("AnyEntry"))
async def end_class(request: Request, code: str) -> Response:
    """Admin: end the round, and score every game as it stands."""
    await actions.end_class(node_of(request), code)
    return await look_up_code(request, code)


@router.delete("/classes/{code}", **documented(None, 204))
async def delete_class(request: Request, code: str) -> Response:
    """Admin: delete a class, with its pupils, names, games and results."""
    await actions.delete_class(node_of(request), code)
    return Response(status_code=204)


@router.post("/classes/{code}/teacher-key", **documented("NewTeacherKey", 201))
async def reissue_teacher_key(request: Request, code: str) -> Response:
    """Admin: a new key for all of this teacher's classes. The old one stops working."""
    return json_response(await teachers.reissue_key(node_of(request), code), 201)


@router.post("/pupils/search", **documented("FoundPupils", body="PupilSearch"))
async def find_pupils(request: Request) -> Response:
    """Admin: pupils of any class, by real name or nickname."""
    wanted = await body_of(request, PUPIL_SEARCH)
    return json_response(await pupils.search(context_of(request).store, wanted))


@router.get("/pupils/{pupil}", **documented("PupilExport"))
async def get_pupil(request: Request, pupil: str) -> Response:
    """Admin: all that is held on a pupil."""
    return json_response(await export_pupil(context_of(request).store, pupil))


@router.delete("/pupils/{pupil}", **documented(None, 204))
async def erase_pupil(request: Request, pupil: str) -> Response:
    """Admin: delete a pupil's names and results for good."""
    await actions.erase_pupil(node_of(request), pupil)
    return Response(status_code=204)
