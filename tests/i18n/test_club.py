"""A club night's wording, which stands in for a school's."""

import re

import pytest

from app.i18n.catalogue import ENGLISH
from app.i18n.formatting import parse
from app.i18n.languages import CATALOGUES
from tests.support.classes import new_class
from tools.check_language import placeholders

SCHOOL = {
    "en": r"pupil|teacher|\bclass|lesson|homework|school",
    "es": r"estudiante|docente|\bclases?\b|lección|tarea|escuela|escolar|\baula",
    "he": r"תלמיד|\b[הלמ]{0,2}מור(ה|ים)\b|כית[הות]|שיעור|בית הספר",
}
SECTIONS = "shared", "errors", "server", "teach", "tournament", "replay", "tv", "sharing", "text"
# The beginnings of the keys that a club night has no way to show.
SCHOOL_ONLY = """
    ask. card. check. substitute. roster. desk.roster desk.merge home.teach site.tagline
    class.homework page.unknown_class pupil.homework pupil.in_class pupil.join teach.check
    teach.lesson teach.page.homework limit.slow_jobs error.bad_due_date error.no_typed_names
    error.bad_question error.bad_roster error.homework error.substitute error.too_little_play
    error.too_many_games.homework error.too_many_questions error.unknown_class
    error.unknown_homework error.unknown_room results.class_loss results.homework results.late
    results.school_id error.left.substitute error.class_only.player"""


def test_each_rewording_has_a_message_to_stand_in_for_with_the_same_placeholders():
    def names(message):
        return {part["name"] for part in placeholders(parse(message))}

    usual = {key: text for each in ENGLISH.sections.values() for key, text in each.items()}
    for key, text in ENGLISH.sections["club"].items():
        assert names(text) == names(usual[key.removeprefix("club.")]), key


@pytest.mark.parametrize("tag", SCHOOL)
def test_nothing_that_a_club_night_can_show_speaks_of_school(tag):
    sections, exempt = CATALOGUES[tag].for_club.sections, tuple(SCHOOL_ONLY.split())
    messages = {key: text for name in SECTIONS for key, text in sections[name].items()}
    found = [key for key, text in messages.items() if re.search(SCHOOL[tag], text, re.IGNORECASE)]
    assert "pupil.homework" in found
    assert [key for key in found if not key.startswith(exempt)] == [], "Reword it in club.json."


@pytest.mark.in_memory
@pytest.mark.parametrize(("club", "who"), [(True, "the organiser"), (False, "your teacher")])
async def test_every_page_of_a_club_night_is_sent_its_wording(sqlite_server, club, who):
    host = await new_class(sqlite_server, club=club)
    player = await host.pupil(**{"name": "Ann"} if club else {})
    await host.send("start")
    room = (await player.look())["room"]
    await host.send("finish")
    await host.send("project", table=1)
    pages = [f"/c/{host.code}{page}" for page in ("", "/teach", "/projector")]
    for path in *pages, f"/r/{room}", f"/r/{room}/replay", "/club" if club else "/teach":
        page = (await sqlite_server.http.get(path)).text
        assert f'"Paused by {who}."' in page, path
        assert not (club and "nickname.animal" in page), path
