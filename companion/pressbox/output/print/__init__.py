"""Cards, charts and stickers on paper. `marker_codes` is quick to import; the rest load the PDF library."""
