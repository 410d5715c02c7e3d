"""A real PostgreSQL server on loopback."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.needs import program
from tests.support.waiting import free_port


class Postgres:
    def __init__(self):
        self._initdb, self._pg_ctl = program("initdb"), program("pg_ctl")
        self._user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        self.folder = Path(tempfile.mkdtemp(prefix="refusalwatch-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self.port = free_port()
        self._run(self._initdb, "-U", "watch", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()

    def _run(self, *command):
        subprocess.run(
            [*command, "-D", "data"],
            cwd=self.folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off"
        self._run(self._pg_ctl, "start", "-l", "log", "-o", options)

    def stop(self):
        self._run(self._pg_ctl, "stop", "-m", "fast")

    def new_database(self):
        """The URL of a new, empty database."""
        name, server = f"test_{os.urandom(6).hex()}", f"postgresql://watch@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as link:
            link.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)
