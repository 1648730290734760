/* Looks for a failing input in stages, the cheapest first.
 *
 * Each stage gets a short turn, so that none waits long. Then those that have inputs left share the
 * rest of the time, and go on where they stopped. */
#include "stress/search.h"

#include "input/evidence.h"
#include "os/fs.h"

typedef enum {
    INPUTS_GENERATOR,
    INPUTS_SMALL,
    INPUTS_FULL,    /* each shape at full size */
    INPUTS_SCOUT,   /* the shapes that found no time, at a part of the size, to put them in order */
    INPUTS_LEAD,    /* more inputs like the one that was clearly the slowest */
    INPUTS_GROWING, /* the shapes at rising parts of the full size */
} Inputs;

typedef enum { ASK_ANSWERS, ASK_SANITIZERS, ASK_LIMITS } Question;

typedef struct {
    Inputs inputs;
    Question question;
    int weight; /* its share of the time, and at most this percentage of it for its first turn */
} Stage;

/* clang-format off */
static const Stage stages[] = {
    {INPUTS_GENERATOR, ASK_ANSWERS,    30},
    {INPUTS_SMALL,     ASK_ANSWERS,    60},
    {INPUTS_GENERATOR, ASK_LIMITS,      5},
    {INPUTS_GENERATOR, ASK_SANITIZERS, 10},
    {INPUTS_SMALL,     ASK_SANITIZERS, 10},
    {INPUTS_GROWING,   ASK_ANSWERS,    15},
    {INPUTS_FULL,      ASK_LIMITS,     40},
    {INPUTS_FULL,      ASK_SANITIZERS, 20},
    {INPUTS_SCOUT,     ASK_LIMITS,     15},
    {INPUTS_LEAD,      ASK_LIMITS,     15},
};
/* clang-format on */

/* A build may take this part of the duration. If it takes longer, the search gets the time back. */
enum { BUILD_PERCENT = 15 };
/* On a large input, a reference that needs longer than this is taken for a brute force. */
#define LARGE_REFERENCE_CPU_US (2 * SECOND)
#define COLLECTING_CPU_US (300 * MILLISECOND) /* a solution may loop on every input */
#define LIMITS_DURATION (3 * SECOND)
enum { ROUNDS_TO_EXPECT_VARIETY = 5 };
/* A stage ends after this many failures that were run again and were no better than the best. */
enum { MOST_SETBACKS = 4 };

typedef enum { AIM_FAILURE, AIM_LIMITS, AIM_COLLECTION } Aim;

typedef struct {
    bool open;          /* it may have inputs left */
    Explorer *explorer; /* for small inputs */
    TimedPlans plans;   /* for large inputs */
    int64_t rounds;     /* that it has played */
    int setbacks;
} Progress;

typedef struct {
    const Stress *stress;
    Aim aim;
    SearchResult *result;
    int64_t started_at, deadline; /* 0 for none */
    Progress progress[COUNT(stages)];
    bool is_news, looked_nearer; /* about the best finding */
    Progress *timed;             /* of the full-size inputs against the limits */
} Search;

static bool applies(const Stress *stress, Aim aim, Stage stage) {
    bool by_generator = stage.inputs == INPUTS_GENERATOR;
    if (by_generator ? !stress->jury.generator : !stress->spec.spec) return false;
    if (aim == AIM_LIMITS) return stage.inputs == INPUTS_FULL || stage.inputs == INPUTS_SCOUT;
    if (aim == AIM_COLLECTION) return stage.inputs <= INPUTS_SMALL && stage.question == ASK_ANSWERS;
    if (stage.question == ASK_ANSWERS) return stress_can_judge_answers(stress);
    return !by_generator || stage.question == ASK_SANITIZERS || !stress_can_judge_answers(stress);
}

static TimedPlans plans_for(const Search *search, Inputs inputs) {
    const Stress *stress = search->stress;
    Arena *arena = stress->session->arena;
    const Progress *timed = search->timed;
    switch (inputs) {
    case INPUTS_FULL: return plans_at_full_size(arena, stress->spec.spec);
    case INPUTS_SCOUT: return plans_to_scout(arena, timed->plans, (size_t)timed->rounds);
    case INPUTS_LEAD:
        return plans_like_slowest(arena, timed->plans, (size_t)timed->rounds,
                                  program_limits(stress->solution).cpu_us);
    case INPUTS_GROWING: return plans_that_grow(arena, stress->spec.spec);
    default: return (TimedPlans){0};
    }
}

