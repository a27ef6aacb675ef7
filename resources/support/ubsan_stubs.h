struct liftgui_type { short kind, size; char name[1]; };
struct liftgui_place { const char *file; unsigned line, column; struct liftgui_type *type; };
#include <stdio.h>
#define LIFTGUI_STOP(...) { \
    struct liftgui_place *at = (struct liftgui_place *)place; \
    fprintf(stderr, "%s:%u: runtime error: ", at->file, at->line); \
    fprintf(stderr, __VA_ARGS__); fflush(stderr); __builtin_trap(); }
#define LIFTGUI_CALL(name, ...) \
    void liftgui_##name(__VA_ARGS__) __asm__(LIFTGUI_TEXT(__USER_LABEL_PREFIX__) \
        "__ubsan_handle_" #name); \
    void liftgui_##name(__VA_ARGS__)
#define LIFTGUI_TEXT(words) LIFTGUI_QUOTE(words)
#define LIFTGUI_QUOTE(words) #words
LIFTGUI_CALL(out_of_bounds_abort, void *place, void *index)
    LIFTGUI_STOP("index %d out of bounds for type %s\n", (int)(size_t)index, at->type->name)
LIFTGUI_CALL(divrem_overflow_abort, void *place) LIFTGUI_STOP("division by zero\n")
LIFTGUI_CALL(missing_return, void *place) LIFTGUI_STOP("ended without returning a value\n")
