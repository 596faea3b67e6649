import asyncio
import socket

import pytest
from sqlalchemy import text

from app.base.settings import Settings
from app.storage import database
from app.storage.database import database_url
from app.storage.failures import UnusableDatabase
from app.storage.migrate import in_one_transaction
from tests.support.postgres import find_programs, make_certificate, running_postgres
from tests.support.waiting import PATIENCE_SECONDS


async def ask(url, query):
    settings = Settings(database_url=url)
    return await in_one_transaction(settings, lambda link: tuple(link.execute(text(query)).one()))


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_each_spelling_of_the_scheme_leads_to_asyncpg(scheme):
    url = database_url(Settings(database_url=f"{scheme}://me:p%40ss@db.example/games"))
    assert (url.drivername, url.password) == ("postgresql+asyncpg", "p@ss")


async def test_parameters_reach_postgres(postgres_url):
    given = "application_name=school%20one&options=-c%20search_path%3Dgames%20-c%20work_mem%3D7MB"
    given += "&connect_timeout=0&channel_binding=prefer&gssencmode=disable&client_encoding=UTF8"
    given += "&target_session_attrs=read-write&dbname=postgres&fallback_application_name=other"
    shown = [
        f"current_setting('{name}')" for name in ("application_name", "search_path", "work_mem")
    ]
    found = await ask(f"{postgres_url}?{given}", f"SELECT {', '.join(shown)}, current_database()")
    assert found == ("school one", "games", "7MB", "postgres")


async def test_connect_timeout_replaces_our_own(monkeypatch):
    monkeypatch.setattr(database, "TIMEOUT_SECONDS", 3600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgres://me@127.0.0.1:{silent.getsockname()[1]}/games?connect_timeout=1"
        with pytest.raises(UnusableDatabase, match="TimeoutError"):
            await asyncio.wait_for(ask(url, "SELECT 1"), PATIENCE_SECONDS)


@pytest.mark.parametrize(
    "given",
    [
        "channel_binding=require",
        "gssencmode=require",
        "require_auth=hunter2",
        "hostaddr=hunter2",
        "service=hunter2",
        "keepalives_idle=30",
        "client_encoding=hunter2",
        "sslmdoe=require",
        "connect_timeout=hunter2",
        "pgbouncer=hunter2",
        "sslrootcert=/hunter2/missing.crt",
        f"sslrootcert={__file__}&sslmode=prefer",
        "sslrootcert=system&sslmode=require",
        f"sslcert={__file__}&sslrootcert=system",
    ],
    ids=lambda given: given.partition("=")[0],
)
def test_what_cannot_be_honoured_is_refused_by_name_and_not_quoted(given):
    with pytest.raises(UnusableDatabase, match=f"DATABASE_URL: .*{given.partition('=')[0]}") as bad:
        database_url(Settings(database_url=f"postgres://me:hunter2@db.example/games?{given}"))
    assert "hunter2" not in str(bad.value)


@pytest.mark.usefixtures("postgres")
async def test_a_root_certificate_is_checked(tmp_path, monkeypatch):
    with running_postgres(find_programs(), tls=True) as postgres:
        by_number = await postgres.new_database()
        by_name = by_number.replace("127.0.0.1", "localhost")
        right, wrong = postgres.certificate, make_certificate(tmp_path / "other")

        async def is_encrypted(url):
            return await ask(url, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")

        for url in (
            f"{by_name}?sslmode=verify-full&sslrootcert={right}",
            f"{by_number}?sslmode=verify-ca&sslrootcert={right}",
            f"{by_number}?sslmode=require",
        ):
            assert await is_encrypted(url) == (True,)
        for url in (
            f"{by_number}?sslmode=verify-full&sslrootcert={right}",
            f"{by_name}?sslmode=require&sslrootcert={wrong}",
            f"{by_name}?sslrootcert={wrong}",
            f"{by_name}?sslrootcert=system",
        ):
            with pytest.raises(UnusableDatabase, match="CERTIFICATE_VERIFY_FAILED"):
                await is_encrypted(url)
        monkeypatch.setenv("SSL_CERT_FILE", str(right))
        assert await is_encrypted(f"{by_name}?sslmode=verify-full&sslrootcert=system") == (True,)
