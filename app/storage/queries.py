"""The frequent reads, built once: making a statement costs more than running it."""

from functools import cache
from typing import Any

from sqlalchemy import (
    ARRAY,
    BigInteger,
    Column,
    ColumnElement,
    Executable,
    Select,
    Table,
    Text,
    any_,
    bindparam,
    exists,
    func,
    select,
)

from app.storage.tables import (
    class_members,
    class_rooms,
    classes,
    codes,
    memberships,
    secrets,
    texts,
)

ALIAS = (
    select(codes, class_rooms.c.class_id)
    .outerjoin(class_rooms, class_rooms.c.room_id == codes.c.target)
    .where(codes.c.code == bindparam("code"))
)
_member = bindparam("member", type_=Text)
_class = func.coalesce(class_rooms.c.class_id, codes.c.target)
BELONGS = ALIAS.where(
    exists().where(memberships.c.room_id == codes.c.target, memberships.c.member_id == _member)
    | exists().where(class_members.c.class_id == _class, class_members.c.member_id == _member)
    | exists().where(classes.c.id == _class, classes.c.teacher_id == _member)
)
SECRET = select(secrets.c.member_id, secrets.c.room_id).filter_by(hash=bindparam("hash"))
TEXTS = select(texts.c.id, texts.c.text).where(texts.c.id.in_(bindparam("ids", expanding=True)))


@cache
def last_version(owners: Table, key: Column[Any]) -> Executable:
    return _kept(owners, _last(owners, key)).where(owners.c.id == bindparam("id"))


@cache
def last_versions(owners: Table, key: Column[Any], dialect: str) -> Executable:
    query = _kept(owners, owners.c.id, _last(owners, key))
    if dialect == "postgresql":
        # A list would make a new statement for each number of rooms, at every heartbeat.
        return query.where(owners.c.id == any_(bindparam("ids", type_=ARRAY(BigInteger))))
    return query.where(owners.c.id.in_(bindparam("ids", expanding=True)))


@cache
def version_of_command(key: Column[Any]) -> Executable:
    return (
        select(key.table.c.version)
        .where(key == bindparam("id"))
        .filter_by(actor=bindparam("actor"), command_id=bindparam("command_id"))
    )


def _kept(owners: Table, *columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    return select(*columns).select_from(owners).where(owners.c.deleted_at.is_(None))


def _last(owners: Table, key: Column[Any]) -> ColumnElement[Any]:
    # A subquery for each, which reads one index entry, where GROUP BY would read them all.
    return select(func.max(key.table.c.version)).where(key == owners.c.id).scalar_subquery()
