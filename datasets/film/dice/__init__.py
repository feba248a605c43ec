"""Throws of dice and games of Clever, played by a simulated hand."""
