"""The rules that can be switched on, one by one or by level (page 15)."""

from pressbox_rules.baseball.parks import has_roof
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.table.ruleset import OptionalRule

BUNTING = "bunting"
STEALING = "stealing"
EXTRA_BASES = "extra-bases"
FIRST_TO_HOME = "first-to-home"
TEAM_FIELDING = "team-fielding"
SHOWDOWN = "showdown"
HIT_AND_RUN = "hit-and-run"
CONTACT_PLAY = "contact-play"
INFIELD_IN = "infield-in"
HOLDING = "holding-runners"
PLAY_ACTION = "play-action"
INJURIES = "injuries"
OVERTHROWS = "overthrows"
CROWD_NOISE = "crowd-noise"
FATIGUE = "fatigue"
ROLES = "pitcher-roles"

OPTIONS = (
    OptionalRule(BUNTING, "Bunts", "intermediate", does="You may call a sacrifice or a squeeze."),
    OptionalRule(STEALING, "Steals", "intermediate", does="You may send a runner to steal any base."),
    OptionalRule(
        EXTRA_BASES,
        "Extra bases",
        "intermediate",
        does="After a hit you may wave the lead runner on, and the defense may throw.",
    ),
    OptionalRule(
        FIRST_TO_HOME,
        "First to home on a single",
        "intermediate",
        does="Your fastest runners may score from first on a hit-and-run single.",
    ),
    OptionalRule(
        TEAM_FIELDING,
        "Team fielding",
        "intermediate",
        does="Errors can happen, more often to a team with poor fielders.",
    ),
    OptionalRule(
        SHOWDOWN, "Showdown Manager", None, does="With a runner on, both managers make their calls in secret."
    ),
    OptionalRule(HIT_AND_RUN, "Hit and run", does="You may start any runners with the pitch."),
    OptionalRule(
        CONTACT_PLAY,
        "Contact play",
        does="A runner on third goes home on a grounder only if you tell him to.",
    ),
    OptionalRule(
        INFIELD_IN, "Infield in", does="You may bring the infield in to cut off a run, and risk a single."
    ),
    OptionalRule(
        HOLDING,
        "Holding runners",
        does="You may hold a runner close and try to pick him off, and risk a single.",
    ),
    OptionalRule(
        PLAY_ACTION,
        "Play Action Simulator",
        does="One more roll before each pitch, for wild pitches, balks, arguments and rain.",
    ),
    OptionalRule(INJURIES, "Simulator injuries", does="The Play Action roll can also injure a player."),
    OptionalRule(OVERTHROWS, "Catcher overthrows", does="On a steal the catcher may throw the ball away."),
    OptionalRule(
        CROWD_NOISE, "Crowd noise", does="In a close game the home crowd turns a few rolls its team's way."
    ),
    OptionalRule(
        FATIGUE, "Pitcher fatigue", does="Past his usual innings, a pitcher gets fewer rolls on his own card."
    ),
    OptionalRule(
        ROLES,
        "Pitcher roles and limits",
        "intermediate",
        does="Starters start, relievers relieve, and each has a limit on his innings.",
    ),
)
DOME = "dome"
PARKS = {"outdoor": "Outdoor park", DOME: "Dome"}


def home_park(host: TeamSeason) -> dict[str, str]:
    return {"park": DOME} if has_roof(host) else {}
