"""What can go wrong. Every message names the cause in a player's words."""

from ohhell.text.message import Message, verbatim


class OhHellError(ValueError):
    """Bad input of any kind. Its text is fit to show to a player."""

    def __init__(self, *reason: object) -> None:
        super().__init__(*(str(each) if isinstance(each, Message) else each for each in reason))
        self._reason = reason[0] if reason else ""

    @property
    def message(self) -> Message:
        """Its text, yet to be worded."""
        return self._reason if isinstance(self._reason, Message) else verbatim(str(self))

    @property
    def code(self) -> str:
        """A short fixed name for the cause, which is the same in every language."""
        message = self.message
        while isinstance(cause := message.values.get("cause"), Message):
            message = cause
        return message.code


class InvalidCard(OhHellError):
    """Text that names no card or suit."""


class InvalidRules(OhHellError):
    """Rules that cannot be read, or cannot be played together or by this many players."""


class InvalidDeal(OhHellError):
    """Hands that no shuffle of the deck could give."""


class InvalidPosition(OhHellError):
    """A position that no game could reach."""


class InvalidSheet(OhHellError):
    """Players, or a line, that a score sheet cannot hold."""


class InvalidRecord(OhHellError):
    """A record that is malformed, or whose moves or numbers are wrong."""


class IllegalMove(OhHellError):
    """A move that the rules forbid just now."""
