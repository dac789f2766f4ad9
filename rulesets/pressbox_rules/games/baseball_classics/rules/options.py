"""The rules that can be switched on, one by one or by level (page 15)."""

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
    OptionalRule(BUNTING, "Bunts", "intermediate"),
    OptionalRule(STEALING, "Steals", "intermediate"),
    OptionalRule(EXTRA_BASES, "Extra bases", "intermediate"),
    OptionalRule(FIRST_TO_HOME, "First to home on a single", "intermediate"),
    OptionalRule(TEAM_FIELDING, "Team fielding", "intermediate"),
    OptionalRule(SHOWDOWN, "Showdown Manager", None),  # it replaces the open calls
    OptionalRule(HIT_AND_RUN, "Hit and run"),
    OptionalRule(CONTACT_PLAY, "Contact play"),
    OptionalRule(INFIELD_IN, "Infield in"),
    OptionalRule(HOLDING, "Holding runners"),
    OptionalRule(PLAY_ACTION, "Play Action Simulator"),
    OptionalRule(INJURIES, "Simulator injuries"),
    OptionalRule(OVERTHROWS, "Catcher overthrows"),
    OptionalRule(CROWD_NOISE, "Crowd noise"),
    OptionalRule(FATIGUE, "Pitcher fatigue"),
    OptionalRule(ROLES, "Pitcher roles and limits"),
)
DOME = "dome"
PARKS = {"outdoor": "Outdoor park", DOME: "Dome"}
