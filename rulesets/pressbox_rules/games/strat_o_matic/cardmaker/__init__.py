"""Cards made from statistics."""
