"""A set that extends the built-in one, on the set-up screen and in the card browser."""

import pytest

from potion_games.table.catalogue import CATALOGUE
from potion_games.table.draft import Draft
from potion_games.ui import navigation as to
from tests.ui.sitter import Sitter

HOUSE = "format: 1\nextends: built-in\nremove: Pluot\npotions:\n- name: Pea\n    Soup\n  buy: 1\n"


@pytest.fixture
def house(tmp_path):
    (folder := tmp_path / "cards" / "slingers").mkdir(parents=True)
    (folder / "house.yaml").write_text(HOUSE)
    return folder / "house.yaml"


def test_the_set_up_screen_offers_it_mentions_its_warning_and_starts_it(house, tmp_path):
    sitter = Sitter(tmp_path).go(to.SetUp("slingers")).press("tab", "end", "enter").choose("house.yaml")
    assert "These cards have 1 warning" in sitter.text
    assert "warning" not in sitter.press("up").text
    assert sitter.press("s").match.engine.cards.potions[-1].name == "Pea Soup"


def test_choosing_a_set_unticks_the_cards_that_it_lacks(house):
    draft = Draft(CATALOGUE["slingers"], [])
    draft.chosen["characters"] = ("pluot", "twins")
    draft.use_cards(house)
    assert draft.values()["characters"] == ("twins",)


def test_the_browser_lists_house_cards_first(house, tmp_path):
    sitter = Sitter(tmp_path).go(to.ShowCards("slingers", house))
    assert "These cards have 1 warning" in sitter.text
    assert (sitter.screen.entries[0].name, sitter.screen.entries[0].kind) == ("Pea Soup", "house potion")
    assert "house potion" in sitter.text
