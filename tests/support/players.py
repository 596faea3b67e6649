"""A device with a player's key, which knows only the wire contract."""

from tests.support.clients import Client, Refused


class Keyed:
    def __init__(self, site, token):
        self.site, self.token = site, token

    @classmethod
    async def new(cls, site, *clients, shared=False):
        """A new key, which holds those clients' seats."""
        device = cls(site, (await site.post(f"/players?shared={shared}"))["token"])
        for client in clients:
            await device.add(client)
        return device

    def at(self, site):
        return Keyed(site, self.token)

    async def request(self, method, path="", **body):
        response = await self.site.http.request(
            method,
            f"/api/v1/players/me{path}",
            headers={"Authorization": f"Bearer {self.token}"},
            json=body or None,
        )
        if not response.is_success:
            raise Refused(response)
        return response.json() if response.content else None

    async def get(self, path=""):
        return await self.request("GET", path)

    async def add(self, client):
        return await self.request("POST", "/seats", code=client.code, token=client.token)

    async def games(self, query=""):
        return await self.get(f"/games{query}")

    async def codes(self, query=""):
        return [game["code"] for game in await self.games(query)]

    async def open(self, code):
        """A client for its place in that room."""
        token = (await self.request("POST", f"/games/{code}/tokens"))["token"]
        return Client(self.site, {"code": code, "token": token, "member": None, "seat": None})

    async def link(self, spare=False):
        return (await self.request("POST", "/links", spare=spare))["secret"]

    async def another(self, secret=None, **how):
        """A further device, by a new link or by that one."""
        made = await self.site.post("/players/devices", secret=secret or await self.link(), **how)
        return Keyed(self.site, made["token"])

    async def sign_out(self, other):
        await self.request("DELETE", f"/devices/{(await other.get())['devices'][0]['id']}")

    async def friends(self):
        """Their ids, by name."""
        return {each["name"]: each["id"] for each in await self.get("/friends")}

    async def invite(self, name, code):
        await self.request(
            "POST", f"/friends/{(await self.friends())[name]}/invitations", code=code
        )


async def keyed_table(site, people=2, **how):
    """The clients of a started game, and a key for each."""
    clients = await site.table(people, **how)
    return clients, [await Keyed.new(site, each) for each in clients]
