"""Ways to say each thing. None adds a detail, such as a swing or a miss, that the facts do not hold."""

from random import Random

from pressbox.output.story.prose import sentence

RETIRED = ("Side retired", "That's the third out", "Three away")
NEW_HALF = ("To the {half}", "On to the {half}", "Now the {half}")
LEAD = (
    "{ahead} {most}, {behind} {least}",
    "{ahead} ahead, {most} to {least}",
    "It's {most} to {least}, {ahead}",
)
NEW_LEAD = ("{take} the lead, {most} to {least}", "{go} in front, {most} to {least}")
TIED = ("Tied at {most}", "It's {most} all", "{most} apiece")
SCORELESS = ("No score", "Nothing, nothing")
FINAL = ("That's the ball game", "It's all over", "And that is the game")
CHANGE = ("A change for {team}", "{team} with a change", "A move by {team}")
COMPUTERS_CHANGE = ("The computer makes a change", "A move by the computer", "The computer goes to its bench")
COMPUTERS_CALL = ("{team}: {call}", "The call from {team}: {call}", "For {team}: {call}")
BATTER_UP = ("Here's {name}", "{name} steps in", "Now batting, {name}", "{name} is up")
STILL_UP = ("{name} is still up", "Back to {name}")
THROW = ("Throw {dice}", "Roll {dice}")
IN_SECRET = ("{team}, in secret", "A secret call for {team}")
MISSING_DIE = ("The {die} is missing. Throw it, or tap it", "I can't see the {die}. Throw it, or tap it")
COCKED_DIE = ("The {die} is cocked. Throw it again", "Throw the {die} again. It's cocked")
UNSURE_DIE = ("What does the {die} show?", "I can't read the {die}. What does it show?")
WHICH_DIE = ("Which is the {die}?", "Tap the one that is the {die}")
SAMPLE = "Bottom of the ninth, two away. Base hit to left field, and the winning run scores!"


class Phrases:
    """Never the same way twice running."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._last: dict[tuple[str, ...], str] = {}

    def __call__(self, ways: tuple[str, ...], **blanks: object) -> str:
        way = self._last[ways] = self._chance.choice([way for way in ways if way != self._last.get(ways)])
        return sentence(way.format(**blanks))
