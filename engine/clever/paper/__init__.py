"""Clever on paper: where the cells of the printed sheet are, and what the marks in them come to."""
