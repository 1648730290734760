/* Edits a failing input for as long as the failure stays.
 *
 *     text -> values -> pass -> cut and change -> the spec's check -> oracle -> text
 *
 * An edit counts only if its text is shorter, or as long and simpler, so the search ends. */
#include "shrink/shrink.h"

#include "base/hash.h"
#include "draw/generate.h"
#include "input/check.h"
#include "input/parse.h"
#include "shrink/edit.h"

enum {
    LARGEST_INPUT = 32 << 20,
    SCREENED_CELLS = 2000, /* below this, making an input costs far less than running it */
    SCREENED_BATCH = 48,
    FIRST_GRAIN = 8,
    GRAIN_STEP = 8,
};

/* Any text fits this. Only a validator can tell whether what is left of it means anything. */
static const char PLAIN_SPEC[] = "unwritten lines\n"
                                 "repeat lines\n"
                                 "  unwritten words\n"
                                 "  word[words]\n"
                                 "word: string\n";

typedef struct {
    const Oracle *oracle;
    const InputSpec *spec;
    const FailingInput *failing;
    Arena failing_arena, edits_arena, scratch;
    bool stopped;
    KeySet tried;
    Edits edits;
    Indexes batch; /* the edits that the oracle is given */
} Shrinker;

static bool is_simpler(Str text, Str other) {
    /* The last line feed may be one that the other lacks. */
    if (!str_ends(other, "\n") && str_ends(text, "\n")) text.size--;
    if (text.size != other.size) return text.size < other.size;
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] != other.data[i])
            return symbol_rank((unsigned char)text.data[i]) <
                   symbol_rank((unsigned char)other.data[i]);
    return false;
}

static Str generated_text(Arena *arena, const FailingInput *failing, uint64_t round) {
    InputPlan plan = plan_for_round(round);
    GeneratedInput input;
    Error error;
    plan.size = MIN(plan.size, PLAN_SMALL);
    return input_generate(arena, &failing->spec, round, plan, &input, &error) ? input.text
                                                                              : STR("");
}

static Str edited_text(Arena *arena, const FailingInput *failing, const Edit *edit) {
    InputData data = failing->data;
    for (size_t i = 0; i < COUNT(edit->cuts); i++)
        if (edit->cuts[i].dimension && !cut_apply(arena, failing, &data, edit->cuts[i], &data))
            return STR("");
    data = change_apply(arena, failing, &data, edit->change);
    if (input_check_data(arena, &failing->enforced, &data).fit != FIT_YES) return STR("");
    return input_write(arena, &failing->spec, &data);
}

static Str text_of_edit(Arena *arena, const FailingInput *failing, const Edit *edit) {
    Str text = edit->round ? generated_text(arena, failing, edit->round)
                           : edited_text(arena, failing, edit);
    if (!text.size || !is_simpler(text, failing->text)) return STR("");
    /* The text may mean something else than its values, as when a row looks like the end mark. */
    bool fits = input_check(arena, failing->enforced.spec, text).fit == FIT_YES;
    return fits ? text : STR("");
}

static Str make_try(const void *context, size_t index, Arena *arena) {
    const Shrinker *shrinker = context;
    return text_of_edit(arena, shrinker->failing,
                        &shrinker->edits.items[shrinker->batch.items[index]]);
}

/* Takes edits from `*next` on. For a small input, it leaves out useless and repeated ones. */
static void choose_batch(Shrinker *shrinker, size_t *next, Numbers *fingerprints) {
    bool screens = shrinker->failing->cells < SCREENED_CELLS;
    Arena *arena = &shrinker->edits_arena;
    KeySet chosen = {.arena = arena};
    shrinker->batch = (Indexes){0};
    for (; *next < shrinker->edits.count && !(screens && shrinker->batch.count == SCREENED_BATCH);
         ++*next) {
        if (screens) {
            arena_reset(&shrinker->scratch);
            Str text =
                text_of_edit(&shrinker->scratch, shrinker->failing, &shrinker->edits.items[*next]);
            uint64_t fingerprint = hash_of(text).low;
            if (!text.size || key_set_has(&shrinker->tried, fingerprint) ||
                !key_set_add(&chosen, fingerprint))
                continue;
            PUSH(arena, fingerprints, (int64_t)fingerprint);
        }
        PUSH(arena, &shrinker->batch, *next);
    }
}

