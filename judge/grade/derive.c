/* Derives what a problem does not hold: generated inputs, missing answers and the time limit. */
#include "grade/derive.h"

#include <fcntl.h>
#include <math.h>

#include "base/path.h"
#include "compile/build.h"
#include "compile/cache.h"
#include "compile/dependencies.h"
#include "grade/jury_run.h"
#include "grade/schedule.h"
#include "os/fs.h"

/* One file to make: a cache entry that holds what `program` prints. It is the case's input, or if
 * the case has that, its answer. */
typedef struct {
    Case *one;
    Program *program;
    Words arguments;
    Hash key; /* of the program and what it is given */
} Order;

typedef LIST(Order) Orders;

/* ----------------------------------------------------------------------------------------------
 * Reads how a generated case is made: by which generator, and with which arguments. */

static bool read_words(Arena *arena, const char *path, Words *words, Error *error) {
    Str text, line;
    if (!fs_read_text(arena, path, LARGEST_SETTINGS_FILE, &text, error)) return false;
    for (int number = 1; str_next_line(&text, &line); number++) {
        if (str_trim(line).size == 0 || str_starts(str_trim(line), "#")) continue;
        if (words->count)
            return FAIL(error,
                        "%s:%d: a second line of arguments; give each case a file of its own", path,
                        number);
        *words = words_split(arena, line);
    }
    return words->count ||
           FAIL(error, "%s is empty; write the generator's arguments in it, on one line", path);
}

static bool is_called(Arena *arena, const Program *generator, const char *word) {
    const char *path = generator->request->source.path;
    return str_is(str(word), path_name(path)) || str_is(str(word), path_stem(arena, path));
}

/* A problem's only generator has no name, so that every word of its recipes is an argument. */
static Programs generators_with_names(Arena *arena, const Jury *jury) {
    Programs all = {0};
    if (jury->generator && jury->named_generators.count) PUSH(arena, &all, jury->generator);
    PUSH_ALL(arena, &all, jury->named_generators);
    return all;
}

static bool read_recipe(Arena *arena, const Jury *jury, Case *one, Order *order, Error *error) {
    Programs named = generators_with_names(arena, jury);
    Words words = one->command, names = {0};
    if (words.count == 0 && !read_words(arena, one->recipe, &words, error)) return false;
    for (size_t i = 0; i < named.count; i++) {
        words_add(arena, &names, path_stem(arena, named.items[i]->request->source.path));
        if (!is_called(arena, named.items[i], words.items[0])) continue;
        *order = (Order){one, named.items[i], .arguments = {words.items + 1, words.count - 1, 0}};
        return true;
    }
    *order = (Order){one, jury->generator, .arguments = words};
    if (jury->generator) return true;
    if (names.count)
        return FAIL(error, "%s must start with the name of a generator, not \"%s\"%s", one->recipe,
                    words.items[0], words_suggest(arena, names, words.items[0]));
    return FAIL(error, "%s needs a generator; add %s/programs/generator.*, in any language",
                one->recipe, jury->problem->folder);
}

/* ----------------------------------------------------------------------------------------------
 * Runs the generators and the reference, through the cache. */

typedef struct {
    const Session *session;
    const Jury *jury;
    Orders uncached;
} Making;

static bool is_for_input(const Order *order) {
    return !order->one->input;
}

static const char *file_name(const Order *order) {
    return is_for_input(order) ? "input" : "answer";
}

static void give_file(const Session *session, const Order *order, const char *entry) {
    Arena *arena = session->arena;
    Dependencies list;
    if (session->files_read && dependencies_load(arena, session->cache, order->key, &list))
        for (size_t i = 0; i < list.count; i++)
            words_add_new(arena, session->files_read, list.items[i].name);
    const char **file = is_for_input(order) ? &order->one->input : &order->one->answer;
    *file = path_join(arena, entry, file_name(order));
}

/* These two set `*fault` if the program failed. */
static bool make_input(Scratch *scratch, const Order *order, const char *path, const char **fault,
                       Error *error) {
    sandbox_watch(); /* a generator may read files that its build does not know of */
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0644);
    if (fd < 0) return FAIL_ERRNO(error, "cannot write %s", path);
    bool ok = jury_run_generator(scratch, order->program, order->arguments,
                                 (Sink){fs_write_piece, &fd}, fault, error);
    fs_close(&fd);
    return ok;
}

static bool make_answer(Scratch *scratch, const Jury *jury, const Order *order, const char *path,
                        const char **fault, Error *error) {
    Jury reference_alone = {.problem = jury->problem, .reference = order->program};
    Case one = *order->one;
    Opinion opinion;
    one.answer = NULL;
    if (!jury_run_case(scratch, &reference_alone, NULL, &one, &opinion, error)) return false;
    *fault = opinion.detail.message;
    return *fault || fs_copy(scratch->arena, one.answer, path, error);
}

