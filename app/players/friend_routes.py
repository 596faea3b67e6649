"""The routes of the people whom a player has played with, and of invitations."""

from app.base import limits
from app.base.codes import read_code
from app.players import friends, invitations
from app.players.dependencies import DeviceDep, PlayersDep
from app.players.schemas import Acceptance, Friend, FriendChange, Invitation, NewInvitation
from app.rooms.schemas import Membership
from app.web.routing import api_router
from app.web.visitor import VisitorDep

router = api_router("/players/me")


@router.get("/friends")
async def list_friends(players: PlayersDep, device: DeviceDep) -> list[Friend]:
    """The people with keys whom you have played with, the latest first."""
    return await friends.listed(players, device.player_id)


@router.post("/friends/{friend}", status_code=204)
async def block_friend(
    players: PlayersDep, device: DeviceDep, friend: str, wanted: FriendChange
) -> None:
    """Stop or allow someone's invitations. They are not told."""
    friend_id = await friends.find(players, device.player_id, friend)
    await friends.block(players, device.player_id, friend_id, wanted.blocked)


@router.delete("/friends/{friend}", status_code=204)
async def forget_friend(players: PlayersDep, device: DeviceDep, friend: str) -> None:
    """Take someone off your list until you play together again. A block stays."""
    friend_id = await friends.find(players, device.player_id, friend)
    await friends.forget(players, device.player_id, friend_id)


@router.post("/friends/{friend}/invitations", status_code=204)
async def invite_friend(
    visitor: VisitorDep, players: PlayersDep, device: DeviceDep, friend: str, wanted: NewInvitation
) -> None:
    """Invite someone into a lobby that is among your games."""
    visitor.spend(limits.INVITATIONS, device.player_id)
    friend_id = await friends.find(players, device.player_id, friend)
    await invitations.send(players, device.player_id, friend_id, read_code(wanted.code) or "")


@router.get("/invitations")
async def list_invitations(players: PlayersDep, device: DeviceDep) -> list[Invitation]:
    """The lobbies that you have been invited into, and that still have a free seat."""
    return await invitations.waiting_for(players, device.player_id)


@router.post("/invitations/{code}", status_code=201)
async def accept_invitation(
    visitor: VisitorDep, players: PlayersDep, device: DeviceDep, code: str, wanted: Acceptance
) -> Membership:
    """Take a seat, which joins your games."""
    with visitor.making_member():
        return await invitations.accept(players, device, read_code(code) or "", wanted.name)


@router.delete("/invitations/{code}", status_code=204)
async def decline_invitation(players: PlayersDep, device: DeviceDep, code: str) -> None:
    """Decline. Whoever invited you is not told."""
    await invitations.answer(players, device.player_id, read_code(code) or "")
