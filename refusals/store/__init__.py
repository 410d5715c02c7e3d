"""The database: DuckDB by default, PostgreSQL to scale out."""
