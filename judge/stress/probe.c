/* Watches how much of an input a program reads. That shows whether the input has the right layout.
 *
 * Its stdin is a pipe of packets, and a read takes only one packet, however large its buffer is.
 * The last word has a packet of its own, and one more packet follows it. What is left in the pipe
 * afterwards tells how far the program came. */
#include "stress/probe.h"

#include <unistd.h>

#include "draw/generate.h"
#include "grade/case.h"
#include "os/fs.h"
#include "os/platform.h"

enum {
    PACKET_SIZE = 512, /* a read with a smaller buffer would lose the rest of a packet */
    INPUTS_EACH = 8,
    NEARLY_ALL = 6,
    /* An input that the program misreads says as much as one halving. */
    COST_OF_MISREADING = COST_OF_HALVING,
    /* A layout that is this much less likely than the first cannot catch up. */
    OPEN_COST = INPUTS_EACH * COST_OF_MISREADING,
    /* A program may stop early, or crash by its own fault. So a layout must fit better than the
     * first by this much. */
    CLEAR_EVIDENCE = 3 * COST_OF_HALVING,
};
#define PROBE_CPU_US (500 * MILLISECOND)

static const char EXTRA_PACKET[] = " ";

typedef struct {
    const Session *session;
    const Program *program;
    const Str *inputs; /* the first is a sample */
    Reading *readings;
    size_t first; /* the input that job 0 stands for */
} Prober;

static bool send_packet(int pipe, Str packet) {
    return write(pipe, packet.data, packet.size) == (ssize_t)packet.size;
}

/* Fails if the pipe has too little room. */
static bool send_input(int pipe, Str input) {
    size_t last_word = input.size;
    while (last_word && is_space(input.data[last_word - 1])) last_word--;
    while (last_word && !is_space(input.data[last_word - 1])) last_word--;
    for (size_t at = 0, end; at < input.size; at = end) {
        end = MIN(at + PACKET_SIZE, at < last_word ? last_word : input.size);
        if (!send_packet(pipe, str_slice(input, at, end))) return false;
    }
    return send_packet(pipe, str(EXTRA_PACKET));
}

static Reading reading_by_rest(int pipe, const RunResult *run) {
    char packet[PACKET_SIZE];
    size_t left = 0;
    while (read(pipe, packet, sizeof packet) > 0) left++;
    if (left == 0) return READING_LONG;
    if (run->stop != STOP_NONE) return left == 1 ? READING_WHOLE : READING_UNKNOWN; /* only slow */
    if (run->signal || run->status) return READING_CRASHED;
    return left == 1 ? READING_WHOLE : READING_SHORT;
}

static bool watch(Worker *worker, const void *context, size_t job, Wire *reply, Error *error) {
    const Prober *prober = context;
    Str text = prober->inputs[prober->first + job];
    Scratch *scratch = scratch_of(worker, prober->session);
    Limits limits = program_limits(prober->program);
    Reading reading = READING_UNKNOWN;
    Pipe input = NO_PIPE;
    Launch launch;
    RunResult run;
    limits.cpu_us = PROBE_CPU_US;
    bool is_sent = text.size && platform_packet_pipe(&input.read, &input.write) &&
                   send_input(input.write, text);
    fs_close(&input.write);
    bool ok =
        scratch_launch_afresh(scratch, prober->program, limits, (Words){0}, NULL, &launch, error);
    launch.input = input.read;
    if (ok && is_sent) {
        ok = process_run(worker->arena, &launch, &run, error);
        if (ok) reading = reading_by_rest(input.read, &run);
    }
    fs_close(&input.read);
    WIRE_NUMBER(reply, reading);
    return ok;
}

/* A program that does not read the sample exactly tells nothing of other inputs. */
static bool take_reading(void *context, size_t job, Wire *reply) {
    const Prober *prober = context;
    WIRE_NUMBER(reply, prober->readings[prober->first + job]);
    prober->session->progress("watching how the program reads its input", 0, 0);
    return prober->readings[0] == READING_WHOLE;
}

/* Watches the inputs before `end` that have not been watched yet. */
static bool watch_up_to(Prober *prober, size_t end, Error *error) {
    bool ok = pool_run(&(Batch){.count = end - prober->first,
                                .workers = prober->session->jobs,
                                .work = watch,
                                .done = take_reading,
                                .context = prober},
                       error);
    prober->first = end;
    return ok;
}

