/* The sources of small inputs, and what is learned from the reports. */
#include "draw/explore.h"

#include <string.h>

#include "base/units.h"
#include "input/check.h"
#include "input/read.h"

typedef enum {
    SOURCE_DRAWN,    /* by the plan of a round */
    SOURCE_IN_ORDER, /* the smallest sizes and numbers, one after another */
    SOURCE_SAMPLE,   /* a sample, varied */
    SOURCE_VARIED,   /* a drawn input, varied so that its values meet */
    SOURCE_RARE,     /* an earlier input, varied. Each kind of answer is as likely to be chosen */
    SOURCE_LOOSE,    /* one of the first four, with a guess loosened */
} SmallSource;

static const SmallSource TURNS[] = {SOURCE_DRAWN,    SOURCE_SAMPLE, SOURCE_IN_ORDER, SOURCE_LOOSE,
                                    SOURCE_DRAWN,    SOURCE_VARIED, SOURCE_RARE,     SOURCE_LOOSE,
                                    SOURCE_IN_ORDER, SOURCE_DRAWN,  SOURCE_VARIED,   SOURCE_RARE};

enum {
    REMEMBERED = 1 << 16, /* inputs; after so many, one may come again */
    MOST_DRY_WORK = 8000, /* without a new input */
    MOST_LONE_GUESSES = 40,
    MOST_REFUSALS = 3, /* after which a loosened guess is taken for a rule */
    ANSWER_KINDS = 48,
    EXAMPLES_EACH = 4,
    LONGEST_EXAMPLE = 1024,
    LONGEST_SAMPLE = 4096,
    BULKS = 10,
    SEEDS_FOR_EACH_BULK = 6,
};

/* The spec, or a loosened copy. */
typedef struct {
    Outline outline;
    Domains domains;
    Looseness looseness;
    int refusals;
} Variant;

typedef struct {
    char name[16];
    int64_t count;
    char examples[EXAMPLES_EACH][LONGEST_EXAMPLE];
} AnswerKind;

/* How large an input's sizes and its other numbers are, each below BULKS. */
typedef struct {
    int size, value;
} Bulk;

typedef struct {
    Arena arena;
    Proposal proposal;
    Variant *variant;
    Bulk bulk;
    Trial trial;
} Slot;

struct Explorer {
    Territory territory;
    Variant *plain;
    LIST(Variant *) loose; /* by rising looseness */
    Looseness most_loose;
    LIST(InputData) samples;
    Arena scratch;
    int64_t next_seed;
    bool is_exhausted;
    uint32_t seen[REMEMBERED][2];

    Slot slots[MOST_PROPOSALS];
    size_t proposed, reported;

    AnswerKind kinds[ANSWER_KINDS];
    size_t kind_count;

    int64_t quickest_us, clock_us;        /* the clock counts the time of quick rounds */
    int64_t waits_until_us[BULKS][BULKS]; /* by that clock */
};

static Variant *variant_of(Arena *arena, const InputSpec *spec, Looseness looseness) {
    Variant *variant = NEW(arena, Variant, 1);
    variant->outline = outline_make(arena, spec);
    variant->domains = domains_make(arena, &variant->outline);
    variant->looseness = looseness;
    return variant;
}

static void add_loose(Arena *arena, Explorer *explorer, size_t rule, Looseness degree) {
    const InputSpec *loose = spec_loosen(arena, explorer->territory.spec, rule, degree);
    if (loose && spec_is_usable(loose, &(Error){0}))
        PUSH(arena, &explorer->loose, variant_of(arena, loose, degree));
}

Explorer *explorer_open(Arena *arena, Territory territory) {
    const InputSpec *spec = territory.spec;
    Explorer *explorer = NEW(arena, Explorer, 1);
    Error error;
    explorer->territory = territory;
    explorer->next_seed = territory.first_seed;
    explorer->plain = variant_of(arena, spec, LOOSE_NOT);
    for (Looseness degree = LOOSE_NEAR; degree <= LOOSE_WILD && !territory.only_samples; degree++) {
        for (size_t i = 0, lone = 0; i < spec->rules.count && lone < MOST_LONE_GUESSES; i++) {
            if (!spec->rules.items[i].guessed) continue;
            add_loose(arena, explorer, i, degree);
            lone++;
        }
        /* All together too, since one guess may imply another. */
        if (degree < LOOSE_WILD) add_loose(arena, explorer, EVERY_RULE, degree);
    }
    for (size_t i = 0; i < territory.sample_count; i++) {
        InputData data;
        if (territory.samples[i].size <= LONGEST_SAMPLE &&
            input_read(arena, spec, territory.samples[i], &data, &error))
            PUSH(arena, &explorer->samples, data);
    }
    return explorer;
}