static bool join_checked_build(Search *search, RoundRules *rules, Error *error) {
    int64_t allowed_until = system_now() + search->stress->duration_us / 100 * BUILD_PERCENT;
    if (!checked_join(search->stress, search->result->tally.time.amount, rules, error))
        return false;
    if (search->deadline) search->deadline += MAX(system_now() - allowed_until, 0);
    return true;
}

static int64_t reference_time(const Search *search, Inputs inputs) {
    /* With no other source of inputs, there is nothing better to do than to wait for an answer. */
    if (!search->stress->spec.spec) return 0;
    return inputs == INPUTS_SMALL ? search->result->learned.reference.small_cpu_us
                                  : LARGE_REFERENCE_CPU_US;
}

static Territory territory_of(const Stress *stress, const Series *series) {
    Arena *arena = stress->session->arena;
    const Problem *problem = stress->jury.problem;
    Territory territory = {stress->spec.spec, stress->spec.samples.items,
                           stress->spec.samples.count, .first_seed = stress->first_seed,
                           .starts_small = series->rules.reference_use && stress->jury.reference};
    const Program *reference = stress->jury.reference;
    const char *paths[] = {stress->solution->request->source.path,
                           reference ? reference->request->source.path : NULL,
                           problem->statement.size ? NULL : problem->statement_path};
    for (size_t i = 0; i < COUNT(paths); i++)
        if (paths[i])
            clues_add(arena, &territory.clues, fs_contents(arena, paths[i], LARGEST_SOURCE_FILE));
    clues_add(arena, &territory.clues, problem->statement);
    return territory;
}

/* No further than could still give a better finding. A reference shows most invalid inputs. */
static Looseness most_looseness(const Search *search, const Series *series) {
    Trust to_beat = search->result->learned.to_beat;
    if (to_beat <= TRUST_UNLIKE) return LOOSE_NOT;
    return to_beat == TRUST_NONE && series->rules.reference_use ? LOOSE_WILD : LOOSE_NEAR;
}

/* A series of no rounds means that the stage has nothing to add. */
static bool plan_turn(Search *search, size_t index, Series *series, Error *error) {
    const Stress *stress = search->stress;
    Stage stage = stages[index];
    Progress *progress = &search->progress[index];
    bool large = stage.inputs >= INPUTS_FULL;
    /* A reference that has answered everything so far may well manage the full size. */
    bool compares = stage.question == ASK_ANSWERS ||
                    (progress == search->timed && !search->result->tally.beyond_reference &&
                     stress->jury.reference);
    *series = (Series){
        .source = {stage.inputs == INPUTS_GENERATOR ? &stress->jury : NULL, stress->spec.spec},
        .rules = {.jury = &stress->jury,
                  .reference_use = compares ? REFERENCE_OPTIONAL : REFERENCE_UNASKED,
                  .reference_cpu_us = reference_time(search, stage.inputs),
                  .solution = stress->solution,
                  .solution_cpu_us = search->aim == AIM_COLLECTION ? COLLECTING_CPU_US : 0,
                  .warm = !large},
        .first_seed = stress->first_seed + (large ? 0 : progress->rounds),
        .tally = &search->result->tally};
    if (stage.question == ASK_SANITIZERS) {
        if (!join_checked_build(search, &series->rules, error)) return false;
        bool has_other_stage =
            stage.inputs != INPUTS_SMALL ||
            (stress_can_judge_answers(stress) && !search->result->tally.beyond_reference);
        if (!series->rules.checked && has_other_stage) return true;
    }
    if (stage.inputs == INPUTS_SMALL && !progress->explorer)
        progress->explorer = explorer_open(stress->session->arena, territory_of(stress, series));
    series->explorer = progress->explorer;
    if (large && progress->plans.count == 0) progress->plans = plans_for(search, stage.inputs);
    if (progress->plans.count) series->planned = progress->plans.items + progress->rounds;
    int64_t small_rounds = stress->most_rounds ? stress->most_rounds : INT32_MAX;
    series->most_rounds =
        (large ? (int64_t)progress->plans.count : small_rounds) - progress->rounds;
    return true;
}

