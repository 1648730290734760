/* Tells how a search ended: what it found, or else what it covered and what to try next. */
#include "stress/summary.h"

#include "compare/compare.h"
#include "input/print.h"

enum { MOST_DOUBTS_SHOWN = 3, FEW_COMPARISONS = 30 };

static const char *pace(Arena *arena, int64_t rounds, int64_t elapsed_us) {
    return str_format(arena, "%lld round%s in %s", (long long)rounds, plural((size_t)rounds),
                      duration_text(arena, elapsed_us));
}

const char *summary_name(Arena *arena, const Played *played) {
    return played->made.description ? "a large input"
           : played->is_near_sample ? "a changed sample"
           : played->needs_history  ? "a small input"
                                    : str_format(arena, "seed %lld", (long long)played->seed);
}

Words summary_of_failure(const Stress *stress, const SearchResult *search) {
    Arena *arena = stress->session->arena;
    const Played *found = &search->finding.played;
    int64_t passed = search->rounds_before;
    Words lines = {0};
    words_format(arena, &lines, "%s%s gives %s%s%s", summary_name(arena, found),
                 search->finding.doubts.trust ? ", which may be invalid," : "",
                 round_failure_name(&found->round), passed ? ", after " : "",
                 passed ? pace(arena, passed, search->found_after_us) : "");
    if (found->made.description)
        words_format(arena, &lines, "the input: %s", found->made.description);
    if (search->finding.passed_again)
        words_add(arena, &lines,
                  "the same input passed in a second run, so the program fails only sometimes");
    return lines;
}

Words summary_of_shrinking(const Stress *stress, const Played *failure, const Shrunk *shrunk) {
    Arena *arena = stress->session->arena;
    Str before = failure->round.input, after = shrunk->round.input;
    const char *size = size_text(arena, (int64_t)after.size);
    const char *ending = shrunk->finished ? "" : "; the search was cut short";
    Words lines = {0};
    const char *old_size = size_text(arena, (int64_t)before.size);
    bool was_found = failure->source.generators || failure->source.spec;
    if (!str_is(str(old_size), size))
        words_format(arena, &lines, "shrunk from %s to %s in %s%s", old_size, size,
                     duration_text(arena, shrunk->elapsed_us), ending);
    else if (!was_found || before.size > SMALL_INPUT)
        words_format(arena, &lines, "found no failing input shorter than %s%s", size, ending);
    if (was_found && !str_equal(before, after))
        words_format(arena, &lines, "--seed %lld --no-shrink gives the input as it was found",
                     (long long)failure->seed);
    if (!stress_has_validator(stress) && !played_by_spec(failure))
        words_add(arena, &lines, "validity was not checked, as there is no validator");
    return lines;
}

/* Any other input than the spec's is described by the spec that fits it and the samples. */
static const char *sizes_of(const Stress *stress, const Played *failure) {
    Arena *arena = stress->session->arena;
    Str input = failure->round.input;
    ProblemSpec spec = {.spec = failure->source.spec};
    Error unknown;
    if (!played_by_spec(failure) &&
        (input.size <= SMALL_INPUT ||
         !problem_find_spec(arena, stress->jury.problem, (Samples){&input, 1, 1}, &spec, &unknown)))
        return "";
    return spec.spec ? input_describe_text(arena, spec.spec, input) : "";
}

Words summary_of_input(const Stress *stress, const Played *failure, bool is_shrunk) {
    Arena *arena = stress->session->arena;
    bool was_described = failure->made.description;
    const char *sizes = !was_described || is_shrunk ? sizes_of(stress, failure) : "";
    Words lines = {0};
    if (*sizes) words_format(arena, &lines, "the input%s: %s", was_described ? " now" : "", sizes);
    if (failure->round.reference_verdict)
        words_format(arena, &lines,
                     "the reference gets %s on this input, so there is no answer to compare with",
                     verdict_code(failure->round.reference_verdict));
    return lines;
}

