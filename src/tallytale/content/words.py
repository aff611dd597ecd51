"""This package's own words."""

from tallytale.lang.catalog import Catalog

tr = Catalog(__file__)
