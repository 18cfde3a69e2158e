"""Turns the bytes of a user's card file into text. The built-in files don't come here, so no start imports it."""

import math
import re
from typing import NamedTuple

from charset_normalizer import from_bytes

UTF_8 = "UTF-8"
ENCODINGS = {
    "utf_8": UTF_8,
    "utf_16": "UTF-16",
    "utf_32": "UTF-32",
    "cp1252": "Windows-1252",
    "utf_16_le": "UTF-16",
    "utf_16_be": "UTF-16",
}
"""In order of preference."""

_UTF_8_AS_WINDOWS_1252 = re.compile(rb"(\xc3|\xe2\x80|\xef\xbb)[\x80-\xbf]")


class Decoded(NamedTuple):
    text: str
    encoding: str


class NotText(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.problem = (line, cause)


def decode(content: bytes) -> Decoded:
    # The library judges by what prose looks like, and a name such as ★★★ misleads it. So it is told to drop no
    # reading for looking odd, and the one taken is the first that has the word which every card file has.
    matches = from_bytes(content, cp_isolation=list(ENCODINGS), threshold=math.inf, preemptive_behaviour=False)
    texts = {match.encoding: str(match) for match in matches}
    encoding = next((each for each in ENCODINGS if "format" in texts.get(each, "").lower()), "utf_8")
    if encoding == "cp1252" and _UTF_8_AS_WINDOWS_1252.search(content):
        line = content.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        raise NotText(line, "the file mixes UTF-8 with another encoding. Save it as UTF-8")
    if encoding not in texts:
        raise NotText(1, "this isn't text in UTF-8, UTF-16 or Windows-1252 with the line 'format: 1'. Save it as UTF-8")
    return Decoded(texts[encoding], ENCODINGS[encoding])
