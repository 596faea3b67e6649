"""The pages for those who run a server: settings, the command line, monitoring and limits."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

import app.base.limits
from app.base.limits import Rate
from app.base.settings import Settings
from app.cli import cli
from tools.reference.api import MESSAGES, message
from tools.reference.json_schema import alternatives, describe
from tools.reference.markdown import as_json, code, one_line, table
from tools.reference.source import commented_constants, nodes_in

# The type of each kind of metric, and what the client library adds to its name.
_METRICS = {
    "Counter": ("counter", "_total"),
    "Gauge": ("gauge", ""),
    "GaugeMetricFamily": ("gauge", ""),
    "Histogram": ("histogram", ""),
    "Info": ("gauge", "_info"),
}
_UNITS = {"BYTES": "bytes", "SECONDS": "s", "CHARACTERS": "characters"}


def settings() -> Iterator[str]:
    rows = []
    for name, schema in Settings.model_json_schema()["properties"].items():
        value = (alternatives(schema) or [schema])[0]
        default = "" if schema.get("default") is None else as_json(schema["default"])
        variable = code(f"{Settings.model_config['env_prefix']}{name.upper()}")
        # The shell would not pass JSON's quotation marks on.
        row = [variable, describe(value).replace('"', ""), default.replace('"', "")]
        rows.append([*row, schema["description"]])
    yield table(["Variable", "Value", "Default", "Meaning"], rows)


def command_line(command: Any = None, name: str = "tenfold") -> Iterator[str]:
    command = command or get_command(cli)
    arguments = [each.name.upper() for each in command.params if each.param_type_name == "argument"]
    yield f"## {code(' '.join([name, *arguments]))}"
    yield from map(one_line, command.help.split("\n\n"))
    if command.params:
        yield table(["Argument", "Default", "Meaning"], map(_parameter, command.params))
    for word, inner in getattr(command, "commands", {}).items():
        yield from command_line(inner, f"{name} {word}")


def _parameter(parameter: Any) -> list[str]:
    if parameter.param_type_name == "argument":
        return [code(parameter.name.upper()), "", parameter.help or ""]
    if parameter.is_flag:
        return [", ".join(map(code, parameter.opts)), "", parameter.help]
    value = parameter.metavar or parameter.opts[0].removeprefix("--").upper()
    default = "" if parameter.default is None else code(parameter.default)
    return [
        ", ".join(code(f"{flag} {value}") for flag in parameter.opts),
        parameter.show_default if isinstance(parameter.show_default, str) else default,
        parameter.help,
    ]


def monitoring() -> Iterator[str]:
    yield "## Metrics"
    yield table(["Metric", "Type", "Labels", "Meaning"], sorted(_metrics()))
    yield "## Warnings on the admin's page"
    keys = [key for key in MESSAGES if key.startswith("admin.warning.")]
    yield table(["Code", "Message"], ([code(key.split(".")[-1]), message(key)] for key in keys))


def _metrics() -> Iterator[list[str]]:
    """From the source, since some are only made during a scrape, and one only on Postgres."""
    for node in nodes_in("app/**/metrics.py"):
        match node:
            case ast.Call(
                ast.Name(kind), [ast.Constant(str(name)), ast.Constant(str(meaning)), *others]
            ) if kind in _METRICS:
                kind, suffix = _METRICS[kind]
                lists = (ast.literal_eval(each) for each in others if isinstance(each, ast.List))
                yield [code(name + suffix), kind, ", ".join(map(code, next(lists, ()))), meaning]


def limits() -> Iterator[str]:
    values = vars(app.base.limits)
    for heading, constants in commented_constants(Path(values["__file__"])).items():
        yield f"## {heading}"
        yield table(
            ["What is limited", "Limit", "Name in the code"],
            ([words, _amount(name, values[name]), code(name)] for name, words in constants.items()),
        )


def _amount(name: str, value: Rate | range | int) -> str:
    if isinstance(value, Rate):
        return f"{value.per_minute:,} a minute, in bursts of {value.burst:,}, then `{value.error}`"
    if isinstance(value, range):
        return f"{value[0]:,} to {value[-1]:,}"
    unit = next((_UNITS[word] for word in name.split("_") if word in _UNITS), "")
    for larger in ("KiB", "MiB") if unit == "bytes" else ():
        if value % 1024 == 0:
            value, unit = value // 1024, larger
    return f"{value:,} {unit}"
