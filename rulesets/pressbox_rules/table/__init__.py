"""What rules ask for at the table: rolls, choices, cards and charts."""
