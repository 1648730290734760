/* Finds out whether a problem's data is sound. */
#include "verify/data_checks.h"

#include <stdlib.h>

#include "compile/build.h"
#include "grade/jury_run.h"
#include "grade/scratch.h"
#include "input/describe.h"
#include "os/fs.h"

typedef struct {
    Hash hash; /* of the input; zeroed if it cannot be read */
    size_t index;
} Fingerprint;

typedef struct {
    const Session *session;
    const Jury *jury;
    Cases cases;
    Verification *verification;
    Fingerprint *inputs;
    size_t invalid;
} DataChecks;

static Hash fingerprint(Scratch *scratch, const Problem *problem, const Case *one) {
    Hash hash = {0};
    CaseFile input = NO_CASE_FILE;
    Error ignored;
    if (!one->fault && casefile_open_input(scratch, problem, one->input, &input, &ignored)) {
        Scanner scanner;
        scanner_open(&scanner, fs_stream(&input.fd), 0);
        hash_add_number(&hash, (uint64_t)input.size);
        for (Str piece; (piece = scanner_look(&scanner)).size;
             scanner_advance(&scanner, piece.size))
            hash_add(&hash, piece);
    }
    fs_close(&input.fd);
    return hash;
}

static bool inspect(Worker *worker, const void *context, size_t index, Wire *reply, Error *error) {
    const DataChecks *checks = context;
    const Case *one = &checks->cases.items[index];
    Scratch *scratch = scratch_of(worker, checks->session);
    Hash hash = fingerprint(scratch, checks->jury->problem, one);
    Failure fault;
    if (!jury_run_validators(scratch, checks->jury, one, &fault, error)) return false;
    wire_hash(reply, &hash);
    wire_failure(reply, &fault);
    return true;
}

static bool take_inspection(void *context, size_t index, Wire *reply) {
    DataChecks *checks = context;
    Arena *arena = checks->session->arena;
    const Problem *problem = checks->jury->problem;
    const Case *one = &checks->cases.items[index];
    checks->inputs[index].index = index;
    Failure fault;
    wire_hash(reply, &checks->inputs[index].hash);
    wire_failure(reply, &fault);
    if (fault.message) {
        fault.message = str_format(arena, "%s: %s", one->name, fault.message);
        PUSH(arena, &checks->verification->report.findings,
             (Finding){problem->name, FINDING_FAULT, fault});
    }
    if (!one->answer && !one->any_answer && !problem->interactive)
        verification_find(checks->verification, FINDING_FAULT, "%s has no answer", one->name);
    checks->invalid += fault.message != NULL;
    checks->session->progress("validating inputs", index + 1, checks->cases.count);
    return true;
}

static int by_hash(const void *a, const void *b) {
    const Fingerprint *x = a, *y = b;
    if (x->hash.low != y->hash.low) return x->hash.low < y->hash.low ? -1 : 1;
    return x->index < y->index ? -1 : x->index > y->index;
}

/* Linking one file into several groups is done on purpose. */
static bool is_same_file(Arena *arena, const Case *a, const Case *b) {
    return str_equal(str(fs_real_path(arena, a->input)), str(fs_real_path(arena, b->input)));
}

static void find_duplicates(const DataChecks *checks) {
    Arena *arena = checks->session->arena;
    Fingerprint *inputs = checks->inputs;
    qsort(inputs, checks->cases.count, sizeof *inputs, by_hash);
    for (size_t first = 0, i = 1; i < checks->cases.count; i++) {
        if (!hash_equal(inputs[i].hash, inputs[first].hash) ||
            hash_equal(inputs[i].hash, (Hash){0})) {
            first = i;
            continue;
        }
        const Case *a = &checks->cases.items[inputs[first].index],
                   *b = &checks->cases.items[inputs[i].index];
        if (!is_same_file(arena, a, b))
            verification_find(checks->verification, FINDING_WARNING,
                              "%s is a duplicate: %s has the same input", b->name, a->name);
    }
}

static size_t count_validators(const DataChecks *checks) {
    const Problem *problem = checks->jury->problem;
    size_t ready = 0;
    for (size_t i = 0; i < checks->jury->validators.count; i++) {
        const Program *validator = checks->jury->validators.items[i];
        bool excused =
            validator->status == BUILD_UNAVAILABLE && problem->policy.validators_optional;
        Error why;
        if (build_check(validator, &why))
            ready++;
        else
            verification_find(checks->verification, excused ? FINDING_WARNING : FINDING_FAULT,
                              "%s%s", excused ? "skipped: " : "", why.message);
    }
    return ready;
}

/* Only all of the cases together can show that a bound is never reached. */
static void find_unreached_bounds(Verification *verification) {
    const Problem *problem = verification->jury->problem;
    Cases cases = verification->cases;
    if (!problem->spec || cases.count < problem->cases.count) return;
    Arena arena = {0};
    Str *inputs = NEW(&arena, Str, cases.count);
    int64_t room = LARGEST_LOADED_CASE;
    bool whole = true;
    for (size_t i = 0; whole && i < cases.count; i++) {
        Error unreadable;
        whole = !cases.items[i].fault &&
                fs_read_text(&arena, cases.items[i].input, room, &inputs[i], &unreadable);
        room -= (int64_t)inputs[i].size;
    }
    Words bounds =
        whole ? spec_unreached_bounds(&arena, problem->spec, inputs, cases.count) : (Words){0};
    for (size_t i = 0; i < bounds.count; i++)
        verification_find(verification, FINDING_WARNING, "no case reaches the bound %s",
                          bounds.items[i]);
    arena_free(&arena);
}

bool data_checks_run(Verification *verification, Error *error) {
    const Session *session = verification->session;
    const Jury *jury = verification->jury;
    Cases cases = verification->cases;
    Arena *arena = session->arena;
    const Problem *problem = jury->problem;
    DataChecks checks = {session, jury, cases, verification, NEW(arena, Fingerprint, cases.count),
                         0};
    size_t validators = count_validators(&checks);
    if (validators || problem->spec) verification->checked = true;
    if (!pool_run(&(Batch){.count = cases.count,
                           .workers = session->jobs,
                           .work = inspect,
                           .done = take_inspection,
                           .context = &checks,
                           .arena = arena},
                  error))
        return false;
    if (jury->validators.count == 0 && problem->spec && !checks.invalid)
        verification_find(verification, FINDING_GOOD, "%zu input%s fit %s", cases.count,
                          plural(cases.count), problem->spec->path);
    else if (jury->validators.count == 0 && !problem->spec)
        verification_find(verification, FINDING_WARNING,
                          "there is no validator, so inputs were not checked");
    else if (validators && !checks.invalid)
        verification_find(verification, FINDING_GOOD, "%zu input%s passed the validator%s",
                          cases.count, plural(cases.count), plural(validators));
    find_duplicates(&checks);
    find_unreached_bounds(verification);
    for (size_t i = 0; i < problem->orphans.count; i++)
        verification_find(verification, FINDING_FAULT, "%s is an answer that has no input",
                          problem->orphans.items[i]);
    return true;
}
