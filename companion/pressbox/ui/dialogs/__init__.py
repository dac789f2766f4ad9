"""Small screens that many others open: pickers, the keyboard and a progress bar."""
