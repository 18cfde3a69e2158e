"""The loader, on a card model of the tests' own."""

import subprocess
import sys

import pytest
from pydantic import Field

from potion_games import CardError
from potion_games.core.cards.documents import read_documents
from potion_games.core.cards.files import MOST_BYTES
from potion_games.core.cards.loader import MOST_CARDS, load_cards
from potion_games.core.cards.model import Amount, CardModel, CardSet, Copies, Keyword, Name, Text
from potion_games.core.cards.reader import MOST_DEPTH


class Quality(Keyword):
    HOT = "hot"
    BONE_DRY = "bone_dry"


class Effect(CardModel):
    when: Quality | None = Field(None, alias="if")
    damage: Amount = 0


class Potion(CardModel):
    name: Name
    buy: Amount
    copies: Copies = 1
    thrown: tuple[Effect, ...] = ()
    flavour: Text = ""


class Cards(CardSet):
    potions: tuple[Potion, ...]

    def entries(self):
        return []


HEAD = "format: 1\npotions:\n"


@pytest.fixture
def load(tmp_path):
    def load(text, **others):
        for name, content in {"cards": text, **others}.items():
            (tmp_path / f"{name}.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_cards(read_documents(tmp_path), "", Cards)

    return load


@pytest.fixture
def problems(load):
    def problems(text, **others):
        with pytest.raises(CardError) as refusal:
            load(text, **others)
        return str(refusal.value).splitlines()

    return problems


@pytest.mark.parametrize("name", ["No", "010", "1:30", "null", "~", "1e3", "2026-01-01", "[/]x"])
def test_a_name_stays_as_it_was_typed(load, name):
    typed = f'"{name}"' if name.startswith("[") else name
    assert load(f"{HEAD}- name: {typed}\n  buy: 1\n").potions[0].name == name


def test_numbers_may_be_quoted_or_padded_and_are_never_octal(load):
    cards = load(HEAD + "- {name: A, buy: ' 4 '}\n- {name: B, buy: 010}\n")
    assert [potion.buy for potion in cards.potions] == [4, 10]


def test_keys_and_keywords_take_any_case_and_spacing(load):
    cards = load("Format: 1\nPOTIONS :\n- Name:  Ember   Jar \n  BUY:\t2\n  Thrown: [{If: Bone-Dry, Damage: 1}]\n")
    assert cards.potions == (Potion(name="Ember Jar", buy=2, thrown=[{"if": "bone_dry", "damage": 1}]),)


def test_similar_cards_can_share_anchors_and_merge_keys(load):
    cards = load(
        "format: 1\ntemplates:\n  cheap: &cheap {buy: 1, copies: 3}\npotions:\n"
        "- &jar {<<: *cheap, name: Jar}\n- {name: Big Jar, <<: [{buy: 5}, *jar]}\n"
    )
    assert [(each.name, each.buy, each.copies) for each in cards.potions] == [("Jar", 1, 3), ("Big Jar", 5, 3)]


def test_file_names_carry_no_meaning(load):
    one, other = HEAD + "- {name: A, buy: 1}\n", HEAD + "- {name: B, buy: 2}\n"
    assert load(one, more=other).potions == load(other, more=one).potions


@pytest.mark.parametrize(
    ("cards", "line", "cause"),
    [
        ("- name: A\n  buy: 1\n  Buy: 2\n", 5, "'buy' is given twice, first on line 4"),
        ("- name: A\n\tbuy: 1\n", 4, "indented with a tab"),
        ("- name: A\n\u3000buy: 1\n", 4, "special space"),
        ("- {name: A, buy: 1}\n```\n", 4, "Markdown fence"),
        ("- name: A\n  buy: -1\n", 4, "'A', buy: it must be 0 or more, not '-1'"),
        ("- name: A\n  buy: 1.5\n", 4, "needs a whole number, not '1.5'"),
        ("- name: A\n  buy:\n", 4, "needs a whole number"),
        ("- name: A\n", 3, "'A', buy: it is missing"),
        ("- name: A\n  buy: 1\n  thrown:\n  - damge: 2\n", 6, "Did you mean 'damage'?"),
        ("- name: A\n  buy: 1\n  thrown:\n  - if: hott\n", 6, "Did you mean 'hot'?"),
        ("- name: A\n  buy: 1\n  flavour: Take #1 marble\n", 5, "'#' would cut this text short"),
        ("- name: A\n  buy: 1\n  flavour: Note: hot\n", 5, "put quotes round any text with ': '"),
        ('- name: A\n  buy: 1\n  flavour: "Hot\n', 5, "quote is opened and never closed"),
        ("- {name: A, buy: 1, flavour: Hot, and wet}\n", 3, "no such key"),
        ("- name: A\n  buy: 1\n  flavour: #1 in the West\n", 5, "'#' would cut this text short"),
        ("- name: A\n  buy: 1\n  flavour: &more besides\n", 5, "starts with '&'"),
        ("- {id: big-one, name: A, buy: 1}\n- {id: Big One, name: B, buy: 1}\n", 4, "has this id"),
        ("- {name: A, buy:1}\n", 3, "space after the colon"),
        ('- {name: "A\\e[2J", buy: 1}\n', 3, "control characters"),
        ("- {name: A\x1b[2J, buy: 1}\n", 3, "control characters"),
        ("- {name: A, buy: 1}\n- {name: a, buy: 1}\n", 4, "another of the potions has this name"),
        ("- {name: !!python/name:os.system A, buy: 1}\n", 3, "starts with '!'"),
        ("- *jar\n", 3, "no anchor 'jar'"),
        ("- &jar {name: A, buy: 1, thrown: [*jar]}\n", 3, "no anchor 'jar'"),
        ("- {name: A, buy: 1}\npotons: []\n", 4, "Did you mean 'potions'?"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_and_cause(problems, cards, line, cause):
    found = problems(HEAD + cards)
    assert any(f"cards.yaml, line {line}: " in each and cause in each for each in found), found
    assert "\x1b" not in "".join(found)


def test_a_comment_is_not_mistaken_for_lost_text(load):
    assert load(HEAD + "- name: A  # the cheap one\n  buy: 1\n").potions[0].name == "A"


def test_all_problems_are_reported_at_once(problems):
    found = problems(HEAD + "- {name: A, buy: x, buy: y}\n- {name: B, by: 1}\n", more=HEAD + "\t- oops\n")
    assert len(found) == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ("potions: []\n", "'format: 1' is missing"),
        ("format: 2\npotions: []\n", "reads 'format: 1', not '2'"),
        ("- a list\n", "a card file holds"),
        ("format: 1\n", "potions: it is missing"),
        (b"format: 1\n# caf\xc3\xa9\n# caf\xe9\n", "line 3: the file mixes UTF-8 with another encoding"),
        (b"\x89PNG\x81\x8d", "isn't text"),
    ],
)
def test_a_file_that_is_no_card_file_says_so(problems, text, cause):
    assert cause in problems(text)[0]


def test_an_empty_file_is_not_also_told_what_it_lacks(problems):
    assert len(problems("")) == 1


def test_each_limit_is_named_when_it_is_passed(problems):
    laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
    laughs += "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    ladder = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 2000))
    crowd = "".join(f"- {{name: P{number}, buy: 1, copies: 200}}\n" for number in range(51))
    assert "values, aliases included" in problems(laughs)[0]
    assert "values, aliases included" in problems(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1500}]")[0]
    assert f"limit of {MOST_DEPTH}" in problems(ladder)[0]
    assert f"limit of {MOST_DEPTH}" in problems("potions: " + "[" * 100_000)[0]
    assert f"limit of {MOST_BYTES:,} bytes" in problems("#" * (MOST_BYTES + 1))[0]
    assert f"limit of {MOST_CARDS:,} cards" in problems(HEAD + crowd)[0]


def test_a_missing_or_empty_folder_is_named(tmp_path):
    with pytest.raises(CardError, match=r"no card file or folder at .*nowhere"):
        read_documents(tmp_path / "nowhere")
    (tmp_path / ".#cards.yaml").touch()
    with pytest.raises(CardError, match=r"holds no \.yaml or \.yml files"):
        read_documents(tmp_path)


def test_built_in_cards_load_without_what_only_a_users_set_needs():
    program = "import sys, potion_games; potion_games.new_match('gemslingers'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    late = ("charset_normalizer", "cards.syntax", "cards.complaints", "cards.extending")
    assert [name for name in modules if name.endswith(late)] == []
