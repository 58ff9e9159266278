"""Thin shells around the analyzer, for other libraries."""
