import pytest


def test_a_connection_that_outlasts_the_close_is_closed_when_it_is_done(database):
    with database.read() as begun_before:
        drivers = [begun_before.connection.driver_connection]
        database.close()
    with database.read() as begun_after:
        drivers.append(begun_after.connection.driver_connection)

    for driver in drivers:
        with pytest.raises(database.engine.dialect.loaded_dbapi.Error, match="closed"):
            driver.execute("SELECT 1")
