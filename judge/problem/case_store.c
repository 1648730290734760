/* Adds cases to a problem's folder. */
#include "problem/case_store.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/clean.h"
#include "base/path.h"
#include "compare/compare.h"
#include "os/fs.h"
#include "os/janitor.h"
#include "os/stop.h"

bool store_check_writable(const Problem *problem, const char *remedy, Error *error) {
    if (!problem->policy.read_only) return true;
    return FAIL(error,
                "%s is a package or comes from a zip file, and judge never writes to those%s%s",
                problem->folder, remedy ? "; " : "", remedy ? remedy : "");
}

const Case *store_find_name(const Problem *problem, const char *name) {
    for (size_t i = 0; i < problem->cases.count; i++)
        if (strcmp(problem->cases.items[i].name, name) == 0) return &problem->cases.items[i];
    return NULL;
}

static uint64_t key_of(const char *name) {
    return hash_of(str(name)).low;
}

static Case *case_named(const Store *store, const char *name) {
    size_t index = key_set_get(&store->cases, key_of(name));
    return index == NOT_FOUND ? NULL : &store->problem->cases.items[index];
}

static Case *append_case(Store *store, const char *name) {
    Cases *cases = &store->problem->cases;
    key_set_put(&store->cases, key_of(name), cases->count);
    PUSH(store->arena, cases, (Case){.name = name});
    return &cases->items[cases->count - 1];
}

/* The first file of the case whose role is from `first` to `last`, or NULL. */
static const char *file_of(const Store *store, const char *name, FileRole first, FileRole last) {
    const NamedFile *files = store->found.files.items;
    for (size_t i = key_set_get(&store->first_files, key_of(name));
         i < store->found.files.count && strcmp(files[i].naming.name, name) == 0; i++)
        if (files[i].naming.role >= first && files[i].naming.role <= last) return files[i].path;
    return NULL;
}

/* Another judge may have added cases since the problem was loaded. In a shared folder, those count
 * only if they are named for this problem. */
static void index_cases(Store *store) {
    const Problem *problem = store->problem;
    store->first_files = store->cases = store->inputs = (KeySet){.arena = store->arena};
    for (size_t i = 0; i < problem->cases.count; i++)
        key_set_put(&store->cases, key_of(problem->cases.items[i].name), i);
    for (size_t i = 0; i < store->found.files.count; i++) {
        const char *name = store->found.files.items[i].naming.name;
        key_set_put(&store->first_files, key_of(name), i);
        if (store->found.files.items[i].naming.role != ROLE_INPUT || case_named(store, name) ||
            !str_starts(str(name), problem->policy.case_prefix))
            continue;
        Case *adopted = append_case(store, name);
        adopted->input = store->found.files.items[i].path;
        adopted->answer = file_of(store, name, ROLE_ANSWER, ROLE_OUTPUT);
    }
}

bool store_gave_name(const char *name) {
    Str start = str(path_name(name));
    if (start.size == 0 || !is_digit(start.data[start.size - 1])) return false;
    while (start.size && is_digit(start.data[start.size - 1])) start.size--;
    return str_is(start, STRESS_CASE_PREFIX) || str_ends(start, "-" STRESS_CASE_PREFIX) ||
           str_is(start, GEN_CASE_PREFIX) || str_ends(start, "-" GEN_CASE_PREFIX);
}

bool store_open(Arena *arena, Problem *problem, Store *store, Error *error) {
    *store = (Store){.arena = arena, .problem = problem, .lock = -1, .next_number = 1};
    if (!store_check_writable(problem, NULL, error)) return false;
    store->lock = open(problem->folder, O_RDONLY | O_CLOEXEC);
    if (store->lock < 0) return FAIL_ERRNO(error, "cannot open %s", problem->folder);
    /* Where folders cannot be locked, a new file still never replaces another. */
    while (flock(store->lock, LOCK_EX) != 0 && errno == EINTR && !stop_signal()) continue;
    if (!cases_list_files(arena, problem, &store->found, error)) {
        store_close(store);
        return false;
    }
    index_cases(store);
    return true;
}

/* Workers share the descriptor, so closing it would not be enough. */
void store_close(Store *store) {
    if (store->lock >= 0) flock(store->lock, LOCK_UN);
    fs_close(&store->lock);
}

static uint64_t key_of_input(Arena *arena, const Problem *problem, Str input) {
    return hash_of(problem->raw ? input : clean_text(arena, input)).low;
}

