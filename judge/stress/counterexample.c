/* Turns a failing round into something to learn from: small, explained, and saved as a case. */
#include "stress/counterexample.h"

#include <math.h>

#include "input/evidence.h"
#include "problem/case_store.h"
#include "stress/generated.h"
#include "stress/oracle.h"
#include "stress/reference.h"

enum { INPUT_SHOWN_WHOLE = 2048 };

/* An input that the spec did not make is one more sample, so that the spec is sure to fit it. */
static bool find_spec(StressRun *stress, const Counterexample *found, Shrinking *shrinking,
                      Error *error) {
    Arena *arena = stress->session->arena;
    ProblemSpec spec = stress->spec;
    bool is_generator_only = found->origin == MADE_BY_GENERATOR &&
                             !problem_sample_cases(arena, stress->jury.problem).count;
    if (found->origin != MADE_BY_SPEC) {
        Samples valid = {0};
        if (found->origin == MADE_BY_GENERATOR && !generated_examples(stress, &valid, error))
            return false;
        PUSH(arena, &valid, found->round.input);
        if (!problem_find_spec(arena, stress->jury.problem, valid, &spec, error)) return false;
    }
    if (spec.spec) PUSH(arena, &shrinking->specs, spec.spec);
    for (size_t i = 0; i < spec.candidates.count && found->origin != MADE_BY_SPEC; i++)
        if (&spec.candidates.items[i].spec != spec.spec)
            PUSH(arena, &shrinking->specs, &spec.candidates.items[i].spec);
    for (size_t i = 0; i < shrinking->specs.count && is_generator_only; i++)
        shrinking->specs.items[i] = spec_allow_small_sizes(arena, shrinking->specs.items[i]);
    return true;
}

bool counterexample_shrink(StressRun *stress, Counterexample *found, int64_t budget_us,
                           Error *error) {
    Arena *arena = stress->session->arena;
    Round *round = &found->round;
    Shrinking shrinking = {
        .rules = found->rules, .validated = stress_has_validator(stress), .budget_us = budget_us};
    const Program *reference = stress->jury.reference;
    if (!find_spec(stress, found, &shrinking, error) ||
        (round->answered && !shrinking.validated && !reference_vet(stress, round->input, error)))
        return false;
    if (reference != stress->jury.reference)
        round->reference_cpu_us = MAX(round->reference_cpu_us, stress->reference_cpu_us);
    shrinking.rules.warm = !stress->cold && round->outcome.result.verdict != VERDICT_TIME_LIMIT &&
                           round->outcome.result.verdict != VERDICT_MEMORY_LIMIT;

    int64_t started = system_now();
    Str before = round->input;
    bool finished;
    if (!oracle_shrink(stress->session, &shrinking, round, &finished, error)) return false;
    const char *size = size_text(arena, (int64_t)round->input.size);
    const char *ending = finished ? "" : "; the search was cut short";
    if (str_equal(before, round->input)) {
        stress_tell(stress, "found no failing input shorter than %s%s", size, ending);
    } else {
        found->shrunk = true;
        stress_tell(stress, "shrunk from %s to %s in %s%s", size_text(arena, (int64_t)before.size),
                    size, duration_text(arena, system_now() - started), ending);
        if (found->origin != MADE_BY_HAND)
            stress_tell(stress, "--seed %lld --no-shrink gives the input as it was found",
                        (long long)found->seed);
    }
    if (!shrinking.validated && found->origin != MADE_BY_SPEC)
        stress_tell(stress, "validity was not checked, as there is no validator");
    return true;
}

/* A generator's input is described by the spec that fits it and the samples. */
static void tell_sizes(StressRun *stress, const Counterexample *found) {
    Arena *arena = stress->session->arena;
    Str input = found->round.input;
    ProblemSpec spec = stress->spec;
    Error unknown;
    if (found->origin != MADE_BY_SPEC &&
        (input.size <= INPUT_SHOWN_WHOLE ||
         !problem_find_spec(arena, stress->jury.problem, (Samples){&input, 1, 1}, &spec, &unknown)))
        return;
    const char *sizes = spec.spec ? input_describe_text(arena, spec.spec, input) : "";
    if (*sizes)
        stress_tell(stress, "the input%s: %s", found->shrunk && found->description ? " now" : "",
                    sizes);
}