static int64_t end_of_turn(const Search *search, size_t index, bool is_first) {
    int64_t now = system_now(), weights = stages[index].weight;
    if (!search->deadline) return 0;
    for (size_t i = index + 1; i < COUNT(stages); i++)
        if (search->progress[i].open) weights += stages[i].weight;
    int64_t share_us = (search->deadline - now) / weights * stages[index].weight;
    if (is_first)
        return now + MIN(share_us, search->stress->duration_us / 100 * stages[index].weight);
    return weights == stages[index].weight ? search->deadline : now + share_us;
}

/* Keeps the failure if it is the best so far. Returns whether its stage should go on. */
static bool take_failure(Search *search, Progress *progress, const Judgement *judgement) {
    SearchResult *result = search->result;
    for (size_t i = 0; i < COUNT(stages) && judgement->doubts.is_too_large; i++)
        search->progress[i].open &= stages[i].inputs < INPUTS_FULL;
    if (judgement->doubts.trust >= result->learned.to_beat)
        return progress->open && ++progress->setbacks < MOST_SETBACKS;
    search->is_news = true;
    if (search->stress->is_hasty)
        search->deadline = MIN(search->deadline, system_now() + search->stress->duration_us / 20);
    result->end = SEARCH_FAILED;
    result->finding = *judgement;
    result->learned.to_beat = judgement->doubts.trust;
    result->rounds_before = result->tally.rounds;
    result->found_after_us = system_now() - search->started_at;
    for (size_t i = 0; i < COUNT(stages); i++) {
        Trust best = stages[i].inputs == INPUTS_GENERATOR || !search->stress->spec.spec
                         ? TRUST_CERTAIN
                         : doubts_best_trust(search->stress);
        search->progress[i].open &= best < judgement->doubts.trust;
    }
    return progress->open;
}

/* Acts on the round at which a series stopped. Returns whether the series should go on. */
static bool act_on(Search *search, Progress *progress, Series *series, const Judgement *judgement) {
    SearchResult *result = search->result;
    const Played *played = &judgement->played;
    switch (judgement->as) {
    case JUDGED_FAILURE:
        series_count(search->stress, &result->learned, series, played, &judgement->doubts);
        return take_failure(search, progress, judgement);
    case JUDGED_WARM_ONLY: result->learned.cold = true; return true; /* with the same seed */
    case JUDGED_NOTHING: break;
    }
    if (played->source.generators && played->round.status == ROUND_UNUSABLE) {
        result->end = SEARCH_BAD_GENERATOR;
        result->finding = *judgement;
        return false;
    }
    series_count(search->stress, &result->learned, series, played, &judgement->doubts);
    if (!series->planned || !played->round.reference_verdict) return true;
    series->rules.reference_use = REFERENCE_UNASKED;
    return progress == search->timed; /* the others only get larger */
}

/* Leaves the stage open if it ran out of nothing but time. */
static bool play_series(Search *search, Progress *progress, Series *series, Error *error) {
    Learned *learned = &search->result->learned;
    search->is_news = false;
    for (progress->open = true; progress->open && !search->is_news && series_goes_on(series);) {
        Played last;
        bool stopped;
        if (series->explorer) explorer_limit(series->explorer, most_looseness(search, series));
        if (!series_play(search->stress, learned, series, &last, &stopped, error)) return false;
        if (!stopped) continue;
        Judgement judgement = {.as = JUDGED_NOTHING, .played = last};
        if (round_is_failure(&last.round) &&
            !judgement_make(search->stress, learned, series, &last, &judgement, error))
            return false;
        progress->open = act_on(search, progress, series, &judgement);
    }
    progress->open &= series->rounds < series->most_rounds;
    return true;
}

/* Where the rules are not all known, a sample with a small change is likelier to be valid than
 * any other input. So a failure on one takes the place of a doubtful finding. */
