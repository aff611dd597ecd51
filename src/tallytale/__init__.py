"""Tallytale: the model tells the story; the engine keeps the books.

With `tallytale.panels`, the names in `__init__.pyi` are all that a world may import. They load on first use, so that
`tallytale --help` does not wait for a database library.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