void explorer_close(Explorer *explorer) {
    for (size_t i = 0; i < COUNT(explorer->slots); i++) arena_free(&explorer->slots[i].arena);
    arena_free(&explorer->scratch);
}

void explorer_limit(Explorer *explorer, Looseness most) {
    explorer->most_loose = most;
}

/* ---- Making the input of a seed. */

/* The nearer degrees come more often. A degree's last variant may loosen all guesses, and so gets
 * more turns. */
static Variant *choose_loose(Explorer *explorer, uint64_t turn, Random *random,
                             bool *needs_history) {
    static const Looseness DEGREES[] = {LOOSE_NEAR, LOOSE_NEAR, LOOSE_FAR, LOOSE_NEAR,
                                        LOOSE_NEAR, LOOSE_FAR,  LOOSE_WILD};
    Looseness degree = DEGREES[turn % COUNT(DEGREES)];
    LIST(Variant *) open = {0};
    for (size_t i = 0; i < explorer->loose.count && degree <= explorer->most_loose; i++) {
        Variant *variant = explorer->loose.items[i];
        if (variant->looseness != degree) continue;
        if (variant->refusals < MOST_REFUSALS)
            PUSH(&explorer->scratch, &open, variant);
        else
            *needs_history = true;
    }
    if (!open.count) return NULL;
    return open.items[turn % 3 == 1 ? open.count - 1 : random_below(random, open.count)];
}

/* `turn` counts the seeds that this source has had. */
static bool make_from(Explorer *explorer, SmallSource origin, uint64_t turn, const Domains *domains,
                      Random *random, GeneratedInput *input) {
    Arena *arena = &explorer->scratch;
    InputPlan plan = plan_for_round(origin == SOURCE_DRAWN ? turn : random_next(random));
    InputData model;
    Error error;
    switch (origin) {
    case SOURCE_IN_ORDER:
        model = model_in_order(arena, domains, turn);
        plan.size = MIN(plan.size, PLAN_SMALL);
        return input_draw(arena, domains, random_next(random), plan, &model, input);
    case SOURCE_SAMPLE:
        if (!explorer->samples.count) return false;
        model = explorer->samples.items[turn % explorer->samples.count];
        break;
    case SOURCE_RARE: {
        if (!explorer->kind_count) return false;
        const AnswerKind *kind = &explorer->kinds[random_below(random, explorer->kind_count)];
        const char *example =
            kind->examples[random_below(random, (size_t)MIN(kind->count, EXAMPLES_EACH))];
        if (!input_read(arena, domains->outline->spec, str(example), &model, &error)) return false;
        break;
    }
    default:
        if (!input_draw(arena, domains, random_next(random), plan, NULL, input)) return false;
        if (origin == SOURCE_DRAWN) return true;
        model = input->data;
    }
    enum { MOST_EDITS = 6, TURNS_FOR_EACH_EDIT = 150, TRIES = 4 /* an edit may break a rule */ };
    int edits = 1;
    while (edits < MOST_EDITS && random_chance(random, 55)) edits++;
    if (explorer->territory.only_samples)
        edits = (int)MIN((turn + TURNS_FOR_EACH_EDIT / 2) / TURNS_FOR_EACH_EDIT, MOST_EDITS);
    plan.shape = SHAPE_RANDOM;
    for (int try = 0; try < TRIES; try++) {
        InputData edited =
            model_by_edits(arena, domains, &explorer->territory.clues, &model, edits, random);
        if (input_draw(arena, domains, random_next(random), plan, &edited, input)) return true;
    }
    return false;
}

/* An input that does break a guess, if a few tries give one. */
static bool make_loose(Explorer *explorer, uint64_t turn, const Variant *variant, Random *random,
                       GeneratedInput *input) {
    enum { TRIES = 8 };
    for (int try = 0; try < TRIES; try++) {
        SmallSource origin = (SmallSource)random_below(random, SOURCE_RARE);
        uint64_t own_turn =
            origin == SOURCE_IN_ORDER ? random_below(random, turn / 4 + 1) : random_next(random);
        if (make_from(explorer, origin, own_turn, &variant->domains, random, input) &&
            input_check_data(&explorer->scratch, &explorer->plain->outline, &input->data).fit)
            return true;
    }
    return false;
}

