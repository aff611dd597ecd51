"""How long a book takes to read and index, and ten times its text: `python benchmarks/novel_reading.py FILE`."""

import sys
import tempfile
import time
from pathlib import Path

from tallytale import Engine


def seconds_to_import(data: bytes) -> float:
    with tempfile.TemporaryDirectory() as folder, Engine(folder) as engine:
        engine.new_game("novel")
        (file := Path(folder, "book.txt")).write_bytes(data)
        started = time.perf_counter()
        engine.import_file(file)
        return time.perf_counter() - started


if __name__ == "__main__":
    book = Path(sys.argv[1]).read_bytes()
    print(f"The book: {seconds_to_import(book):.1f} s. Ten times its text: {seconds_to_import(book * 10):.1f} s.")
