/* Memory that is handed out piece by piece and released all at once. */
#ifndef JUDGE_BASE_ARENA_H
#define JUDGE_BASE_ARENA_H

#include <stddef.h>

/* A zeroed Arena is empty and ready. */
typedef struct {
    struct Chunk *chunk;
    size_t used;
} Arena;

/* Returns zeroed room for `count` items. Running out of memory ends the program. */
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t count, size_t size);

/* Forgets every allocation, and keeps a little room for the next ones. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

/* Makes the memory of every arena read-only, for good. A forked process calls it before its work:
 * part of that memory is shared with its parent, and a stray write must not get there. */
void arena_protect_all(void);

#define NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

/* A growing array; a zeroed one is empty. Growing may move the items. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

/* Appends a value to a LIST. `list` is a pointer, and is evaluated more than once. */
#define PUSH(arena, list, ...)                                                                     \
    do {                                                                                           \
        (list)->items = arena_grow(arena, (list)->items, (list)->count, &(list)->capacity,         \
                                   sizeof(__typeof__(*(list)->items)));                            \
        (list)->items[(list)->count] = __VA_ARGS__;                                                \
        (list)->count++;                                                                           \
    } while (0)

/* Appends the items of another LIST, which is also evaluated more than once. */
#define PUSH_ALL(arena, list, more)                                                                \
    for (size_t at_ = 0; at_ < (more).count; at_++) PUSH(arena, list, (more).items[at_])

/* Returns `items`, or a copy of them, with room for one more. */
__attribute__((returns_nonnull)) void *arena_grow(Arena *arena, void *items, size_t count,
                                                  size_t *capacity, size_t size);

#define COUNT(array) (sizeof(array) / sizeof(__typeof__(*(array))))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
