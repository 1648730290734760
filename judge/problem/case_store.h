/* Adds cases to a problem's folder. A case appears whole or not at all, and nothing that is there
 * is replaced unless the caller says so. While a store is open, other judges wait to open theirs.
 */
#ifndef JUDGE_PROBLEM_CASE_STORE_H
#define JUDGE_PROBLEM_CASE_STORE_H

#include "base/hash.h"
#include "problem/cases.h"

typedef struct {
    Arena *arena;
    Problem *problem;
    int lock;
    NamedFiles files;   /* everything that looked like part of a case when the lock was taken */
    size_t next_number; /* no lower number is free for a new name */
    LIST(Hash) input_hashes; /* of the problem's first so many cases */
} Store;

typedef struct {
    const char *name;   /* NULL for `prefix` and the lowest free number */
    const char *prefix; /* the same for all cases of one store */
    Str input, answer;
    bool any_answer; /* there is no answer: see Case */
    bool replace;
} NewCase;

/* How the names start that judge gives to the cases it makes. A number follows. */
#define STRESS_CASE_PREFIX "stress-"
#define GEN_CASE_PREFIX "gen-"

/* Whether the name is one of those, such as "gen-3" or "a-stress-1". */
bool store_gave_name(const char *name);

/* Fails if no file may be saved in the problem's folder. `remedy` may be NULL. */
bool store_check_writable(const Problem *problem, const char *remedy, Error *error);

/* The case that has this name, or NULL. */
const Case *store_find_name(const Problem *problem, const char *name);

/* Whether a case of this name, or with NULL of some name, could be written now. This gives an early
 * refusal, before any work. */
bool store_check_name(Arena *arena, Problem *problem, const char *name, bool replace, Error *error);

/* Also gives the problem the cases that other judges have added since it was loaded. */
bool store_open(Arena *arena, Problem *problem, Store *store, Error *error);
void store_close(Store *store);

/* Whether no case and no file stands in the way of a new case of this name. */
bool store_name_is_free(const Store *store, const char *name);

/* The first case that has this input, cleaned; or NULL. */
const Case *store_find_input(Store *store, Str input);

/* Writes the case, and adds it to the problem. `*added` holds until the next call. */
bool store_add(Store *store, const NewCase *fresh, const Case **added, Error *error);

/* Adds a case that is kept elsewhere, such as in a page. Its files last until judge ends. */
bool store_add_temporary(Arena *arena, Problem *problem, const char *name, Str input, Str answer,
                         Error *error);

#endif
