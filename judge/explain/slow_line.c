/* Finds the lines of a solution's own files where its time goes, by sampling it while it runs.
 *
 * The program samples itself, so this needs no rights: C and C++ are linked with a sampler, and
 * Python and Java are started by one. Each writes a file in the run's working folder. */
#include "explain/slow_line.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/path.h"
#include "base/unicode.h"
#include "compile/build.h"
#include "os/fs.h"

/* ----------------------------------------------------------------------------------------------
 * Reads what the samplers of support/ wrote, and counts the samples of each line of a program. */

typedef struct {
    size_t file; /* an index into the names */
    int64_t number;
    int64_t samples;
} SampledLine;

/* A sample counts for the innermost of its calls that is in one of the program's own files. */
typedef struct {
    Arena *arena;
    Words names; /* of those files, without their folders */
    LIST(SampledLine) lines;
    int64_t total; /* with the samples that have no such call */
} LineTally;

/* The line of the program that `frame` names, as a file, `joint` and a number; else number 0. */
static SampledLine own_line(Words names, Str frame, const char *joint) {
    Trace found = {0};
    trace_find_in_line(frame, names, joint, &found);
    return (SampledLine){.file = found.file, .number = found.line};
}

static void count(LineTally *tally, SampledLine line) {
    if (line.number == 0) return;
    for (size_t i = 0; i < tally->lines.count; i++) {
        SampledLine *known = &tally->lines.items[i];
        if (known->file != line.file || known->number != line.number) continue;
        known->samples++;
        return;
    }
    line.samples = 1;
    PUSH(tally->arena, &tally->lines, line);
}

/* As faulthandler writes a name. */
static const char *in_ascii(Arena *arena, const char *name) {
    Buffer text = {.arena = arena};
    for (Str rest = str(name); rest.size;) {
        unsigned code = (unsigned)unicode_next(&rest);
        if (code < 0x7F)
            buffer_byte(&text, (char)code);
        else
            buffer_format(&text,
                          code <= 0xFF     ? "\\x%02x"
                          : code <= 0xFFFF ? "\\u%04x"
                                           : "\\U%08x",
                          code);
    }
    return buffer_str(&text).data;
}

/* Each stack has a heading. Those of one sample have empty lines between them, and the newest
 * thread comes first: the main one may only be waiting for it. */
static void samples_count_python(LineTally *tally, Str samples) {
    Words names = {0};
    for (size_t i = 0; i < tally->names.count; i++)
        words_add(tally->arena, &names, in_ascii(tally->arena, tally->names.items[i]));
    bool counted = true, after_gap = false;
    for (Str text; str_next_line(&samples, &text); after_gap = text.size == 0) {
        if (text.size && !is_space(text.data[0]) && !after_gap) {
            tally->total++;
            counted = false;
        }
        if (counted || !str_starts(text, "  File \"")) continue;
        SampledLine line = own_line(names, text, "\", line ");
        count(tally, line);
        counted = line.number != 0;
    }
}

static void samples_count_java(LineTally *tally, Str samples) {
    for (Str frames, frame; str_next_line(&samples, &frames); tally->total++) {
        SampledLine line = {0};
        while (!line.number && str_next_piece(&frames, '\t', &frame))
            line = own_line(tally->names, frame, ":");
        count(tally, line);
    }
}

typedef struct {
    uint64_t address;
    SampledLine line;
} CodeAddress;

typedef LIST(CodeAddress) CodeAddresses;

static int by_address(const void *left, const void *right) {
    uint64_t a = ((const CodeAddress *)left)->address, b = ((const CodeAddress *)right)->address;
    return (a > b) - (a < b);
}

static CodeAddress place_at(Arena *arena, Str hexadecimal) {
    return (CodeAddress){.address = strtoull(str_copy(arena, hexadecimal), NULL, 16)};
}

