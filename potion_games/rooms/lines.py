"""Messages are lines of JSON. This finds them in a stream of bytes."""


class Lines:
    def __init__(self, longest: int | None = None) -> None:
        self._longest = longest
        self._begun = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The lines that this data ends. One that is too long comes cut to a byte over the limit."""
        cut = None if self._longest is None else self._longest + 1
        *lines, self._begun = (line[:cut] for line in (self._begun + data).split(b"\n"))
        return lines
