/* Tells how a search ended: what it found, or else what it covered and what to try next. */
#include "stress/summary.h"

enum { INPUT_SHOWN_WHOLE = 2048, LONGEST_SHOWN_INPUT = 1000 };

static const char *pace(Arena *arena, int64_t rounds, const SearchResult *search) {
    return str_format(arena, "%lld round%s in %s", (long long)rounds, plural((size_t)rounds),
                      duration_text(arena, search->elapsed_us));
}

const char *summary_name(Arena *arena, const Played *played) {
    return played->made.description ? "a large input"
                                    : str_format(arena, "seed %lld", (long long)played->seed);
}

Words summary_of_failure(const Stress *stress, const SearchResult *search) {
    Arena *arena = stress->session->arena;
    const Played *found = &search->finding.played;
    int64_t passed = search->tally.rounds;
    Words lines = {0};
    words_format(arena, &lines, "%s gives %s%s%s", summary_name(arena, found),
                 round_failure_name(&found->round), passed ? ", after " : "",
                 passed ? pace(arena, passed, search) : "");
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
    if (str_equal(before, after)) {
        words_format(arena, &lines, "found no failing input shorter than %s%s", size, ending);
    } else {
        words_format(arena, &lines, "shrunk from %s to %s in %s%s",
                     size_text(arena, (int64_t)before.size), size,
                     duration_text(arena, shrunk->elapsed_us), ending);
        if (failure->source.generators || failure->source.spec)
            words_format(arena, &lines, "--seed %lld --no-shrink gives the input as it was found",
                         (long long)failure->seed);
    }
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
        (input.size <= INPUT_SHOWN_WHOLE ||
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
    if (failure->round.reference_excused)
        words_format(arena, &lines,
                     "the reference gets %s on this input, so there is no answer to compare with",
                     verdict_code(failure->round.reference_excused));
    if (!played_by_spec(failure) || stress_has_validator(stress)) return lines;
    Words guesses = judgement_guesses(stress, failure);
    if (guesses.count)
        words_format(
            arena, &lines,
            "the input rests on %s guessed from the samples; check %s against the statement:\n  %s",
            guesses.count == 1 ? "a rule" : "rules", guesses.count == 1 ? "it" : "them",
            words_join(arena, guesses, "\n  "));
    else if (stress->spec.origin == SPEC_FROM_SAMPLES)
        words_add(
            arena, &lines,
            "the input's format is guessed from the samples; check the input against the statement");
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
    if (round->input.size <= INPUT_SHOWN_WHOLE)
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

static void add_coverage(const Stress *stress, const SearchResult *search, Words *lines) {
    Arena *arena = stress->session->arena;
    const Tally *tally = &search->tally;
    Limits limits = program_limits(stress->solution);
    if (tally->coverage.inputs) {
        Words covered = coverage_lines(arena, stress->spec.spec, &tally->coverage);
        for (size_t i = 0; i < covered.count; i++)
            words_format(arena, lines, "  %s", covered.items[i]);
    }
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

static void add_gaps(const Stress *stress, const SearchResult *search, Words *lines) {
    Arena *arena = stress->session->arena;
    const Tally *tally = &search->tally;
    const InputSpec *spec = stress->spec.spec;
    if (!tally->answered) {
        words_format(arena, lines, "the answers were not checked%s",
                     stress->jury.reference
                         ? ", since the reference gave none in time"
                         : "; add --reference FILE to compare with another solution");
    } else if (tally->beyond_reference && tally->answered_coverage.inputs) {
        Words covered = coverage_lines(arena, spec, &tally->answered_coverage);
        words_format(
            arena, lines,
            "the reference cannot answer larger inputs, so answers were checked only for\n  %s",
            covered.count ? covered.items[0] : "small ones");
    }
    if (spec && !search->learned.sizes_are_stated)
        words_format(
            arena, lines, "the inputs stayed near the samples; to go further, %s",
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

static const char *doubt_text(Arena *arena, const Judgement *doubt) {
    const Round *round = &doubt->played.round;
    const Str shown = str_trim(str_slice(round->input, 0, LONGEST_SHOWN_INPUT));
    const Str fault = str_before(str(round->outcome.result.detail.message), "\n");
    Buffer text = {.arena = arena};
    buffer_format(&text, "but this input, which may be invalid, gives %s (%.*s):\n  %s%s\n",
                  round_failure_name(round), STR_ARGS(fault),
                  str_replace(arena, shown, "\n", "\n  "),
                  round->input.size > LONGEST_SHOWN_INPUT ? " ..." : "");
    buffer_format(&text, "it %s what was guessed from the samples:\n  %s\n",
                  doubt->as == JUDGED_TOO_LARGE ? "rests on" : "breaks",
                  words_join(arena, doubt->guesses, "\n  "));
    buffer_text(&text, "if the statement allows it, this is a real failure; "
                       "to shrink and save it, paste the constraints into statement.txt");
    return text.data;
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
        stress_note(
            stress,
            "%lld input%s from the spec could not be used, so the spec may lack a rule; see `judge spec`\nthe first: %s",
            (long long)tally->skipped, plural((size_t)tally->skipped), tally->first_skip.message);
    words_format(arena, lines, "no failure in %s; --seed %lld goes on from here",
                 pace(arena, tally->rounds, search), (long long)search->next_seed);
    if (tally->rounds) {
        add_coverage(stress, search, lines);
        add_gaps(stress, search, lines);
    }
    if (search->doubt.as != JUDGED_NOTHING)
        words_add(arena, lines, doubt_text(arena, &search->doubt));
    return true;
}
