"""Series, round robins and seasons. docs/playing/leagues.md describes them."""
