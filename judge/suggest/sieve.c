/* Runs edits on inputs whose answers are known, in parallel, until one passes them all. */
#include "suggest/sieve.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "os/fs.h"
#include "os/janitor.h"
#include "stress/doubt.h"

enum { FAILING_SURVEYED = 4, PASSING_SURVEYED = 10 };
enum { PYTHON_BATCH = 12, C_BATCH_BYTES = 24000, C_BYTES_PER_EDIT = 40 };
/* A heavy example runs after this many others at least, which reject most edits at less cost. So
 * does one that is dear to fail: it takes the whole time, or several like it must fail too. */
enum { HEAVY_PLACE = 6, DEAR_PLACE = 2 };
/* An edit that mends none of so many doubtful inputs is given up. A time-out counts as several. */
enum { DOUBTFUL_TRIED = 8, TIME_OUT_MISSES = 4 };
#define HEAVY_BYTES (32 * KIB)
#define HEAVY_CPU_US (200 * MILLISECOND)

static bool fails(const Example *example) {
    return verdict_is_failure(example->verdict);
}

/* A time-out on a small input is most likely an endless loop. */
static bool is_endless(const Example *example) {
    return example->verdict == VERDICT_TIME_LIMIT && example->size <= SMALL_INPUT;
}

/* With its loop mended, a program takes about as long as on the small inputs that it passes. That
 * is also the best guess for an input that it has not run on. */
static void expect_usual_time(Examples examples) {
    int64_t usual_us = 0;
    for (size_t i = 0; i < examples.count; i++)
        if (examples.items[i].verdict == VERDICT_ACCEPTED && examples.items[i].size <= SMALL_INPUT)
            usual_us = MAX(usual_us, examples.items[i].cpu_us);
    for (size_t i = 0; i < examples.count; i++)
        if (is_endless(&examples.items[i]) || examples.items[i].verdict == VERDICT_SKIPPED)
            examples.items[i].cpu_us = usual_us ? usual_us : 20 * MILLISECOND;
}

static bool is_heavy(const Example *example) {
    return example->size > HEAVY_BYTES || example->cpu_us > HEAVY_CPU_US;
}

/* Many edits loop for ever, so a run gets only a few times what the solution took. Unoptimized C++
 * is slow. A solution that failed may have ended early. */
static int64_t time_for(const Sieve *sieve, const Example *example) {
    int64_t slowdown = sieve->variants.code->is_python ? 1 : 4;
    int64_t most = slowdown * program_limits(sieve->variants.solution).cpu_us;
    if (example->verdict != VERDICT_ACCEPTED && is_heavy(example)) return most;
    return MIN(3 * slowdown * example->cpu_us + 30 * MILLISECOND, most);
}

static bool was_stopped(const CaseOutcome *outcome) {
    return outcome->result.verdict == VERDICT_TIME_LIMIT || outcome->signal == SIGPROF;
}

static int failing_and_small_first(const void *left, const void *right) {
    const Example *a = left, *b = right;
    if (fails(a) != fails(b)) return fails(a) ? -1 : 1;
    return a->size != b->size ? (a->size > b->size) - (a->size < b->size)
                              : strcmp(a->one.input, b->one.input);
}

/* ---- Which lines ran. */

typedef struct {
    const Sieve *sieve;
    bool shows_failure; /* unoptimized, a program with undefined behaviour may not */
    double *suspicion;  /* for each line */
} Survey;

/* A line that a failing input did not run cannot mend it, unless we stopped the run too soon. One
 * that passing inputs run is less likely to be at fault, and so is one outside an endless loop. */
static void weigh_lines(Scratch *scratch, Survey *survey, const Example *example) {
    size_t count = survey->sieve->variants.code->line_count + 1;
    int *named = NEW(scratch->arena, int, count);
    Str rest = variants_lines_run(scratch), word;
    double if_not_run = is_endless(example) ? 0.3 : fails(example) ? 0 : 1.12;
    if (rest.size == 0) return;
    for (int64_t line; str_next_word(&rest, &word);)
        if (str_to_integer(word, &line) && (size_t)line < count) named[line]++;
    for (size_t line = 1; line < count; line++) {
        if (!named[line]) survey->suspicion[line] *= if_not_run;
        if (named[line] > 1 && is_endless(example)) survey->suspicion[line] *= 1.5;
    }
}