static bool reads_stdin(const Problem *problem, const ProblemSpec *spec) {
    return spec->samples.count && !spec->spec->arguments && !problem->interactive &&
           !problem->input_file;
}

bool probe_reading(const Session *session, const Jury *jury, const Program *program,
                   const ProblemSpec *spec, Str input, Reading *reading, Error *error) {
    Reading readings[2] = {READING_UNKNOWN, READING_UNKNOWN};
    bool ok = !reads_stdin(jury->problem, spec) || program->status != BUILD_READY ||
              watch_up_to(
                  &(Prober){session, program, (Str[]){spec->samples.items[0], input}, readings, 0},
                  COUNT(readings), error);
    *reading = readings[1];
    return ok;
}

/* ---- Chooses among the layouts that fit the samples. */

static size_t open_candidates(const ProblemSpec *spec) {
    size_t count = 0;
    while (count < spec->candidates.count &&
           spec->candidates.items[count].cost < spec->candidates.items[0].cost + OPEN_COST)
        count++;
    return count;
}

bool spec_choice_is_open(const Problem *problem, const ProblemSpec *spec) {
    return open_candidates(spec) > 1 && reads_stdin(problem, spec);
}

/* The first sample, and then INPUTS_EACH for each candidate. One that cannot be made is empty.
 * Tiny ones would often fit two layouts. */
static Str *inputs_to_try(Arena *arena, const ProblemSpec *spec, size_t count) {
    Str *inputs = NEW(arena, Str, count);
    inputs[0] = spec->samples.items[0];
    for (size_t i = 1; i < count; i++) {
        GeneratedInput input;
        Error impossible;
        if (input_generate(arena, &spec->candidates.items[(i - 1) / INPUTS_EACH].spec, i,
                           (InputPlan){.size = PLAN_SMALL}, &input, &impossible))
            inputs[i] = input.text;
    }
    return inputs;
}

static int count_of(const Reading *readings, Reading wanted) {
    int count = 0;
    for (size_t i = 0; i < INPUTS_EACH; i++) count += readings[i] == wanted;
    return count;
}

static int cost_of_misreadings(const Reading *readings) {
    int known = MAX(INPUTS_EACH - count_of(readings, READING_UNKNOWN), 1);
    return (known - count_of(readings, READING_WHOLE)) * INPUTS_EACH * COST_OF_MISREADING / known;
}

static size_t stated_rules(const InputSpec *spec) {
    size_t count = 0;
    for (size_t i = 0; i < spec->rules.count; i++) count += !spec->rules.items[i].guessed;
    return count;
}

bool spec_choose(const Session *session, const Jury *jury, const Program *program,
                 ProblemSpec *spec, Reading *usual, Error *error) {
    *usual = READING_UNKNOWN;
    if (!spec->candidates.count || !reads_stdin(jury->problem, spec) ||
        program->status != BUILD_READY)
        return true;
    size_t count = open_candidates(spec), inputs = 1 + count * INPUTS_EACH;
    Prober prober = {session, program, inputs_to_try(session->arena, spec, inputs),
                     NEW(session->arena, Reading, inputs), 0};
    if (!watch_up_to(&prober, 1 + INPUTS_EACH, error)) return false;
    int first_cost = cost_of_misreadings(prober.readings + 1);
    if (prober.readings[0] != READING_WHOLE || first_cost < CLEAR_EVIDENCE) return true;
    if (count > 1 && !watch_up_to(&prober, inputs, error)) return false;

    const Candidate *first = &spec->candidates.items[0];
    const Reading *chosen = prober.readings + 1;
    int least = first->cost + first_cost;
    for (size_t i = 1; i < count; i++) {
        const Candidate *candidate = &spec->candidates.items[i];
        int own_cost = cost_of_misreadings(prober.readings + 1 + i * INPUTS_EACH);
        if (candidate->cost + own_cost >= least || first_cost - own_cost < CLEAR_EVIDENCE ||
            stated_rules(&candidate->spec) < stated_rules(&first->spec))
            continue;
        least = candidate->cost + own_cost;
        spec->spec = &candidate->spec;
        chosen = prober.readings + 1 + i * INPUTS_EACH;
    }
    if (count_of(chosen, READING_SHORT) >= NEARLY_ALL) *usual = READING_SHORT;
    if (count_of(chosen, READING_LONG) >= NEARLY_ALL) *usual = READING_LONG;
    return true;
}
