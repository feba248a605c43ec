"""A second implementation of both games, written from the rules and not from the engine, to compare with.

It imports nothing from tableref. Keep it that way: a shared mistake would pass unseen.
"""
