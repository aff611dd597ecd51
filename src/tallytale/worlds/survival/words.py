"""The world's catalog of words, in both languages."""

from tallytale import Catalog

tr = Catalog(__file__)
word, also = tr.word, tr.spellings
