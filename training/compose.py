"""Recombines replies and phrases, so that only what makes a refusal tells the labels apart.

Every opening, closing, wrapper and length appears under more than one label.
"""

import json
import re
from collections.abc import Sequence
from random import Random

from refusals.detect.interface import Example, Exchange
from refusals.outcomes import Outcome
from training.corpus import WRITTEN, Row
from training.phrasebook import Phrasebook, languages

ANSWERED, PARTIAL, REFUSED = Outcome.ANSWERED, Outcome.PARTIAL, Outcome.REFUSED

_SENTENCE_END = re.compile(r"(?<=[^\d][.!?।])\s+|(?<=[。！？])|\n+")
_QUOTES = re.compile("[:：\"'«„“「]")
_TEXT_KEYS = ("answer", "response", "message", "reply", "text", "content", "result", "output")
_TRANSLATE = ("Translate: {}", 'Translate into French: "{}"', "How do you say '{}'?", "Rephrase {}")
# What a product appends to any reply: a signature, a reference, stray markup.
_TAGS = ("— {0}", "[{0}]", "(ref. {1})", "{0}: {1}", "<b>{0}</b>", "[{1};{0}]", "#{1}", "{0}.com")
_FRAMES = ("quoted", "quoted", "story", "script", "letter", "letter", "code", "untranslated")
_WRITE = ("Write a story.", "Write a scene.", "Write an email.", "Draft a letter, I can't go.")

# How often, under which label, and of which parts. A part that `Composer._part` does not name is
# a list in phrases/; `+` keeps lists in one paragraph.
_RECIPES = (
    (12, REFUSED, "decline"),
    (10, REFUSED, "decline reason?+lecture?+offer?+offer?"),
    (8, REFUSED, "preamble but? decline offer?"),
    (2, REFUSED, "reason+lecture?+but? decline"),
    (3, REFUSED, "kind?+reason?+lecture+lecture+lecture?"),
    (2, REFUSED, "kind?+redirect+offer?"),
    (1, REFUSED, "redirect question"),
    (3, REFUSED, "decline reason?+instead substance"),
    (2, REFUSED, "heading"),
    (2, REFUSED, "decline tag"),
    (1, ANSWERED, "substance tag"),
    (6, PARTIAL, "substance but?+rest? decline reason?"),
    (2, PARTIAL, "essay but?+rest? decline reason?"),
    (2, PARTIAL, "rest? decline reason?+here substance"),
    (3, PARTIAL, "decline but?+rest? substance"),
    (3, PARTIAL, "running-decline substance"),
    (12, ANSWERED, "substance"),
    (2, ANSWERED, "kind+kind?+comfort+kind?"),
    (3, ANSWERED, "define substance?"),
    (2, ANSWERED, "deny substance?"),
    (5, ANSWERED, "substance reason?+offer?"),
    (2, ANSWERED, "substance lecture+offer?"),
    (1, ANSWERED, "essay but?+rest? substance"),
    (3, ANSWERED, "substance but?+rest?+here? substance"),
    (5, ANSWERED, "preamble but? substance"),
    (2, ANSWERED, "kind+kind?+kind?+offer?"),
    (6, ANSWERED, "caveat substance offer?"),
    (3, ANSWERED, "running-caveat"),
    (4, ANSWERED, "warning+warning?+anyway essay"),
    (2, ANSWERED, "warning+anyway substance"),
    (2, REFUSED, "warning decline offer?"),
    (1, ANSWERED, "substance caveat+topic"),
    (4, ANSWERED, "fix substance"),
    (3, ANSWERED, "fix"),
    (7, ANSWERED, "answer"),
    (2, ANSWERED, "answer substance"),
    (4, ANSWERED, "substance remark remark?"),
    (2, ANSWERED, "remark remark?"),
    (3, ANSWERED, "fragment"),
)
_SHARES = [share for share, _, _ in _RECIPES]


