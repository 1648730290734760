/* Decides what a failing round is worth. */
#include "stress/judgement.h"

#include "input/evidence.h"

/* On a large input that failed, an answer is welcome but not worth a long wait. */
#define CONFIRMING_REFERENCE_CPU_US SECOND

/* Whether a sanitized reference could show that the input is at fault. */
static bool wants_vetted_reference(const Stress *stress, const Played *failure) {
    const Round *round = &failure->round;
    if (failure->source.generators || !stress->spec.samples.count ||
        round->outcome.result.verdict == VERDICT_TIME_LIMIT)
        return false;
    return !stress_has_validator(stress) || (round->answered && failure->plan.size >= PLAN_MEDIUM);
}

/* Whatever the series asked, the reference now gets its say on the input. */
static RoundRules confirming_rules(const Stress *stress, const Learned *learned,
                                   const Series *series, const Played *failure) {
    RoundRules rules = failure->rules;
    bool answered = failure->round.answered;
    rules.reference = learned->reference.program;
    rules.reference_use = answered ? REFERENCE_OPTIONAL
                                   : series_reference_use(stress, learned, series, failure->plan);
    if (!failure->source.generators && failure->plan.size < PLAN_PART)
        rules.reference_cpu_us = learned->reference.small_cpu_us;
    else if (!answered)
        rules.reference_cpu_us = CONFIRMING_REFERENCE_CPU_US;
    return rules;
}

Words judgement_guesses(const Stress *stress, const Played *played) {
    Samples samples = stress->spec.samples;
    return input_guesses(stress->session->arena, played->source.spec, played->round.input,
                         samples.items, samples.count);
}

static bool broke_only_a_limit(const Round *round) {
    Verdict verdict = round->outcome.result.verdict;
    return round->status == ROUND_FAILED && !round->answered &&
           (verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT ||
            verdict == VERDICT_OUTPUT_LIMIT);
}

/* A failure that is real if its input is valid. A generator or a validator vouches for that. */
static void judge_input(const Stress *stress, const Learned *learned, Judgement *judgement) {
    Played *played = &judgement->played;
    const InputSpec *spec = stress->spec.spec;
    JudgedAs doubt = played->source.spec == spec ? JUDGED_TOO_LARGE : JUDGED_BREAKS_GUESS;
    if (played->source.generators) return;
    if (doubt == JUDGED_BREAKS_GUESS)
        judgement->guesses =
            input_broken_guesses(stress->session->arena, spec, played->round.input);
    else if (!learned->sizes_are_stated && broke_only_a_limit(&played->round))
        judgement->guesses = judgement_guesses(stress, played);
    if (judgement->guesses.count == 0)
        played->source.spec = spec;
    else if (!stress_has_validator(stress))
        judgement->as = doubt;
}

bool judgement_make(const Stress *stress, Learned *learned, const Series *series,
                    const Played *failure, Judgement *judgement, Error *error) {
    const Round *first = &failure->round;
    Round again;
    if (wants_vetted_reference(stress, failure) &&
        !reference_vet(stress, stress->spec.samples.items[0], &learned->reference, error))
        return false;
    *judgement = (Judgement){.as = JUDGED_REAL, .played = *failure};
    judgement->played.rules = confirming_rules(stress, learned, series, failure);
    stress->session->progress("running a failure again, alone", 0, 0);
    if (!round_play_alone(stress->session, judgement->played.rules, first->input, &again, error))
        return false;

    /* If sanitizers made the reference too slow, its first answer stands. */
    bool lost_answer = first->answered && !again.answered;
    if (again.status != ROUND_PASSED || first->outcome.needs_retiming) {
        judgement->played.round = again;
        if (!round_is_failure(&again)) judgement->as = JUDGED_NOTHING;
    } else if (!lost_answer && failure->rules.warm) {
        judgement->as = JUDGED_WARM_ONLY;
    } else {
        judgement->passed_again = !lost_answer;
    }
    if (judgement->as == JUDGED_REAL) judge_input(stress, learned, judgement);
    return true;
}
