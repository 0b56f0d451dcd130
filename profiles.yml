retention:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('RETENTION_OUT', '') or 'output' }}/build/warehouse.duckdb"
      # DuckDB and the statistics libraries spread each step over the cores themselves.
      threads: 1
      plugins:
        - module: retention.plugin
