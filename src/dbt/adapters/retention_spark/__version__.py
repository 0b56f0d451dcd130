from importlib import metadata

version = metadata.version("retention-warehouse")
