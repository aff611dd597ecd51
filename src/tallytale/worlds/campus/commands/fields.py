"""Field types that several commands share."""

from typing import Annotated

from pydantic import Field

from tallytale import Sentence

Words = Annotated[Sentence, Field(min_length=1)]
