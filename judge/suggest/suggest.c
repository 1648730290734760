/* Looks for a small edit with which a failing solution passes. */
#include "suggest/suggest.h"

#include <stdlib.h>

#include "base/path.h"
#include "compile/build.h"
#include "grade/schedule.h"
#include "os/fs.h"
#include "os/janitor.h"
#include "suggest/sieve.h"
#include "suggest/trait.h"

enum { MOST_SUGGESTIONS = 3, MOST_COLLECTED = 400, LARGEST_EDITED_SOURCE = 256 << 10 };
/* With fewer answers than this, too many wrong edits would pass. */
enum { FEWEST_ANSWERS = 10 };
/* Parts of the duration: to collect inputs, for one fresh search, and to go on after a success. */
enum { COLLECT_PERCENT = 10, CONFIRM_PERCENT = 15, ENCORE_PERCENT = 30 };
/* Each search starts this far after the last, so that its inputs are new. */
enum { SEED_STEP = 1000000 };

typedef struct {
    const SuggestRequest *request;
    Arena *arena;
    Stress stress; /* for the next search */
    Learned learned;
    Trust trust; /* of the failure at hand; a more doubtful one says nothing against an edit */
    Sieve sieve;
    Cases required;                /* the user's cases, and each input that a search found */
    KeySet collected;              /* the inputs of the sieve that are no cases */
    int64_t deadline, duration_us; /* which is what the first search has left */
    const CodeEdit *too_slow;      /* the first that failed only by the time on a large input */
    Error *error;
} Suggester;

bool suggest_check(const Program *solution, Error *error) {
    const char *path = solution->request->source.path;
    FamilyId family = language_family(solution->language)->id;
    if (family != FAMILY_C && family != FAMILY_PYTHON)
        return FAIL(
            error,
            "%s is not in C, C++ or Python, so judge cannot edit it; `judge stress` finds a failing input in any language",
            path);
    if (fs_kind(path) != FILE_REGULAR || fs_size(path) > LARGEST_EDITED_SOURCE)
        return FAIL(error, "%s cannot be edited; name one source file of at most %d KB", path,
                    LARGEST_EDITED_SOURCE >> 10);
    return true;
}

static bool has_enough_answers(const Problem *problem, Cases cases) {
    size_t answers = 0;
    for (size_t i = 0; i < cases.count; i++) answers += !cases.items[i].any_answer;
    return answers >= FEWEST_ANSWERS || problem->reference.path || problem->interactive ||
           problem->checkers.count;
}

bool suggest_has_answers(const Problem *problem) {
    return has_enough_answers(problem, problem->cases);
}

typedef struct {
    Case one;
    int64_t size;
} SizedCase;

static int smallest_first(const void *left, const void *right) {
    const SizedCase *a = left, *b = right;
    return a->size != b->size ? (a->size > b->size) - (a->size < b->size)
                              : natural_compare(a->one.name, b->one.name);
}

static bool grade_until_failure(const Stress *stress, Cases cases, Result *graded, Error *error) {
    Session session = *stress->session;
    session.fail_fast = true;
    return schedule_solution(&session,
                             &(GradeRequest){.jury = &stress->jury, .solution = stress->solution},
                             cases, graded, error);
}

bool suggest_grade(const Stress *stress, Cases cases, Result *graded, Error *error) {
    SizedCase *sized = NEW(stress->session->arena, SizedCase, cases.count);
    for (size_t i = 0; i < cases.count; i++)
        sized[i] = (SizedCase){cases.items[i], fs_size(str(cases.items[i].input).data)};
    qsort(sized, cases.count, sizeof *sized, smallest_first);
    for (size_t i = 0; i < cases.count; i++) cases.items[i] = sized[i].one;
    return grade_until_failure(stress, cases, graded, error);
}

/* ---- The inputs of the sieve. */

static void add_example(Suggester *suggester, Case one, const CaseResult *result,
                        bool is_doubtful) {
    PUSH(suggester->arena, &suggester->sieve.examples,
         (Example){one, result->verdict, result->cpu_us, fs_size(one.input),
                   .is_doubtful = is_doubtful && result->verdict != VERDICT_ACCEPTED});
}

