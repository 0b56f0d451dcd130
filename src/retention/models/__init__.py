"""The statistics. Functions here take the warehouse's tables as data frames and know no dbt."""
