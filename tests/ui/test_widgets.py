"""What must hold on every screen, as Textual paints it."""

import shutil

import pytest
from textual import events

from potion_games import GAMES, new_match
from potion_games.core.cards.files import builtin_folder
from potion_games.table.players import Player
from potion_games.ui import navigation as to
from potion_games.ui.screens.setup.screen import SetupScreen
from tests.playing import advance, advance_until, under_way
from tests.ui.sitter import Sitter

NAMES = ("[/]", "[@click=app.quit]x", "[b]$x")
CARD = "[@click=app.quit]Ruby[/]"


def tour(sitter, folder, names=("Ann", "Bo", "Cy"), cards=None):
    """Every kind of screen and dialog, each as its name and the sitter who is looking at it."""
    going = advance(new_match("gemslingers", names, 2, cards=cards), 40)
    advance_until(going, lambda match: match.state.prompt == "play")
    going.save(folder / "saves" / "going.json")
    advance(new_match("gemslingers", names, 2, cards=cards), 5000).save(folder / "saves" / "over.json")
    sitter.context.settings.remember_table("gemslingers", [Player(name) for name in names])
    yield "saves", sitter.press("s")
    yield "menu", sitter.press("escape")
    yield "settings", sitter.press("t")
    yield "set-up", sitter.press("escape", "4")
    yield "name", sitter.press("down", "enter")
    yield "message", sitter.type(names[1]).press("enter")
    yield "curtain", sitter.sit(going)
    yield "table", sitter.press("space")
    yield "log", sitter.press("g")
    yield "help", sitter.press("escape", "?")
    yield "cards", sitter.press("escape", "m").choose("Cards")
    yield "seats", sitter.press("escape", "m").choose("Hand a seat")
    yield "who", sitter.press("1")
    yield "vote", sitter.press("escape", "m").choose("Finish this round")
    yield "results", sitter.sit(advance(going, 5000)).press("enter")


def test_names_and_cards_that_look_like_markup_stay_text_everywhere(tmp_path):
    cards = shutil.copytree(builtin_folder("gemslingers"), tmp_path / "mine")
    for file in cards.glob("*.yaml"):
        file.write_text(file.read_text().replace("name: Ruby", f"name: '{CARD}'"))
    shown = {}
    for name, sitter in tour(Sitter(tmp_path, (120, 36)), tmp_path, NAMES, cards):
        shown[name] = sitter.text
        styles = {segment.style for row in sitter.headless.rows() for segment in row if segment.style}
        assert not [style for style in styles if "@click" in style.meta or style.link], name
    with_names = {name for name, text in shown.items() if any(each[:10] in text for each in NAMES)}
    assert with_names >= set(shown) - {"settings", "help", "cards"}
    assert all(each in shown["set-up"] for each in NAMES)
    assert CARD in shown["cards"]


def test_ascii_holds_on_every_screen(tmp_path):
    for name, sitter in tour(Sitter(tmp_path, ascii=True), tmp_path):
        assert all(row.text.isascii() for row in sitter.headless.rows()), name


@pytest.mark.parametrize(("variable", "value", "most"), [("NO_COLOR", "1", -1), ("TERM", "xterm", 15)])
def test_no_screen_uses_more_colours_than_the_terminal_has(variable, value, most, tmp_path, monkeypatch):
    monkeypatch.setenv(variable, value)
    for name, sitter in tour(Sitter(tmp_path), tmp_path):
        styles = {segment.style for row in sitter.headless.rows() for segment in row if segment.style}
        colours = {colour for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert [
            each for each in colours if not each.is_default and (each.number is None or each.number > most)
        ] == [], name


def test_a_name_is_edited_with_a_moving_caret(tmp_path):
    sitter = Sitter(tmp_path).go(to.SetUp("valley")).press("down", "enter").type("An Lee")
    sitter.press("left", "left", "left", "left", "n", "home", "delete", "E", "end", "backspace", "o", "enter")
    assert isinstance(sitter.screen, SetupScreen)
    assert sitter.screen.draft.players[0].name == "Enn Leo"


def test_a_pasted_name_is_cut_to_fit_and_loses_its_escapes(tmp_path):
    sitter = Sitter(tmp_path).go(to.SetUp("valley")).press("down", "enter")
    sitter.send(events.Paste("A\x1b[2Jn" + "n" * 500)).press("enter")
    assert sitter.screen.draft.players[0].name == "A[2J" + "n" * 36


@pytest.mark.parametrize("opening", [to.ShowCards("valley", None), to.ShowHelp("valley", [])], ids=["list", "page"])
def test_lists_and_pages_scroll_by_wheel_and_by_bar(opening, tmp_path):
    sitter = Sitter(tmp_path).go(opening)
    scroller = sitter.screen.focused
    sitter.mouse(events.MouseScrollDown, scroller.region.x + 4, scroller.region.y + 4)
    assert 0 < (wheeled := scroller.scroll_y) < 10
    bar = scroller.vertical_scrollbar.region
    sitter.click_at(bar.x, bar.bottom - 1)
    assert scroller.scroll_y > wheeled + 10


@pytest.mark.parametrize("game", GAMES)
def test_what_textual_paints_is_the_canvas_even_with_wide_names(game, tmp_path):
    sitter = Sitter(tmp_path).sit(under_way(game, 12, ("小明小明小明", "x小明小明小", "[/]")), open_hands=True)
    for size in ((80, 24), (121, 36)):
        sitter.resize(*size).press("tab").do(sitter.game.table_view.refresh)
        assert [row.text.rstrip() for row in sitter.headless.rows()] == str(sitter.canvas).splitlines()


def test_the_tables_changes_are_never_written_over_a_dialog(tmp_path, monkeypatch):
    written = []
    monkeypatch.setattr("potion_games.ui.widgets.canvas_view.write_to_terminal", lambda _, text: written.append(text))
    match = under_way("explosion", 0, professors="oclockitt")
    sitter = Sitter(tmp_path).sit(advance_until(match, lambda match: match.engine.time_limit(match.state, 0)))
    sitter.press("enter").headless.rows()
    assert sitter.wait(3).dialog is None and written
    before = sitter.press("m").text
    written.clear()
    assert sitter.wait(5).text.splitlines()[0] != before.splitlines()[0], "the timer should tick beneath the dialog"
    assert written == []