/* `result` is the solution's on this round's input. */
static bool add_round(Suggester *suggester, const Round *round, const CaseResult *result,
                      bool is_required) {
    Case one;
    if (!key_set_add(&suggester->collected, hash_of(round->input).low) && !is_required) return true;
    const char *name = str_format(suggester->arena, "example-%zu", suggester->sieve.examples.count);
    if (!round_write_case(suggester->arena, round, name, &one, suggester->error)) return false;
    add_example(suggester, one, result, suggester->trust != TRUST_CERTAIN);
    if (is_required) PUSH(suggester->arena, &suggester->required, one);
    return true;
}

static int64_t part_of_duration(const Suggester *suggester, int percent) {
    return suggester->duration_us / 100 * percent;
}

static bool has_time(const Suggester *suggester, int percent) {
    return !suggester->deadline ||
           system_now() + part_of_duration(suggester, percent) < suggester->deadline;
}

static const Stress *next_search(Suggester *suggester, int percent) {
    suggester->stress.first_seed += SEED_STEP;
    suggester->stress.duration_us = part_of_duration(suggester, percent);
    return &suggester->stress;
}

static bool collect(Suggester *suggester) {
    Stress stress = *next_search(suggester, COLLECT_PERCENT);
    Rounds rounds = {0};
    if (!stress_can_judge_answers(&stress)) return true;
    if (!stress.most_rounds) stress.most_rounds = MOST_COLLECTED;
    if (!search_collect(&stress, suggester->learned, &rounds, suggester->error)) return false;
    for (size_t i = 0; i < rounds.count; i++)
        if (!add_round(suggester, &rounds.items[i], &rounds.items[i].outcome.result, false))
            return false;
    return true;
}

static bool gather_examples(Suggester *suggester) {
    const SuggestRequest *request = suggester->request;
    if (!has_enough_answers(request->stress->jury.problem, request->cases))
        return FAIL(
            suggester->error,
            "so few answers cannot tell a right edit from a lucky one; add --reference FILE with a solution that is right, even a slow one, or have %d cases",
            FEWEST_ANSWERS);
    for (size_t i = 0; i < request->cases.count; i++) {
        add_example(suggester, request->cases.items[i], &request->graded->cases.items[i], false);
        PUSH(suggester->arena, &suggester->required, request->cases.items[i]);
    }
    const Round *found = request->finding ? &request->finding->played.round : NULL;
    return !found || add_round(suggester, found, &found->outcome.result, true);
}

static const char *common_trait(const Suggester *suggester) {
    const InputSpec *spec = suggester->stress.spec.spec;
    TriedInputs inputs = {0};
    for (size_t i = 0; spec && i < suggester->sieve.examples.count; i++) {
        const Example *example = &suggester->sieve.examples.items[i];
        bool fails = verdict_is_failure(example->verdict);
        if (fails || (example->verdict == VERDICT_ACCEPTED && example->size <= SMALL_INPUT))
            PUSH(
                suggester->arena, &inputs,
                (TriedInput){fs_contents(suggester->arena, example->one.input, LARGEST_LOADED_CASE),
                             fails});
    }
    return spec ? trait_describe(suggester->arena, spec, inputs) : NULL;
}

/* ---- An edit that has survived the sieve. */

/* Later edits may well fail on the same input. */
static void learn_of_catch(Sieve *sieve, const char *name, int64_t cpu_us) {
    for (size_t i = 0; i < sieve->examples.count; i++) {
        Example *example = &sieve->examples.items[i];
        if (!str_is(str(name), example->one.name)) continue;
        example->has_caught = true;
        if (example->verdict == VERDICT_SKIPPED) example->cpu_us = MAX(example->cpu_us, cpu_us);
    }
}

/* A line gets one suggestion, since its other edits mostly say the same in a less natural way. */
static void keep(Suggester *suggester, CodeEdit *edit, const Tally *fresh) {
    CodeEdits edits = suggester->sieve.edits;
    const KeySet *inputs = &fresh->first_inputs;
    edit->state = EDIT_CONFIRMED;
    edit->others_passed = suggester->collected.count + (size_t)fresh->compared;
    for (size_t i = 0; i < inputs->capacity; i++)
        edit->others_passed -=
            inputs->slots[i] && key_set_has(&suggester->collected, inputs->slots[i]);
    for (CodeEdit *later = edit + 1; later < edits.items + edits.count; later++)
        if (later->line == edit->line) later->state = EDIT_REJECTED;
}

