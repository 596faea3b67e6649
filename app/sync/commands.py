"""What every request and command has, and reading one."""

from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from app.base.errors import Refusal
from app.base.limits import BODY_BYTES, Rate

T = TypeVar("T")
Key = Annotated[str, Field(min_length=8, max_length=200)]
CommandId = Annotated[str, Field(pattern=r"^[ -~]{1,64}$")] | Annotated[int, Field(ge=0, lt=2**63)]
Version = Annotated[int, Field(ge=0, lt=2**63)]


class Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Hello(Request):
    """The first frame on a socket."""

    type: Literal["hello"]
    token: str
    after: Version | None = None


class BaseCommand(Request):
    id: CommandId

    limit: ClassVar[Rate | None] = None
    """What it counts towards, besides the limit on all commands."""

    @property
    def has_card(self) -> bool:
        """Whether it names a pupil by a personal code, which may be a guess."""
        return False


HELLO = TypeAdapter(Hello)


def parse(shape: TypeAdapter[T], body: bytes, most: int = BODY_BYTES) -> T:
    """Read a request's body or a socket's frame, so that both are refused in the same words."""
    if len(body) > most:
        raise Refusal("too_large", kib=most // 1024)
    try:
        return shape.validate_json(body)
    except ValidationError as invalid:
        first = invalid.errors(include_input=False, include_url=False)[0]
        if first["type"] == "json_invalid":
            raise Refusal("malformed") from None
        field = ".".join(map(str, first["loc"])) or "body"
        code = "bad_setting" if "settings" in first["loc"] else "invalid"
        raise Refusal(code, field=field[:80], problem=first["msg"][:400]) from None