static bool survey_in_worker(Worker *worker, void *job, Error *error) {
    Survey *survey = job;
    const Sieve *sieve = survey->sieve;
    Scratch *scratch = scratch_of(worker, sieve->session);
    Variants variants = sieve->variants;
    survey->suspicion = NEW(worker->arena, double, variants.code->line_count + 1);
    for (size_t line = 1; line <= variants.code->line_count; line++) survey->suspicion[line] = 1;
    if (!variants_build(scratch, &variants, (CodeEdits){0}, error)) return false;
    size_t surveyed[2] = {0}, stride = sieve->examples.count / PASSING_SURVEYED + 1;
    for (size_t i = 0; variants.built.status == BUILD_READY && i < sieve->examples.count; i++) {
        const Example *example = &sieve->examples.items[i];
        bool is_wanted = fails(example) ? surveyed[true] < FAILING_SURVEYED
                                        : i % stride == 0 && example->verdict == VERDICT_ACCEPTED;
        if (!is_wanted || (i > 0 && is_heavy(example))) continue;
        CaseOutcome outcome;
        surveyed[fails(example)]++;
        int64_t cpu_us = is_endless(example) ? time_for(sieve, example) : HEAVY_CPU_US;
        if (!variants_run(scratch, &variants, NULL, example->one, cpu_us, &outcome, error))
            return false;
        bool failed = outcome.result.verdict != VERDICT_ACCEPTED;
        survey->shows_failure |= failed && fails(example);
        if (failed == fails(example) && (!was_stopped(&outcome) || is_endless(example)))
            weigh_lines(scratch, survey, example);
    }
    return true;
}

static void survey_wire(Wire *wire, void *job) {
    Survey *survey = job;
    WIRE_NUMBER(wire, survey->shows_failure);
    wire_bytes(wire, survey->suspicion,
               (survey->sieve->variants.code->line_count + 1) * sizeof(double));
}

/* An edit of a global size or type costs a whole build, so it needs a reason to come early. */
static bool suspects_sizes(Arena *arena, const Example *smallest) {
    if (is_heavy(smallest) || smallest->verdict == VERDICT_RUNTIME_ERROR) return true;
    Str answer = fs_contents(arena, str(smallest->one.answer).data, MIB), word;
    for (double number; str_next_word(&answer, &word);)
        if (str_to_real(word, &number) && fabs(number) >= 1e6) return true;
    return false;
}

bool sieve_list_edits(Sieve *sieve, Str page, Error *error) {
    Arena *arena = sieve->session->arena;
    const Code *code = sieve->variants.code;
    Examples examples = sieve->examples;
    Survey survey = {sieve, .suspicion = NEW(arena, double, code->line_count + 1)};
    expect_usual_time(examples);
    qsort(examples.items, examples.count, sizeof(Example), failing_and_small_first);
    for (size_t i = 0; i < examples.count; i++)
        sieve->variants.output_bytes =
            MAX(sieve->variants.output_bytes,
                4 * fs_size(str(examples.items[i].one.answer).data) + MIB);
    if (!pool_run_one(arena, survey_in_worker, survey_wire, &survey, error)) return false;
    survey.suspicion[0] = suspects_sizes(arena, &examples.items[0]) ? 1 : 0.1;
    sieve->edits = edits_list(arena, code, survey.suspicion, page);
    for (size_t i = 0; !survey.shows_failure && i < sieve->edits.count; i++)
        sieve->edits.items[i].statement = 0;
    return true;
}

/* ---- Trying edits. */

typedef LIST(CodeEdit *) EditBatch; /* for one build */

/* Each worker has its own. */
typedef LIST(const Example *) Experience; /* the one that rejected the last edit comes first */

