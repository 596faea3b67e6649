"""The `TENFOLD_*` environment variables."""

import os
from ipaddress import ip_network
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

SHORTEST_TOKEN = 20
MAKE_A_TOKEN = 'python3 -c "import secrets; print(secrets.token_urlsafe())"'


def _spare_cores() -> int:
    """One is the server's own, and each worker takes memory."""
    return max(1, min(4, (os.cpu_count() or 1) - 1))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TENFOLD_", env_ignore_empty=True)

    database_url: str | None = None
    listen_url: str | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("tenfold", appauthor=False))
    packs_dir: Path | None = None
    public_url: str | None = None
    lan_links: bool = True
    rate_limits: bool = True
    keep_days: float | None = Field(default=None, gt=0, le=36_500)
    away_seconds: float = Field(default=20, gt=0, le=3600)
    bot_workers: int = Field(default_factory=_spare_cores, ge=0, le=64)
    admin_token: SecretStr | None = None
    metrics_token: SecretStr | None = None
    passphrase: SecretStr | None = None
    trusted_proxies: str | None = None
    log_format: Literal["json", "text"] | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("public_url")
    @classmethod
    def _is_a_web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query:
            raise ValueError("must look like https://games.example.org or https://example.org/play")
        return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"

    @field_validator("admin_token", "metrics_token")
    @classmethod
    def _can_guard_the_server(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is None:
            return None
        token = secret.get_secret_value().strip()
        if len(token) < SHORTEST_TOKEN:
            raise ValueError(
                f"is short enough to guess, and needs at least {SHORTEST_TOKEN} characters."
                f" Make one with:\n{MAKE_A_TOKEN}"
            )
        if not (token.isascii() and token.isprintable()):
            raise ValueError("must be ASCII letters, digits and punctuation, to fit in a header")
        return SecretStr(token)

    @field_validator("passphrase")
    @classmethod
    def _can_be_typed(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is not None and not secret.get_secret_value().strip():
            raise ValueError("must not be only spaces")
        return secret

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, listed: str | None) -> str | None:
        if listed is None or listed == "*":
            return listed
        try:
            entries = listed.replace(",", " ").split()
            return ",".join(str(ip_network(entry, strict=False)) for entry in entries)
        except ValueError:
            raise ValueError("must be addresses or networks, like 10.0.0.5,172.16.0.0/12") from None

    @field_validator("log_format", "log_level", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.strip().lower() if isinstance(word, str) else word

    @property
    def base_path(self) -> str:
        return urlsplit(self.public_url or "").path
