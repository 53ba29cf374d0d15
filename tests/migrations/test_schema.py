import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

import migrations
from bot.state.schema import whole_schema
from domain.errors import UserError
from domain.store.database import Database
from migrations import HEAD, migrate
from tests.support.filled import contents, fill

SCRIPTS = ScriptDirectory(str(Path(migrations.__file__).parent))
# Each process loads all that it needs, and migrates when its standard input is closed.
REPLICA = """
import sys, alembic.command
from domain.store.database import Database
from migrations import migrate
print(flush=True)
sys.stdin.read()
migrate(Database(sys.argv[1]))
"""


def test_the_head_is_the_newest_migration():
    assert SCRIPTS.get_heads() == [HEAD]


def test_the_migrations_build_exactly_the_tables_that_the_code_defines(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), whole_schema()) == []


@pytest.mark.parametrize("revision", [script.revision for script in SCRIPTS.walk_revisions()])
def test_an_upgrade_from_each_schema_keeps_every_value(revision, blank_database_url):
    with closing(Database(blank_database_url)) as database:
        migrate(database, revision)
        fill(database)
        before = contents(database)
        migrate(database)
        after = contents(database)

    assert after.pop("alembic_version") == [{"version_num": HEAD}]
    for table in before.keys() & after.keys():
        assert before[table]
        for old, new in zip(before[table], after[table], strict=True):
            assert old.items() <= new.items()


def test_replicas_that_start_together_migrate_once(blank_database_url):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", REPLICA, blank_database_url]
    replicas = [subprocess.Popen(command, text=True, **pipes) for _ in range(3)]
    for replica in replicas:
        replica.stdout.readline()
    for replica in replicas:
        replica.stdin.close()
    for replica in replicas:
        with replica:
            assert replica.stderr.read() == ""

    with closing(Database(blank_database_url)) as database:
        assert contents(database)["roster_version"] == [{"version": 0, "erasures": 0}]


def test_a_schema_from_a_newer_version_is_refused(database):
    with database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    with pytest.raises(UserError, match=r"schema 9999.*Upgrade Daytally"):
        migrate(database)


def test_a_new_sqlite_file_can_be_opened_while_another_process_is_setting_it_up(tmp_path):
    path = tmp_path / "new.db"
    other = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    finishing = threading.Timer(0.2, other.close)
    finishing.start()
    with closing(Database(f"sqlite:///{path}")) as database, database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    finishing.join()
