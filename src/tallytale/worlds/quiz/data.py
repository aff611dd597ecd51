"""The world's words."""

from tallytale import Catalog

tr = Catalog(__file__)