static int bulk_of_number(int64_t number) {
    static const int64_t STEPS[BULKS - 1] = {4, 7, 10, 15, 22, 40, 200, 100000, 2000000000};
    int bulk = 0;
    while (bulk < BULKS - 1 && number > STEPS[bulk]) bulk++;
    return bulk;
}

static Bulk bulk_of(const Outline *outline, const InputData *data) {
    Bulk bulk = {0};
    for (size_t v = 0; v < outline->spec->variables.count; v++) {
        Range range = column_range(&data->columns[v]);
        int *part = outline->sites[v].is_size ? &bulk.size : &bulk.value;
        *part = MAX(*part, bulk_of_number(range_reach(range, 0)));
    }
    return bulk;
}

/* Each place holds the last two inputs that fell on it. */
static bool is_new(Explorer *explorer, Str text, bool remembers) {
    uint64_t key = key_mix_text(0, text);
    uint32_t *place = explorer->seen[key % REMEMBERED], mark = (uint32_t)(key >> 32) | 1;
    if (place[0] == mark || place[1] == mark) return false;
    if (!remembers) return true;
    place[1] = place[0];
    place[0] = mark;
    return true;
}

typedef enum { SEED_USED, SEED_DRY, SEED_WAITS } SeedEnd;

/* `*work` gets about how many times the work of a tiny input this was. */
static SeedEnd try_seed(Explorer *explorer, int64_t seed, Slot *slot, int64_t *work) {
    enum { TINY_BYTES = 100, WORK_OF_FAILURE = 5 };
    uint64_t place = ((uint64_t)seed - 1) % COUNT(TURNS), turn = 0;
    SmallSource origin = TURNS[place];
    for (size_t i = 0; i < COUNT(TURNS); i++)
        if (TURNS[i] == origin) turn += ((uint64_t)seed - 1) / COUNT(TURNS) + (i < place);
    Random random = {key_mix(0, (uint64_t)seed)};
    Variant *variant = explorer->plain;
    if (explorer->territory.only_samples) {
        origin = SOURCE_SAMPLE;
        turn = (uint64_t)seed - 1;
    }
    bool needs_history = origin == SOURCE_RARE || explorer->territory.only_samples;
    GeneratedInput input;
    arena_reset(&explorer->scratch);
    if (origin == SOURCE_LOOSE) variant = choose_loose(explorer, turn, &random, &needs_history);
    bool is_made = origin == SOURCE_LOOSE
                       ? variant && make_loose(explorer, turn, variant, &random, &input)
                       : make_from(explorer, origin, turn, &variant->domains, &random, &input);
    *work = is_made ? 1 + (int64_t)input.text.size / TINY_BYTES : variant ? WORK_OF_FAILURE : 0;
    if (!is_made || !is_new(explorer, input.text, false)) return SEED_DRY;
    Bulk bulk = bulk_of(&variant->outline, &input.data);
    if (explorer->territory.starts_small &&
        MAX(bulk.size, bulk.value) > 1 + seed / SEEDS_FOR_EACH_BULK)
        return SEED_DRY;
    int64_t waits_until_us = explorer->waits_until_us[bulk.size][bulk.value];
    if (waits_until_us > explorer->clock_us)
        return waits_until_us == UNBOUNDED ? SEED_DRY : SEED_WAITS;
    is_new(explorer, input.text, true);
    slot->variant = variant;
    slot->bulk = bulk;
    slot->proposal = (Proposal){{str_copy(&slot->arena, input.text), input.text.size},
                                seed,
                                needs_history,
                                variant->outline.spec,
                                variant->looseness,
                                .plan = input.plan};
    slot->proposal.plan.size = bulk.size > bulk_of_number(10) ? PLAN_MEDIUM : PLAN_SMALL;
    coverage_add(&slot->proposal.coverage, variant->outline.spec, &input);
    return SEED_USED;
}

/* ---- Learning from the reports. */

/* Words and the smallest numbers are each a kind. Larger numbers are alike if they are as long. */
static const char *kind_name(Arena *arena, Str answer) {
    Str word = {0};
    double number;
    str_next_word(&answer, &word);
    if (word.size > 1 && !str_is(word, "-1") && str_to_real(word, &number))
        return str_format(arena, " %zu", str_before(word, ".").size);
    return str_copy(arena, str_slice(word, 0, 12));
}

/* This waits until the slot is needed again, so that the inputs do not depend on how many of them
 * run at once. */