static Case *case_with_input(Store *store, Str input) {
    const Problem *problem = store->problem;
    Arena texts = {0};
    for (; store->inputs_read < problem->cases.count; store->inputs_read++, arena_reset(&texts)) {
        const char *path = problem->cases.items[store->inputs_read].input;
        Str text;
        if (path && fs_read(&texts, path, LARGEST_LOADED_CASE, &text, &(Error){0}))
            key_set_put(&store->inputs, key_of_input(&texts, problem, text), store->inputs_read);
    }
    size_t index = key_set_get(&store->inputs, key_of_input(&texts, problem, input));
    arena_free(&texts);
    return index == NOT_FOUND ? NULL : &problem->cases.items[index];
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
    const Case *same = case_named(store, name);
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

    const Case *old = case_named(store, name);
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

/* Named as its neighbours are: input2.txt gets output2.txt, and A.in2 beside A.ans1 gets A.ans2. */
static const char *path_for_answer(const Store *store, const Case *one) {
    Arena *arena = store->arena;
    const Problem *problem = store->problem;
    const Case *model =
        &problem->cases.items[one == problem->cases.items && problem->cases.count > 1];
    Str from = STR("in"), to = STR("out");
    if (model->input && model->answer && !model->temporary) {
        from = str(model->input), to = str(model->answer);
        while (from.size && to.size && from.data[0] == to.data[0])
            from = str_skip(from, 1), to = str_skip(to, 1);
        while (from.size && to.size && from.data[from.size - 1] == to.data[to.size - 1])
            from.size--, to.size--;
    }
    const char *input = one->recipe ? one->recipe : one->input;
    const char *below = strcmp(problem->folder, ".") ? path_below(problem->folder, input) : input;
    const char *path = str_replace(arena, str(below), str_copy(arena, from), str_copy(arena, to));
    Naming naming = naming_classify(arena, path);
    return (naming.role == ROLE_ANSWER || naming.role == ROLE_OUTPUT) &&
                   strcmp(naming.name, one->name) == 0
               ? path_join(arena, problem->folder, path)
               : case_path(store, one->name, "out");
}

bool store_answer(Store *store, const char *name, Str answer, Stored *stored, Error *error) {
    Case *one = case_named(store, name);
    const char *path = path_for_answer(store, one);
    if (!fs_make_folder(store->arena, path_folder(store->arena, path), error) ||
        !fs_save(store->arena, path, answer, false, error))
        return false;
    const char *marker = file_of(store, name, ROLE_ANY, ROLE_ANY);
    unlink(marker ? marker : case_path(store, name, "any"));
    one->answer = path;
    one->any_answer = false;
    *stored = (Stored){STORED_ANSWER, one};
    return true;
}

static bool answers_conflict(const Problem *problem, const Case *one, Str answer) {
    if (!one->answer || problem->checkers.count || problem->comparison.alternatives.exist)
        return false;
    Arena arena = {0};
    Str own = clean_text(&arena, fs_contents(&arena, one->answer, LARGEST_LOADED_CASE));
    Verdict verdict =
        compare_streams(&problem->comparison, stream_of(&own), stream_of(&answer)).verdict;
    arena_free(&arena);
    return verdict == VERDICT_WRONG_ANSWER;
}

/* What is replaced keeps its file's name. */
static bool write_case(Store *store, const NewCase *fresh, Stored *stored, Error *error) {
    Arena *arena = store->arena;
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
    /* Of the case's old files, those go that would now mislead. */
    for (FileRole role = ROLE_RECIPE; role <= ROLE_ANY; role++) {
        const char *old = file_of(store, name, role, role);
        bool still_fits =
            fresh->any_answer ? role == ROLE_ANY : role == ROLE_ANSWER || role == ROLE_OUTPUT;
        if (old && !still_fits) unlink(old);
    }

    Case *one = case_named(store, name);
    if (one) { /* its input has changed */
        store->inputs = (KeySet){.arena = arena};
        store->inputs_read = 0;
    } else {
        one = append_case(store, name);
    }
    *one = (Case){name, input, fresh->any_answer ? NULL : answer, .any_answer = fresh->any_answer};
    *stored = (Stored){STORED_NEW, one};
    return true;
}

bool store_add(Store *store, const NewCase *fresh, Stored *stored, Error *error) {
    const Problem *problem = store->problem;
    const Case *twin = case_with_input(store, fresh->input);
    bool has_answer = !fresh->any_answer && !problem->interactive;
    if (!twin || (fresh->may_repeat && (fresh->name || twin->answer || !has_answer)))
        return write_case(store, fresh, stored, error);
    if (has_answer && !twin->answer)
        return store_answer(store, twin->name, fresh->answer, stored, error);
    bool conflicts = has_answer && answers_conflict(problem, twin, fresh->answer);
    *stored = (Stored){conflicts ? STORED_CONFLICT : STORED_ALREADY, twin};
    return true;
}

const char *store_describe(Arena *arena, Stored stored, const char *verb) {
    const Case *one = stored.one;
    if (stored.as == STORED_NEW)
        return str_format(arena, "%s case %s: %s%s", verb, one->name, one->input,
                          one->any_answer ? ", with no answer to check" : "");
    if (stored.as == STORED_ANSWER)
        return str_format(arena, "wrote the answer of case %s: %s", one->name, one->answer);
    return str_format(
        arena, "case %s has this input already%s", one->name,
        stored.as == STORED_CONFLICT ? ", with another answer; one of the two is wrong" : "");
}

bool store_add_temporary(Arena *arena, Problem *problem, const char *name, Str input, Str answer,
                         Error *error) {
    const char *folder;
    if (!janitor_folder(&folder, error)) return false;
    Case one = {.name = name,
                .temporary = true,
                .input = str_format(arena, "%s/%s", folder, hash_text(arena, hash_of(input))),
                .answer = str_format(arena, "%s/%s", folder, hash_text(arena, hash_of(answer)))};
    PUSH(arena, &problem->cases, one);
    return fs_write(one.input, input, error) && fs_write(one.answer, answer, error);
}
