"""The optional parts that a `Ruleset` may name."""