static void learn_late(Explorer *explorer, const Slot *slot) {
    Str text = slot->proposal.text;
    if (slot->trial.end != TRIAL_FINE) slot->variant->refusals++;
    if (slot->variant != explorer->plain || slot->trial.end != TRIAL_FINE ||
        !slot->trial.answer.size || text.size >= LONGEST_EXAMPLE)
        return;
    const char *name = kind_name(&explorer->scratch, slot->trial.answer);
    size_t at = 0;
    while (at < explorer->kind_count && strcmp(explorer->kinds[at].name, name) != 0) at++;
    if (at == ANSWER_KINDS) return;
    AnswerKind *kind = &explorer->kinds[at];
    explorer->kind_count = MAX(explorer->kind_count, at + 1);
    memcpy(kind->name, name, strlen(name) + 1);
    memcpy(kind->examples[kind->count++ % EXAMPLES_EACH], text.data, text.size + 1);
}

/* After a slow round, inputs as bulky wait until quick ones have had several times as long. */
static void learn_cost(Explorer *explorer, const Slot *slot) {
    enum { SLOW_RATIO = 4, WAIT_RATIO = 4, HOPELESS_WAIT_RATIO = 12 };
    Bulk bulk = slot->bulk;
    Trial trial = slot->trial;
    if (trial.cpu_us && (!explorer->quickest_us || trial.cpu_us < explorer->quickest_us))
        explorer->quickest_us = trial.cpu_us;
    bool is_slow = trial.end >= TRIAL_TOO_SLOW ||
                   trial.cpu_us > SLOW_RATIO * explorer->quickest_us + 50 * MILLISECOND;
    if (is_slow && slot->variant != explorer->plain) { /* an invalid input may cause a loop */
        slot->variant->refusals += trial.end == TRIAL_FINE ? 1 : MOST_REFUSALS;
        return;
    }
    if (!is_slow || bulk.size + bulk.value == 0) {
        explorer->clock_us += trial.cpu_us;
        return;
    }
    int64_t until_us = explorer->clock_us +
                       trial.cpu_us * (trial.end == TRIAL_FINE ? WAIT_RATIO : HOPELESS_WAIT_RATIO);
    if (trial.end == TRIAL_TOO_LARGE) until_us = UNBOUNDED;
    for (int size = bulk.size; size < BULKS; size++)
        for (int value = bulk.value; value < BULKS; value++)
            explorer->waits_until_us[size][value] =
                MAX(explorer->waits_until_us[size][value], until_us);
}

const Proposal *explorer_peek(Explorer *explorer, size_t skipped) {
    Slot *slot = &explorer->slots[(explorer->reported + skipped) % MOST_PROPOSALS];
    if (explorer->reported + skipped < explorer->proposed) return &slot->proposal;
    if (explorer->is_exhausted) return NULL;
    if (explorer->proposed >= MOST_PROPOSALS) learn_late(explorer, slot);
    arena_reset(&slot->arena);
    for (int64_t dry = 0, work; dry < MOST_DRY_WORK;) {
        SeedEnd end = try_seed(explorer, explorer->next_seed++, slot, &work);
        if (end == SEED_USED) {
            explorer->proposed++;
            return &slot->proposal;
        }
        dry = end == SEED_DRY ? dry + work : 0;
        if (end == SEED_WAITS) explorer->clock_us += work * MILLISECOND / 4;
    }
    explorer->is_exhausted = true;
    return NULL;
}

void explorer_report(Explorer *explorer, Trial trial) {
    Slot *slot = &explorer->slots[explorer->reported++ % MOST_PROPOSALS];
    slot->trial = trial;
    slot->trial.answer.data = str_copy(&slot->arena, trial.answer);
    learn_cost(explorer, slot);
}

Exploration explorer_outcome(Arena *arena, const Explorer *explorer) {
    enum { FEWEST_ANSWERS = 30, USUAL_PERCENT = 98 };
    const Slot *next = &explorer->slots[explorer->reported % MOST_PROPOSALS];
    bool is_pending = explorer->reported < explorer->proposed;
    Exploration outcome = {is_pending ? next->proposal.seed : explorer->next_seed,
                           explorer->is_exhausted && !is_pending, NULL};
    int64_t all = 0;
    for (size_t i = 0; i < explorer->kind_count; i++) all += explorer->kinds[i].count;
    for (size_t i = 0; i < explorer->kind_count && all >= FEWEST_ANSWERS; i++) {
        const AnswerKind *kind = &explorer->kinds[i];
        if (kind->name[0] != ' ' && kind->count * 100 >= all * USUAL_PERCENT)
            outcome.usual_answer = str_copy(arena, str(kind->name));
    }
    return outcome;
}
