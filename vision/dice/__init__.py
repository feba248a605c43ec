"""Finds dice in a picture and reads them."""
