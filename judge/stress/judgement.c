/* Decides what a failing round is worth. */
#include "stress/judgement.h"

#include "compile/build.h"
#include "stress/probe.h"

/* On a large input that failed, an answer is welcome but not worth a long wait. */
#define CONFIRMING_REFERENCE_CPU_US SECOND

/* ---- What other programs make of the input. */

/* A brute force may be too slow for a large input. On a small one, both may be in a loop. */
static void doubt_reference(Arena *arena, const Round *round, Doubts *doubts) {
    bool both_hang =
        round->input.size <= SMALL_INPUT && verdict_is_too_costly(round->outcome.result.verdict);
    if (round->reference_verdict && (both_hang || !verdict_is_too_costly(round->reference_verdict)))
        doubts_add(arena, doubts, both_hang ? TRUST_OPEN : TRUST_UNLIKE,
                   str_format(arena, "the reference gets %s on this input too",
                              verdict_code(round->reference_verdict)));
}

/* One program that reads it whole is enough, since another may stop when it knows the answer. */
static bool doubt_layout(const Stress *stress, const Round *round, Doubts *doubts, Error *error) {
    const Program *readers[] = {
        round->reference_verdict ? NULL : stress->jury.reference,
        verdict_is_too_costly(round->outcome.result.verdict) ? NULL : stress->solution};
    const char *reason = NULL;
    for (size_t i = 0; i < COUNT(readers); i++) {
        Reading reading = READING_UNKNOWN;
        if (readers[i] && !probe_reading(stress->session, &stress->jury, readers[i], &stress->spec,
                                         round->input, &reading, error))
            return false;
        if (reading == READING_WHOLE) return true;
        if (reason || (reading != READING_SHORT && reading != READING_LONG)) continue;
        reason = str_format(stress->session->arena,
                            "%s %s this input, unlike a sample, so its layout may be wrong",
                            readers[i]->request->source.path,
                            reading == READING_SHORT ? "stops before the end of" : "reads past");
    }
    if (reason) doubts_add(stress->session->arena, doubts, TRUST_UNLIKE, reason);
    return true;
}

static bool ask_witnesses(const Stress *stress, const Played *failure, Doubts *doubts,
                          Error *error) {
    const Session *session = stress->session;
    const Round *failed = &failure->round;
    RoundRules rules = failure->rules;
    rules.checked = NULL;
    rules.reference_use = failed->answered ? REFERENCE_IF_ABLE : REFERENCE_UNASKED;
    for (size_t i = 0; i < stress->witnesses.count; i++) {
        Program *witness = stress->witnesses.items[i];
        Round round;
        rules.solution = witness;
        if (!build_one(session, witness, error)) return false;
        if (witness->status != BUILD_READY) continue;
        if (!round_play_alone(session, rules, failed->input, &round, error)) return false;
        Verdict verdict = round.outcome.result.verdict;
        if (round.status != ROUND_FAILED ||
            (verdict_is_too_costly(verdict) &&
             !verdict_is_too_costly(failed->outcome.result.verdict)))
            continue;
        const char *path = witness->request->source.path;
        doubts_add(
            session->arena, doubts, TRUST_UNLIKE,
            verdict == VERDICT_WRONG_ANSWER
                ? str_format(
                      session->arena,
                      "the accepted program %s disagrees with the reference too, so the reference may be wrong",
                      path)
                : str_format(session->arena, "the accepted program %s gets %s on this input too",
                             path, verdict_code(verdict)));
    }
    return true;
}

bool judgement_doubts(const Stress *stress, const Played *failure, Doubts *doubts, Error *error) {
    Arena *arena = stress->session->arena;
    const Round *round = &failure->round;
    *doubts = played_doubts(arena, stress, failure);
    if (played_by_spec(failure) && !stress_has_validator(stress)) {
        Words promises = stress->spec.spec->answer_promises;
        for (size_t i = 0; i < promises.count && !round->answered; i++)
            doubts_add(arena, doubts, TRUST_OPEN, promises.items[i]);
        doubt_reference(arena, round, doubts);
        if (!doubt_layout(stress, round, doubts, error)) return false;
    }
    return ask_witnesses(stress, failure, doubts, error);
}

/* ---- The second run. */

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

bool judgement_make(const Stress *stress, Learned *learned, const Series *series,
                    const Played *failure, Judgement *judgement, Error *error) {
    const Round *first = &failure->round;
    Round again;
    if (wants_vetted_reference(stress, failure) &&
        !reference_vet(stress, stress->spec.samples.items[0], &learned->reference, error))
        return false;
    *judgement = (Judgement){.as = JUDGED_FAILURE, .played = *failure};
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
    return judgement->as != JUDGED_FAILURE ||
           judgement_doubts(stress, &judgement->played, &judgement->doubts, error);
}