/* Returns whether the list is whole. The worker's own files and the cache do not count. */
static bool list_files_read(const Worker *worker, const Session *session, Dependencies *list) {
    Words read, kept = {0};
    bool whole = sandbox_paths_read(&read);
    for (size_t i = 0; i < read.count; i++) {
        const char *path = read.items[i];
        if (!path_below(path_folder(worker->arena, worker->folder), path) &&
            !path_below(session->cache, path) && !path_below("/dev", path))
            words_add(worker->arena, &kept, path);
    }
    dependencies_add(worker->arena, list, DEPENDENCY_FILE, kept);
    return whole;
}

/* A file that cannot be tracked is kept where find_file never looks, and is made each time. */
static bool publish(const Worker *worker, const Session *session, const Order *order,
                    const char *draft, const char **entry, Error *error) {
    Arena *arena = worker->arena;
    const char *cache = session->cache;
    Dependencies list = {0};
    bool tracked = !is_for_input(order) || list_files_read(worker, session, &list);
    Hash key = dependencies_key(arena, order->key, list);
    tracked &= !dependencies_changed_since(list, cache_draft_mark(arena, draft));
    cache_find(arena, cache, tracked ? key : order->key, entry);
    return cache_publish_file(arena, draft, file_name(order), *entry, error) &&
           (!tracked || dependencies_save(arena, cache, order->key, list, error));
}

static bool fill_entry(Worker *worker, const void *context, size_t index, Wire *reply,
                       Error *error) {
    const Making *making = context;
    const Order *order = &making->uncached.items[index];
    const char *draft, *entry = NULL, *fault = NULL;
    if (!cache_draft(worker->arena, making->session->cache, &draft, error)) return false;
    Scratch *scratch = scratch_of(worker, making->session);
    const char *path = path_join(worker->arena, draft, file_name(order));
    bool ok = is_for_input(order) ? make_input(scratch, order, path, &fault, error)
                                  : make_answer(scratch, making->jury, order, path, &fault, error);
    if (ok && !fault)
        ok = publish(worker, making->session, order, draft, &entry, error);
    else
        fs_remove(draft);
    wire_text(reply, &entry);
    wire_text(reply, &fault);
    return ok;
}

static bool take_file(void *context, size_t index, Wire *reply) {
    const Making *making = context;
    Arena *arena = making->session->arena;
    const Order *order = &making->uncached.items[index];
    Case *one = order->one;
    making->session->progress(is_for_input(order) ? "generating inputs" : "asking the reference",
                              index + 1, making->uncached.count);
    const char *entry, *fault;
    wire_text(reply, &entry);
    wire_text(reply, &fault);
    if (fault)
        one->fault = str_format(arena, "%s: %s", one->recipe ? one->recipe : one->input, fault);
    else
        give_file(making->session, order, entry);
    return true;
}

/* Sets the order's key. If the cache has the file, gives it to the case and returns true. */
static bool find_file(const Session *session, Order *order) {
    Arena scratch = {0};
    Dependencies list;
    const char *entry;
    order->key = order->program->key;
    hash_add_words(&order->key, order->arguments);
    hash_add_number(&order->key, session->sandboxed);
    if (order->one->input)
        fs_stamp(&order->key, str(fs_real_path(&scratch, order->one->input)).data);
    bool found = dependencies_load(&scratch, session->cache, order->key, &list) &&
                 cache_find(&scratch, session->cache, dependencies_key(&scratch, order->key, list),
                            &entry) &&
                 fs_kind(path_join(&scratch, entry, file_name(order))) == FILE_REGULAR;
    if (found) give_file(session, order, entry);
    arena_free(&scratch);
    return found;
}

static bool make_files(const Session *session, const Jury *jury, Orders orders, Error *error) {
    Making making = {.session = session, .jury = jury};
    Programs programs = {0};
    if (orders.count == 0) return true;
    for (size_t i = 0; i < orders.count; i++)
        PUSH(session->arena, &programs, orders.items[i].program);
    if (!build_all(session, programs, error)) return false;
    for (size_t i = 0; i < orders.count; i++) {
        Order order = orders.items[i];
        if (!build_check(order.program, error))
            order.one->fault = str_copy(session->arena, str(error->message));
        else if (!find_file(session, &order))
            PUSH(session->arena, &making.uncached, order);
    }
    bool ok = pool_run(&(Batch){.count = making.uncached.count,
                                .workers = session->jobs,
                                .work = fill_entry,
                                .done = take_file,
                                .context = &making,
                                .arena = session->arena},
                       error);
    if (ok && making.uncached.count) cache_trim(session->cache);
    return ok;
}