/* Only the newest input is held, so memory does not grow with the steps taken. */
static bool adopt(Shrinker *shrinker, Str text) {
    Arena arena = {0};
    const FailingInput *failing =
        failing_input_read(&arena, shrinker->spec, text, shrinker->oracle->validated);
    arena_free(failing ? &shrinker->failing_arena : &arena);
    if (!failing) return false;
    shrinker->failing_arena = arena;
    shrinker->failing = failing;
    return true;
}

/* Tries the edits from `*next` on, and leaves `*next` at the one that succeeded. */
static bool try_edits(Shrinker *shrinker, size_t *next) {
    const Oracle *oracle = shrinker->oracle;
    while (*next < shrinker->edits.count && !shrinker->stopped) {
        Numbers fingerprints = {0};
        size_t index = 0;
        choose_batch(shrinker, next, &fingerprints);
        if (!shrinker->batch.count) continue;
        ShrinkTries tries = {shrinker->batch.count, make_try, shrinker};
        OracleReply reply = oracle->first_failing(oracle->context, &tries, &index);
        shrinker->stopped = reply == ORACLE_STOPPED;
        for (size_t i = 0; i < fingerprints.count && (reply != ORACLE_FOUND || i <= index); i++)
            key_set_add(&shrinker->tried, (uint64_t)fingerprints.items[i]);
        if (reply != ORACLE_FOUND) continue;
        *next = shrinker->batch.items[index];
        arena_reset(&shrinker->scratch);
        return adopt(shrinker, make_try(shrinker, index, &shrinker->scratch));
    }
    return false;
}

/* Returns whether any edit succeeded. */
static bool run_pass(Shrinker *shrinker, Pass pass, size_t grain) {
    bool progress = false;
    for (size_t next = 0; !shrinker->stopped;) {
        arena_reset(&shrinker->edits_arena);
        shrinker->edits = pass_edits(&shrinker->edits_arena, shrinker->failing, pass, grain);
        if (!try_edits(shrinker, &next)) break;
        progress = true;
        if (pass == PASS_RANDOM_EDITS || pass == PASS_WINDOWS) break;
    }
    return progress;
}

/* Coarse edits of every sort come before fine ones of any, since a large input is slow to run. */
static void run_passes(Shrinker *shrinker, bool with_random_edits) {
    while (run_pass(shrinker, PASS_WINDOWS, 0)) continue;
    for (size_t grain = FIRST_GRAIN; !shrinker->stopped;) {
        if (run_pass(shrinker, PASS_CUTS, grain) || run_pass(shrinker, PASS_FILLS, grain) ||
            run_pass(shrinker, PASS_CUTS, grain * GRAIN_STEP) ||
            run_pass(shrinker, PASS_VALUES, grain) || run_pass(shrinker, PASS_TRADES, grain))
            continue;
        if (grain < shrinker->failing->cells)
            grain *= GRAIN_STEP;
        else if (!with_random_edits || !run_pass(shrinker, PASS_RANDOM_EDITS, grain))
            break;
    }
}

static bool has_stated_rule(const InputSpec *spec) {
    for (size_t i = 0; i < spec->rules.count; i++)
        if (!spec->rules.items[i].guessed) return true;
    return false;
}

Str shrink_input(Arena *arena, Str input, InputSpecs specs, const Oracle *oracle) {
    if (input.size > LARGEST_INPUT) return input;
    Arena own = {0};
    Shrinker shrinker = {.oracle = oracle, .tried = {.arena = &own}};
    InputSpec plain;
    Error error;
    spec_parse(&own, "", str(PLAIN_SPEC), &plain, &error);
    for (size_t i = 0; i < specs.count + oracle->validated && !shrinker.stopped; i++) {
        bool is_first = !shrinker.failing;
        shrinker.spec = i < specs.count ? specs.items[i] : &plain;
        if (!adopt(&shrinker, is_first ? input : shrinker.failing->text)) continue;
        /* Random edits go far from the input, where guessed rules are too weak to keep it valid. */
        run_passes(&shrinker, is_first && oracle->validated);
        if (!oracle->validated || has_stated_rule(shrinker.spec)) break;
    }
    Str best = shrinker.failing ? shrinker.failing->text : input;
    if (best.size > input.size) best = input;
    best.data = str_copy(arena, best);
    arena_free(&shrinker.failing_arena);
    arena_free(&shrinker.edits_arena);
    arena_free(&shrinker.scratch);
    arena_free(&own);
    return best;
}
