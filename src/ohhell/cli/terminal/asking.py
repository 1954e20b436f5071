"""Questions that are answered at the keyboard. The end of the input raises `EOFError`."""

import unicodedata

from ohhell.cli.output import console
from ohhell.text.message import Message

YES, NO = Message("answer_yes", "yes"), Message("answer_no", "no")


def agrees(question: Message, *, default: bool) -> bool:
    """It takes the start of a yes or a no, in the reader's language or in English."""
    words = {_plain(str(YES)): True, _plain(str(NO)): False, "yes": True, "no": False}
    yes, no = str(YES)[0], str(NO)[0]
    initials = f"{yes.upper()}/{no}" if default else f"{yes}/{no.upper()}"
    while typed := _plain(_typed(f"{question} [{initials}] ")):
        for word, answer in words.items():
            if word.startswith(typed):
                return answer
    return default


def numbered_answer(question: Message, answers: list[Message]) -> int:
    """The index of the answer whose number is typed."""
    console().print(str(question))
    numbers = [str(number) for number in range(1, len(answers) + 1)]
    for number, answer in zip(numbers, answers, strict=True):
        print(f"  {number}. {answer}")
    while (typed := _typed(f"[{'/'.join(numbers)}] ")) not in numbers:
        pass
    return numbers.index(typed)


def _typed(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except (EOFError, KeyboardInterrupt):
        print()  # No Enter has ended the prompt's line.
        raise


def _plain(word: str) -> str:
    """An accent then follows its letter, so that `sí` starts with `si`."""
    return unicodedata.normalize("NFD", word.casefold())
