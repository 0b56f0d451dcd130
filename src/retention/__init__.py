"""Loading, statistics and publication for the retention warehouse's dbt project."""