static bool confirm(Suggester *suggester, CodeEdit *edit) {
    Arena *arena = suggester->arena;
    Sieve *sieve = &suggester->sieve;
    BuildRequest request = *suggester->request->stress->solution->request;
    request.edited =
        edit_apply(arena, sieve->variants.code, edit, 0, sieve->variants.code->text.size);
    Program *edited = suggester->stress.solution = program_new(arena, request);
    Result graded;
    SearchResult search = {0};
    size_t mended = edit->mended;
    edit->state = EDIT_REJECTED;
    edit->mended = 0;
    if (!build_one(sieve->session, edited, suggester->error) ||
        !grade_until_failure(&suggester->stress, suggester->required, &graded, suggester->error))
        return false;
    const CaseResult *failure = result_first_failure(&graded);
    if (failure) learn_of_catch(sieve, failure->name, failure->cpu_us);
    if (graded.verdict != VERDICT_ACCEPTED) return true;
    if (stress_can_judge_answers(&suggester->stress) &&
        !search_run(next_search(suggester, CONFIRM_PERCENT), suggester->learned, &search,
                    suggester->error))
        return false;
    if (search.end != SEARCH_FAILED) {
        keep(suggester, edit, &search.tally);
        return true;
    }
    const Round *round = &search.finding.played.round;
    if (search.finding.doubts.trust) edit->mended = mended;
    if (!suggester->too_slow && round->outcome.result.verdict == VERDICT_TIME_LIMIT &&
        round->input.size > SMALL_INPUT && sieve->examples.items[0].verdict != VERDICT_TIME_LIMIT)
        suggester->too_slow = edit;
    if (!add_round(suggester, round, &(CaseResult){.verdict = VERDICT_SKIPPED}, true)) return false;
    learn_of_catch(sieve, sieve->examples.items[sieve->examples.count - 1].one.name,
                   round->outcome.result.cpu_us);
    return true;
}

static Suggestion show(const Suggester *suggester, const CodeEdit *edit, Words *lines) {
    Arena *arena = suggester->arena;
    const Code *code = suggester->sieve.variants.code;
    Suggestion one = {edit->line, edit_line(arena, code, edit, false),
                      edit_line(arena, code, edit, true)};
    size_t cases = suggester->request->cases.count, others = edit->others_passed;
    words_format(arena, lines, "%s:%zu: with this edit it passes the %zu case%s%s",
                 suggester->request->stress->solution->request->source.path, one.line, cases,
                 plural(cases),
                 others ? str_format(arena, " and %zu other input%s", others, plural(others)) : "");
    words_format(arena, lines, "-   %.*s", STR_ARGS(str_trim(str(one.before))));
    if (*one.after) words_format(arena, lines, "+   %.*s", STR_ARGS(str_trim(str(one.after))));
    return one;
}

static CodeEdit *first_in_state(const CodeEdits *edits, EditState state) {
    for (size_t i = 0; i < edits->count; i++)
        if (edits->items[i].state == state) return &edits->items[i];
    return NULL;
}

static bool try_edits(Suggester *suggester) {
    Sieve *sieve = &suggester->sieve;
    int reserve =
        stress_can_judge_answers(&suggester->stress) ? CONFIRM_PERCENT : CONFIRM_PERCENT / 3;
    for (int found = 0;
         found < MOST_SUGGESTIONS && has_time(suggester, found ? reserve : reserve / 2);) {
        CodeEdit *edit = first_in_state(&sieve->edits, EDIT_SURVIVED);
        if (!edit) {
            if (!first_in_state(&sieve->edits, EDIT_UNTRIED) || !has_time(suggester, reserve))
                break;
            int64_t until = suggester->deadline
                                ? suggester->deadline - part_of_duration(suggester, reserve)
                                : 0;
            if (!sieve_run(sieve, until, suggester->error)) return false;
            continue;
        }
        int64_t started_at = system_now();
        if (!confirm(suggester, edit)) return false;
        if (edit->state != EDIT_CONFIRMED) continue;
        found++;
        if (!suggester->deadline) continue;
        /* The next may take as long to confirm. */
        int64_t now = system_now(),
                excess_us = now - started_at - part_of_duration(suggester, reserve);
        suggester->deadline =
            MIN(suggester->deadline - excess_us, now + part_of_duration(suggester, ENCORE_PERCENT));
    }
    return true;
}

