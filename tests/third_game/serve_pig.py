"""Serves the page with Pig listed, prints its address, and ends with its standard input."""

import sys

from tableref.api import games as api_games
from tableref.engine import games

from .api import pig as pig_in_the_api
from .engine import pig

games.register(pig)
api_games.register(pig_in_the_api)

from ..api.serving import serving  # noqa: E402 (the server reads the lists as it is imported)

with serving() as client:
    print(client.base_url, flush=True)
    sys.stdin.read()
