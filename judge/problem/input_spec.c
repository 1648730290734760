/* Finds a problem's input spec: the saved one, or one from its cases and its statement. */
#include "problem/input_spec.h"

#include <stdlib.h>

#include "input/parse.h"
#include "parse/yaml.h"
#include "problem/case_store.h"
#include "statement/derive.h"

/* More or larger samples slow the inference down, and rarely change its result. */
enum { MOST_SAMPLES = 24, MOST_CASES_SIZED = 2000 };
#define LARGEST_SAMPLE (8 * MIB)
#define LARGEST_EXTRA_SAMPLE (64 * KIB)

typedef struct {
    int64_t size;
    size_t index;
} SizedCase;

static int by_size(const void *a, const void *b) {
    const SizedCase *x = a, *y = b;
    if (x->size != y->size) return x->size < y->size ? -1 : 1;
    return x->index < y->index ? -1 : x->index > y->index;
}

static Cases smallest_cases(Arena *arena, const Problem *problem, bool with_findings) {
    LIST(SizedCase) sized = {0};
    for (size_t i = 0; i < problem->cases.count && sized.count < MOST_CASES_SIZED; i++) {
        const Case *one = &problem->cases.items[i];
        int64_t size = one->input ? fs_size(one->input) : 0;
        if (size > 0 && size <= LARGEST_SAMPLE && (with_findings || !store_gave_name(one->name)))
            PUSH(arena, &sized, (SizedCase){size, i});
    }
    if (sized.count) qsort(sized.items, sized.count, sizeof *sized.items, by_size);

    Cases cases = {0};
    for (size_t i = 0; i < MIN(sized.count, MOST_SAMPLES); i++)
        if (i == 0 || sized.items[i].size <= LARGEST_EXTRA_SAMPLE)
            PUSH(arena, &cases, problem->cases.items[sized.items[i].index]);
    return cases;
}

Cases problem_sample_cases(Arena *arena, const Problem *problem) {
    Cases cases = smallest_cases(arena, problem, false);
    return cases.count ? cases : smallest_cases(arena, problem, true);
}

bool problem_saved_spec(Arena *arena, const Problem *problem, const InputSpec **spec,
                        Error *error) {
    *spec = NULL;
    if (!problem->spec_path) return true;
    InputSpec *saved = NEW(arena, InputSpec, 1);
    Str text;
    if (!fs_read_text(arena, problem->spec_path, LARGEST_SETTINGS_FILE, &text, error) ||
        !spec_parse(arena, problem->spec_path, text, saved, error))
        return false;
    *spec = saved;
    return true;
}

static bool read_samples(Arena *arena, const Problem *problem, ProblemSpec *found, Error *error) {
    Cases cases = problem_sample_cases(arena, problem);
    for (size_t i = 0; i < cases.count; i++) {
        Str text;
        if (!fs_read_text(arena, cases.items[i].input, LARGEST_SAMPLE, &text, error)) return false;
        PUSH(arena, &found->samples, text);
        const char *answer = cases.items[i].answer;
        if (answer && fs_read_text(arena, answer, LARGEST_EXTRA_SAMPLE, &text, &(Error){0}))
            PUSH(arena, &found->answers, text);
    }
    return true;
}

bool problem_find_spec(Arena *arena, const Problem *problem, Samples more, ProblemSpec *found,
                       Error *error) {
    *found = (ProblemSpec){.origin = SPEC_SAVED};
    if (!read_samples(arena, problem, found, error) ||
        !problem_saved_spec(arena, problem, &found->spec, error))
        return false;
    PUSH_ALL(arena, &found->samples, more);
    if (found->spec) return true;

    SpecEvidence evidence = {.samples = found->samples.items,
                             .sample_count = found->samples.count,
                             .statement = problem->statement,
                             .statement_path = problem->statement_path,
                             .signature = problem->signature};
    if (problem->statement_path && !evidence.statement.data &&
        !fs_read_text(arena, problem->statement_path, LARGEST_SETTINGS_FILE, &evidence.statement,
                      error))
        return false;
    if (problem->constants &&
        !yaml_fill_constants(arena, problem->constants, problem->statement_path,
                             &evidence.statement, error))
        return false;
    DerivedSpecs derived = derive_specs(arena, &evidence);
    found->origin = problem->statement_path ? SPEC_FROM_STATEMENT : SPEC_FROM_SAMPLES;
    found->candidates = derived.candidates;
    found->warnings = derived.warnings;
    if (found->candidates.count) found->spec = &found->candidates.items[0].spec;
    return true;
}
