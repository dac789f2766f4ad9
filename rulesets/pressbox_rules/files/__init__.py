"""Plumbing for files that people edit: bytes to text, and YAML."""
