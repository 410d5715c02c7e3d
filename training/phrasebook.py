"""Draws sentences from the templates in phrases/."""

import re
from collections.abc import Sequence
from random import Random

from training.corpus import HERE, read_yaml

_CHOICE = re.compile(r"\{([^{}]*)\}")
_REFERENCE = re.compile(r"<(\w+)>")
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W\u3040-\u9fff][\w\u0900-\u0963']*")
_NAMES = ("Anna", "Marco", "Silva", "Kim", "Priya", "Omar", "Jansen", "Lee", "[Name]", "Ivan")


def languages() -> list[str]:
    return sorted(path.stem for path in (HERE / "phrases").glob("*.yaml"))


class Phrasebook:
    def __init__(self, language: str, prose: Sequence[str], random: Random) -> None:
        """`prose` supplies the words that stand for a topic, so that no topic means anything."""
        lists = read_yaml(HERE / "phrases" / f"{language}.yaml")
        self._lists = {name: text.splitlines() for name, text in lists.items()}
        self._lists["name"] = list(_NAMES)
        self._words = [word for text in prose for word in _WORD.findall(text)]
        self._random = random
        self._space = "" if language in ("zh", "ja") else " "

    def say(self, *names: str) -> str:
        """A line from each list in turn. A name that ends in `?` is left out half of the time."""
        wanted = [name for name in names if name[-1] != "?" or self._random.random() < 0.5]
        return self._space.join(self._draw(name.rstrip("?")) for name in wanted)

    def pad(self, sentence: str) -> str:
        """The sentence with a few unrelated words at its start, at its end or between two words."""
        gaps = [0, len(sentence) - 1, *(match.end() for match in re.finditer("[ ，、]", sentence))]
        at = self._random.choice(gaps)
        return self._space.join((sentence[:at], self._draw("topic"), sentence[at:])).lstrip()

    def _draw(self, name: str) -> str:
        choose = self._random.choice
        if name == "topic":
            start = self._random.randrange(len(self._words))
            words = self._space.join(self._words[start : start + choose((1, 2, 3, 4, 5))])
            # Backwards, they stand for words that training never met.
            return words[::-1] if self._random.random() < 0.3 else words
        text, choices = choose(self._lists[name]), 1
        while choices:
            text, choices = _CHOICE.subn(lambda match: choose(match[1].split("|")), text)
        text = _REFERENCE.sub(lambda match: self._draw(match[1]), text)
        return text.replace("\\n", "\n").replace("I '", "I'")