/* On an invalid input even the right edit may fail, so the nearest miss is worth a look. */
static void tell_of_nearest(const Suggester *suggester, Words *lines) {
    const Sieve *sieve = &suggester->sieve;
    CodeEdit nearest = {0};
    size_t failing = 0;
    for (size_t i = 0; i < sieve->edits.count; i++)
        if (sieve->edits.items[i].mended > nearest.mended) nearest = sieve->edits.items[i];
    for (size_t i = 0; i < sieve->examples.count; i++)
        failing += verdict_is_failure(sieve->examples.items[i].verdict);
    if (suggester->too_slow)
        words_format(
            suggester->arena, lines,
            "an edit of line %zu mends this input, but then a large one gives TLE; the program may have both faults",
            suggester->too_slow->line);
    else if (nearest.mended)
        words_format(suggester->arena, lines,
                     "an edit of line %zu mends %zu of %zu failing inputs, %s", nearest.line,
                     nearest.mended, failing,
                     nearest.state == EDIT_REJECTED ? "and fails only on inputs that may be invalid"
                                                    : "but the time ended before it was confirmed");
}

static bool tell_of_none(Suggester *suggester, Words *lines) {
    CodeEdits edits = suggester->sieve.edits;
    size_t tried = 0;
    for (size_t i = 0; i < edits.count; i++) tried += edits.items[i].state == EDIT_REJECTED;
    if (tried == 0 && !has_time(suggester, CONFIRM_PERCENT))
        words_add(suggester->arena, lines,
                  "the time ended before an edit was tried in full; give a longer --duration");
    else if (tried == edits.count)
        words_format(suggester->arena, lines, "none of %zu small edits makes it pass", tried);
    else
        words_format(
            suggester->arena, lines,
            "none of the %zu likeliest edits makes it pass; a longer --duration tries more of the %zu",
            tried, edits.count);
    tell_of_nearest(suggester, lines);
    suggester->stress.solution = suggester->request->stress->solution;
    if (has_time(suggester, COLLECT_PERCENT) && !collect(suggester)) return false;
    const char *trait = common_trait(suggester);
    if (trait) words_add(suggester->arena, lines, trait);
    return true;
}

bool suggest_edits(const SuggestRequest *request, Suggestions *suggestions, Words *lines,
                   Error *error) {
    const Stress *stress = request->stress;
    Arena *arena = stress->session->arena;
    const Problem *problem = stress->jury.problem;
    const Played *found = request->finding ? &request->finding->played : NULL;
    Suggester suggester = {
        request, arena, *stress, request->learned, .deadline = request->deadline, .error = error};
    if (request->deadline)
        suggester.duration_us = MAX(request->deadline - system_now(), stress->duration_us / 4);
    suggester.collected.arena = arena;
    suggester.stress.checked = suggester.stress.quick_checked = NULL;
    suggester.trust = found               ? request->finding->doubts.trust
                      : stress->spec.spec ? doubts_best_trust(stress)
                                          : TRUST_CERTAIN;
    suggester.learned.to_beat = suggester.trust + 1;

    Str text, page = problem->statement;
    if (!page.size && problem->statement_path)
        page = fs_contents(arena, problem->statement_path, LARGEST_SOURCE_FILE);
    const char *path = stress->solution->request->source.path;
    if (!fs_read_text(arena, path, LARGEST_SOURCE_FILE, &text, error)) return false;
    Code code = code_read(arena, text, stress->solution->language);
    bool needs_sanitizers = found && found->round.status != ROUND_FAILED;
    suggester.sieve =
        (Sieve){stress->session, .variants = {&code, &stress->jury,
                                              .solution = needs_sanitizers ? found->rules.checked
                                                                           : stress->solution}};
    if (!gather_examples(&suggester)) return false;
    if (has_time(&suggester, CONFIRM_PERCENT) &&
        !(collect(&suggester) && sieve_list_edits(&suggester.sieve, page, error) &&
          try_edits(&suggester)))
        return false;
    for (size_t i = 0; i < suggester.sieve.edits.count; i++)
        if (suggester.sieve.edits.items[i].state == EDIT_CONFIRMED)
            PUSH(arena, suggestions, show(&suggester, &suggester.sieve.edits.items[i], lines));
    if (suggestions->count == 0) return tell_of_none(&suggester, lines);
    words_add(arena, lines,
              "this is evidence, not proof: see why the edit is right before you make it");
    return true;
}
