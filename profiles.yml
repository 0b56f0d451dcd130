retention:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('RETENTION_OUT', '') or 'output' }}/build/warehouse.duckdb"
      # DuckDB and the statistics libraries spread each step over the cores themselves.
      threads: 1
      settings:
        # Beyond this, a query works through files beside the warehouse.
        memory_limit: "{{ env_var('RETENTION_SQL_MEMORY', '') or '3GB' }}"
      plugins:
        - module: retention.plugin
    # Needs the `spark` extra. The master and its resources come from Spark's own configuration.
    spark:
      type: retention_spark
      path: "{{ env_var('RETENTION_OUT', '') or 'output' }}/build/spark"
      schema: main
      threads: 4
