/* Selects a mutant at startup. Many mutants never exit, so a timer ends them where there is one. */
#include <stdlib.h>
#ifndef _WIN32
#include <sys/time.h>
#endif
int liftgui_change;
__attribute__((constructor)) static void select_change(void) {
    if (!getenv("LIFTGUI_CHANGE")) return;
    liftgui_change = atoi(getenv("LIFTGUI_CHANGE"));
#ifndef _WIN32
    long limit = atol(getenv("LIFTGUI_MILLISECONDS"));
    struct itimerval timer = {{0, 0}, {limit / 1000, (int)(limit % 1000 * 1000)}};
    setitimer(ITIMER_PROF, &timer, 0);
#endif
}