static Orders order_inputs(Arena *arena, const Jury *jury, Cases cases) {
    Orders orders = {0};
    for (size_t i = 0; i < cases.count; i++) {
        Case *one = &cases.items[i];
        Order order;
        Error fault;
        if (!one->recipe || one->input || one->fault) continue;
        if (read_recipe(arena, jury, one, &order, &fault))
            PUSH(arena, &orders, order);
        else
            one->fault = str_copy(arena, str(fault.message));
    }
    return orders;
}

static Orders order_answers(Arena *arena, const Jury *jury, Cases cases) {
    Orders orders = {0};
    if (!jury->problem->policy.reference_gives_answers || !jury->reference || jury->interactor)
        return orders;
    for (size_t i = 0; i < cases.count; i++)
        if (!cases.items[i].answer && !cases.items[i].any_answer && !cases.items[i].fault)
            PUSH(arena, &orders, (Order){.one = &cases.items[i], .program = jury->reference});
    return orders;
}

bool derive_cases(const Session *session, const Jury *jury, Cases cases, Error *error) {
    return make_files(session, jury, order_inputs(session->arena, jury, cases), error) &&
           make_files(session, jury, order_answers(session->arena, jury, cases), error);
}

/* ----------------------------------------------------------------------------------------------
 * Derives a package's time limit from the submissions that may not time out. */

#define TIME_TO_SHOW_ITSELF (60 * SECOND)

typedef struct {
    Submission *submission;
    Program *program;
    Cases cases; /* those on which it may not time out */
} TimedRun;

typedef LIST(TimedRun) TimedRuns;

static TimedRuns list_timed_runs(Arena *arena, Problem *problem) {
    TimedRuns runs = {0};
    for (size_t i = 0; i < problem->submissions.count; i++) {
        TimedRun run = {.submission = &problem->submissions.items[i]};
        for (size_t j = 0; j < problem->cases.count; j++)
            if (expectation_bounds_time(&run.submission->expectation, problem->cases.items[j].name))
                PUSH(arena, &run.cases, problem->cases.items[j]);
        if (run.cases.count == 0) continue;
        run.program = program_new(
            arena, (BuildRequest){.problem = problem, .source = run.submission->source});
        PUSH(arena, &runs, run);
    }
    return runs;
}

/* Leaves `timed_result` NULL unless it did as expected: a broken submission must decide nothing. */
static bool time_run(const Session *session, const Jury *jury, const TimedRun *run, Error *error) {
    const Expectation *expectation = &run->submission->expectation;
    Limits limits = program_limits(run->program);
    limits.cpu_us = TIME_TO_SHOW_ITSELF;
    GradeRequest request = {.jury = jury,
                            .solution = run->program,
                            .limits = &limits,
                            .stop_rule = {expectation_is_broken, expectation}};
    Session thorough = *session;
    thorough.fail_fast = false; /* an option must not change the limit */
    Result *result = NEW(session->arena, Result, 1);
    if (!schedule_solution(&thorough, &request, run->cases, result, error)) return false;
    if (result_slowest(result) && !expectation_is_broken(session->arena, expectation, result))
        run->submission->timed_result = result;
    return true;
}

static void set_limit(Arena *arena, Problem *problem) {
    TimeRule *rule = &problem->time_rule;
    const Result *slowest = NULL;
    for (size_t i = 0; i < problem->submissions.count; i++) {
        const Result *result = problem->submissions.items[i].timed_result;
        if (result &&
            (!slowest || result_slowest(result)->cpu_us > result_slowest(slowest)->cpu_us))
            slowest = result;
    }
    rule->origin = "by default, with no accepted submission to derive it from";
    if (!slowest) return;
    int64_t slowest_us = result_slowest(slowest)->cpu_us, step = MAX(rule->resolution_us, 1);
    double steps = ceil((double)slowest_us * rule->multiplier / (double)step);
    problem->limits.cpu_us = MAX((int64_t)steps, 1) * step;
    rule->origin = str_format(arena, "derived as %g times the %s that %s took", rule->multiplier,
                              duration_text(arena, slowest_us), path_name(slowest->solution));
}

bool derive_time_limit(const Session *session, const Jury *jury, Problem *problem, Error *error) {
    Arena *arena = session->arena;
    if (problem->time_rule.multiplier == 0) return true;
    TimedRuns runs = list_timed_runs(arena, problem);
    Programs programs = {0};
    for (size_t i = 0; i < runs.count; i++) PUSH(arena, &programs, runs.items[i].program);
    jury_list_graders(arena, jury, problem->cases, &programs);
    if (runs.count && !build_all(session, programs, error)) return false;
    for (size_t i = 0; i < runs.count; i++)
        if (!time_run(session, jury, &runs.items[i], error)) return false;
    set_limit(arena, problem);
    problem->time_rule.multiplier = 0;
    return true;
}
