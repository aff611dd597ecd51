"""Step into any book."""

from tallytale.worlds.novel.world import NovelWorld

WORLD = NovelWorld()
