/* Chooses among the formats that fit the samples, by asking a program that reads the real one. */
#include "stress/probe.h"

#include "draw/generate.h"
#include "grade/case.h"
#include "os/fs.h"

enum {
    INPUTS_EACH = 8,
    /* A format that is this much less likely than the first is not tried: about 1 in 16. */
    OPEN_COST = 4 * COST_OF_HALVING,
    /* An input that the program cannot read says as much as one halving. */
    COST_OF_MISFIT = COST_OF_HALVING,
    /* A last line that never matters may be chance, so this counts only once for a format. */
    COST_OF_UNREAD_END = 3 * COST_OF_HALVING,
    /* A program may fail on a few inputs by its own fault. A format must fit better than the first
     * by this much. */
    CLEAR_EVIDENCE = 3 * COST_OF_HALVING,
};
#define PROBE_CPU_US (500 * MILLISECOND)

/* How the program took one input. */
typedef struct {
    bool failed;
    bool reads_on;    /* text after the input changed its output */
    bool ignores_end; /* leaving out the last line did not */
} Reading;

typedef struct {
    const Session *session;
    GradeRequest request;
    const ProblemSpec *spec;
    Reading *readings; /* of the first sample, and then INPUTS_EACH for each candidate */
} Prober;

static size_t open_candidates(const ProblemSpec *spec) {
    size_t count = 0;
    while (count < spec->candidates.count &&
           spec->candidates.items[count].cost < spec->candidates.items[0].cost + OPEN_COST)
        count++;
    return count;
}

bool spec_choice_is_open(const Problem *problem, const ProblemSpec *spec) {
    return open_candidates(spec) > 1 && !problem->interactive && !spec->spec->arguments;
}

/* `*output` has no data if the run failed. */
static bool output_for(Scratch *scratch, const Prober *prober, Str input, Str *output,
                       Error *error) {
    Case one = {.name = "input"};
    CaseOutcome outcome;
    *output = (Str){0};
    return scratch_keep(scratch, TEMP_MADE_INPUT, input, &one.input, error) &&
           grade_run_only(scratch, &prober->request, &one, &outcome, error) &&
           (outcome.result.verdict != VERDICT_ACCEPTED ||
            fs_read(scratch->arena, scratch->temp_files[TEMP_MADE_ANSWER].path, LARGEST_CASE_FILE,
                    output, error));
}

static bool observe(Scratch *scratch, const Prober *prober, Str input, Reading *reading,
                    Error *error) {
    Str plain, longer, shorter, sample = prober->spec->samples.items[0], cut = str_trim(input);
    if (!output_for(scratch, prober, input, &plain, error)) return false;
    reading->failed = !plain.data;
    if (reading->failed) return true;
    while (cut.size && cut.data[cut.size - 1] != '\n') cut.size--;
    Str extended = str(str_format(scratch->arena, "%.*s%.*s", STR_ARGS(input), STR_ARGS(sample)));
    if (!output_for(scratch, prober, extended, &longer, error) ||
        !output_for(scratch, prober, cut, &shorter, error))
        return false;
    reading->reads_on = !longer.data || !str_equal(plain, longer);
    reading->ignores_end = shorter.data && str_equal(plain, shorter);
    return true;
}

static void reading_wire(Wire *wire, Reading *reading) {
    WIRE_NUMBER(wire, reading->failed);
    WIRE_NUMBER(wire, reading->reads_on);
    WIRE_NUMBER(wire, reading->ignores_end);
}

static bool probe(Worker *worker, const void *context, size_t index, Wire *reply, Error *error) {
    const Prober *prober = context;
    Scratch *scratch = scratch_of(worker, prober->session);
    GeneratedInput input = {.text = prober->spec->samples.items[0]};
    InputPlan plan = {.size = index % 2 ? PLAN_TINY : PLAN_SMALL};
    Reading reading = {.failed = true};
    Error impossible;
    scratch->may_start_warm = true;
    bool made = index == 0 ||
                input_generate(worker->arena,
                               &prober->spec->candidates.items[(index - 1) / INPUTS_EACH].spec,
                               index, plan, &input, &impossible);
    if (made && !observe(scratch, prober, input.text, &reading, error)) return false;
    reading_wire(reply, &reading);
    return true;
}

static bool take_reading(void *context, size_t index, Wire *reply) {
    const Prober *prober = context;
    reading_wire(reply, &prober->readings[index]);
    prober->session->progress("trying input formats on the program", 0, 0);
    return !prober->readings[0].failed;
}

/* Only what the program does differently from the sample counts. */
static int misfit(const Reading *sample, const Reading *readings) {
    int cost = 0;
    bool ignores_end = !sample->ignores_end;
    for (size_t i = 0; i < INPUTS_EACH; i++) {
        if (readings[i].failed || (readings[i].reads_on && !sample->reads_on))
            cost += COST_OF_MISFIT;
        ignores_end &= readings[i].ignores_end;
    }
    return cost + (ignores_end ? COST_OF_UNREAD_END : 0);
}

static size_t stated_rules(const InputSpec *spec) {
    size_t count = 0;
    for (size_t i = 0; i < spec->rules.count; i++) count += !spec->rules.items[i].guessed;
    return count;
}

bool spec_choose(const Session *session, const Jury *jury, const Program *program,
                 ProblemSpec *spec, Error *error) {
    if (!spec_choice_is_open(jury->problem, spec) || program->status != BUILD_READY) return true;
    size_t count = open_candidates(spec), inputs = 1 + count * INPUTS_EACH;
    Limits limits = program_limits(program);
    limits.cpu_us = PROBE_CPU_US;
    Prober prober = {session,
                     {.jury = jury, .solution = program, .limits = &limits, .verdict_only = true},
                     spec,
                     NEW(session->arena, Reading, inputs)};
    if (!pool_run(&(Batch){.count = inputs,
                           .workers = session->jobs,
                           .work = probe,
                           .done = take_reading,
                           .context = &prober},
                  error))
        return false;
    if (prober.readings[0].failed) return true;

    const Candidate *first = &spec->candidates.items[0];
    int first_misfit = misfit(&prober.readings[0], &prober.readings[1]),
        least = first->cost + first_misfit;
    for (size_t i = 1; i < count; i++) {
        const Candidate *candidate = &spec->candidates.items[i];
        int own_misfit = misfit(&prober.readings[0], &prober.readings[1 + i * INPUTS_EACH]);
        int cost = candidate->cost + own_misfit;
        if (cost >= least || first_misfit - own_misfit < CLEAR_EVIDENCE ||
            stated_rules(&candidate->spec) < stated_rules(&first->spec))
            continue;
        least = cost;
        spec->spec = &candidate->spec;
    }
    return true;
}