/* Samples of compiled code are addresses. This lists each once, one to a line, for addr2line. */
static Str samples_list_addresses(Arena *arena, Str samples) {
    CodeAddresses all = {0};
    Buffer list = {.arena = arena};
    for (Str word; str_next_word(&samples, &word);) PUSH(arena, &all, place_at(arena, word));
    if (all.count) qsort(all.items, all.count, sizeof(CodeAddress), by_address);
    for (size_t i = 0; i < all.count; i++)
        if (i == 0 || all.items[i].address != all.items[i - 1].address)
            buffer_format(&list, "0x%llx\n", (unsigned long long)all.items[i].address);
    return buffer_str(&list);
}

/* `places` is what `addr2line -a -i` made of that list: after an address come its line and then
 * the lines that it was inlined into. */
static void samples_count_native(LineTally *tally, Str samples, Str places) {
    CodeAddresses known = {0};
    for (Str line; str_next_line(&places, &line);) {
        CodeAddress *last = known.count ? &known.items[known.count - 1] : NULL;
        if (str_starts(line, "0x") && !str_contains(line, ":"))
            PUSH(tally->arena, &known, place_at(tally->arena, line));
        else if (last && !last->line.number)
            last->line = own_line(tally->names, line, ":");
    }
    for (Str frames, frame; known.count && str_next_line(&samples, &frames); tally->total++) {
        SampledLine line = {0};
        while (!line.number && str_next_word(&frames, &frame)) {
            CodeAddress wanted = place_at(tally->arena, frame);
            const CodeAddress *found =
                bsearch(&wanted, known.items, known.count, sizeof wanted, by_address);
            if (found) line = found->line;
        }
        count(tally, line);
    }
}

/* ----------------------------------------------------------------------------------------------
 * Runs the program under a sampler. */

#define SAMPLES_FILE ".judge-samples"
#define LARGEST_SAMPLES (64 * MIB)
#define SHORTEST_SAMPLING (300 * MILLISECOND)
#define LONGEST_SAMPLING (2 * SECOND)
#define ADDR2LINE_LIMITS ((Limits){20 * SECOND, GIB, LARGEST_SAMPLES})

/* With fewer samples, or a smaller share, a line's place in the list is mostly chance. */
enum { FEWEST_SAMPLES = 10, SMALLEST_PERCENT = 10, MOST_LINES = 3 };

/* For the families that are not compiled to executables. */
typedef struct {
    Launcher launcher;
    void (*count)(LineTally *tally, Str samples);
} Sampler;

/* The JVM shows a thread's stack only at a safepoint, and by default a simple loop has none. */
static const Sampler samplers[FAMILY_COUNT] = {
    [FAMILY_PYTHON] = {{.file = "explain/support/sampler.py"}, samples_count_python},
    [FAMILY_JAVA] =
        {{"explain/support/Sampler.java",
          "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseCountedLoopSafepoints -XX:LoopStripMiningIter=1000"},
         samples_count_java},
};

typedef struct {
    const Session *session;
    GradeRequest request;
    const Case *one;
    const Sampler *sampler;
    const char *addr2line; /* for a compiled program */
    const char *lines;
} Sampling;

static bool run_sampled(Scratch *scratch, const Sampling *sampling, Str *samples, Error *error) {
    GradeRequest request = sampling->request;
    Program launched = *request.solution;
    *samples = STR("");
    if (!launched.native) {
        if (!scratch_launcher_command(scratch, &sampling->sampler->launcher, request.solution,
                                      &launched.command, error))
            return false;
        if (launched.command.count == 0) return true;
        request.solution = &launched;
    }
    CaseOutcome outcome = {0};
    if (!(request.jury->interactor ? grade_case : grade_run_only)(scratch, &request, sampling->one,
                                                                  &outcome, error))
        return false;
    const char *folder = scratch->work_dirs[WORK_DIR_SOLUTION];
    if (folder)
        *samples = fs_contents(scratch->arena, path_join(scratch->arena, folder, SAMPLES_FILE),
                               LARGEST_SAMPLES);
    return true;
}