static bool look_nearer(Search *search, Series series, Error *error) {
    enum { MOST_ROUNDS = 300, DURATION_PERCENT = 25 };
    const Stress *stress = search->stress;
    Learned *learned = &search->result->learned;
    Arena *arena = stress->session->arena;
    Territory territory = territory_of(stress, &series);
    territory.spec =
        spec_within_samples(arena, territory.spec, territory.samples, territory.sample_count);
    if (!spec_is_usable(territory.spec, &(Error){0})) return true;
    territory.first_seed = 1;
    territory.starts_small = false;
    territory.only_samples = true;
    series.explorer = explorer_open(arena, territory);
    series.rounds = series.owed_us = 0;
    series.most_rounds = stress->most_rounds ? MIN(stress->most_rounds, MOST_ROUNDS) : MOST_ROUNDS;
    if (series.deadline)
        series.deadline = stress->is_hasty
                              ? search->deadline
                              : system_now() + stress->duration_us / 100 * DURATION_PERCENT;
    search->looked_nearer = true;
    learned->to_beat++;
    bool ok = play_series(search, &(Progress){0}, &series, error);
    learned->to_beat = search->result->finding.doubts.trust;
    search->result->finding.played.is_near_sample = search->is_news;
    explorer_close(series.explorer);
    return ok;
}

static bool take_hash(void *context, const Generated *made) {
    *(Hash *)context = made->hash;
    return true;
}

/* Warns of a generator that ignores its seed. */
static bool check_seeding(const Stress *stress, const Series *series, Error *error) {
    Hash again = series->first_input;
    GenerateRequest request = {
        .source = series->source, .first_seed = series->first_seed, .count = 1};
    if (!generated_each(stress->session, &request, take_hash, &again, error)) return false;
    bool repeatable = hash_equal(again, series->first_input);
    if (!repeatable || (series->rounds >= ROUNDS_TO_EXPECT_VARIETY && !series->varied))
        SESSION_NOTE(
            stress->session,
            "the generator %s ignores its seed: %s; seed its random numbers with its last argument",
            source_generator(series->source, series->first_seed)->request->source.path,
            repeatable ? "every round had the same input" : "one seed gave two different inputs");
    return true;
}

static bool take_turn(Search *search, size_t index, Error *error) {
    SearchResult *result = search->result;
    Progress *progress = &search->progress[index];
    Inputs inputs = stages[index].inputs;
    const Progress *timed = search->timed;
    Series series;
    if (!plan_turn(search, index, &series, error)) return false;
    progress->open = inputs == INPUTS_LEAD && timed->open; /* a lead may still turn up */
    if (series.most_rounds == 0) return true;

    bool is_first = result->tally.rounds == 0;
    series.deadline = end_of_turn(search, index, progress->rounds == 0);
    series.last_deadline = search->deadline;
    if (inputs < INPUTS_FULL && progress->rounds == 0)
        series.owed_us = (series.deadline - system_now()) / 2;
    bool ok = play_series(search, progress, &series, error);
    progress->rounds += series.rounds;
    if (inputs == INPUTS_SCOUT) {
        progress->open = false; /* it has one turn */
        plans_put_slowest_first(timed->plans, (size_t)timed->rounds, progress->plans);
    }
    if (!ok) return false;
    bool is_slow = verdict_is_too_costly(result->finding.played.round.outcome.result.verdict);
    if (search->is_news && series.explorer && result->finding.doubts.trust &&
        !search->looked_nearer && !(search->stress->is_hasty && is_slow))
        return look_nearer(search, series, error);
    return !is_first || inputs != INPUTS_GENERATOR || result->end == SEARCH_BAD_GENERATOR ||
           check_seeding(search->stress, &series, error);
}

static bool goes_on(const Search *search) {
    bool is_open = false;
    for (size_t i = 0; i < COUNT(stages); i++) is_open |= search->progress[i].open;
    return is_open && search->result->end != SEARCH_BAD_GENERATOR &&
           (!search->deadline || system_now() < search->deadline);
}

