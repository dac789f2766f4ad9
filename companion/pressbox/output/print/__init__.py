"""Cards, charts and stickers on paper. `codes` is quick to import; the rest load the PDF library."""
