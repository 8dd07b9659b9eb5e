"""Photos, findings and corrections, in a database and a data folder."""
