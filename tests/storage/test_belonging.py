import pytest

from tests.support.classes import lesson, new_class

pytestmark = [pytest.mark.in_memory, pytest.mark.both_databases]


async def test_a_member_belongs_with_the_codes_of_their_room_or_class_and_no_others(server):
    ann, other = await server.create(), await new_class(server)
    teacher, (pupil, _) = await lesson(server, 2)
    latecomer, table = await teacher.pupil(), await pupil.table()
    codes = ann.code, teacher.code, table.code, other.code, "BBBBBB"

    async def places_of(member):
        return [code for code in codes if await server.service.store.belongs(member, code)]

    assert await places_of(ann.member) == [ann.code]
    for member in pupil.member, latecomer.member, (await teacher.look())["member"]:
        assert await places_of(member) == [teacher.code, table.code]
