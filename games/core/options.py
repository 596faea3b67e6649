"""The choices that a table makes before it starts."""

import json
from collections.abc import Mapping, Sequence

from games.core.errors import BadSetup
from games.core.records import record

OptionValue = bool | int | str
Options = Mapping[str, OptionValue]


@record
class Option:
    id: str
    default: OptionValue
    choices: tuple[OptionValue, ...]

    def check(self, value: object) -> OptionValue:
        for choice in self.choices:
            if type(choice) is type(value) and choice == value:
                return choice
        allowed = " or ".join(json.dumps(choice) for choice in self.choices)
        raise BadSetup(f'The option "{self.id}" must be {allowed}.')


def complete_options(
    options: Sequence[Option], chosen: Mapping[str, object]
) -> dict[str, OptionValue]:
    known = [option.id for option in options]
    for name in chosen:
        if name not in known:
            raise BadSetup(f'There is no option "{name}". Options: {", ".join(known) or "none"}.')
    return {option.id: option.check(chosen.get(option.id, option.default)) for option in options}
