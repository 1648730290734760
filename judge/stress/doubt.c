/* A solution that passes the samples often fails on just what they lack, such as a tie. But the
 * problem may forbid that too. So such a failure is shown as a doubt, and is not a counterexample.
 */
#include "stress/doubt.h"

#include <math.h>

#include "input/evidence.h"
#include "stress/summary.h"

enum { LONGEST_SHOWN_INPUT = 1000 };

const InputSpec *doubt_spec(const StressRun *stress) {
    if (!stress->spec.spec || stress->spec.origin != SPEC_FROM_SAMPLES) return NULL;
    return spec_loosen(stress->session->arena, stress->spec.spec);
}

static const char *describe(Arena *arena, const Round *round, const char *relation, Words rules) {
    const Str shown = str_trim(str_slice(round->input, 0, LONGEST_SHOWN_INPUT));
    const Str fault = str_before(str(round->outcome.result.detail.message), "\n");
    Buffer text = {.arena = arena};
    buffer_format(&text, "but this input, which may be invalid, gives %s (%.*s):\n  %s%s\n",
                  summary_name_of(round), STR_ARGS(fault), str_replace(arena, shown, "\n", "\n  "),
                  round->input.size > LONGEST_SHOWN_INPUT ? " ..." : "");
    buffer_format(&text, "it %s what was guessed from the samples:\n  %s\n", relation,
                  words_join(arena, rules, "\n  "));
    buffer_text(&text, "if the statement allows it, this is a real failure; "
                       "to shrink and save it, paste the constraints into statement.txt");
    return text.data;
}

void doubt_settle(StressRun *stress, const InputSpec *loose, Hunt *hunt) {
    Arena *arena = stress->session->arena;
    const Round *round = &hunt->last;
    if (!round_is_failure(round)) return;
    const Words broken = input_broken_guesses(arena, stress->spec.spec, round->input);
    if (broken.count == 0) return;
    if (stress_has_validator(stress)) {
        stress->spec.spec = loose;
        return;
    }
    stress->doubt = describe(arena, round, "breaks", broken);
    hunt->last = (Round){.status = ROUND_PASSED};
}

void doubt_about_size(StressRun *stress, Hunt *hunt) {
    Arena *arena = stress->session->arena;
    const ProblemSpec *spec = &stress->spec;
    const Round *round = &hunt->last;
    Verdict verdict = round->outcome.result.verdict;
    bool broke_limit = verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT ||
                       verdict == VERDICT_OUTPUT_LIMIT;
    if (round->status != ROUND_FAILED || !broke_limit || round->answered ||
        stress_has_validator(stress) || spec_has_stated_sizes(spec->spec))
        return;
    const Words guesses =
        input_guesses(arena, spec->spec, round->input, spec->samples.items, spec->samples.count);
    if (guesses.count == 0) return;

    if (!stress->doubt) stress->doubt = describe(arena, round, "rests on", guesses);
    for (int size = (int)hunt->plan.size; size < PLAN_SIZE_COUNT; size++)
        for (int values = 0; values < VALUES_COUNT; values++)
            stress->beyond_solution[size][values] |=
                size >= PLAN_MEDIUM || values == (int)hunt->plan.values;
    hunt->last = (Round){.status = ROUND_NO_INPUT};
}

void doubt_tell(StressRun *stress) {
    if (stress->doubt) stress_tell(stress, "%s", stress->doubt);
}
