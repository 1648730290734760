/* Tries one input after another, in parallel, until the solution fails. */
#include "stress/hunt.h"

#include <math.h>
#include <stdio.h>

#include "input/evidence.h"
#include "stress/doubt.h"
#include "stress/reference.h"

/* On a large input that failed, an answer is welcome but not worth a long wait. */
#define CONFIRMING_REFERENCE_CPU_US SECOND

typedef struct {
    StressRun *stress;
    const HuntPlan *plan;

    int64_t first_round; /* the one that job 0 of the running batch stands for */
    Hunt *hunt;
    bool has_stated_sizes;
} Hunter;

int64_t hunt_seed(const HuntPlan *plan, int64_t round) {
    return plan->first_seed + (plan->planned ? 0 : round);
}

static InputPlan plan_of(const HuntPlan *plan, int64_t round) {
    return plan->planned ? plan->planned[round].plan : maker_small_plan(hunt_seed(plan, round));
}

/* A reference that crashes is a sign of an invalid input. But a brute force has small arrays and
 * deep recursion, so a larger input is trusted if its size is allowed and all small ones were fine.
 */
static ReferenceUse reference_use_for(const Hunter *hunter, InputPlan plan, ReferenceUse wanted) {
    const StressRun *stress = hunter->stress;
    if (hunter->plan->maker.generators || wanted != REFERENCE_OPTIONAL) return wanted;
    if (stress->beyond_reference[plan.size][plan.values]) return REFERENCE_UNASKED;
    bool is_trusted =
        plan.size >= PLAN_MEDIUM && (stress_has_validator(stress) ||
                                     (!stress->tally.skipped_small && hunter->has_stated_sizes));
    return is_trusted ? REFERENCE_IF_ABLE : REFERENCE_OPTIONAL;
}

static bool play_seed(Worker *worker, const void *context, size_t index, Wire *reply,
                      Error *error) {
    const Hunter *hunter = context;
    const StressRun *stress = hunter->stress;
    Scratch *scratch = scratch_of(worker, stress->session);
    int64_t number = hunter->first_round + (int64_t)index;
    InputPlan plan = plan_of(hunter->plan, number);
    RoundRules rules = hunter->plan->rules;
    bool from_spec = !hunter->plan->maker.generators;
    Case one;
    MadeInput made = {0};
    Round round = {.status = ROUND_NO_INPUT};
    rules.warm &= !stress->cold;
    rules.reference_use = reference_use_for(hunter, plan, rules.reference_use);
    scratch->may_start_warm = rules.warm;

    bool has_input = !from_spec || !stress->beyond_solution[plan.size][plan.values];
    if (has_input && !maker_make(scratch, hunter->plan->maker, hunt_seed(hunter->plan, number),
                                 plan, &one, &made, error))
        return false;
    if (has_input && from_spec && one.fault && plan.size < PLAN_FULL) has_input = false;
    if (has_input &&
        (!round_play(scratch, &rules, &one, &round, error) ||
         (round_is_failure(&round) && !round_load(worker->arena, &one, &round, error))))
        return false;
    made_input_wire(reply, &made);
    round_wire(reply, &round);
    return true;
}

static void keep_worst(Worst *worst, int64_t amount, const Hunt *hunt) {
    if (amount > worst->amount) *worst = (Worst){amount, hunt->description};
}

static void count_pass(const Hunter *hunter, const MadeInput *made) {
    Tally *tally = &hunter->stress->tally;
    Hunt *hunt = hunter->hunt;
    const Round *round = &hunt->last;
    const RoundRules *rules = &hunter->plan->rules;
    tally->rounds++;
    tally->answered += round->answered;
    tally->beyond_reference += rules->reference_use == REFERENCE_OPTIONAL && !round->answered;
    tally->checked += rules->checked && !round->checked_in_part;
    tally->checked_in_part += round->checked_in_part;
    coverage_merge(&tally->coverage, &made->coverage);
    if (round->answered) coverage_merge(&tally->answered_coverage, &made->coverage);
    keep_worst(&tally->time, round->outcome.result.cpu_us, hunt);
    keep_worst(&tally->memory, round->outcome.result.memory_bytes, hunt);
    if (hunter->plan->planned)
        hunter->plan->planned[hunt->rounds].cpu_us = round->outcome.result.cpu_us;
}

/* Returns whether the hunt goes on past the last round. */
static bool settle(const Hunter *hunter, const MadeInput *made) {
    Hunt *hunt = hunter->hunt;
    Tally *tally = &hunter->stress->tally;
    if (hunt->last.status == ROUND_PASSED) {
        count_pass(hunter, made);
    } else if (hunt->last.status == ROUND_NO_INPUT) {
        hunt->last.status = ROUND_PASSED;
    } else if (hunt->last.status == ROUND_UNUSABLE && !hunter->plan->maker.generators) {
        if (tally->skipped == 0) tally->first_skip = hunt->last.fault;
        tally->skipped++;
        tally->skipped_small += hunt->plan.size < PLAN_MEDIUM;
        hunt->last.status = ROUND_PASSED;
    } else {
        return false;
    }
    hunt->rounds++;
    return true;
}

