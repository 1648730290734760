/* The reasons why a failing input may be invalid, as far as the input and its answer show them. */
#include "stress/doubt.h"

#include <math.h>
#include <string.h>

#include "input/evidence.h"
#include "input/loosen.h"

void doubts_add(Arena *arena, Doubts *doubts, Trust trust, const char *reason) {
    words_add(arena, &doubts->reasons, reason);
    Words *reasons = &doubts->reasons;
    if (trust <= doubts->trust) return;
    doubts->trust = trust;
    memmove(reasons->items + 1, reasons->items, (reasons->count - 1) * sizeof *reasons->items);
    reasons->items[0] = reason;
}

Trust doubts_best_trust(const Stress *stress) {
    const InputSpec *spec = stress->spec.spec;
    bool is_open = spec->questions.count || (spec->answer_promises.count &&
                                             !stress->jury.reference && !stress->jury.interactor);
    return is_open && !stress_has_validator(stress) ? TRUST_OPEN : TRUST_CERTAIN;
}

/* ---- An accepted program often shows by its answer that it did not expect the input. */

typedef enum {
    TRAIT_BLANK = 1,
    TRAIT_INFINITE = 2,
    TRAIT_LARGE = 4,
    TRAIT_NEGATIVE = 8,
    TRAIT_ZERO = 16, /* it has no other value than 0, or none at all, as in [] */
    TRAIT_WORD = 32,
    TRAIT_NOT_SMALL = 64,
    TRAIT_SEVERAL = 128, /* values */
} Trait;

/* The usual ways to say "there is none". */
static const unsigned REFUSALS = TRAIT_NEGATIVE | TRAIT_WORD;

/* Programs take 987654321 or more for "infinity". Small numbers hardly add up to that. */
#define LEAST_LARGE 9e8
#define LEAST_NOT_SMALL 1e4

static const char *const INFINITIES[] = {"inf", "infinity", "nan", "none"};

static unsigned traits_of_value(Str value) {
    double number;
    for (size_t i = 0; i < COUNT(INFINITIES); i++)
        if (str_equal_folded(str_starts(value, "-") ? str_skip(value, 1) : value,
                             str(INFINITIES[i])))
            return TRAIT_INFINITE;
    if (!str_to_real(value, &number)) return TRAIT_WORD;
    return (number < 0 ? TRAIT_NEGATIVE : 0) | (number == 0 ? TRAIT_ZERO : 0) |
           (fabs(number) >= LEAST_LARGE ? TRAIT_LARGE : 0) |
           (fabs(number) >= LEAST_NOT_SMALL ? TRAIT_NOT_SMALL : 0);
}

static unsigned traits_of(Str text) {
    unsigned some = str_trim(text).size ? 0 : TRAIT_BLANK, all = TRAIT_ZERO;
    for (size_t at = 0, end = 0, values = 0; at < text.size; at = ++end) {
        while (end < text.size && !is_space(text.data[end]) && !strchr("[],", text.data[end]))
            end++;
        if (end == at) continue;
        unsigned traits = traits_of_value(str_slice(text, at, end));
        if (values++) some |= TRAIT_SEVERAL;
        some |= traits & ~(unsigned)TRAIT_ZERO;
        all &= traits;
    }
    return some | all;
}

static void doubt_answer(Arena *arena, const Stress *stress, const Round *round, Doubts *doubts) {
    const InputSpec *spec = stress->spec.spec;
    Samples answers = stress->spec.answers;
    unsigned usual = 0, own = traits_of(round->answer);
    for (size_t i = 0; i < answers.count; i++) usual |= traits_of(answers.items[i]);
    unsigned odd = own & ~usual;
    bool is_promised = spec->answer_promises.count;
    bool is_small =
        round->input.size <= SMALL_INPUT && !(traits_of(round->input) & TRAIT_NOT_SMALL);
    bool is_infinite =
        (odd & TRAIT_INFINITE) || ((odd & TRAIT_LARGE) && is_small && !(usual & TRAIT_NOT_SMALL));
    Trust trust = is_promised && answers.count ? TRUST_NONE : TRUST_UNLIKE;
    const char *reason = "the reference prints nothing, unlike in the samples";
    if (!(odd & TRAIT_BLANK)) {
        Str answer = str_slice(str_before(str_trim(round->answer), "\n"), 0, 40);
        reason = str_format(arena, "the reference answers \"%.*s\", unlike in the samples",
                            STR_ARGS(answer));
    }
    if ((odd & TRAIT_BLANK) || is_infinite || (is_promised && (odd & REFUSALS)))
        doubts_add(arena, doubts, trust, reason);
    else if ((is_promised && (odd & (TRAIT_ZERO | TRAIT_LARGE))) ||
             (spec->questions.count && answers.count && (odd & (REFUSALS | TRAIT_SEVERAL))))
        doubts_add(arena, doubts, TRUST_UNLIKE, reason);
    if (doubts->trust < TRUST_UNLIKE) return;
    for (size_t i = 0; i < spec->answer_promises.count; i++)
        doubts_add(arena, doubts, TRUST_OPEN, spec->answer_promises.items[i]);
}

/* ---- All reasons. */

static bool broke_only_a_limit(const Round *round) {
    Verdict verdict = round->outcome.result.verdict;
    return round->status == ROUND_FAILED && !round->answered &&
           (verdict_is_too_costly(verdict) || verdict == VERDICT_OUTPUT_LIMIT);
}

Doubts doubts_of_input(Arena *arena, const Stress *stress, const Round *round) {
    const InputSpec *spec = stress->spec.spec;
    Samples samples = stress->spec.samples;
    Doubts doubts = {0};
    if (stress_has_validator(stress)) return doubts;
    if (round->answered && !stress->jury.interactor) doubt_answer(arena, stress, round, &doubts);
    doubts.breaks_promise = doubts.trust == TRUST_NONE;

    static const Trust TRUSTS[] = {[LOOSE_NOT] = TRUST_UNLIKE,
                                   [LOOSE_NEAR] = TRUST_UNLIKE,
                                   [LOOSE_FAR] = TRUST_FAR,
                                   [LOOSE_WILD] = TRUST_NONE};
    Words broken = input_broken_guesses(arena, spec, round->input);
    Trust trust = TRUSTS[broken.count ? input_looseness(arena, spec, round->input) : LOOSE_NOT];
    if (trust == TRUST_FAR && doubts.trust == TRUST_UNLIKE) trust = TRUST_NONE; /* two signs */
    for (size_t i = 0; i < broken.count; i++)
        doubts_add(
            arena, &doubts, trust,
            str_format(arena, "every sample keeps `%s`, but this input does not", broken.items[i]));
    for (size_t i = 0; i < spec->questions.count; i++)
        doubts_add(arena, &doubts, TRUST_OPEN, spec->questions.items[i]);

    Words exceeded = input_exceeded_bounds(arena, spec, round->input, samples.items, samples.count);
    /* At a size that only a guess allows, any program may be too slow. */
    doubts.is_too_large =
        exceeded.count && broke_only_a_limit(round) && !spec_has_stated_sizes(spec);
    if (exceeded.count)
        doubts_add(arena, &doubts, doubts.is_too_large ? TRUST_UNLIKE : TRUST_OPEN,
                   str_format(arena, "the samples keep `%s`, and no stated rule allows more",
                              words_join(arena, exceeded, "`, `")));
    doubts.rule = broken.count ? broken.items[0] : exceeded.count ? exceeded.items[0] : NULL;
    return doubts;
}
