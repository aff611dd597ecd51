from typing import Annotated

from pydantic import Field

from tallytale import Command, Sentence
from tallytale.worlds.campus.data import tr

Words = Annotated[Sentence, Field(min_length=1)]


class CampusCommand(Command):
    """Takes its label and its line in the prompt from this world's `locales/commands.yaml`."""

    catalog = tr
