"""Reads a SQL query or a MongoDB collection. No message here may hold a credential."""

import hashlib
import os
from importlib.util import find_spec
from urllib.parse import quote, unquote

import pyarrow as pa

from retention.errors import BuildStopped
from retention.load.sources import limits
from retention.load.sources.documents import flattened
from retention.load.sources.sheet import Request, Sheet, column_of, numbered

_BATCH_ROWS = 50_000


def read_query(variable: str, query: str, request: Request) -> Sheet:
    name = f"the {request.report.table} query on {variable}"
    address = _address(variable, "sqlalchemy", "sql")
    import sqlalchemy

    # Drivers raise errors of every kind, and many of them repeat the address.
    try:
        engine = sqlalchemy.create_engine(address, poolclass=sqlalchemy.NullPool)
        connection = engine.connect()
    except ImportError as error:
        raise _no_driver(variable, error.name, "postgresql` or `--extra mariadb") from None
    except Exception as error:
        example = "postgresql+psycopg://user:password@host/database"
        raise _no_connection(variable, error, example) from None
    try:
        # Nothing is committed. With no parameters, `%` and `:` in the query stay as written.
        with connection:
            options = {"no_parameters": True, "stream_results": True}
            result = connection.exec_driver_sql(query.strip().rstrip(";"), None, options)
            names = list(result.keys())
            limits.check(name, len(names), limits.COLUMNS, "columns")
            batches = [pa.table([column_of([])] * len(names), names)]
            for batch in result.partitions(_BATCH_ROWS):
                batches.append(pa.table(list(map(column_of, zip(*batch, strict=True))), names))
                limits.check(name, sum(map(len, batches)), limits.ROWS, "rows")
            rows = pa.concat_tables(batches)
    except BuildStopped:
        raise
    except Exception as error:
        reason = str(getattr(error, "orig", None) or error).partition("\n")[0]
        url = engine.url
        given = [address, url.password, url.username, url.host, *map(str, url.query.values())]
        for secret in filter(None, given):
            for spelling in (secret, quote(secret, safe=""), unquote(secret)):
                reason = reason.replace(spelling, "***")
        remedy = "Correct it in mapping.yml, and check that the account may read its tables."
        raise BuildStopped([f"{name} failed ({reason}). {remedy}"]) from None
    return _fingerprinted(numbered(name, rows), request)


def read_collection(variable: str, collection: str, request: Request) -> Sheet:
    name = f"the {collection} collection on {variable}"
    address = _address(variable, "pymongo", "mongodb")
    import pymongo

    try:
        client: pymongo.MongoClient[dict[str, object]] = pymongo.MongoClient(address)
        with client:
            database = client.get_default_database()
            if not database.list_collection_names(filter={"name": collection}):
                raise BuildStopped([f"{name} does not exist. Correct its name in mapping.yml."])
            # In one order, so that a row's number finds its document again.
            sheet = flattened(name, database[collection].find(sort=[("_id", 1)]), request)
    except BuildStopped:
        raise
    except Exception as error:
        raise _no_connection(variable, error, "mongodb://user:password@host/database") from None
    return _fingerprinted(sheet, request)


def _address(variable: str, library: str, extra: str) -> str:
    if not (address := os.environ.get(variable, "").strip()):
        raise BuildStopped(
            [f"The environment variable {variable} is not set. Set it to the database's URL."]
        )
    if not find_spec(library):
        raise _no_driver(variable, library, extra)
    return address


def _no_driver(variable: str, library: str | None, extra: str) -> BuildStopped:
    remedy = f"Run with `uv run --extra {extra}`, or add another driver with `--with`."
    return BuildStopped([f"{variable} needs {library}, which is not installed. {remedy}"])


def _no_connection(variable: str, error: Exception, example: str) -> BuildStopped:
    return BuildStopped(
        [
            f"The database in {variable} cannot be read ({type(error).__name__}). Check that it is "
            f"running, that the account and password are right, and that the URL is like {example} "
            "with any @ : / or % in the password percent-encoded."
        ]
    )


def _fingerprinted(sheet: Sheet, request: Request) -> Sheet:
    content = pa.BufferOutputStream()
    with pa.ipc.new_stream(content, sheet.rows.schema) as stream:
        stream.write_table(sheet.rows)
    request.report.fingerprints[sheet.name] = hashlib.sha256(content.getvalue()).hexdigest()
    return sheet
