/* Adds cases to a problem's folder. */
#include "problem/case_store.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/clean.h"
#include "base/path.h"
#include "os/fs.h"
#include "os/stop.h"
#include "os/system.h"

bool store_check_writable(const Problem *problem, const char *remedy, Error *error) {
    if (!problem->policy.read_only) return true;
    return FAIL(error, "%s is a package, and judge never writes to a package%s%s", problem->folder,
                remedy ? "; " : "", remedy ? remedy : "");
}

const Case *store_find_name(const Problem *problem, const char *name) {
    for (size_t i = 0; i < problem->cases.count; i++)
        if (strcmp(problem->cases.items[i].name, name) == 0) return &problem->cases.items[i];
    return NULL;
}

/* A file that was not there when the problem was loaded. In a shared folder, it counts only if it
 * is named for this problem. */
static void adopt_new_inputs(Store *store) {
    Problem *problem = store->problem;
    size_t known = 0, loaded = problem->cases.count;
    for (size_t i = 0; i < store->files.count; i++) {
        const NamedFile *file = &store->files.items[i];
        const char *name = file->naming.name;
        while (known < loaded && natural_compare(problem->cases.items[known].name, name) < 0)
            known++;
        bool is_known = known < loaded && strcmp(problem->cases.items[known].name, name) == 0;
        if (file->naming.role == ROLE_INPUT && !is_known &&
            str_starts(str(name), problem->policy.case_prefix) && !store_find_name(problem, name))
            PUSH(store->arena, &problem->cases, (Case){.name = name, .input = file->path});
    }
}

bool store_gave_name(const char *name) {
    static const char *const prefixes[] = {STRESS_CASE_PREFIX, GEN_CASE_PREFIX};
    Str start = str(path_name(name));
    if (start.size == 0 || !is_digit(start.data[start.size - 1])) return false;
    while (start.size && is_digit(start.data[start.size - 1])) start.size--;
    for (size_t i = 0; i < COUNT(prefixes); i++) {
        if (!str_ends(start, prefixes[i])) continue;
        size_t before = start.size - strlen(prefixes[i]);
        return before == 0 || start.data[before - 1] == '-';
    }
    return false;
}

bool store_open(Arena *arena, Problem *problem, Store *store, Error *error) {
    *store = (Store){.arena = arena, .problem = problem, .lock = -1, .next_number = 1};
    if (problem->policy.read_only)
        return FAIL(error,
                    "%s is a package or comes from a zip file, and judge never writes to those",
                    problem->folder);
    store->lock = open(problem->folder, O_RDONLY | O_CLOEXEC);
    if (store->lock < 0) return FAIL_ERRNO(error, "cannot open %s", problem->folder);
    /* Where folders cannot be locked, a new file still never replaces another. */
    while (flock(store->lock, LOCK_EX) != 0 && errno == EINTR && !stop_signal()) continue;
    if (!cases_list_files(arena, problem, &store->files, error)) {
        store_close(store);
        return false;
    }
    adopt_new_inputs(store);
    return true;
}

/* Workers share the descriptor, so closing it would not be enough. */
void store_close(Store *store) {
    if (store->lock >= 0) flock(store->lock, LOCK_UN);
    fs_close(&store->lock);
}

static Hash hash_of_input(Arena *arena, const Problem *problem, Str input) {
    return hash_of(problem->raw ? input : clean_text(arena, input));
}

const Case *store_find_input(Store *store, Str input) {
    const Problem *problem = store->problem;
    Arena texts = {0};
    Hash wanted = hash_of_input(&texts, problem, input);
    size_t i = 0;
    for (; i < problem->cases.count; i++) {
        const Case *one = &problem->cases.items[i];
        if (i == store->input_hashes.count) {
            Str text;
            Error unreadable;
            arena_reset(&texts);
            bool read =
                one->input && fs_read(&texts, one->input, LARGEST_LOADED_CASE, &text, &unreadable);
            PUSH(store->arena, &store->input_hashes,
                 read ? hash_of_input(&texts, problem, text) : (Hash){0});
        }
        if (hash_equal(store->input_hashes.items[i], wanted)) break;
    }
    arena_free(&texts);
    return i < problem->cases.count ? &problem->cases.items[i] : NULL;
}

/* The first file of the case whose role is from `first` to `last`, or NULL. */
static const char *file_of(const Store *store, const char *name, FileRole first, FileRole last) {
    for (size_t i = 0; i < store->files.count; i++) {
        const NamedFile *file = &store->files.items[i];
        if (file->naming.role >= first && file->naming.role <= last &&
            strcmp(file->naming.name, name) == 0)
            return file->path;
    }
    return NULL;
}

static const char *case_path(const Store *store, const char *name, const char *extension) {
    return path_join(store->arena, store->problem->folder,
                     str_format(store->arena, "%s.%s", name, extension));
}

/* A file that stands in the way of a new case of this name, or NULL. The compiler's a.out is no
 * part of a case, but it is in the way. */
