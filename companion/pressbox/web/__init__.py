"""Pages for phones and a TV. Nothing here is loaded until sharing is turned on."""
