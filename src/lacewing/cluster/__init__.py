"""Scouting on Ray Data, from local or object storage into Parquet."""
