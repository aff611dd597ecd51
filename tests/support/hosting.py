"""Databases to throw away, servers in processes of their own, and people with accounts."""

import re
import secrets
import subprocess
import sys
from contextlib import closing, contextmanager
from itertools import takewhile

import httpx2
import sqlalchemy as sa

from support.server import follow
from tallytale.play.host.settings import open_database
from tallytale.store.accounts import Accounts

PASSWORD = "heron and reed"


@contextmanager
def scratch_database(server, copy_of=None):
    """Gives the URL of a new database, which is empty or a copy of the one at the URL `copy_of`."""
    template = sa.make_url(copy_of).database if copy_of else "DEFAULT"
    url, name = sa.make_url(server).set(drivername="postgresql+psycopg"), f"tallytale_{secrets.token_hex(6)}"
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield url.set(drivername="postgresql", database=name).render_as_string(hide_password=False)
    finally:
        with engine.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def sql(*statements):
    """Runs statements in one transaction on the store that the environment names, and returns the last one's rows."""
    with closing(open_database()) as database, database.writing() as connection:
        *_, result = (connection.execute(sa.text(each)) for each in statements)
        return [tuple(row) for row in result] if result.returns_rows else []


@contextmanager
def server_process(*flags, command=(sys.executable, "-m", "tallytale")):
    """Runs a server in a process of its own, and gives the process, with its `address`."""
    arguments = [*command, "serve", "--port", "0", "--no-browser", *flags]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.address = re.search(r"http://\S+(?=/)", process.stdout.readline())[0]
            yield process
        finally:
            process.terminate()


class Player:
    """A browser with its own cookies, which serve every port of this computer. The first with a name is the owner."""

    def __init__(self, address, name=None, source=None, **invitation):
        """`source` is the loopback address that it comes from."""
        transport = httpx2.HTTPTransport(local_address=source)
        self.http = httpx2.Client(base_url=f"{address}/api", trust_env=False, timeout=60, transport=transport)
        if name:
            with closing(open_database()) as database:
                accounts = Accounts(database)
                code = (
                    accounts.invitations.for_member(**invitation)
                    if accounts.are_on
                    else accounts.invitations.for_owner()
                )
            self.join(code, name).raise_for_status()

    def join(self, code, name, password=PASSWORD):
        """`code` may be a whole link."""
        return self.http.post(
            "/join", json={"code": code.strip().rpartition("/")[2], "name": name, "password": password}
        )

    def sign_in(self, name, password=PASSWORD, **headers):
        return self.http.post("/login", json={"name": name, "password": password}, headers=headers)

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

    def lock(self, password="parent secret"):
        """Turns the child lock on, and gives the quiz's save."""
        save = self.begin("quiz", password=password)
        self.play(save, action={"action": "parent_mode"})
        self.play(save, action={"action": "login", "password": password})
        self.play(save, action={"action": "set_rules", "child_lock": True})
        self.http.put("/lock")
        assert self.http.get("/library").json()["lock"] == "closed"
        return save

    def bring(self, data, **query):
        return self.http.post("/import", content=data, params=query)

    def export(self, save, kind="save"):
        return self.http.get(f"/saves/{save}/export", params={"kind": kind}).raise_for_status().content

    def erase(self, save):
        self.http.delete(f"/saves/{save}").raise_for_status()
        self.http.post(f"/saves/{save}/erase").raise_for_status()


@contextmanager
def listening(player, save):
    """An open stream of a save's events. Gives a function that reads it to its end, or to the end of a turn."""
    cursor = player.view(save)["cursor"]
    with player.http.stream("GET", f"/saves/{save}/events", params={"after": cursor}) as response:
        lines = response.raise_for_status().iter_lines()
        assert next(lines).startswith("retry")
        yield lambda: "\n".join(takewhile(lambda line: '"changed"' not in line, lines))
