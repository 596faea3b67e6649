import json
import re
import shutil
from importlib.resources import files
from pathlib import Path

from app.base.errors import STATUS_OF
from app.i18n import catalogue
from app.i18n.catalogue import ENGLISH

ROOT = Path(__file__).parents[2]


def test_every_error_code_has_a_message():
    assert [code for code in STATUS_OF if f"error.{code}" not in ENGLISH] == []


def test_every_code_that_the_service_raises_has_a_status():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "app").rglob("*.py"))
    raised = set(re.findall(r'Refusal\(\s*"(\w+)"', source))
    assert len(raised) > 20
    assert raised <= STATUS_OF.keys()


async def test_a_language_is_added_by_adding_a_file(server, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "app" / "i18n" / "messages", tmp_path / "messages")
    french = {"home.title": "Prenez place", "error.unknown_room": "Salle inconnue."}
    (tmp_path / "messages" / "fr.json").write_text(json.dumps(french), "utf-8-sig")
    monkeypatch.setattr(
        catalogue, "files", lambda name: tmp_path if name == "app.i18n" else files(name)
    )
    monkeypatch.setattr(catalogue, "_catalogues", catalogue._catalogues.__wrapped__)

    headers = {"Accept-Language": "de-AT, fr-CA;q=0.8, en;q=0.5"}
    home = (await server.http.get("/", headers=headers)).text
    assert all(words in home for words in ('lang="fr"', "Prenez place", "Pick a game"))
    assert (await server.http.get("/rules/exodus", headers=headers)).is_success
    error = await server.http.get("/api/v1/rooms/BBBBBB", headers=headers)
    assert error.json()["error"]["message"] == "Salle inconnue."
