"""Saves and their trees of turns, what players bring, accounts, and turns in progress."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "saves",
        sa.Column("owner", sa.String(32), nullable=False, index=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("world", sa.Text, nullable=False),
        sa.Column("lang", sa.String(16), nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("notes", sa.Text, nullable=False),
        sa.Column("head", sa.Integer),
        sa.Column("updated", sa.String(40), nullable=False),
        sa.Column("deleted", sa.String(40)),
        sa.Column("attempt", sa.Text),
        sa.Column("picture", sa.String(32), nullable=False),
    )
    op.create_table(
        "turns",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("save", sa.String(32), sa.ForeignKey("saves.id"), nullable=False),
        sa.Column("parent", sa.Integer, sa.ForeignKey("turns.id"), index=True),
        sa.Column("depth", sa.Integer, nullable=False),
        sa.Column("request", sa.String(64)),
        sa.Column("story", sa.LargeBinary, nullable=False),
        sa.Column("patch", sa.LargeBinary, nullable=False),
        sa.Column("snapshot", sa.LargeBinary),
        sa.Column("state_version", sa.Integer, nullable=False),
        sa.Column("checksum", sa.String(16), nullable=False),
        sa.Column("prompts", sa.LargeBinary),
        sa.Column("prompts_base", sa.Integer),
        sa.UniqueConstraint("save", "request", name="uq_turns_request"),
    )
    op.create_table(
        "summaries",
        sa.Column("turn", sa.Integer, sa.ForeignKey("turns.id"), primary_key=True),
        sa.Column("level", sa.Integer, primary_key=True),
        sa.Column("first", sa.Integer, primary_key=True),
        sa.Column("last", sa.Integer, nullable=False),
        sa.Column("text", sa.LargeBinary, nullable=False),
        sa.Column("witnesses", sa.JSON(none_as_null=True)),
    )
    op.create_table(
        "texts",
        sa.Column("save", sa.String(32), sa.ForeignKey("saves.id"), primary_key=True),
        sa.Column("key", sa.String(16), primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "spending",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("save", sa.String(32), sa.ForeignKey("saves.id"), nullable=False, index=True),
        sa.Column("at", sa.String(40), nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("input", "cached", "written", "output")),
        sa.Column("money", sa.Float),
    )
    op.create_table(
        "characters",
        sa.Column("owner", sa.String(32), nullable=False, index=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("made", sa.String(40), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "vault",
        sa.Column("owner", sa.String(32), primary_key=True),
        sa.Column("world", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "files",
        sa.Column("owner", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("source", "place", name="uq_sources_place"),
    )
    op.create_table(
        "users",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
        sa.Column("password", sa.Text, nullable=False),
        sa.Column("admin", sa.Boolean, nullable=False),
        sa.Column("disabled", sa.Boolean, nullable=False),
        sa.Column("quota", sa.BigInteger),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("missed_at", sa.Double, nullable=False),
        sa.UniqueConstraint("folded", name="uq_users_folded"),
    )
    op.create_table(
        "logins",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("account", sa.String(32), sa.ForeignKey("users.id"), nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("admin", sa.Boolean, nullable=False),
        sa.Column("quota", sa.BigInteger),
        sa.Column("resets", sa.String(32), sa.ForeignKey("users.id")),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "usage",
        sa.Column("account", sa.String(32), sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("month", sa.String(7), primary_key=True),
        sa.Column("tokens", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("save", sa.String(32), primary_key=True),
        sa.Column("request", sa.Text),
        sa.Column("worker", sa.Integer, index=True),
        sa.Column("stopping", sa.Boolean, nullable=False),
        sa.Column("settled", sa.BigInteger, nullable=False),
        sa.Column("newest", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "events",
        sa.Column("save", sa.String(32), primary_key=True),
        sa.Column("newest", sa.BigInteger, primary_key=True),
        sa.Column("lines", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    # Terms are split and folded before they get here.
    if op.get_bind().dialect.name == "sqlite":
        # A term outside the first column takes two more bytes each time that it occurs.
        options = "content='', columnsize=0, tokenize=\"ascii tokenchars '_'\""
        op.execute(f"CREATE VIRTUAL TABLE passages USING fts5(terms, save, {options})")
        op.execute("CREATE VIRTUAL TABLE passages_of_sources USING fts5(terms, content='', tokenize='ascii')")
        return
    for table in ("passages", "passages_of_sources"):
        op.execute(f"CREATE TABLE {table} (id integer NOT NULL, terms tsvector NOT NULL)")
        op.execute(f"CREATE INDEX ix_{table} ON {table} USING gin (terms)")
