"""Simulated paper sheets: handwriting and crosses on the printed sheet, and photos of the result."""
