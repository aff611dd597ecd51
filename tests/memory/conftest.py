import re

import pytest

from tallytale import ScriptedModel
from tallytale.models.base import Finish, NoModel, Words
from tallytale.play.runtime import Runtime
from tallytale.store.records import Move


class Scribe(ScriptedModel):
    """Narrates `<N>` for turn N, and summarises as the marks that it was shown: `S(<1> <2>)`.

    So a prompt shows exactly which turns it covers, and how often.
    """

    def __init__(self):
        super().__init__()
        self.requests, self.next_reply = [], None
        self.summarise = lambda source: f"S({' '.join(re.findall(r'<[0-9]+>', source))})"

    def open(self, role, report, stop):
        if role == "bookkeeper" or (role == "summarizer" and self.summarise is None):
            raise NoModel
        return self

    def stream(self, request, stop):
        self.requests.append(request)
        yield Words(self.next_reply if request.role == "narrator" else self.summarise(request.messages[-1].content))
        yield Finish()


class Player:
    """Plays a freeform game that a `Scribe` narrates, and reads its prompts."""

    def __init__(self, runtime, scribe, lang="en"):
        self.runtime, self.scribe = runtime, scribe
        self.session = runtime.new_session("freeform", lang=lang, setup={"greeting": "The tale opens. <0>"})

    def say(self, words="Onward.", reply=None, wait=True):
        self.scribe.next_reply = reply or f"The road goes ever on under a grey sky. <{self.session.last().depth + 1}>"
        turn = self.session.begin(Move(words=words))()
        if wait:
            self.runtime.facilities.jobs.wait()
        return turn

    def play(self, turns):
        return [self.say() for _ in range(turns)]

    def parts(self, turn, *sections):
        return [
            part for part in self.session.tree.prompts(turn.id)[0].parts if not sections or part.section in sections
        ]

    def text(self, turn, *sections):
        return "\n".join(part.text for part in self.parts(turn, *sections))


@pytest.fixture
def table(home):
    scribe = Scribe()
    runtime = Runtime(home, scribe)
    runtime.facilities.eager = True
    yield Player(runtime, scribe)
    runtime.close()
