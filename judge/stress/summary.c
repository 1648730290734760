/* Tells how a search ended: what it found, or else what it covered and what to try next. */
#include "stress/summary.h"

#include <math.h>

#include "input/evidence.h"
#include "stress/doubt.h"

static const char *pace(Arena *arena, int64_t rounds, const SearchResult *search) {
    return str_format(arena, "%lld round%s in %s", (long long)rounds, plural((size_t)rounds),
                      duration_text(arena, search->elapsed_us));
}

const char *summary_name_of(const Round *round) {
    return round->status == ROUND_FAILED ? verdict_code(round->outcome.result.verdict)
                                         : "undefined behaviour";
}

Counterexample summary_of_failure(StressRun *stress, const SearchResult *search) {
    Arena *arena = stress->session->arena;
    const Hunt *hunt = &search->hunt;
    Counterexample found = {.round = hunt->last,
                            .rules = hunt->rules,
                            .origin =
                                search->plan.maker.generators ? MADE_BY_GENERATOR : MADE_BY_SPEC,
                            .seed = hunt_seed(&search->plan, hunt->rounds),
                            .plan = hunt->plan,
                            .description = hunt->description};
    found.name =
        found.description ? "a large input" : str_format(arena, "seed %lld", (long long)found.seed);
    int64_t passed = stress->tally.rounds;
    stress_tell(stress, "%s gives %s%s%s", found.name, summary_name_of(&found.round),
                passed ? ", after " : "", passed ? pace(arena, passed, search) : "");
    if (found.description) stress_tell(stress, "the input: %s", found.description);
    if (hunt->passed_again)
        stress_tell(stress,
                    "the same input passed in a second run, so the program fails only sometimes");
    return found;
}

static void tell_worst(StressRun *stress, const char *what, const Worst *worst, int64_t limit,
                       const char *(*text)(Arena *, int64_t)) {
    Arena *arena = stress->session->arena;
    stress_tell(stress, "  %s: %s of %s (%d%%), on %s", what, text(arena, worst->amount),
                text(arena, limit), (int)(worst->amount * 100 / limit),
                worst->description       ? worst->description
                : stress->jury.generator ? "a small or generated input"
                                         : "a small input");
}

static void tell_coverage(StressRun *stress) {
    const Tally *tally = &stress->tally;
    Limits limits = program_limits(stress->solution);
    if (tally->coverage.inputs) {
        Words lines = coverage_lines(stress->session->arena, stress->spec.spec, &tally->coverage);
        for (size_t i = 0; i < lines.count; i++) stress_tell(stress, "  %s", lines.items[i]);
    }
    if (tally->checked)
        stress_tell(stress, "  %lld of the inputs also ran under sanitizers",
                    (long long)tally->checked);
    if (tally->checked_in_part)
        stress_tell(stress, "  on %lld more, the run under sanitizers was too slow to finish",
                    (long long)tally->checked_in_part);
    tell_worst(stress, "worst time", &tally->time, limits.cpu_us, duration_text);
    tell_worst(stress, "worst memory", &tally->memory, limits.memory_bytes, size_text);
}

static void tell_gaps(StressRun *stress, const SearchResult *search) {
    const Tally *tally = &stress->tally;
    const InputSpec *spec = stress->spec.spec;
    if (!tally->answered) {
        stress_tell(stress, "the answers were not checked%s",
                    stress->jury.reference
                        ? ", since the reference gave none in time"
                        : "; add --reference FILE to compare with another solution");
    } else if (tally->beyond_reference && tally->answered_coverage.inputs) {
        Words lines = coverage_lines(stress->session->arena, spec, &tally->answered_coverage);
        stress_tell(
            stress,
            "the reference cannot answer larger inputs, so answers were checked only for\n  %s",
            lines.count ? lines.items[0] : "small ones");
    }
    if (spec && !spec_has_stated_sizes(spec))
        stress_tell(
            stress, "the inputs stayed near the samples; to go further, %s",
            stress->spec.origin == SPEC_FROM_SAMPLES
                ? "paste the statement's constraints into statement.txt, or use --statement FILE"
                : "write the missing bounds into input.spec: see `judge spec --save`");
    else if (search->full_size_timed < search->full_size_inputs)
        stress_tell(stress,
                    "there was time for only %zu of %zu full-size inputs; try a longer --duration",
                    search->full_size_timed, search->full_size_inputs);
    else if (!spec)
        stress_tell(
            stress,
            "only the generator's inputs were tried; for others, paste the statement's constraints into statement.txt");
    else
        stress_tell(
            stress,
            "next, try a longer --duration, or write a generator for the inputs that you suspect");
}

bool summary_of_success(StressRun *stress, const SearchResult *search, Error *error) {
    const Tally *tally = &stress->tally;
    if (tally->skipped && !tally->rounds) {
        failure_to_error(&tally->first_skip, error);
        error_prefix(error, "none of the %lld inputs from the spec could be used: ",
                     (long long)tally->skipped);
        error_set_hint(
            error,
            "`judge spec` shows the format that was used; save it with --save, and correct it");
        return false;
    }
    if (tally->skipped)
        stress_note(
            stress,
            "%lld input%s from the spec could not be used, so the spec may lack a rule; see `judge spec`\nthe first: %s",
            (long long)tally->skipped, plural((size_t)tally->skipped), tally->first_skip.message);
    stress_tell(stress, "no failure in %s; --seed %lld goes on from here",
                pace(stress->session->arena, tally->rounds, search), (long long)search->next_seed);
    if (tally->rounds) {
        tell_coverage(stress);
        tell_gaps(stress, search);
    }
    doubt_tell(stress);
    return true;
}
