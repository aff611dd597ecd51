"""The two full-text indexes, of turns and of books, in each database's own words.

Terms come split and folded, and hold only letters and digits, so quoting makes them inert.
"""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa
from pydantic_core import from_json

from tallytale.lang.terms import sentences, terms

NEAR = 8
GAP = ["_"] * NEAR
"""Between sentences, it keeps a search for neighbouring terms from reaching across them."""

_MOST_POSITIONS = 16_000


def turn_terms(text: str) -> list[str]:
    """Returns the terms that a turn is indexed under. Splitting is slow, so do it before taking the write lock."""
    return [term for sentence in sentences(text) for term in (*terms(sentence, indexing=True), *GAP)]


def _is_lone(term: str) -> bool:
    """Whether a term is a single hanzi, which is searched as a prefix of the indexed pairs."""
    return len(term) == 1 and not term.isascii()


class _Sqlite:
    def add_turn(self, connection: sa.Connection, save_id: str, turn_id: int, terms: Sequence[str]) -> None:
        row = {"turn": turn_id, "save": save_id, "terms": " ".join(terms)}
        connection.execute(sa.text("INSERT INTO passages (rowid, save, terms) VALUES (:turn, :save, :terms)"), row)

    def drop_turn(self, connection: sa.Connection, save_id: str, turn_id: int, terms: Sequence[str]) -> None:
        """Removes a turn from the index.

        The index keeps no copy of a row, so it must be told the terms that it was given.
        """
        query = "INSERT INTO passages (passages, rowid, save, terms) VALUES ('delete', :turn, :save, :terms)"
        connection.execute(sa.text(query), {"turn": turn_id, "save": save_id, "terms": " ".join(terms)})

    def drop_passages(self, connection: sa.Connection, passages: Sequence[tuple[int, Sequence[str]]]) -> None:
        query = "INSERT INTO passages_of_sources (passages_of_sources, rowid, terms) VALUES ('delete', :id, :terms)"
        if rows := [{"id": each, "terms": " ".join(terms)} for each, terms in passages]:
            connection.execute(sa.text(query), rows)

    def compact(self, connection: sa.Connection, *, begin: bool) -> bool:
        """Takes some dropped rows off the disk, and says whether there may be more."""
        before = connection.exec_driver_sql("SELECT total_changes()").scalar_one()
        for table in ("passages", "passages_of_sources"):
            connection.exec_driver_sql(
                f"INSERT INTO {table} ({table}, rank) VALUES ('merge', {-200 if begin else 200})"
            )
        return bool(connection.exec_driver_sql("SELECT total_changes()").scalar_one() - before > 2)

    def find_turns(
        self, connection: sa.Connection, save_id: str, terms: Sequence[str], near: bool, newest: int, most: int
    ) -> list[int]:
        """Returns the ids of the turns that have all the terms, from `newest` back.

        With `near`, the terms must stand close together.
        """
        phrases = [f'"{term}"' + "*" * _is_lone(term) for term in terms]
        wanted = f"NEAR({' '.join(phrases)}, {NEAR - 1})" if near else " AND ".join(phrases)
        # One row that holds them all is read in half the time.
        query = (
            "SELECT json_group_array(rowid) FROM"
            " (SELECT rowid FROM passages WHERE passages MATCH ? AND rowid <= ? ORDER BY rowid DESC LIMIT ?)"
        )
        values = (f'terms: ({wanted}) AND save: "{save_id}"', newest, most)
        return sorted(from_json(connection.exec_driver_sql(query, values).scalar_one()), reverse=True)

    def add_passages(self, connection: sa.Connection, passages: Sequence[tuple[int, Sequence[str]]]) -> None:
        rows = [{"id": each, "terms": " ".join(terms)} for each, terms in passages]
        connection.execute(sa.text("INSERT INTO passages_of_sources (rowid, terms) VALUES (:id, :terms)"), rows)

    def best_passages(self, connection: sa.Connection, terms: Sequence[str], ids: range, most: int) -> list[int]:
        query = sa.text(
            "SELECT rowid FROM passages_of_sources WHERE passages_of_sources MATCH :query"
            " AND rowid >= :first AND rowid < :end ORDER BY rank LIMIT :most"
        )
        wanted = " OR ".join(f'"{term}"' for term in terms)
        return list(connection.scalars(query, {"query": wanted, "first": ids.start, "end": ids.stop, "most": most}))


