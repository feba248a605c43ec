"""Measures the product on photos and videos that it was never trained on."""
