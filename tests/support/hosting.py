"""Databases to throw away, servers in processes of their own, and people with accounts."""

import re
import secrets
import subprocess
import sys
from contextlib import closing, contextmanager

import httpx2
import sqlalchemy as sa

from support.server import follow
from tallytale.cli.hosting import open_database
from tallytale.store.accounts import Accounts

PASSWORD = "heron and reed"


@contextmanager
def scratch_database(server):
    url, name = sa.make_url(server).set(drivername="postgresql+psycopg"), f"tallytale_{secrets.token_hex(6)}"
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    try:
        yield url.set(drivername="postgresql", database=name).render_as_string(hide_password=False)
    finally:
        with engine.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def sql(*statements):
    """In one transaction, on the store that the environment names."""
    with closing(open_database()) as database, database.writing() as connection:
        *_, result = (connection.execute(sa.text(each)) for each in statements)
        return [tuple(row) for row in result] if result.returns_rows else []


@contextmanager
def server_process(*flags, command=(sys.executable, "-m", "tallytale")):
    """Gives the process, with its `address`."""
    arguments = [*command, "serve", "--port", "0", "--no-browser", *flags]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.address = re.search(r"http://\S+(?=/)", process.stdout.readline())[0]
            yield process
        finally:
            process.terminate()


class Player:
    """A browser with its own cookies, which serve every port of this computer."""

    def __init__(self, address, name=None, **invitation):
        self.http = httpx2.Client(base_url=f"{address}/api", trust_env=False, timeout=60)
        if name:
            with closing(open_database()) as database:
                code = Accounts(database).invite(**invitation)
            self.http.post("/join", json={"code": code, "name": name, "password": PASSWORD}).raise_for_status()

    def at(self, address):
        other = Player(address)
        other.http.cookies = self.http.cookies
        return other

    @property
    def user(self):
        return self.http.get("/library").json()["user"]

    def begin(self, world="freeform", **setup):
        return self.http.post("/saves", json={"world": world, "lang": "en", "setup": setup}).json()["id"]

    def view(self, save):
        return self.http.get(f"/saves/{save}").raise_for_status().json()

    def post(self, save, words="Hello.", request=None, **move):
        turn = {
            "request": request or secrets.token_hex(8),
            "head": self.view(save)["head"],
            "move": move or {"words": words},
        }
        return self.http.post(f"/saves/{save}/turns", json=turn)

    def follow(self, save, after, until="changed"):
        return follow(self.http, f"/saves/{save}", after, until)

    def play(self, save, words="Hello.", **move):
        cursor = self.view(save)["cursor"]
        self.post(save, words, **move).raise_for_status()
        self.follow(save, cursor)
        return self.view(save)
