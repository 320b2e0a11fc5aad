"""The six charts. Guards and callbacks are named here and supplied by `combat` and `story`."""

from operator import attrgetter

from solo.machines.driver import Chart, Step

ROUND = Chart(
    "round",
    attribute="round_state",
    subject=lambda fight: "fight",
    steps=(
        Step("advance", "ready", "running", before=("settle_order", "count_round"), after=("open_round",)),
        Step("advance", "running", "between", when="all_have_gone", after=("close_round",)),
        Step("advance", "between", "running", before=("count_round",), after=("open_round",)),
        Step("end", "ready running between", "over", when="decided", after=("wrap_up",)),
    ),
)

TURN = Chart(
    "turn",
    attribute="turn_state",
    subject=lambda fight: fight.turn.actor or fight.turn.side,
    steps=(
        Step("begin", "waiting", "acting", before=("take_next",), after=("start_turn",)),
        Step("finish", "acting", "waiting", after=("end_turn",)),
        Step("suspend", "acting", "waiting", after=("set_aside",)),
    ),
)

MORALE = Chart(
    "morale",
    attribute="morale",
    subject=attrgetter("id"),
    steps=(
        Step("shake", "steady", "shaken"),
        Step("hold", "shaken", "steady"),
        Step("break", "shaken", "surrendered", when="must_give_up", after=("stand_down",)),
        Step("break", "shaken", "fleeing", when="has_way_out"),
        Step("break", "shaken", "steady"),
        Step("corner", "fleeing", "surrendered", when="must_give_up", after=("stand_down",)),
        Step("corner", "fleeing", "steady", unless="has_way_out"),
        Step("retreat", "steady shaken", "fleeing", when="has_way_out"),
        Step("rally", "fleeing", "steady", unless="was_rallied", after=("note_rally",)),
        Step("escape", "steady shaken fleeing", "fled", after=("leave",)),
        Step("give_up", "steady shaken fleeing", "surrendered", after=("stand_down",)),
        Step("regroup", "shaken fleeing fled surrendered", "steady"),
    ),
)

LIFE = Chart(
    "life",
    attribute="life",
    subject=attrgetter("id"),
    steps=(
        Step("stagger", "up", "staggered", after=("go_down",)),
        Step("knock_out", "up", "deadish", after=("go_down",)),
        Step("die", "up", "dead", after=("go_down",)),
        Step("die", "staggered deadish", "dead", after=("pass_away",)),
        Step("rise", "staggered deadish", "up", when="has_hit_points", after=("get_up",)),
    ),
)

CLOCK = Chart(
    "clock",
    attribute="state",
    subject=lambda clock: clock.spec.id,
    steps=(
        Step("tick", "running", "full", when="is_filled", after=("go_off",)),
        Step("stop", "running", "stopped"),
    ),
)

STAGE = Chart(
    "stage",
    attribute="stage",
    subject=None,
    steps=(
        Step("fight", "idle leaving", "fighting"),
        Step("settle", "fighting", "aftermath", after=("take_stock",)),
        Step("move_on", "aftermath", "leaving", after=("leave_field",)),
        Step("wait", "leaving", "idle"),
        Step("end", "idle aftermath leaving", "ended"),
    ),
)

CHARTS = (ROUND, TURN, MORALE, LIFE, CLOCK, STAGE)
