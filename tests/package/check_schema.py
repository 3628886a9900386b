"""Holds `dustcheck schema` against a real validator. Usage: check_schema.py PROGRAM FOLDER..."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema
import yaml

# The schema and the program must both refuse each of these.
BAD = [
    "title: neither kind",
    "{scenario: s, version: 2}",
    "{scenario: s, stpes: []}",
    "{scenario: s, players: [solo]}",
    "{scenario: s, given: {round: 2}}",
    "{scenario: s, given: {phase: over}}",
    "{scenario: s, given: {phase: combat, cards: {red: 3/2}}}",
    "{scenario: s, given: {phase: combat, board: {paris: {owner: red, tank: -1}}}}",
    "{scenario: s, steps: [{end: turn, roll: 0}]}",
    "{scenario: s, steps: [{move: {from: paris}}]}",
    "{scenario: s, steps: [{attack: {from: paris, to: iberia, kind: aerial}}]}",
    "{scenario: s, steps: [{roll: {attacker: 1}}]}",
    "{scenario: s, expect: {outcome: won}}",
    "{scenario: s, rules: {combat: {truce_round: 2}}}",
    "{scenario: s, map: {sea: [a]}}",
    "{ruleset: r, ceasefire: {count: never}}",
    "{ruleset: r, victory: {vp: 10001}}",
    "{ruleset: r, units: {tank: {price: 1}}}",
    "{ruleset: r, forbid: [{id: x, when: true}]}",
    "{land: [a], positions: {a: [1]}}",
]

# Where a misspelt key makes the program list the keys that it takes, and where the schema has them.
KEY_LISTS = {
    "{scenario: s, qqqqqqqq: 1}": "scenario",
    "{scenario: s, given: {phase: combat, qqqqqqqq: 1}}": "given",
    "{scenario: s, steps: [{qqqqqqqq: 1}]}": "step",
    "{scenario: s, expect: {qqqqqqqq: 1}}": "expect",
    "{ruleset: r, qqqqqqqq: 1}": "rules",
    "{land: [a], qqqqqqqq: 1}": "map",
}


def call(program: str, *arguments: str, text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([program, *arguments], input=text, capture_output=True, text=True, check=False)


def complaints(program: str, folders: list[str]) -> Iterator[str]:
    schema: dict[str, Any] = json.loads(call(program, "schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    files = [file for folder in folders for file in sorted(Path(folder).rglob("*.yaml"))]
    if not files:
        yield "there are no files to check"
    for file in files:
        for document in yaml.safe_load_all(file.read_text(encoding="utf-8")):
            if error := jsonschema.exceptions.best_match(validator.iter_errors(document)):
                yield f"{file}: {list(error.absolute_path)}: {error.message[:200]}"
    for text in BAD:
        if validator.is_valid(yaml.safe_load(text)):
            yield f"the schema accepts {text}"
        if "<stdin>:1:" not in call(program, "run", "-", text=text).stderr:
            yield f"the program accepts {text}"
    for text, name in KEY_LISTS.items():
        listed = re.search(r"choose from (.*)", call(program, "run", "-", text=text).stderr)
        keys = set(re.split(r", | or ", listed[1])) if listed else set()
        if difference := keys ^ set(schema["definitions"][name]["properties"]):
            yield f"the program and the schema differ on the keys of {name}: {sorted(difference)}"


if __name__ == "__main__":
    sys.exit("\n".join(complaints(sys.argv[1], sys.argv[2:])) or 0)
