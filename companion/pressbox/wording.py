"""Small helpers for words that are shown to people."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def printable(text: str) -> str:
    """With a space for each control character, so that a name cannot break a line or command a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def american(text: str) -> str:
    """For showing words that saves and JSON spell the British way."""
    return text.replace("centre", "center")
