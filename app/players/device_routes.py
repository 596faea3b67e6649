"""The routes of a key's devices and links."""

from fastapi import Response

from app.base import limits
from app.base.errors import Refusal
from app.players import cookie, devices, games, links, merging
from app.players.dependencies import DeviceDep, PlayersDep
from app.players.devices import NoKey
from app.players.schemas import (
    DeviceChange,
    LinkPreview,
    LinkSecret,
    Me,
    NewDevice,
    NewKey,
    NewLink,
    PlayerToken,
    RememberedKey,
)
from app.web.links import site_link, with_secret
from app.web.routing import api_router
from app.web.schemas import SecretLink
from app.web.visitor import VisitorDep

router = api_router("/players")


@router.get("/me")
async def get_my_devices(players: PlayersDep, device: DeviceDep) -> Me:
    """Your devices, and whether you have a spare link."""
    return await devices.describe(players, device)


@router.post("/me/devices/this")
async def mark_device_shared(
    visitor: VisitorDep,
    players: PlayersDep,
    device: DeviceDep,
    response: Response,
    wanted: DeviceChange,
) -> Me:
    """Say whether other people use this device."""
    device = await devices.mark_shared(players, device, wanted.shared)
    cookie.keep(visitor, response, device.token, wanted.shared)
    return await devices.describe(players, device)


@router.delete("/me/devices/{device_id}", status_code=204)
async def sign_device_out(
    visitor: VisitorDep, players: PlayersDep, device: DeviceDep, response: Response, device_id: str
) -> None:
    """Sign out a device, or `this` one. Its seats' tokens, links and connections end with it."""
    own = device_id in ("this", device.id)
    known = (await devices.describe(players, device))["devices"]
    if not own and all(each["id"] != device_id for each in known):
        raise Refusal("unknown_device")
    await devices.sign_out(players, device.player_id, [device.id if own else device_id], not own)
    if own:
        cookie.clear(visitor, response, device.token)


@router.post("/me/key", status_code=201)
async def replace_player_key(
    visitor: VisitorDep, players: PlayersDep, response: Response, wanted: NewKey
) -> PlayerToken:
    """End every link, every other device and all the seats' tokens, and get a new token."""
    token = devices.next_token(visitor.token, wanted.key)
    if old := await devices.find(players, visitor.token):
        visitor.spend(limits.LINKS, old.player_id)
        await devices.replace_key(players, old, token)
    if not (device := await devices.find(players, token)):
        raise NoKey
    cookie.keep(visitor, response, token, shared=device.ends_at is not None)
    return {"token": token}


@router.post("/me/links", status_code=201)
async def make_device_link(
    visitor: VisitorDep, players: PlayersDep, device: DeviceDep, wanted: NewLink
) -> SecretLink:
    """A link that puts all your games on another device. It works once, unless it is a `spare`."""
    visitor.spend(limits.LINKS, device.player_id)
    secret = await links.make(players, device, wanted.spare)
    return with_secret(f"{site_link(visitor)}/", "player", secret)


@router.delete("/me/links", status_code=204)
async def withdraw_device_links(players: PlayersDep, device: DeviceDep) -> None:
    """Stop all your links, the spare one too. The devices that came by them stay."""
    await links.withdraw(players, device.player_id)


@router.post("/link-preview")
async def preview_device_link(
    visitor: VisitorDep, players: PlayersDep, given: LinkSecret
) -> LinkPreview:
    """Whose games a link opens. It does not use the link up, and a token is optional."""
    link, device = (
        await links.find(players, given.secret),
        await devices.find(players, visitor.token),
    )
    yours = device is not None and device.player_id == link.player_id
    if link.is_used and not yours:
        raise links.DeadLink
    visitor.spend(limits.PLAYER_REQUESTS, link.hash)
    held = await games.held_games(players, link.player_id, limits.FINISHED_GAMES_LISTED)
    name = await games.latest_name(players, held)
    return {"name": name, "games": len(held), "spare": link.expires_at is None, "yours": yours}


@router.post("/devices", status_code=201)
async def add_device(
    visitor: VisitorDep, players: PlayersDep, response: Response, wanted: NewDevice
) -> PlayerToken:
    """Trade the secret of a link for a new device's token."""
    with visitor.making_member():
        token = await links.redeem(players, wanted, visitor.user_agent)
    cookie.keep(visitor, response, token, wanted.shared)
    return {"token": token}


@router.post("/me/merge", status_code=204)
async def merge_player_keys(players: PlayersDep, device: DeviceDep, given: LinkSecret) -> None:
    """Make one key of yours and that of a link. Every device of either then has all the games."""
    await merging.merge(players, device, given.secret)


@router.post("/remembered")
async def get_remembered_token(visitor: VisitorDep, players: PlayersDep) -> RememberedKey:
    """Over HTTPS, this device's token from its cookie. It is empty if there is none that works."""
    device = await devices.find(players, cookie.read(visitor))
    if not device or device.ends_at is not None:
        return {"token": "", "name": None}
    held = await games.held_games(players, device.player_id, limits.FINISHED_GAMES_LISTED)
    return {"token": device.token, "name": await games.latest_name(players, held)}
