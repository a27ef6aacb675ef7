"""The mistakes that the checker can name, as slips in the right programs."""

from liftgui.testdata.cause import CauseId
from tests.judge.programs import DIVING

LATE = {"open.pop();": "open.pop(); seen[at] = 1;", "{ seen[to] = 1;": "{"}
GREEDY = {
    "reach(at + 2 * jump + 1, jump + 1) ||": "(at + 2 * jump < n ? reach(at + 2 * jump + 1,",
    " reach(at - 2 * jump - 1, jump + 1);": " jump + 1) : reach(at - 2 * jump - 1, jump + 1));",
}

# The slips, the verdict, the smallest input or its greatest N, and the cause.
LIFT_MISTAKES = {
    "A = B": ({"at == b)": "at == b && made)"}, "WA", "1 1 1\n0\n0\n", CauseId.START_EQUALS_GOAL),
    "K = 0": ({"to <= n &&": "to <= n && k[to] &&"}, "WA", 2, CauseId.ZERO_K_EXCLUDED),
    "bounded by B": ({"to <= n": "to <= b"}, "WA", 3, CauseId.BOUNDED_BY_GOAL),
    "up bounded by B": (
        {"to <= n": "(to <= b || to < at)"},
        "WA",
        "3 1 2\n2 0 1\n0\n",
        CauseId.BOUNDED_BY_GOAL,
    ),
    "state": ({"memset(seen, 0, sizeof seen);": ""}, "WA", 2, CauseId.STALE_STATE),
    "terminator": ({"== 1 && n)": "== 1)"}, "WA", "1 1 1\n0\n0\n", CauseId.TERMINATOR_READ_AS_CASE),
    "depth first": (DIVING, "WA", 6, CauseId.DEPTH_FIRST),
    "backtracking": (
        DIVING | {"/* backtrack */": "seen[at] = 0;"},
        "TLE",
        120,
        CauseId.DEPTH_FIRST,
    ),
    "marked late": (LATE, "MLE TLE", 100, CauseId.REPEATED_EXPANSION),
    "late, written over": (
        LATE
        | {
            "made = open.front().second": "made = far[at]",
            "open.push({to,": "far[to] = made + 1; open.push({to,",
            "seen[a] = 1;": "far[a] = 0;",
        },
        "WA",
        6,
        CauseId.MARKED_ON_DEQUEUE,
    ),
    "never marked": ({" && !seen[to]": " && to != at"}, "TLE MLE", 4, CauseId.NEVER_MARKED),
    "an unknown slip": ({"return made;": "return made + (n == 7 && made == 2);"}, "WA", 7, None),
    "a crash on tall buildings": (
        {"presses());": "n > 120 ? *(volatile int *)0 : presses());"},
        "RE",
        121,
        CauseId.SIZE_THRESHOLD,
    ),
    "a narrow type": (
        {"return made;": "return (signed char)made;"},
        "WA",
        129,
        CauseId.SIZE_THRESHOLD,
    ),
    "top floor": ({"to <= n": "to < n"}, "WA", 2, CauseId.TOP_FLOOR_EXCLUDED),
    "ground floor": ({"to >= 1": "to > 1"}, "WA", 2, CauseId.GROUND_FLOOR_EXCLUDED),
    "one button": (
        {"at - k[at]})": "at + k[at] > n ? at - k[at] : 0})"},
        "WA",
        4,
        CauseId.SINGLE_DIRECTION,
    ),
    "a greedy walk": (
        {
            "{at + k[at], at - k[at]}": "{at + k[at] * (at < b ? 1 : -1), "
            "at - k[at] * (at < b ? 1 : -1)}",
            "made + 1}); }": "made + 1}); break; }",
        },
        "WA",
        6,
        CauseId.GREEDY_WALK,
    ),
    "no -1": ({"    return -1;\n}": "    return 0;\n}"}, "WA", 2, CauseId.WRONG_UNREACHABLE_VALUE),
    "silent": (
        {'printf("%d': 'if (presses() >= 0) printf("%d'},
        "WA",
        2,
        CauseId.NO_OUTPUT_IF_UNREACHABLE,
    ),
    "exit status": (
        {"presses());\n    }": "presses());\n    } return 1;"},
        "RE",
        1,
        CauseId.NONZERO_EXIT_CODE,
    ),
    "a prompt": ({'printf("%d': 'printf("Presses: %d'}, "WA", 1, CauseId.EXTRA_TEXT),
    "debug lines": (
        {"open.pop();": 'open.pop(); printf("%d\\n", at);'},
        "WA",
        1,
        CauseId.EXTRA_LINES,
    ),
    "stops at a no": (
        {"presses());": "presses()); if (presses() < 0 && a > b) break;"},
        "WA",
        2,
        CauseId.EARLY_EXIT,
    ),
    "spacing": ({'"%d\\n"': '"%d\\n\\n"'}, "PE", 1, None),
}
FROG_MISTAKES = {
    "greedy": (GREEDY, "WA", 16, CauseId.GREEDY),
    "rocks marked": (
        {"seen[at][jump]": "seen[at][0]"},
        "WA",
        "24 24\n0 0\n",
        CauseId.MARKED_BY_ROCK,
    ),
    "from a bank": ({"at > n": "at > n + 1"}, "WA", 8, CauseId.JUMPS_FROM_BANK),
    "threshold": ({"n >= 49": "n >= 47"}, "WA", "47 34\n0 0\n", CauseId.SHORTCUT_TOO_EARLY),
    "greedy behind a shortcut": (GREEDY | {"n >= 49": "m > 30"}, "WA", 16, CauseId.GREEDY),
    "threshold of M": ({"n >= 49": "n >= 49 || m > 30"}, "WA", 48, CauseId.SHORTCUT_TOO_EARLY),
    "last rock": ({"at > n": "at >= n"}, "WA", 4, CauseId.LAST_ROCK_EXCLUDED),
    "no shortcut": (
        {"n >= 49 || ": "", "seen[at][jump]) return": "0) return", "seen[at][jump] = 1;": ""},
        "TLE",
        10**6,
        CauseId.MISSING_SHORTCUT,
    ),
    "misspelt": ({"Don't": "Dont"}, "WA", "2 2\n0 0\n", CauseId.MISSPELLED_ANSWER),
    "terminator": ({"== 2 && n)": "== 2)"}, "WA", "2 2\n0 0\n", CauseId.TERMINATOR_READ_AS_CASE),
    "always yes": ({"n >= 49": "1"}, "WA", "2 2\n0 0\n", None),
}

# The values that a mistake's cause must quote, by the name of the mistake.
CAUSE_VALUES = {
    "a crash on tall buildings": {"size": 121},
    "a narrow type": {"size": 129},
    "no -1": {"actual": "0"},
    "a prompt": {"text": "Presses:"},
    "stops at a no": {"number": 1},
    "threshold": {"first": 47},
    "threshold of M": {"first": 34},
    "misspelt": {"actual": "Dont make fun of me!", "expected": "Don't make fun of me!"},
}
