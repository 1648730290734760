/* Makes the files of cases that the problem does not hold, or finds them in the cache. */
#include "grade/generate.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/path.h"
#include "compile/build.h"
#include "compile/cache.h"
#include "compile/dependencies.h"
#include "grade/jury_run.h"
#include "os/fs.h"

/* ----------------------------------------------------------------------------------------------
 * Reads how a generated case is made: by which generator, and with which arguments. */

typedef struct {
    Program *generator;
    Words arguments;
} Recipe;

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
    for (size_t i = 0; i < jury->named_generators.count; i++)
        PUSH(arena, &all, jury->named_generators.items[i]);
    return all;
}

static bool recipe_read(Arena *arena, const Jury *jury, const Case *one, Recipe *recipe,
                        Error *error) {
    Programs named = generators_with_names(arena, jury);
    Words words = one->command, names = {0};
    if (words.count == 0 && !read_words(arena, one->recipe, &words, error)) return false;
    for (size_t i = 0; i < named.count; i++) {
        words_add(arena, &names, path_stem(arena, named.items[i]->request->source.path));
        if (!is_called(arena, named.items[i], words.items[0])) continue;
        *recipe = (Recipe){named.items[i], {words.items + 1, words.count - 1, words.count - 1}};
        return true;
    }
    *recipe = (Recipe){jury->generator, words};
    if (jury->generator) return true;
    if (names.count)
        return FAIL(error, "%s must start with the name of a generator, not \"%s\"%s", one->recipe,
                    words.items[0], words_suggest(arena, names, words.items[0]));
    return FAIL(error, "%s needs a generator; add %s/programs/generator.*, in any language",
                one->recipe, jury->problem->folder);
}

/* ----------------------------------------------------------------------------------------------
 * Runs the generators and the reference, through the cache. */

/* One file to make: a cache entry that holds what `program` prints. */
typedef struct {
    Case *one;
    Program *program;
    Words arguments;
    Hash key; /* of the program and what it is given */
} Order;

typedef LIST(Order) Orders;

/* What differs between making inputs and making answers. */
typedef struct {
    const char *file, *activity;
    bool watched; /* the program may read files that its build does not know of */
    const char **(*slot)(Case *one);
    /* Sets `*fault` if the program failed. */
    bool (*make)(Scratch *scratch, const Jury *jury, const Order *order, const char *path,
                 const char **fault, Error *error);
} FileMaker;

typedef struct {
    const Session *session;
    const Jury *jury;
    const FileMaker *maker;
    Orders uncached;
} Making;

static bool write_to(void *fd, Str piece) {
    return fs_write_all(*(const int *)fd, piece);
}

static bool make_input(Scratch *scratch, const Jury *jury, const Order *order, const char *path,
                       const char **fault, Error *error) {
    (void)jury;
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0644);
    if (fd < 0) return FAIL_ERRNO(error, "cannot write %s", path);
    bool ok = jury_run_generator(scratch, order->program, order->arguments, (Sink){write_to, &fd},
                                 fault, error);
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

static const char **input_of(Case *one) {
    return &one->input;
}

static const char **answer_of(Case *one) {
    return &one->answer;
}

static const FileMaker input_maker = {"input", "generating inputs", true, input_of, make_input};
static const FileMaker answer_maker = {"answer", "asking the reference", false, answer_of,
                                       make_answer};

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

/* A file that cannot be tracked is kept where find_file never looks, and is made again each time.
 */
static bool publish(const Worker *worker, const Making *making, const Order *order,
                    const char *draft, const char **entry, Error *error) {
    Arena *arena = worker->arena;
    const char *cache = making->session->cache;
    Dependencies list = {0};
    bool tracked = !making->maker->watched || list_files_read(worker, making->session, &list);
    Hash key = dependencies_key(arena, order->key, list);
    tracked &= !dependencies_changed_since(list, cache_draft_mark(arena, draft));
    cache_find(arena, cache, tracked ? key : order->key, entry);
    return cache_publish_file(arena, draft, making->maker->file, *entry, error) &&
           (!tracked || dependencies_save(arena, cache, order->key, list, error));
}

static bool fill_entry(Worker *worker, const void *context, size_t index, Wire *reply,
                       Error *error) {
    const Making *making = context;
    const Order *order = &making->uncached.items[index];
    const char *draft, *entry = NULL, *fault = NULL;
    if (!cache_draft(worker->arena, making->session->cache, &draft, error)) return false;
    if (making->maker->watched) sandbox_watch();
    bool ok =
        making->maker->make(scratch_of(worker, making->session), making->jury, order,
                            path_join(worker->arena, draft, making->maker->file), &fault, error);
    if (ok && !fault)
        ok = publish(worker, making, order, draft, &entry, error);
    else
        fs_remove(draft);
    wire_text(reply, &entry);
    wire_text(reply, &fault);
    return ok;
}

static bool take_file(void *context, size_t index, Wire *reply) {
    const Making *making = context;
    Arena *arena = making->session->arena;
    Case *one = making->uncached.items[index].one;
    const char *entry, *fault;
    wire_text(reply, &entry);
    wire_text(reply, &fault);
    if (fault)
        one->fault = str_format(arena, "%s: %s", one->recipe ? one->recipe : one->input, fault);
    else
        *making->maker->slot(one) = path_join(arena, entry, making->maker->file);
    making->session->progress(making->maker->activity, index + 1, making->uncached.count);
    return true;
}

/* Sets the order's key. If the cache has the file, gives it to the case and returns true. */
static bool find_file(const Making *making, Order *order) {
    const Session *session = making->session;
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
                 fs_kind(path_join(&scratch, entry, making->maker->file)) == FILE_REGULAR;
    if (found)
        *making->maker->slot(order->one) = path_join(session->arena, entry, making->maker->file);
    arena_free(&scratch);
    return found;
}

static bool make_files(Making making, Orders orders, Error *error) {
    const Session *session = making.session;
    Programs programs = {0};
    if (orders.count == 0) return true;
    for (size_t i = 0; i < orders.count; i++)
        PUSH(session->arena, &programs, orders.items[i].program);
    if (!build_all(session, programs, error)) return false;
    for (size_t i = 0; i < orders.count; i++) {
        Order order = orders.items[i];
        if (!build_check(order.program, error))
            order.one->fault = str_copy(session->arena, str(error->message));
        else if (!find_file(&making, &order))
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
        Recipe recipe;
        Error fault;
        if (!one->recipe || one->input || one->fault) continue;
        if (recipe_read(arena, jury, one, &recipe, &fault))
            PUSH(arena, &orders,
                 (Order){.one = one, .program = recipe.generator, .arguments = recipe.arguments});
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

bool generate_inputs(const Session *session, const Jury *jury, Cases cases, Error *error) {
    Making inputs = {.session = session, .jury = jury, .maker = &input_maker};
    Making answers = {.session = session, .jury = jury, .maker = &answer_maker};
    return make_files(inputs, order_inputs(session->arena, jury, cases), error) &&
           make_files(answers, order_answers(session->arena, jury, cases), error);
}
