"""``python -m lacewing``."""

from lacewing.cli.app import main

main()
