"""Where teams and their cards come from."""
