"""The announcer, who calls the game aloud so that eyes can stay on the table."""