Words summary_of_doubts(Arena *arena, const Doubts *doubts) {
    Words reasons = doubts->reasons, lines = {0};
    words_add(arena, &lines, "this input may be invalid; check it against the statement:");
    for (size_t i = 0; i < MIN(reasons.count, MOST_DOUBTS_SHOWN); i++)
        words_format(arena, &lines, "  - %s", reasons.items[i]);
    if (reasons.count > MOST_DOUBTS_SHOWN)
        words_format(arena, &lines, "  - and %zu more; `judge spec` lists the open questions",
                     reasons.count - MOST_DOUBTS_SHOWN);
    return lines;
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

CaseResult summary_result(Arena *arena, const Round *round) {
    CaseResult failure = round->outcome.result;
    Evidence *evidence = NEW(arena, Evidence, 1);
    *evidence = *failure.evidence;
    if (round->input.size <= SMALL_INPUT)
        evidence->input = (Excerpt){.text = round->input, .first_line = 1};
    failure.evidence = evidence;
    reword(arena, round, &failure);
    return failure;
}

/* ---- No failure. */

static void add_worst(const Stress *stress, Words *lines, const char *what, const Worst *worst,
                      int64_t limit, const char *(*text)(Arena *, int64_t)) {
    Arena *arena = stress->session->arena;
    words_format(arena, lines, "  %s: %s of %s (%d%%), on %s", what, text(arena, worst->amount),
                 text(arena, limit), (int)(worst->amount * 100 / limit),
                 worst->description       ? worst->description
                 : stress->jury.generator ? "a small or generated input"
                                          : "a small input");
}

static bool has_only_checker(const Stress *stress) {
    return stress->jury.checkers.count && !stress->jury.reference && !stress->jury.interactor;
}

static bool compares_nothing(const Stress *stress) {
    const Comparison *comparison = &stress->jury.problem->comparison;
    return comparison->rule == &compare_verdicts && !comparison->alternatives.verdict_words.count;
}

static void add_coverage(const Stress *stress, const SearchResult *search, Words *lines) {
    Arena *arena = stress->session->arena;
    const Tally *tally = &search->tally;
    Limits limits = program_limits(stress->solution);
    if (tally->coverage.inputs) {
        Words covered = coverage_lines(arena, stress->spec.spec, &tally->coverage);
        for (size_t i = 0; i < covered.count; i++)
            words_format(arena, lines, "  %s", covered.items[i]);
    }
    const char *part = stress->jury.problem->comparison.rule->part;
    if (tally->compared && !compares_nothing(stress))
        words_format(arena, lines, "  %s on %lld different input%s",
                     has_only_checker(stress) ? "the checker accepted the output"
                     : part                   ? str_format(arena, "only %s was compared", part)
                                              : "the answers were compared",
                     (long long)tally->compared, plural((size_t)tally->compared));
    if (tally->checked)
        words_format(arena, lines, "  %lld of the inputs also ran under sanitizers",
                     (long long)tally->checked);
    if (tally->checked_in_part)
        words_format(arena, lines,
                     "  on %lld more, the run under sanitizers was too slow to finish",
                     (long long)tally->checked_in_part);
    add_worst(stress, lines, "worst time", &tally->time, limits.cpu_us, duration_text);
    add_worst(stress, lines, "worst memory", &tally->memory, limits.memory_bytes, size_text);
}

static Words guesses_of(Arena *arena, const InputSpec *spec) {
    Words guesses = {0};
    for (size_t i = 0; i < spec->rules.count; i++)
        if (spec->rules.items[i].guessed)
            words_format(arena, &guesses, "`%s`",
                         spec_rule_text(arena, spec, &spec->rules.items[i]));
    return guesses;
}

static void add_spec_gaps(const Stress *stress, const SearchResult *search, Words *lines) {
    Arena *arena = stress->session->arena;
    const InputSpec *spec = stress->spec.spec;
    Words guesses = guesses_of(arena, spec);
    if (search->small.usual_answer)
        words_format(
            arena, lines,
            "nearly every answer starts with \"%s\"; add a case with another answer, and judge will vary it",
            search->small.usual_answer);
    if (search->tally.telling_guess)
        words_format(
            arena, lines,
            "it fails on an input that breaks the guess `%s` and is probably invalid; if such inputs are valid, correct the guess: see `judge spec --save`",
            search->tally.telling_guess);
    if (guesses.count)
        words_format(arena, lines,
                     "most inputs kept these guesses: %s; to correct them, see `judge spec --save`",
                     words_join_some(arena, guesses));
    if (spec->questions.count && stress->spec.origin != SPEC_FROM_SAMPLES)
        words_format(
            arena, lines,
            "%zu open question%s may hide a rule; state it with `judge spec --add`\n  %s%s",
            spec->questions.count, plural(spec->questions.count),
            spec->questions.count > 1 ? "the first: " : "", spec->questions.items[0]);
}

static void add_gaps(const Stress *stress, const SearchResult *search, Words *lines) {
    Arena *arena = stress->session->arena;
    const Tally *tally = &search->tally;
    const InputSpec *spec = stress->spec.spec;
    if (has_only_checker(stress))
        words_add(
            arena, lines,
            "the checker had no answer to compare with, so it cannot tell whether an output is the best; for that, add --reference FILE");
    else if (stress->jury.problem->comparison.rule->part && !stress->jury.checkers.count)
        words_format(arena, lines,
                     "several answers are right, so %s not checked; a --checker FILE can do that",
                     compares_nothing(stress) || !tally->compared ? "the answers were"
                                                                  : "the rest of each output was");
    if (!tally->compared && !compares_nothing(stress) && !has_only_checker(stress)) {
        words_format(arena, lines, "the answers were not checked%s",
                     stress->jury.reference
                         ? ", since the reference gave none in time"
                         : "; add --reference FILE to compare with another solution");
    } else if (tally->beyond_reference && tally->answered_coverage.inputs) {
        Words covered = coverage_lines(arena, spec, &tally->answered_coverage);
        words_format(
            arena, lines,
            "the reference could not answer %lld larger input%s, so try a faster one; its answers covered\n  %s",
            (long long)tally->beyond_reference, plural((size_t)tally->beyond_reference),
            covered.count
                ? words_join(arena, (Words){covered.items, MAX(covered.count - 1, 1), 0}, "\n  ")
                : "small ones");
    }
    if (spec) add_spec_gaps(stress, search, lines);
    if (spec && !search->learned.sizes_are_stated)
        words_format(
            arena, lines, "most inputs stayed near the samples; to go further, %s",
            stress->spec.origin == SPEC_FROM_SAMPLES
                ? "paste the statement's constraints into statement.txt, or use --statement FILE"
                : "write the missing bounds into input.spec: see `judge spec --save`");
    else if (search->full_size_timed < search->full_size_inputs)
        words_format(arena, lines,
                     "there was time for only %zu of %zu full-size inputs; try a longer --duration",
                     search->full_size_timed, search->full_size_inputs);
    else if (!spec)
        words_format(
            arena, lines,
            "only the generator's inputs were tried; for others, paste the statement's constraints into statement.txt");
    else
        words_format(
            arena, lines,
            "next, try a longer --duration, or write a generator for the inputs that you suspect");
}

bool summary_of_success(const Stress *stress, const SearchResult *search, Words *lines,
                        Error *error) {
    Arena *arena = stress->session->arena;
    const Tally *tally = &search->tally;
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
        SESSION_NOTE(
            stress->session,
            "%lld input%s from the spec could not be used, so the spec may lack a rule; see `judge spec`\nthe first: %s",
            (long long)tally->skipped, plural((size_t)tally->skipped), tally->first_skip.message);
    bool has_no_more = search->small.is_exhausted && !tally->beyond_reference &&
                       !guesses_of(arena, stress->spec.spec).count;
    if (stress_can_judge_answers(stress) && tally->compared < FEW_COMPARISONS && !has_no_more)
        words_format(arena, lines, "only %lld different input%s compared, which shows little",
                     (long long)tally->compared, tally->compared == 1 ? " was" : "s were");
    words_format(arena, lines, "no failure in %s; --seed %lld goes on from here",
                 pace(arena, tally->rounds, search->elapsed_us),
                 (long long)search->small.next_seed);
    if (tally->rounds) {
        add_coverage(stress, search, lines);
        add_gaps(stress, search, lines);
    }
    if (tally->against_promise)
        words_format(
            arena, lines,
            "%lld input%s left out, since the reference's answer broke a promise of the statement",
            (long long)tally->against_promise, tally->against_promise == 1 ? " was" : "s were");
    return true;
}
