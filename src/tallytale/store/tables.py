"""The tables as they are today. A test holds this equal to what the migrations build."""

import sqlalchemy as sa

REVISION = "0004"
"""The newest migration. Knowing it here spares an ordinary start the import of Alembic."""

metadata = sa.MetaData()

saves = sa.Table(
    "saves",
    metadata,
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
    sa.Column("size", sa.BigInteger, nullable=False, server_default="0"),
)
"""A save with no `head` is still being written, or is being erased. It counts as `deleted` too."""

turns = sa.Table(
    "turns",
    metadata,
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

summaries = sa.Table(
    "summaries",
    metadata,
    sa.Column("turn", sa.Integer, sa.ForeignKey("turns.id"), primary_key=True),
    sa.Column("level", sa.Integer, primary_key=True),
    sa.Column("first", sa.Integer, primary_key=True),
    sa.Column("last", sa.Integer, nullable=False),
    sa.Column("text", sa.LargeBinary, nullable=False),
    sa.Column("witnesses", sa.JSON(none_as_null=True)),
    sa.Column("own", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("outdated", sa.Boolean, nullable=False, server_default=sa.false()),
)

texts = sa.Table(
    "texts",
    metadata,
    sa.Column("save", sa.String(32), sa.ForeignKey("saves.id"), primary_key=True),
    sa.Column("key", sa.String(16), primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)

spending = sa.Table(
    "spending",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("save", sa.String(32), sa.ForeignKey("saves.id"), nullable=False, index=True),
    sa.Column("at", sa.String(40), nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("model", sa.Text, nullable=False),
    *(sa.Column(name, sa.Integer, nullable=False) for name in ("input", "cached", "written", "output")),
    sa.Column("money", sa.Float),
    sa.Column("estimated", sa.Boolean, nullable=False, server_default=sa.false()),
)

vault = sa.Table(
    "vault",
    metadata,
    sa.Column("owner", sa.String(32), primary_key=True),
    sa.Column("world", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

files = sa.Table(
    "files",
    metadata,
    sa.Column("owner", sa.String(32), primary_key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
    sa.Column("rest", sa.String(32)),
)
"""A file goes on from `body` in the pieces whose `upload` is its `rest`."""

pieces = sa.Table(
    "pieces",
    metadata,
    sa.Column("upload", sa.String(32), primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)

holdings = sa.Table(
    "holdings",
    metadata,
    sa.Column("owner", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("size", sa.BigInteger, nullable=False),
)
"""The size of each file and each indexed text, by the file's id or the text's `source`."""

sources = sa.Table(
    "sources",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.UniqueConstraint("source", "place", name="uq_sources_place"),
)

characters = sa.Table(
    "characters",
    metadata,
    sa.Column("owner", sa.String(32), nullable=False, index=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("made", sa.String(40), nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

named = sa.Table(
    "named",
    metadata,
    sa.Column("owner", sa.String(32), nullable=False, index=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("is_default", sa.Boolean, nullable=False),
    sa.Column("deleted", sa.String(40)),
)
"""The library's personas and styles."""

users = sa.Table(
    "users",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("folded", sa.Text, nullable=False),
    sa.Column("password", sa.Text, nullable=False),
    sa.Column("admin", sa.Boolean, nullable=False),
    sa.Column("disabled", sa.Boolean, nullable=False),
    sa.Column("quota", sa.BigInteger),
    sa.Column("space", sa.BigInteger),
    sa.UniqueConstraint("folded", name="uq_users_folded"),
)

logins = sa.Table(
    "logins",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("account", sa.String(32), sa.ForeignKey("users.id"), nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)

invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("admin", sa.Boolean, nullable=False),
    sa.Column("quota", sa.BigInteger),
    sa.Column("resets", sa.String(32), sa.ForeignKey("users.id")),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Column("space", sa.BigInteger),
    sa.Column("for_owner", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("maker", sa.String(32)),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("account", sa.String(32), sa.ForeignKey("users.id"), primary_key=True),
    sa.Column("expires", sa.Double, nullable=False),
)

tries = sa.Table(
    "tries",
    metadata,
    sa.Column("source", sa.String(64), primary_key=True),
    sa.Column("name", sa.String(64), primary_key=True),
    sa.Column("misses", sa.Integer, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

usage = sa.Table(
    "usage",
    metadata,
    sa.Column("account", sa.String(32), sa.ForeignKey("users.id"), primary_key=True),
    sa.Column("month", sa.String(7), primary_key=True),
    sa.Column("tokens", sa.BigInteger, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("save", sa.String(32), primary_key=True),
    sa.Column("request", sa.Text),
    sa.Column("worker", sa.Integer, index=True),
    sa.Column("stopping", sa.Boolean, nullable=False),
    sa.Column("settled", sa.BigInteger, nullable=False),
    sa.Column("newest", sa.BigInteger, nullable=False),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column("save", sa.String(32), primary_key=True),
    sa.Column("newest", sa.BigInteger, primary_key=True),
    sa.Column("lines", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)