static bool count_native(Scratch *scratch, const Sampling *sampling, Str samples, LineTally *tally,
                         Error *error) {
    Arena *arena = scratch->arena;
    const char *executable = sampling->request.solution->command.items[0];
    Buffer places = {.arena = arena};
    Launch launch = {.command = WORDS(sampling->addr2line, "-a", "-i", "-e", executable),
                     .folder = scratch->worker->folder,
                     .output = {buffer_write, &places},
                     .limits = ADDR2LINE_LIMITS,
                     .stack_bytes = 64 * MIB};
    const char *list;
    int64_t size;
    if (!scratch_keep(scratch, TEMP_OUTPUT, samples_list_addresses(arena, samples), &list, error) ||
        !fs_open(list, &launch.input, &size, error))
        return false;
    RunResult run;
    bool ran = process_run(arena, &launch, &run, error);
    close(launch.input);
    samples_count_native(tally, samples, buffer_str(&places));
    return ran;
}

static int most_sampled_first(const void *left, const void *right) {
    const SampledLine *a = left, *b = right;
    if (a->samples != b->samples) return a->samples > b->samples ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static const char *describe_slowest(const Program *program, LineTally *tally) {
    Arena *arena = tally->arena;
    Words lines = {0};
    if (tally->total < FEWEST_SAMPLES || tally->lines.count == 0) return NULL;
    qsort(tally->lines.items, tally->lines.count, sizeof(SampledLine), most_sampled_first);
    for (size_t i = 0; i < MIN(tally->lines.count, MOST_LINES); i++) {
        const SampledLine *line = &tally->lines.items[i];
        const char *path = program->files.items[line->file];
        int percent = (int)((100 * line->samples + tally->total / 2) / tally->total);
        if (percent >= SMALLEST_PERCENT)
            words_format(arena, &lines, "%s:%lld: %d%% of the time\n    %s", path,
                         (long long)line->number, percent,
                         grade_source_line(arena, path, line->number));
    }
    return lines.count ? words_join(arena, lines, "\n") : NULL;
}

static void sampling_wire(Wire *wire, void *job) {
    wire_text(wire, &((Sampling *)job)->lines);
}

static bool sample_in_worker(Worker *worker, void *job, Error *error) {
    Sampling *sampling = job;
    const Program *program = sampling->request.solution;
    Scratch *scratch = scratch_of(worker, sampling->session);
    LineTally tally = {.arena = worker->arena, .names = program->file_names};
    Str samples;
    if (!run_sampled(scratch, sampling, &samples, error)) return false;
    if (sampling->sampler->count) sampling->sampler->count(&tally, samples);
    if (program->native && !count_native(scratch, sampling, samples, &tally, error)) return false;
    sampling->lines = describe_slowest(program, &tally);
    return true;
}

/* It is sampled for as long as it was allowed to run, within reason. */
bool slow_line_explain(const Session *session, const GradeRequest *request, const Case *one,
                       CaseResult *failure, Error *error) {
    Arena *arena = session->arena;
    const Family *family = language_family(request->solution->language);
    Limits limits = grade_limits(request);
    if (failure->cpu_us < limits.cpu_us) return true; /* it was waiting */
    limits.cpu_us = MIN(MAX(limits.cpu_us, SHORTEST_SAMPLING), LONGEST_SAMPLING);
    limits.output_bytes = MAX(limits.output_bytes, LARGEST_SAMPLES); /* it caps files too */
    Sampling sampling = {
        .session = session,
        .request = {request->jury, request->solution, &limits, .verdict_only = true},
        .one = one,
        .sampler = &samplers[family->id],
        .addr2line = fs_find_command(arena, "addr2line")};
    if (family->preprocessed && request->solution->native && sampling.addr2line) {
        BuildRequest linked = *request->solution->request;
        linked.sanitizing = SANITIZE_NONE;
        linked.sampler = "explain/support/sampler.c";
        Program *twin = program_new(arena, linked);
        if (!build_one(session, twin, error)) return false;
        if (twin->status != BUILD_READY) return true;
        sampling.request.solution = twin;
    } else if (!sampling.sampler->count) {
        return true;
    }
    session->progress("looking for the slow line", 0, 0);
    if (!pool_run_one(arena, sample_in_worker, sampling_wire, &sampling, error)) return false;
    failure_explain(arena, &failure->detail, sampling.lines);
    return true;
}