void counterexample_describe(StressRun *stress, const Counterexample *found) {
    Arena *arena = stress->session->arena;
    const ProblemSpec *spec = &stress->spec;
    if (!found->description || found->shrunk) tell_sizes(stress, found);
    if (found->round.reference_excused)
        stress_tell(stress,
                    "the reference gets %s on this input, so there is no answer to compare with",
                    verdict_code(found->round.reference_excused));
    if (found->origin != MADE_BY_SPEC || stress_has_validator(stress)) return;

    Words guesses = input_guesses(arena, spec->spec, found->round.input, spec->samples.items,
                                  spec->samples.count);
    if (guesses.count)
        stress_tell(
            stress,
            "the input rests on %s guessed from the samples; check %s against the statement:\n  %s",
            guesses.count == 1 ? "a rule" : "rules", guesses.count == 1 ? "it" : "them",
            words_join(arena, guesses, "\n  "));
    else if (spec->origin == SPEC_FROM_SAMPLES)
        stress_tell(
            stress,
            "the input's format is guessed from the samples; check the input against the statement");
}

bool counterexample_save(StressRun *stress, Counterexample *found, Problem *problem,
                         const char *name, bool replace, Error *error) {
    Arena *arena = stress->session->arena;
    NewCase fresh = {.name = name,
                     .prefix =
                         str_format(arena, "%s" STRESS_CASE_PREFIX, problem->policy.case_prefix),
                     .input = found->round.input,
                     .answer = found->round.answer,
                     .any_answer = !found->round.answered,
                     .replace = replace};
    Store store;
    if (!store_open(arena, problem, &store, error)) return false;
    const Case *twin = name ? NULL : store_find_input(&store, fresh.input), *saved = twin;
    bool ok = twin || store_add(&store, &fresh, &saved, error);
    store_close(&store);
    if (!ok) return false;
    found->name = saved->name;
    found->path = saved->input;
    if (twin)
        stress_tell(stress, "case %s has this input already", twin->name);
    else
        stress_tell(stress, "saved as case %s: %s%s", saved->name, saved->input,
                    fresh.any_answer ? ", with no answer to check" : "");
    return true;
}

bool counterexample_as_case(Arena *arena, const Counterexample *found, Case *one, Error *error) {
    const char *folder;
    if (!system_temporary_folder(&folder, error)) return false;
    *one = (Case){.name = found->name,
                  .input = path_join(arena, folder, "found.in"),
                  .answer = found->round.answered ? path_join(arena, folder, "found.out") : NULL,
                  .any_answer = !found->round.answered,
                  .settings = found->rules.settings};
    return fs_write(one->input, found->round.input, error) &&
           (!one->answer || fs_write(one->answer, found->round.answer, error));
}

/* The checked build's report speaks as if that build were the solution. */
static void reword(Arena *arena, const Round *round, CaseResult *failure) {
    Failure *detail = &failure->detail;
    const char *report = detail->message;
    if (round->status == ROUND_UNDEFINED) {
        detail->message = "undefined behaviour";
        failure_explain(arena, detail, report);
        failure_hint(
            arena, detail,
            round->answered
                ? "the answer was right this time, but another compiler may give a wrong one"
                : "the usual build did not crash, but its output may be wrong");
    } else if (round->status == ROUND_UNSTABLE) {
        failure->verdict = VERDICT_RUNTIME_ERROR;
        *detail =
            (Failure){.message = "undefined behaviour: two builds of it print different outputs"};
        failure_explain(
            arena, detail,
            "\"expected\" is the answer or the usual build's output, and \"actual\" is from a build with sanitizers");
        failure_hint(arena, detail, "it probably reads a variable before giving it a value");
    }
}

CaseResult counterexample_result(Arena *arena, const Counterexample *found) {
    const Round *round = &found->round;
    CaseResult failure = round->outcome.result;
    Evidence *evidence = NEW(arena, Evidence, 1);
    *evidence = *failure.evidence;
    if (round->input.size <= INPUT_SHOWN_WHOLE)
        evidence->input = (Excerpt){.text = round->input, .first_line = 1};
    failure.evidence = evidence;
    failure.name = found->name;
    failure.input_path = found->path;
    reword(arena, round, &failure);
    return failure;
}
