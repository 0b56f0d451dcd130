name: dbt_retention_spark
config-version: 2
macro-paths: [macros]