static const char *obstacle(const Store *store, const char *name) {
    const char *part = file_of(store, name, ROLE_INPUT, ROLE_ANY),
               *output = case_path(store, name, "out");
    if (part || fs_kind(output) != FILE_MISSING) return part ? part : output;
    const Case *same = store_find_name(store->problem, name);
    return same ? same->input : NULL;
}

bool store_name_is_free(const Store *store, const char *name) {
    return !obstacle(store, name);
}

static bool check_name(const Store *store, const char *name, bool replace, Error *error) {
    Arena *arena = store->arena;
    const Problem *problem = store->problem;
    bool plain = name[0] && !str_ends(str(name), "/");
    for (Str rest = str(name), part; str_next_piece(&rest, '/', &part);)
        plain &= path_is_plain_name(str_copy(arena, part));
    if (!plain)
        return FAIL(
            error,
            "\"%s\" cannot name a case; use a short name such as maze or big/maze, with no leading dot",
            name);

    const char *input = str_format(arena, "%s.in", name),
               *top = str_copy(arena, str_before(str(name), "/"));
    if (strchr(name, '/') &&
        (!cases_may_lie_in(problem, top) || strcmp(naming_classify(arena, input).name, name) != 0))
        return FAIL(error,
                    "\"%s\" would not be found as a case of %s; use another folder, such as tests/",
                    name, problem->name);

    const Case *old = store_find_name(problem, name);
    if (old && old->temporary)
        return FAIL(
            error,
            "case %s is kept by cph or in the statement; change it there, or choose another name",
            name);
    const char *taken = replace ? NULL : obstacle(store, name);
    if (taken) return FAIL(error, "%s already exists; choose another name, or add --force", taken);
    return old || problem->cases.count < MOST_CASES ||
           FAIL(error, "%s has %d cases, which is the most; split it", problem->folder, MOST_CASES);
}

static const char *free_name(Store *store, const char *prefix) {
    for (;; store->next_number++) {
        const char *name = str_format(store->arena, "%s%zu", prefix, store->next_number);
        if (!obstacle(store, name)) return name;
    }
}

bool store_check_name(Arena *arena, Problem *problem, const char *name, bool replace,
                      Error *error) {
    Store store;
    if (!store_open(arena, problem, &store, error)) return false;
    bool ok = check_name(&store, name ? name : free_name(&store, ""), replace, error);
    store_close(&store);
    return ok;
}

/* What is replaced keeps its file's name. Of its other files, those go that would now mislead. */
static void remove_outdated(const Store *store, const char *name, bool any_answer) {
    for (size_t i = 0; i < store->files.count; i++) {
        const NamedFile *file = &store->files.items[i];
        FileRole role = file->naming.role;
        bool outdated =
            role == ROLE_RECIPE ||
            (any_answer ? role == ROLE_ANSWER || role == ROLE_OUTPUT : role == ROLE_ANY);
        if (outdated && strcmp(file->naming.name, name) == 0) unlink(file->path);
    }
}

bool store_add(Store *store, const NewCase *fresh, const Case **added, Error *error) {
    Arena *arena = store->arena;
    Problem *problem = store->problem;
    const char *name = fresh->name ? fresh->name : free_name(store, fresh->prefix);
    if (!check_name(store, name, fresh->replace, error)) return false;

    const char *input = file_of(store, name, ROLE_INPUT, ROLE_INPUT);
    const char *answer = fresh->any_answer ? NULL : file_of(store, name, ROLE_ANSWER, ROLE_OUTPUT);
    if (!input) input = case_path(store, name, "in");
    if (!answer) answer = case_path(store, name, fresh->any_answer ? "any" : "out");
    /* The answer goes first, since it is the input that makes a case. */
    const SavedFile files[] = {{answer, fresh->any_answer ? STR("") : fresh->answer},
                               {input, fresh->input}};
    if (!fs_make_folder(arena, path_folder(arena, input), error) ||
        !fs_save_together(arena, files, COUNT(files), fresh->replace, error))
        return false;
    if (fresh->replace) remove_outdated(store, name, fresh->any_answer);

    Case one = {.name = name,
                .input = input,
                .answer = fresh->any_answer ? NULL : answer,
                .any_answer = fresh->any_answer};
    const Case *old = store_find_name(problem, name);
    size_t index = old ? (size_t)(old - problem->cases.items) : problem->cases.count;
    if (!old) PUSH(arena, &problem->cases, one);
    problem->cases.items[index] = one;
    store->input_hashes.count = MIN(store->input_hashes.count, index);
    *added = &problem->cases.items[index];
    return true;
}

bool store_add_temporary(Arena *arena, Problem *problem, const char *name, Str input, Str answer,
                         Error *error) {
    const char *folder;
    if (!system_temporary_folder(&folder, error)) return false;
    Case one = {.name = name,
                .temporary = true,
                .input = str_format(arena, "%s/%s", folder, hash_text(arena, hash_of(input))),
                .answer = str_format(arena, "%s/%s", folder, hash_text(arena, hash_of(answer)))};
    PUSH(arena, &problem->cases, one);
    return fs_write(one.input, input, error) && fs_write(one.answer, answer, error);
}