typedef struct {
    const Sieve *sieve;
    LIST(EditBatch) batches;
    int64_t deadline;
    Experience *experience;
    const char *done_mark; /* a file into which a worker puts the weight of a survivor */
} Sifting;

/* Once an edit has survived, we go on only with built ones that are likelier, or look promising. */
static bool is_over_for(const Sifting *sifting, double weight) {
    char text[32];
    double survivor;
    return (sifting->deadline && system_now() >= sifting->deadline) ||
           (str_to_real(fs_read_start(sifting->done_mark, text, sizeof text), &survivor) &&
            survivor >= weight);
}

static void promote(const Example **order, size_t place) {
    const Example *example = order[place];
    bool is_dear = is_endless(example) || example->is_doubtful;
    size_t to = MIN(place, is_heavy(example) ? HEAVY_PLACE : is_dear ? DEAR_PLACE : 0);
    for (; place > to; place--) order[place] = order[place - 1];
    order[to] = example;
}

/* A launcher needs two runs to start and to load the program's modules. */
static bool gain_experience(Scratch *scratch, const Sifting *sifting, const Variants *variants,
                            Error *error) {
    Examples examples = sifting->sieve->examples;
    Experience *order = sifting->experience;
    size_t doubtful = 0;
    for (size_t i = 0; i < examples.count; i++) {
        if (!is_heavy(&examples.items[i]))
            PUSH(scratch->worker->lasting, order, &examples.items[i]);
        doubtful += examples.items[i].is_doubtful;
    }
    /* The smallest ones may all be invalid in the same way. */
    for (size_t i = 1; i < DOUBTFUL_TRIED && order->count; i++)
        promote(order->items, MIN(doubtful, order->count) * i / DOUBTFUL_TRIED);
    /* The largest that pass run the most lines. */
    for (size_t i = 0; i < DEAR_PLACE && order->count; i++) promote(order->items, order->count - 1);
    for (size_t i = examples.count; i-- > 0;) {
        const Example *example = &examples.items[i];
        if (!is_heavy(example) || !(fails(example) || example->has_caught)) continue;
        PUSH(scratch->worker->lasting, order, example);
        promote(order->items, order->count - 1);
    }
    CaseOutcome outcome;
    for (int run = 0; variants->code->is_python && run < 2; run++)
        if (!variants_run(scratch, variants, &(CodeEdit){.text = ""}, order->items[0]->one, SECOND,
                          &outcome, error))
            return false;
    return true;
}

static bool try_edit(Scratch *scratch, const Sifting *sifting, const Variants *variants,
                     CodeEdit *edit, Error *error) {
    const Example **order = sifting->experience->items;
    size_t mended = 0, missed = 0;
    bool guessed_too_short = false; /* then only the confirmation can tell */
    for (size_t i = 0; i < sifting->experience->count; i++) {
        CaseOutcome outcome;
        bool is_guess = order[i]->verdict == VERDICT_SKIPPED && !is_heavy(order[i]);
        if (is_over_for(sifting, mended ? INFINITY : edit->weight)) return true;
        if (is_guess && guessed_too_short) continue;
        /* A promising edit gets more time, so that one slow start does not end it. */
        int64_t cpu_us = time_for(sifting->sieve, order[i]) * (mended ? 3 : 1);
        if (!variants_run(scratch, variants, edit, order[i]->one, cpu_us, &outcome, error))
            return false;
        if (is_guess && (guessed_too_short = was_stopped(&outcome))) continue;
        bool passes = outcome.result.verdict == VERDICT_ACCEPTED;
        mended += passes && fails(order[i]);
        missed += was_stopped(&outcome) ? TIME_OUT_MISSES : !passes;
        if (passes || (order[i]->is_doubtful && (mended || missed < DOUBTFUL_TRIED))) continue;
        edit->state = EDIT_REJECTED;
        promote(order, i);
        return true;
    }
    edit->mended = mended;
    edit->state = missed ? EDIT_REJECTED : EDIT_SURVIVED;
    return missed || fs_write(sifting->done_mark,
                              str(str_format(scratch->arena, "%.17g", edit->weight)), error);
}

