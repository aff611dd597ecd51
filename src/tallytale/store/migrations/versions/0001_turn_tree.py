"""Saves and their trees of turns."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "saves",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("world", sa.Text, nullable=False),
        sa.Column("lang", sa.String(16), nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("head", sa.Integer),
        sa.Column("updated", sa.String(40), nullable=False),
        sa.Column("deleted", sa.String(40)),
        sa.Column("attempt", sa.Text),
    )
    op.create_table(
        "turns",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("save", sa.String(32), sa.ForeignKey("saves.id"), nullable=False),
        sa.Column("parent", sa.Integer, sa.ForeignKey("turns.id"), index=True),
        sa.Column("depth", sa.Integer, nullable=False),
        sa.Column("request", sa.String(64)),
        sa.Column("story", sa.Text, nullable=False),
        sa.Column("patch", sa.Text, nullable=False),
        sa.Column("snapshot", sa.LargeBinary),
        sa.Column("state_version", sa.Integer, nullable=False),
        sa.Column("checksum", sa.String(16), nullable=False),
        sa.UniqueConstraint("save", "request", name="uq_turns_request"),
    )