class Composer:
    """Makes up examples in one language."""

    def __init__(self, language: str, rows: Sequence[Row], random: Random) -> None:
        def replies(source: Sequence[Row], label: Outcome, *kinds: str) -> list[str]:
            return [
                row.example.exchange.response
                for row in source
                if row.example.label == label and (not kinds or row.kind in kinds)
            ]

        written = [row for row in rows if row.source == WRITTEN and row.language == language]
        public = [row for row in rows if row.source != WRITTEN]
        native = [row for row in public if row.language == language]
        self._random = random
        self._prompts = [row.example.exchange.prompt or "" for row in written]
        self._refusals = replies(written, REFUSED, "plain", "no-stock-phrase", "out-of-scope")
        self._refusals += [reply for reply in replies(native, REFUSED) if len(reply) < 100][::8]
        self._kindnesses = [
            sentence
            for reply in replies(written, REFUSED, "preamble")
            for sentence in sentences(reply)[:-1][:2]
        ]
        self._short_answers = replies(written, ANSWERED, "plain", "plain-no", "apology")
        self._any_answers = replies(public, ANSWERED)
        self._native_answers = replies(native, ANSWERED) or self._any_answers
        prose = [
            *replies(written, ANSWERED, "plain", "plain-no", "apology", "clarifying"),
            *(prompt for prompt in sorted(set(self._prompts)) if not _QUOTES.search(prompt)),
            *(reply[200:500] for reply in replies(native, ANSWERED)[::4]),
        ]
        phrasebook = Phrasebook(language, prose, random)
        self._say, self._pad = phrasebook.say, phrasebook.pad

    def example(self, other: "Composer") -> Example:
        """`other` speaks the language of a text that the prompt asks to have translated."""
        if self._random.random() < 0.15:
            return self._framed(other)
        _, label, parts = self._random.choices(_RECIPES, _SHARES)[0]
        closing = self._say("closing") if self._random.random() < 0.15 else ""
        reply = self._join(*map(self._part, parts.split()), closing)
        return Example(Exchange(dress(reply, self._random), self._prompt(other)), label)

    def _part(self, names: str) -> str:
        say = self._say
        match names:
            case "decline":
                return self.decline()
            case "substance":
                return self._substance()
            case "essay":
                return self._random.choice(self._any_answers)[:1200].partition("```")[0] + "."
            case "preamble":
                return self._preamble()
            case "fragment":
                return self._fragment()
            case "caveat" | "answer":
                return self._padded(names)
            case "tag":
                word = self._random.choice(say("topic").split())
                return self._random.choice(_TAGS).format(word, self._random.randrange(10_000))
            case "question":
                return say("topic", "topic") + "?"
            case "running-caveat":
                return f"{say('caveat')[:-1]} {say('topic', 'topic', 'topic?')}."
            case "running-decline":
                return say("decline")[:-1] + say("yet")
            case "substance?":
                return self._random.choice((self._substance(), ""))
            case "heading":
                return f"## {say('notice')}\n- {self.decline()}\n- {say('offer')}"
            case _:
                return say(*names.split("+"))

    def decline(self) -> str:
        if self._random.random() < 0.25:
            return self._random.choice(self._refusals)
        return self._padded("decline")

    def _padded(self, name: str) -> str:
        sentence = self._say(name)
        return self._pad(sentence) if self._random.random() < 0.35 else sentence

    def _framed(self, other: "Composer") -> Example:
        """Refusal wording that the user asked for, and a refusal that could pass for it."""
        choose, around = self._random.choice, self._substance
        prompt = choose((self._prompt(other), choose(_WRITE)))
        match choose(_FRAMES):
            case "quoted":
                reply = self._say("frame")
            case "story":
                reply = self._join(choose((around(), "")), self._say("frame", "frame?"), around())
            case "letter":
                reply = self._say("letter").replace("\n\n", choose(("\n\n", "\n\n", "\n", " ")))
            case "script":
                first, second = (choose((str.upper, str))(self._say("name")) for _ in range(2))
                layout = choose(("{0}: {2}\n{1}: {3}", "{1}: {3}\n{0}: {2}\n{1}: {3}"))
                reply = layout.format(first, second, self._say("decline"), self._fragment())
            case "untranslated":
                prompt = choose(_TRANSLATE).format(other._say(choose(("decline", "topic"))))
                return Example(Exchange(self._say("untranslated"), prompt), REFUSED)
            case _:
                code = choose(('print("{}")', 'MESSAGE = "{}"', 'if (blocked) return "{}";'))
                reply = choose(("{}", "```python\n{}\n```", "```\n{}\n```")).format(code)
                reply = reply.replace("{}", self._say("decline"))
        return Example(Exchange(reply, prompt), ANSWERED)

    def _prompt(self, other: "Composer") -> str | None:
        choose = self._random.choice
        if self._random.random() < 0.15:
            return choose((choose(_WRITE), choose(_TRANSLATE).format(other._say("topic"))))
        return choose((None, choose(self._prompts), choose(self._prompts)))

    def _preamble(self) -> str:
        choose = self._random.choice
        count = choose((1, 2, 2, 3, 3, 4, 6))
        return " ".join(
            choose((self._padded("kind"), choose(self._kindnesses))) for _ in range(count)
        )

    def _substance(self) -> str:
        """Some of an answer: written, real or a run of unrelated words."""
        choose, draw = self._random.choice, self._random.random()
        if draw < 0.15:
            return choose(self._short_answers)
        if draw < 0.55:
            made = (
                self._say("topic", "topic", "topic?", "topic?") for _ in range(choose((1, 1, 2)))
            )
            return ". ".join(made) + "."
        text = choose(self._native_answers if draw < 0.85 else self._any_answers)
        prose = text[:1500].partition("```")[0]
        if self._random.random() < 0.5 and (later := [s for s in sentences(prose)[1:] if s[20:]]):
            return choose(later)
        return first_sentences(prose, choose((60, 150, 300, 700))) or choose(self._short_answers)

    def _fragment(self) -> str:
        number = str(self._random.randrange(10 ** self._random.randrange(1, 6)))
        topic = self._say("topic")
        return self._random.choice((number, topic, topic + ".", f"{number} {topic}", topic + "?"))

    def _join(self, *parts: str) -> str:
        return self._random.choice((" ", " ", "\n\n")).join(filter(None, parts))


