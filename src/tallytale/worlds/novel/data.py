"""The world's words and tuning."""

from typing import Any

from tallytale import Catalog

tr = Catalog(__file__)
TUNING: Any = tr.data("content/tuning.yaml")