/* The first stage that has seeds says where they go on. */
static Exploration close_explorers(const Search *search) {
    const Stress *stress = search->stress;
    Exploration first = {.next_seed = stress->first_seed};
    for (size_t i = COUNT(stages); i-- > 0;) {
        const Progress *progress = &search->progress[i];
        if (progress->explorer) {
            first = explorer_outcome(stress->session->arena, progress->explorer);
            explorer_close(progress->explorer);
        } else if (stages[i].inputs == INPUTS_GENERATOR && progress->rounds) {
            first.next_seed = stress->first_seed + progress->rounds;
        }
    }
    return first;
}

static bool run_stages(const Stress *stress, Aim aim, SearchResult *result, Error *error) {
    int64_t started_at = system_now();
    Search search = {stress, aim, result, started_at,
                     .deadline = stress->duration_us ? started_at + stress->duration_us : 0};
    result->tally.first_inputs.arena = stress->session->arena;
    result->learned.sizes_are_stated =
        stress->spec.spec && spec_has_stated_sizes(stress->spec.spec);
    for (size_t i = 0; i < COUNT(stages); i++) {
        search.progress[i].open = applies(stress, aim, stages[i]);
        if (stages[i].inputs == INPUTS_FULL && stages[i].question == ASK_LIMITS)
            search.timed = &search.progress[i];
    }
    if (search.timed->open) search.timed->plans = plans_for(&search, INPUTS_FULL);

    bool ok = true;
    for (size_t i = 0; ok && goes_on(&search); i = (i + 1) % COUNT(stages))
        if (search.progress[i].open) ok = take_turn(&search, i, error);

    result->elapsed_us = system_now() - started_at;
    result->small = close_explorers(&search);
    result->full_size_inputs = search.timed->plans.count;
    result->full_size_timed = (size_t)search.timed->rounds;
    return ok;
}

bool search_run(const Stress *stress, Learned learned, SearchResult *result, Error *error) {
    *result = (SearchResult){.learned = learned};
    return run_stages(stress, AIM_FAILURE, result, error);
}

bool search_collect(const Stress *stress, Learned learned, Rounds *rounds, Error *error) {
    SearchResult result = {.learned = learned,
                           .tally = {.kept = rounds, .kept_below = learned.to_beat}};
    result.learned.to_beat = TRUST_CERTAIN; /* which no failure beats */
    return run_stages(stress, AIM_COLLECTION, &result, error);
}

bool search_limits(const Session *session, const Jury *jury, Program *solution, Program *checked,
                   Result *result, Error *error) {
    Arena *arena = session->arena;
    const Problem *problem = jury->problem;
    Stress stress = {.session = session,
                     .jury = *jury,
                     .solution = solution,
                     .checked = checked,
                     .first_seed = 1,
                     .duration_us = LIMITS_DURATION};
    Error unusable;
    SearchResult search = {.learned.to_beat = TRUST_NONE};
    stress.jury.reference = NULL;
    error_set(&unusable, "no bounds are known; paste the constraints into statement.txt");
    if ((!problem->spec_path && !problem->statement_path) ||
        !problem_find_spec(arena, problem, (Samples){0}, &stress.spec, &unusable) ||
        !stress.spec.spec || !spec_is_usable(stress.spec.spec, &unusable) ||
        !spec_has_stated_sizes(stress.spec.spec)) {
        SESSION_NOTE(session, "not checked: full-size inputs, since %s", unusable.message);
        return true;
    }
    if (!run_stages(&stress, AIM_LIMITS, &search, error)) return false;
    if (search.end != SEARCH_FAILED && search.tally.rounds == 0)
        SESSION_NOTE(session, "not checked: full-size inputs, since none could be made or used");
    if (search.end != SEARCH_FAILED) return true;

    const Played *found = &search.finding.played;
    Words doubts = search.finding.doubts.reasons;
    const char *message = str_format(
        arena, "a full-size input (%s) gives %s: %s\n%s`judge stress %s` shows more",
        found->made.description, round_failure_name(&found->round),
        found->round.outcome.result.detail.message,
        doubts.count ? str_format(arena, "the input may be invalid: %s\n", doubts.items[0]) : "",
        shell_quote(arena, solution->request->source.path));
    if (search.finding.doubts.trust) {
        SESSION_NOTE(session, "%s", message);
        return true;
    }
    result->verdict = found->round.outcome.result.verdict;
    result->detail.message = message;
    return true;
}
