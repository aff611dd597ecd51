"""Disk quotas, files in pieces, the owner's link, wrong passwords by source, and estimated spending."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("saves", sa.Column("size", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("spending", sa.Column("estimated", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("files", sa.Column("rest", sa.String(32)))
    op.add_column("users", sa.Column("space", sa.BigInteger))
    op.add_column("invitations", sa.Column("space", sa.BigInteger))
    op.add_column("invitations", sa.Column("for_owner", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("invitations", sa.Column("maker", sa.String(32)))
    for column in ("misses", "missed_at"):
        op.execute(f"ALTER TABLE users DROP COLUMN {column}")
    op.create_table(
        "pieces",
        sa.Column("upload", sa.String(32), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "holdings",
        sa.Column("owner", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("size", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("account", sa.String(32), sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "tries",
        sa.Column("source", sa.String(64), primary_key=True),
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    for table in ("passages", "passages_of_sources") if op.get_bind().dialect.name != "sqlite" else ():
        op.execute(f"CREATE INDEX ix_{table}_id ON {table} (id)")
    _measure()
    # These were printed for the owner, and would now make an admin who is not. The server prints a new one.
    op.execute("DELETE FROM invitations WHERE admin AND quota IS NULL AND NOT EXISTS (SELECT 1 FROM users)")


def _measure() -> None:
    """Each member gets the usual 1,000 MB on top of what they hold, so that nobody is over a quota at once."""
    op.execute(
        "UPDATE saves SET size = length(setup) + length(notes)"
        " + coalesce((SELECT sum(2 * length(story) + length(patch) + coalesce(length(snapshot), 0)"
        " + coalesce(length(prompts), 0)) FROM turns WHERE turns.save = saves.id), 0)"
        " + coalesce((SELECT sum(length(body)) FROM texts WHERE texts.save = saves.id), 0)"
    )
    op.execute("INSERT INTO holdings SELECT owner, id, length(body) FROM files")
    connection = op.get_bind()
    for source, size in connection.execute(
        sa.text("SELECT source, sum(length(body)) FROM sources GROUP BY source")
    ).all():
        row = {"owner": source.partition("/")[0], "name": source, "size": 2 * size}
        connection.execute(sa.text("INSERT INTO holdings VALUES (:owner, :name, :size)"), row)
    op.execute(
        "UPDATE users SET space = 1000 + (coalesce((SELECT sum(size) FROM saves WHERE owner = users.id), 0)"
        " + coalesce((SELECT sum(size) FROM holdings WHERE owner = users.id), 0)) / 1048576 WHERE NOT admin"
    )
    op.execute("UPDATE invitations SET space = 1000 WHERE NOT admin")
