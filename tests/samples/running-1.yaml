version: 1
columns: [green, red]
rows:
  7: [safe, safe with two out]
  18: [~, out]