static bool has_time(const Hunter *hunter) {
    return !hunter->hunt->gave_up &&
           (!hunter->plan->deadline || system_now() < hunter->plan->deadline);
}

/* Returns whether this is news to the workers. */
static bool spare_reference(Hunter *hunter) {
    InputPlan plan = hunter->hunt->plan;
    if (!hunter->hunt->last.reference_excused || hunter->plan->maker.generators) return false;
    for (int size = (int)plan.size; size < PLAN_SIZE_COUNT; size++)
        hunter->stress->beyond_reference[size][plan.values] = true;
    hunter->hunt->gave_up = hunter->plan->planned != NULL;
    return true;
}

static bool take_round(void *context, size_t index, Wire *reply) {
    Hunter *hunter = context;
    Hunt *hunt = hunter->hunt;
    MadeInput made;
    (void)index;
    made_input_wire(reply, &made);
    round_wire(reply, &hunt->last);
    hunt->plan = plan_of(hunter->plan, hunt->rounds);
    hunt->description = made.description;

    if (hunt->rounds == 0) hunt->first_input = made.hash;
    hunt->varied |= !hash_equal(made.hash, hunt->first_input);
    if (!settle(hunter, &made)) return false;

    char activity[80];
    int64_t passed = hunter->stress->tally.rounds;
    snprintf(activity, sizeof activity, "%lld rounds passed%s", (long long)passed,
             hunter->plan->planned ? "; trying large inputs" : "");
    hunter->stress->session->progress(activity, (size_t)passed, 0);
    return !spare_reference(hunter) && has_time(hunter);
}

/* Whatever the stage asked, the reference now gets its say on the input. */
static bool confirming_rules(const Hunter *hunter, RoundRules *rules, Error *error) {
    StressRun *stress = hunter->stress;
    const Hunt *hunt = hunter->hunt;
    bool from_spec = !hunter->plan->maker.generators;
    bool needs_sanitizers = from_spec && (!stress_has_validator(stress) ||
                                          (hunt->last.answered && hunt->plan.size >= PLAN_MEDIUM));
    bool timed_out = hunt->last.outcome.result.verdict == VERDICT_TIME_LIMIT;
    if (needs_sanitizers && !timed_out && stress->spec.samples.count &&
        !reference_vet(stress, stress->spec.samples.items[0], error))
        return false;

    *rules = hunter->plan->rules;

    rules->reference_use = hunt->last.answered
                               ? REFERENCE_OPTIONAL
                               : reference_use_for(hunter, hunt->plan, REFERENCE_OPTIONAL);
    if (from_spec && hunt->plan.size < PLAN_PART)
        rules->reference_cpu_us = stress->reference_cpu_us;
    else if (!hunt->last.answered)
        rules->reference_cpu_us = CONFIRMING_REFERENCE_CPU_US;
    return true;
}

/* Plays a failure again: alone, and from a cold start. */
static bool confirm(const Hunter *hunter, Error *error) {
    StressRun *stress = hunter->stress;
    Hunt *hunt = hunter->hunt;
    const Round first = hunt->last;
    Round again;
    if (!confirming_rules(hunter, &hunt->rules, error)) return false;
    stress->session->progress("running a failure again, alone", 0, 0);
    if (!round_play_alone(stress->session, hunt->rules, first.input, &again, error)) return false;

    if (again.status != ROUND_PASSED || first.outcome.needs_retiming) {
        hunt->last = again;
        if (hunter->plan->maker.spec == stress->spec.spec && !hunter->plan->maker.generators)
            doubt_about_size(stress, hunt);
        settle(hunter, &(MadeInput){0});
    } else if (first.answered && !again.answered) {
        /* Sanitizers made the reference too slow. Its first answer stands. */
    } else if (hunter->plan->rules.warm && !stress->cold) {
        hunt->last = again;
        stress->cold = true; /* the same seed is tried again */
    } else {
        hunt->passed_again = true;
    }
    return true;
}

bool hunt_run(StressRun *stress, const HuntPlan *plan, Hunt *hunt, Error *error) {
    *hunt = (Hunt){0};
    Hunter hunter = {.stress = stress,
                     .plan = plan,
                     .hunt = hunt,
                     .has_stated_sizes =
                         stress->spec.spec && spec_has_stated_sizes(stress->spec.spec)};
    while (hunt->last.status == ROUND_PASSED && hunt->rounds < plan->most_rounds &&
           (hunt->rounds == 0 || has_time(&hunter))) {
        hunter.first_round = hunt->rounds;
        if (!pool_run(&(Batch){.count = (size_t)(plan->most_rounds - hunt->rounds),
                               .workers = stress->session->jobs,
                               .work = play_seed,
                               .done = take_round,
                               .context = &hunter,
                               .arena = stress->session->arena},
                      error) ||
            (round_is_failure(&hunt->last) && !confirm(&hunter, error))) {
            hunt->last = (Round){0}; /* a failure that is not confirmed does not count */
            return false;
        }
    }
    return true;
}
