"""Lets the site live under a sub-path, whether or not the proxy in front strips it."""

from starlette.types import ASGIApp, Receive, Scope, Send


class SubPath:
    def __init__(self, app: ASGIApp, base_path: str) -> None:
        self._app, self._base_path = app, base_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            path: str = scope["path"]
            if not f"{path}/".startswith(f"{self._base_path}/"):
                path = self._base_path + path
            scope = {**scope, "path": path, "root_path": self._base_path}
        await self._app(scope, receive, send)
