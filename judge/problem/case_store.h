/* Adds cases to a problem's folder. A case appears whole or not at all, and nothing that is there
 * is replaced unless the caller says so. While a store is open, other judges wait for theirs. */
#ifndef JUDGE_PROBLEM_CASE_STORE_H
#define JUDGE_PROBLEM_CASE_STORE_H

#include "input/numbers.h"
#include "problem/cases.h"

typedef struct {
    Arena *arena;
    Problem *problem;
    int lock;
    CaseFiles found;    /* everything that looked like part of a case when the lock was taken */
    size_t next_number; /* no lower number is free for a new name */
    KeySet first_files, cases; /* indexes into the found files and the problem's cases, by name */
    KeySet inputs;             /* the same by input, for the first `inputs_read` cases */
    size_t inputs_read;
} Store;

typedef struct {
    const char *name;   /* NULL for `prefix` and the lowest free number */
    const char *prefix; /* the same for all cases of one store */
    Str input, answer;
    bool any_answer; /* there is no answer: see Case */
    bool replace;    /* a case of that name */
    bool may_repeat; /* the input of another case */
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

typedef enum {
    STORED_NEW,
    STORED_ANSWER,   /* a case had this input and no answer; now it has this one */
    STORED_ALREADY,  /* a case has this input */
    STORED_CONFLICT, /* and another answer, which stays */
} StoredAs;

typedef struct {
    StoredAs as;
    const Case *one; /* it holds until the next call */
} Stored;

/* Writes the case, and adds it to the problem, unless one has its input, cleaned. */
bool store_add(Store *store, const NewCase *fresh, Stored *stored, Error *error);

/* "saved as case 3: 3.in", "case 2 has this input already" and so on. `verb` is for a new case. */
const char *store_describe(Arena *arena, Stored stored, const char *verb);

/* Gives its answer to the case of this name, which has none. */
bool store_answer(Store *store, const char *name, Str answer, Stored *stored, Error *error);

/* Adds a case that is kept elsewhere, such as in a page. Its files last until judge ends. */
bool store_add_temporary(Arena *arena, Problem *problem, const char *name, Str input, Str answer,
                         Error *error);

#endif
