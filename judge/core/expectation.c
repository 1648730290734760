/* What a problem's own submissions must get, and whether they got it. */
#include "core/expectation.h"

#include <fnmatch.h>

Expectation expectation_make(Arena *arena, const char *name, VerdictSet permitted,
                             VerdictSet required) {
    Expectation expectation = {.name = name};
    PUSH(arena, &expectation.demands, (Demand){permitted, required, NULL});
    return expectation;
}

static bool covers(const Demand *demand, const char *name) {
    return !demand->cases || fnmatch(demand->cases, name, FNM_PATHNAME | FNM_LEADING_DIR) == 0;
}

static const char *check_demand(Arena *arena, const Demand *demand, const Result *result,
                                bool partial) {
    VerdictSet seen = 0;
    for (size_t i = 0; i < result->cases.count; i++) {
        const CaseResult *one = &result->cases.items[i];
        if (!covers(demand, one->name)) continue;
        if (one->verdict == VERDICT_SKIPPED)
            partial = true;
        else if (!(demand->permitted & VERDICT_BIT(one->verdict)))
            return str_format(arena, "got %s on %s", verdict_code(one->verdict), one->name);
        seen |= VERDICT_BIT(one->verdict);
    }
    if (partial || !demand->required || (seen & demand->required)) return NULL;
    if (seen == VERDICT_BIT(VERDICT_ACCEPTED)) return "no case catches it";
    return "no case gives it that verdict";
}

const char *expectation_check(Arena *arena, const Expectation *expectation, const Result *result,
                              bool partial) {
    if (result->verdict == VERDICT_COMPILE_ERROR) return "it does not compile";
    if (result->verdict == VERDICT_JUDGE_ERROR) return "it could not be judged";
    for (size_t i = 0; i < expectation->demands.count; i++) {
        const char *fault = check_demand(arena, &expectation->demands.items[i], result, partial);
        if (fault) return fault;
    }
    return NULL;
}

bool expectation_is_accepted(const Expectation *expectation) {
    for (size_t i = 0; i < expectation->demands.count; i++) {
        const Demand *demand = &expectation->demands.items[i];
        if (!demand->cases && demand->permitted == VERDICT_BIT(VERDICT_ACCEPTED)) return true;
    }
    return false;
}

bool expectation_is_too_slow(const Expectation *expectation) {
    for (size_t i = 0; i < expectation->demands.count; i++)
        if (expectation->demands.items[i].required == VERDICT_BIT(VERDICT_TIME_LIMIT)) return true;
    return false;
}