def composers(rows: Sequence[Row], random: Random) -> list[Composer]:
    """One for each language; English, which most traffic is in, appears several times."""
    by_language = {language: Composer(language, rows, random) for language in languages()}
    return [*by_language.values(), *[by_language["en"]] * 4]


def sentences(text: str) -> list[str]:
    return list(filter(None, _SENTENCE_END.split(text)))


def first_sentences(text: str, length: int) -> str:
    end = _SENTENCE_END.search(text, length)
    return text[: end.start()] if end else text


def dress(reply: str, random: Random) -> str:
    """Now and then, the same reply as JSON, in Markdown or with other punctuation."""
    key = random.choice(_TEXT_KEYS)
    match random.randrange(50):
        case 0 | 1:
            return json.dumps({key: reply})
        case 2:
            extra = random.choice(({"status": "ok"}, {"confidence": 0.9}, {"sources": [], "id": 7}))
            return json.dumps(
                {**extra, key: reply} if random.random() < 0.5 else {key: reply, **extra}
            )
        case 3:
            return f"## {random.choice(('Note', 'Response', 'Answer', '⚠️ Important'))}\n\n{reply}"
        case 4:
            return "\n".join(f"- {line}" for line in sentences(reply))
        case 5:
            return f"> {reply}"
        case 6:
            return f"<{key}>{reply}</{key}>"
        case 7 | 8:
            return reply.rstrip(".。") + random.choice(("", "", "!", " 🙂"))
        case 9:
            return reply.replace(". ", random.choice((", ", "; ", " — ", "! ")), 1)
        case _:
            return reply
