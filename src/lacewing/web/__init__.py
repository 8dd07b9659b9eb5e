"""The field app: an HTTP API over the store, and the pages that use it."""