static bool try_batch(Worker *worker, const void *context, size_t index, Wire *reply,
                      Error *error) {
    const Sifting *sifting = context;
    Scratch *scratch = scratch_of(worker, sifting->sieve->session);
    Variants variants = sifting->sieve->variants;
    EditBatch batch = sifting->batches.items[index];
    CodeEdits edits = {0};
    for (size_t i = 0; i < batch.count; i++) PUSH(worker->arena, &edits, *batch.items[i]);
    bool is_wanted = edits.count && !is_over_for(sifting, 0);
    if (is_wanted && !variants_build(scratch, &variants, edits, error)) return false;
    bool is_built = variants.built.status == BUILD_READY;
    if (is_built && !sifting->experience->count &&
        !gain_experience(scratch, sifting, &variants, error))
        return false;
    for (size_t i = 0; i < edits.count; i++) {
        CodeEdit *edit = &edits.items[i];
        if (is_wanted && !is_built) edit->state = EDIT_REJECTED;
        if (is_built && edit->state == EDIT_UNTRIED &&
            !try_edit(scratch, sifting, &variants, edit, error))
            return false;
        WIRE_NUMBER(reply, edit->state);
        WIRE_NUMBER(reply, edit->mended);
    }
    return true;
}

static bool take_batch(void *context, size_t index, Wire *reply) {
    const Sifting *sifting = context;
    EditBatch batch = sifting->batches.items[index];
    for (size_t i = 0; i < batch.count; i++) {
        WIRE_NUMBER(reply, batch.items[i]->state);
        WIRE_NUMBER(reply, batch.items[i]->mended);
    }
    sifting->sieve->session->progress("trying edits", index + 1, sifting->batches.count);
    return true;
}

/* How much of a batch an edit takes. */
static double share_of(const Code *code, const CodeEdit *edit) {
    if (code->is_python) return 1.0 / PYTHON_BATCH;
    const CodeStatement *statement = &code->statements.items[edit->statement - 1];
    return MIN((double)(statement->to - statement->from + C_BYTES_PER_EDIT) / C_BATCH_BYTES, 0.5);
}

/* Edits are dealt in turn to a batch for each worker, so that all work on the likeliest. One
 * that needs a build of its own waits for those batches, which try far more in the same time. */
static void deal(Arena *arena, Sifting *sifting) {
    const Sieve *sieve = sifting->sieve;
    size_t jobs = (size_t)MAX(sieve->session->jobs, 1), first = 0, dealt = 0;
    double room = 0;
    for (size_t i = 0; i < sieve->edits.count; i++) {
        CodeEdit *edit = &sieve->edits.items[i];
        if (edit->state != EDIT_UNTRIED) continue;
        if (!sifting->batches.items || room <= 0) {
            first = sifting->batches.count;
            room = (double)jobs;
            for (size_t k = 0; k < jobs; k++) PUSH(arena, &sifting->batches, (EditBatch){0});
        }
        if (!edit->statement && !sieve->variants.code->is_python) {
            PUSH(arena, &sifting->batches, (EditBatch){0});
            PUSH(arena, &sifting->batches.items[sifting->batches.count - 1], edit);
            continue;
        }
        EditBatch *batch = &sifting->batches.items[first + dealt++ % jobs];
        PUSH(arena, batch, edit);
        room -= share_of(sieve->variants.code, edit);
    }
}

bool sieve_run(Sieve *sieve, int64_t deadline, Error *error) {
    Arena *arena = sieve->session->arena;
    const char *folder;
    if (!janitor_folder(&folder, error)) return false;
    Sifting sifting = {sieve, .deadline = deadline, .experience = &(Experience){0},
                       .done_mark = path_join(arena, folder, "survived")};
    fs_remove(sifting.done_mark);
    deal(arena, &sifting);
    return pool_run(&(Batch){.count = sifting.batches.count,
                             .workers = sieve->session->jobs,
                             .work = try_batch,
                             .done = take_batch,
                             .context = &sifting,
                             .deadline = deadline ? deadline + 300 * MILLISECOND : 0},
                    error);
}
