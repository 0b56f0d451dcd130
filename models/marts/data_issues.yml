version: 2

models:
  - name: data_issues
    description: One row per finding that did not stop the build.
    columns:
      - name: table_name
        data_type: string
        description: The table concerned.
      - name: file
        data_type: string
        description: The input file, where the loader made the finding.
      - name: line
        data_type: bigint
        description: The first line concerned, or row in a Parquet file.
      - name: row_count
        data_type: bigint
        description: Rows concerned.
      - name: issue
        data_type: string
        description: What was found.
      - name: action
        data_type: string
        description: What was done about it.
      - name: finding
        data_type: string
        description: For a check of the extract, the name that `accepted_findings` takes.
      - name: is_serious
        data_type: boolean
        description: The extract may be incomplete, which would skew risks and rates. Listed first.
