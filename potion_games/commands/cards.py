"""`potion-games cards`: copy, check and list a card set, or print its schema."""

import argparse
import json
import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import Any

from potion_games.commands.arguments import print_warnings, read_cards
from potion_games.core.cards.files import builtin_folder, card_files
from potion_games.core.cards.loader import describe
from potion_games.core.cards.model import CardSet
from potion_games.core.cards.sections import BUILT_IN, EXTENDS, FORMAT, REMOVE, TEMPLATES
from potion_games.core.errors import CardError
from potion_games.core.words import harmless, listed, plural
from potion_games.table.catalogue import Game, find_game
from potion_games.table.cycles import find_cycles
from potion_games.table.players import read_players
from potion_games.table.setup import card_set, set_up

WIDTH = 80


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    if args.action == "copy":
        _copy(game, Path(args.folder))
    elif args.action == "schema":
        print(json.dumps(schema(game), indent=2))
    else:
        {"check": _check, "list": _list}[args.action](game, read_cards(args.cards, game.id), args.json)
    return 0


def _copy(game: Game, folder: Path) -> None:
    name, source = harmless(str(folder)), builtin_folder(game.id)
    files = [*card_files(source), source.parent / "README.md"]
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise CardError(
                f"{name} already exists and isn't an empty folder. Choose a new name, so that nothing is lost."
            )
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            (folder / file.name).write_bytes(file.read_bytes())
    except OSError as error:
        raise CardError(f"{name} can't be written: {(error.strerror or 'it failed').lower()}.") from None
    print(f"Copied {listed(file.name for file in files)} to {name}.")
    print(f"Edit them, then: potion-games play {game.id} --cards {name}")


def _check(game: Game, source: Path | None, as_json: bool) -> None:
    """A set is sound if it serves the smallest table. Larger ones that it can't serve are noted, and so are cycles."""
    try:
        cards = card_set(game, source)
        engine = set_up(game.id, read_players(["bot"] * game.fewest), 0, None, cards).engine
    except CardError as error:
        if as_json:
            print(json.dumps({"ok": False, "problems": str(error).splitlines()}, indent=2))
        raise
    problems = {count: describe(cards, engine.shortages(count)) for count in range(game.fewest, game.most + 1)}
    entries, seats = cards.entries(), [count for count, problem in problems.items() if not problem]
    total, changes = sum(entry.copies for entry in entries), _changes(cards)
    warnings = [*cards.origin.warnings, *map(str, find_cycles(game, cards))]
    if as_json:
        counts = {"cards": total, "designs": len(entries), "players": seats}
        print(json.dumps({"ok": True, "problems": [], "warnings": warnings, **counts, **changes}, indent=2))
        return
    print(
        f"OK: {plural(total, 'card')} of {plural(len(entries), 'design')}, for {listed(map(str, seats), 'or')} players."
    )
    for change, names in changes.items():
        if names:
            print(textwrap.fill(f"{change.title()}: {listed(names)}.", WIDTH, subsequent_indent="    "))
    for count, found in problems.items():
        for problem in found:
            print(f"Not for {count} players: {problem}")
    for warning in warnings:
        print(f"Warning: {warning}")


def _changes(cards: CardSet) -> dict[str, list[str]]:
    changes = cards.origin.changes
    return {"added": changes.added, "replaced": changes.replaced, "removed": changes.removed} if changes else {}


def _list(game: Game, source: Path | None, as_json: bool) -> None:
    found = card_set(game, source)
    entries, house = found.entries(), found.house_entries()
    print_warnings(found.origin.warnings)
    if as_json:
        cards = [{key: value for key, value in asdict(entry).items() if key != "playable"} for entry in entries]
        print(json.dumps(cards, indent=2))
        return
    for entry in sorted(entries, key=house.__contains__):  # house cards last, where they stay on the screen
        copies = f"{entry.copies} copies" if entry.copies > 1 else ""
        facts = [entry.kind, entry.facts, copies, "house card" if entry in house else ""]
        print(f"{entry.name} ({'; '.join(filter(None, facts))})")
        for text in filter(None, (entry.text, entry.flavour and f'"{entry.flavour}"')):
            print(textwrap.fill(text, WIDTH, initial_indent="    ", subsequent_indent="    "))


def schema(game: Game) -> dict[str, object]:
    """The schema of one file. A file may hold any of a set's sections, so only `format` is required."""
    whole: dict[str, Any] = game.engine.cards_type.model_json_schema()
    sections = {name: {k: v for k, v in each.items() if k != "minItems"} for name, each in whole["properties"].items()}
    names = {"type": ["array", "string"], "items": {"type": "string"}}
    common = {
        "format": {"const": FORMAT},
        EXTENDS: {"const": BUILT_IN, "description": "Start from the built-in set, and add or replace cards."},
        REMOVE: {**names, "description": "The names or ids of built-in cards to leave out."},
        TEMPLATES: {"description": "Never read as cards: a place for anchors."},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **whole,
        "title": f"A card file for {game.title}",
        "properties": common | sections,
        "required": ["format"],
    }
