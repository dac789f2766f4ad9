"""Series, round robins and seasons. docs/leagues.md describes them."""