class _Postgres:
    """The full-text indexes in PostgreSQL.

    Vectors and queries are written out, so that neither its parser nor the database's locale has a say.
    """

    def add_turn(self, connection: sa.Connection, save_id: str, turn_id: int, terms: Sequence[str]) -> None:
        starts = range(0, len(terms), _MOST_POSITIONS)
        if rows := [
            {"id": turn_id, "terms": f"'_{save_id}' {_vector(terms[at : at + _MOST_POSITIONS])}"} for at in starts
        ]:
            connection.execute(sa.text("INSERT INTO passages VALUES (:id, CAST(:terms AS tsvector))"), rows)

    def drop_turn(self, connection: sa.Connection, save_id: str, turn_id: int, terms: Sequence[str]) -> None:
        connection.execute(sa.text("DELETE FROM passages WHERE id = :id"), {"id": turn_id})

    def drop_passages(self, connection: sa.Connection, passages: Sequence[tuple[int, Sequence[str]]]) -> None:
        query = sa.text("DELETE FROM passages_of_sources WHERE id = ANY(:ids)")
        connection.execute(query, {"ids": [each for each, _ in passages]})

    def compact(self, connection: sa.Connection, *, begin: bool) -> bool:
        """Does nothing, since autovacuum clears dropped rows."""
        return False

    def find_turns(
        self, connection: sa.Connection, save_id: str, terms: Sequence[str], near: bool, newest: int, most: int
    ) -> list[int]:
        phrases = [f"'{term}'" + ":*" * _is_lone(term) for term in terms]
        wanted = " & ".join(phrases)
        if near and len(phrases) == 2:
            orders = (phrases, phrases[::-1])
            wanted = " | ".join(f" <{apart}> ".join(pair) for pair in orders for apart in range(1, NEAR + 1))
        query = sa.text(
            "SELECT DISTINCT id FROM passages WHERE terms @@ CAST(:query AS tsquery) AND id <= :newest"
            " ORDER BY id DESC LIMIT :most"
        )
        return list(connection.scalars(query, {"query": f"'_{save_id}' & ({wanted})", "newest": newest, "most": most}))

    def add_passages(self, connection: sa.Connection, passages: Sequence[tuple[int, Sequence[str]]]) -> None:
        rows = [{"id": each, "terms": _vector(terms[:_MOST_POSITIONS])} for each, terms in passages]
        connection.execute(sa.text("INSERT INTO passages_of_sources VALUES (:id, CAST(:terms AS tsvector))"), rows)

    def best_passages(self, connection: sa.Connection, terms: Sequence[str], ids: range, most: int) -> list[int]:
        """Returns the ids of the best-matching passages.

        It weighs a rare term higher, which PostgreSQL's own ranking does not.
        """
        query = sa.text(
            "SELECT id FROM ("
            " SELECT id, ln(1 + CAST(:end - :first AS float) / count(*) OVER (PARTITION BY term)) AS weight"
            " FROM unnest(CAST(:terms AS text[])) AS term JOIN passages_of_sources ON terms @@ CAST(term AS tsquery)"
            " WHERE id >= :first AND id < :end"
            ") AS hits GROUP BY id ORDER BY sum(weight) DESC, id LIMIT :most"
        )
        values = {"terms": [f"'{term}'" for term in terms], "first": ids.start, "end": ids.stop, "most": most}
        return list(connection.scalars(query, values))


def _vector(terms: Sequence[str]) -> str:
    places = defaultdict(list)
    for place, term in enumerate(terms, 1):
        places[term].append(str(place))
    return " ".join(f"'{term}':{','.join(found[:255])}" for term, found in places.items() if term != GAP[0])


def of(connection: sa.Connection) -> _Sqlite | _Postgres:
    return _Sqlite() if connection.dialect.name == "sqlite" else _Postgres()
