"""Wrong programs that a careless suite would accept, and a slow one that is right."""

LIFT_C = """
#include <stdio.h>
#include <string.h>
int k[405], far[405], queue[100005], head, tail;
int number(void) { int read = 0; scanf("%d", &read); return read; }
int presses(int n, int a, int b) {
    memset(far, -1, sizeof far);
    head = tail = 0;
    queue[tail++] = a; far[a] = 0;
    while (head < tail)
        for (int at = queue[head++], way = -1; way < 2; way += 2) {
            int to = at + way * k[at];
            if (to >= 1 && to <= n && far[to] < 0) far[to] = far[at] + 1, queue[tail++] = to;
        }
    return far[b];
}
int main(void) {
    for (int n, cases = 0; (n = number()); cases++) {
        int a = number(), b = number();
        for (int i = 1; i <= n; i++) k[i] = number();
        printf("%d\\n", presses(n, a, b));
    }
}
"""
BUFFERED = """static char all[1 << 16], *at = all;
    if (at == all) fread(all, 1, sizeof all - 1, stdin);
    int used = 0; sscanf(at, "%d%n", &read, &used); at += used;"""
FLOYD = """static int way[201][201];
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++)
        way[i][j] = i == j ? 0 : j == i + k[i] || j == i - k[i] ? 1 : 999;
    for (int m = 1; m <= n; m++) for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++)
        if (way[i][m] + way[m][j] < way[i][j]) way[i][j] = way[i][m] + way[m][j];
    return way[a][b] < 999 ? way[a][b] : -1;"""
CLEAR = "memset(far, -1, sizeof far);"

WRONG_LIFTS = {
    "rides on a taller building's floors": {"to <= n": "to <= 200"},
    "never resets its queue": {"head = tail = 0;": ""},
    "takes 100 for infinity": {"return far[b];": "return far[b] == 100 ? -1 : far[b];"},
    "reads into 64 KB": {'scanf("%d", &read);': BUFFERED},
    "has room for 1,500 cases": {"(n = number());": "cases < 1500 && (n = number());"},
    "stamps its marks in a byte": {
        CLEAR: "static unsigned char stamp, stamps[405]; stamp++; far[b] = -1; stamps[a] = stamp;",
        "far[to] < 0) ": "stamps[to] != stamp) stamps[to] = stamp, ",
    },
    "stamps its marks in a byte, and keeps old distances": {
        CLEAR: "static unsigned char stamp, stamps[405]; static int runs;"
        "if (!runs++) memset(stamps, 63, sizeof stamps); stamps[a] = ++stamp;",
        "far[to] < 0) ": "stamps[to] != stamp) stamps[to] = stamp, ",
        "return far[b];": "return stamps[b] == stamp ? far[b] : -1;",
    },
    "clears only when the building grows": {
        CLEAR: f"static int last; if (n >= last) {CLEAR} last = n;"
    },
    "remembers answers by the header": {
        "presses(n, a, b));": "old[n][a][b] ? old[n][a][b] : (old[n][a][b] = presses(n, a, b)));",
        "int number": "short old[201][201][201];\nint number",
    },
    "has a ring of 64 for a queue": {"[tail++]": "[tail++ % 64]", "[head++]": "[head++ % 64]"},
    "keeps only the 30 waiting floors that are nearest to B": {
        "at = queue[head++]": "at = take(b)",
        "int presses": """#include <stdlib.h>
int take(int b) {
    while (tail - head > 30) {
        int worst = head;
        for (int i = head; i < tail; i++) if (abs(queue[i] - b) > abs(queue[worst] - b)) worst = i;
        memmove(queue + worst, queue + worst + 1, (--tail - worst) * sizeof *queue);
    }
    return queue[head++];
}
int presses""",
    },
    "gives up after 150 presses": {"far[to] < 0)": "far[to] < 0 && far[at] < 150)"},
    "keeps K in a signed byte": {"int k[405],": "signed char k[405]; int"},
    "skips a floor whose K is half of N": {"to >= 1 &&": "(n < 9 || 2 * k[at] != n) && to >= 1 &&"},
    "clears too much for each case": {
        CLEAR: f"static volatile char all[1 << 22]; for (int i = 1 << 22; i--;) all[i] = 0; {CLEAR}"
    },
}
WRONG_FROGS = {
    "keeps N in 16 bits": {"n >= 49": "(n &= 65535) >= 49"},
    "lands on an earlier river's rocks": {
        "at > n": "at > longest",
        "int n, m,": "int n, m, longest,",
        "memset(": "if (n < 49 && n > longest) longest = n;\nmemset(",
    },
    "takes its shortcut by M": {
        "n >= 49": "m > 34",
        " || seen[at][jump]": "",
        "seen[at][jump] = 1;": "",
        "at + 2 * jump + 1, jump + 1) || reach(at - 2 * jump - 1": "at - 2 * jump - 1, jump + 1) "
        "|| reach(at + 2 * jump + 1",
    },
    "searches rivers of up to 500 rocks": {
        "n >= 49": "n > 500",
        " || seen[at][jump]": "",
        "seen[at][jump] = 1;": "",
    },
    "searches rivers of up to 1,000 rocks by layers, with no marks": {
        "n >= 49 || reach(1, 1)": "n >= 1000 || by_layers()",
        "int main": """#include <stdlib.h>
int by_layers(void) {
    static struct { int at, length; } *todo;
    if (!todo) todo = malloc(1 << 30);
    todo[0].at = 1, todo[0].length = 3;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (todo[head].at == m) return 1;
        for (int way = -1; way < 2; way += 2) {
            int to = todo[head].at + way * todo[head].length;
            if (to >= 1 && to <= n) todo[tail].at = to, todo[tail++].length = todo[head].length + 2;
        }
    }
    return 0;
}
int main""",
    },
    "says yes for good after a long river": {
        "puts(n >= 49": "static int is_long; puts((is_long |= n >= 49)"
    },
    "keeps N in a short": {"n >= 49": "(short)n >= 49"},
}
