"""The routes by which a device asks for notices."""

from app.players.dependencies import DeviceDep, PlayersDep
from app.players.push import subscriptions
from app.players.push.schemas import NewSubscription, ServerKey, Subscribed
from app.players.push.vapid import Signer, contact_for
from app.web.links import site_link
from app.web.routing import api_router
from app.web.visitor import VisitorDep

router = api_router("/players/me/push")


@router.get("")
async def get_push_key(visitor: VisitorDep, _: DeviceDep) -> ServerKey:
    """The server's public key, which a browser needs in order to subscribe."""
    signer: Signer = visitor.connection.app.state.push_signer
    return {"key": await signer.public_key()}


@router.post("", status_code=201)
async def subscribe_to_push(
    visitor: VisitorDep, players: PlayersDep, device: DeviceDep, given: NewSubscription
) -> Subscribed:
    """Have this device told of your turns, in the language of this request."""
    language, contact = visitor.catalogue.language, contact_for(site_link(visitor))
    return {"service": await subscriptions.add(players, device, given, language, contact)}


@router.delete("", status_code=204)
async def unsubscribe_from_push(players: PlayersDep, device: DeviceDep) -> None:
    """Send this device no more notices."""
    await subscriptions.remove(players, device)
