/* Searches for the drafts that fit some samples. It adds one step at a time, in all samples at
 * once, and starts again with a higher limit on the cost until it has found enough. The body of a
 * loop is made to fit the first round; the other rounds are matched when the loop is closed. */
#include "infer/draft.h"

enum {
    MOST_DRAFTS = 32,
    RUNNER_UP_MARGIN = 50, /* the values seldom make up for a greater cost than this */
    LIMIT_INCREASE = 35,
    HIGHEST_LIMIT = 700,
    MOST_OPEN_LOOPS = 2,
    MOST_LEADING_FIELDS = 4,   /* before an array or a string */
    FEWEST_CONSTANT_ITEMS = 3, /* fewer rows or words than this are separate values */
/* The search gives up after some work, counted in matched lines. The first part takes about
 * 40 ms, and more of it finds hardly any more layouts. */
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    BASIC_WORK = 1000000,
#else
    BASIC_WORK = 10000, /* most of a fuzzer's inputs have no layout, and would use all of it */
#endif
    WORK_FOR_EACH_LINE = 20,
    WORK_OF_STEP = 12,
    MOST_EXTENTS = 256,
};

/* A draft, and how far it has got in each sample. */
typedef struct {
    Draft draft;
    Cursor cursors[MOST_MATCHED_SAMPLES];
    size_t sample_count;
    size_t open_loops[MOST_OPEN_LOOPS], depth;
    uint32_t visible; /* a bit for each field that may count what comes next */
} State;

typedef struct {
    Drafts found;
    int floor, limit; /* this pass takes drafts that cost more than one and at most the other */
    size_t work, most_work;
} DraftSearch;

typedef struct {
    Extent items[MOST_EXTENTS];
    size_t count;
} Extents;

static void extend(DraftSearch *search, State *state);

/* What a formula in the next step may cost. */
static int budget_of(const DraftSearch *search, const State *state) {
    return search->limit - state->draft.cost - CHEAPEST_STEP;
}

static void record(DraftSearch *search, const Draft *draft) {
    Drafts *found = &search->found;
    const int cost = draft_final_cost(draft);
    if (cost <= search->floor || cost > search->limit) return;
    if (found->count == MOST_DRAFTS && found->items[MOST_DRAFTS - 1].cost <= cost) return;
    if (found->count < MOST_DRAFTS) found->count++;
    size_t at = found->count - 1;
    for (; at > 0 && found->items[at - 1].cost > cost; at--)
        found->items[at] = found->items[at - 1];
    found->items[at] = *draft;
    found->items[at].cost = cost;
}

static void add_extent(Extents *extents, Extent extent) {
    if (extents->count < MOST_EXTENTS) extents->items[extents->count++] = extent;
}

/* Adds each formula of the `fields` that costs at most `budget`, and whose value for the first row
 * is from `least` to `most`. The latest fields come first. */
static void add_formulas(Extents *extents, const Cursor *cursor, uint32_t fields, int budget,
                         int64_t least, int64_t most) {
    for (size_t i = 0; i < DRAFT_FORMULA_COUNT && DRAFT_FORMULAS[i].cost <= budget; i++) {
        Extent extent = {.kind = EXTENT_FORMULA, .formula = &DRAFT_FORMULAS[i]};
        const bool has_two_fields = extent_has(extent, "b");
        for (uint32_t rest = extent_has(extent, "a") ? fields : 1; rest;) {
            extent.b = (uint8_t)(31 - __builtin_clz(rest));
            rest &= ~(1U << extent.b);
            uint32_t firsts = has_two_fields ? rest : 1U << extent.b;
            for (; firsts; firsts &= firsts - 1) {
                extent.a = (uint8_t)__builtin_ctz(firsts);
                const int64_t value = extent_value(extent, cursor, 1);
                if (value >= least && value <= most) add_extent(extents, extent);
            }
        }
    }
}

/* A line such as "0 0" that ends every sample. */
static void add_mark(Extents *extents, const State *state) {
    const SplitSample *first = state->cursors[0].sample;
    const Str mark = sample_line(first, first->count - 1);
    for (size_t i = 1; i < state->sample_count; i++) {
        const SplitSample *sample = state->cursors[i].sample;
        if (!str_equal(sample_line(sample, sample->count - 1), mark)) return;
    }
    if (sample_looks_like_mark(mark))
        add_extent(extents, (Extent){.kind = EXTENT_TO_MARK, .mark = mark});
}

/* The most lines that are alike in every sample. */
static uint32_t common_run(const State *state) {
    uint32_t run = UINT32_MAX;
    for (size_t i = 0; i < state->sample_count; i++) {
        const Cursor *cursor = &state->cursors[i];
        if (cursor->line == cursor->sample->count) return 0;
        run = MIN(run, cursor->sample->lines[cursor->line].run);
    }
    return run;
}

static void add_constant(Extents *extents, uint32_t count) {
    if (count >= FEWEST_CONSTANT_ITEMS)
        add_extent(extents, (Extent){.kind = EXTENT_CONSTANT, .constant = count});
}

static uint32_t field_bits(const DraftStep *step) {
    return (uint32_t)(((UINT64_C(1) << step->fields) - 1) << step->first_field);
}

static void try_step(DraftSearch *search, const State *before, DraftStep step) {
    if (before->draft.field_count + step.fields > MOST_FIELDS) return;
    search->work += WORK_OF_STEP;
    State state = *before;
    Draft *draft = &state.draft;
    step.first_field = (uint8_t)draft->field_count;
    draft->field_count += step.fields;
    draft->steps[draft->count++] = step;
    if (draft_cost(draft) > search->limit) return;
    for (size_t i = 0; i < before->sample_count; i++)
        if (!draft_match(draft, draft->count - 1, 0, &state.cursors[i], &search->work)) return;
    if (step.rows.kind == EXTENT_ONE) state.visible |= field_bits(&step);
    extend(search, &state);
}

/* Tries each length that explains the rest of the cursor's line, after the step's fields. */
static void try_lengths(DraftSearch *search, const State *state, const Cursor *cursor,
                        DraftStep step) {
    const int64_t length = cursor_tail_length(cursor, &step);
    if (length < 0 || state->draft.field_count + step.fields > MOST_FIELDS) return;
    step.first_field = (uint8_t)state->draft.field_count;
    Cursor inside = *cursor;
    cursor_read_fields(&inside, &step);

    Extents lengths;
    lengths.count = 0;
    add_formulas(&lengths, &inside, state->visible | field_bits(&step), budget_of(search, state),
                 length, length);
    const bool is_board = step.rows.kind == EXTENT_CONSTANT && step.rows.constant == length;
    if (step.fields == 0 && (step.tail == TAIL_ARRAY || is_board))
        add_constant(&lengths, (uint32_t)length);
    if (step.tail != TAIL_STRING && step.fields <= 1)
        add_extent(&lengths, (Extent){.kind = EXTENT_TO_END});
    const Str last = sample_last_word(cursor->sample, cursor->line);
    if (step.tail == TAIL_ARRAY && step.fields <= 1 && sample_looks_like_mark(last))
        add_extent(&lengths, (Extent){.kind = EXTENT_TO_MARK, .mark = last});
    for (size_t i = 0; i < lengths.count; i++) {
        step.length = lengths.items[i];
        if (step.rows.kind != EXTENT_ONE || !extent_has(step.length, "i"))
            try_step(search, state, step);
    }
}

/* Tries each form that the line at the cursor may have. */
static void try_forms(DraftSearch *search, const State *state, const Cursor *cursor, Extent rows) {
    const SampleLine *line = &cursor->sample->lines[cursor->line];
    if (line->width <= MOST_LINE_FIELDS)
        try_step(search, state, (DraftStep){.rows = rows, .fields = (uint8_t)line->width});
    for (uint32_t fields = 0; fields <= MIN(line->width, MOST_LEADING_FIELDS); fields++) {
        DraftStep step = {.rows = rows, .fields = (uint8_t)fields, .tail = TAIL_ARRAY};
        try_lengths(search, state, cursor, step);
        step.tail = TAIL_STRING;
        try_lengths(search, state, cursor, step);
        step.tail = TAIL_LIST;
        try_lengths(search, state, cursor, step);
        step.tail = TAIL_TEXT;
        if (fields == 0 || (fields == 1 && !(line->letters & 1))) try_step(search, state, step);
    }
    if (rows.kind != EXTENT_ONE && state->draft.operation_count == 0)
        try_step(search, state, (DraftStep){.rows = rows, .tail = TAIL_OPERATION});
}

/* The cursor of a sample that has at least one of these rows, or NULL. */
static const Cursor *find_witness(const State *state, Extent rows) {
    for (size_t i = state->sample_count; i-- > 0;) {
        const Cursor *cursor = &state->cursors[i];
        if (cursor->line < cursor->sample->count && extent_goes_on(rows, cursor, 0)) return cursor;
    }
    return NULL;
}

static void open_loop(DraftSearch *search, const State *before, Extent rounds) {
    if (before->depth == MOST_OPEN_LOOPS || before->draft.count + 2 > MOST_STEPS) return;
    for (size_t i = 0; i < before->sample_count; i++)
        if (!extent_goes_on(rounds, &before->cursors[i], 0)) return;
    search->work += WORK_OF_STEP;
    State state = *before;
    state.open_loops[state.depth++] = state.draft.count;
    state.draft.steps[state.draft.count++] = (DraftStep){.rows = rounds, .is_loop = true};
    extend(search, &state);
}

static void close_loop(DraftSearch *search, const State *before) {
    const size_t index = before->open_loops[before->depth - 1];
    const DraftStep *first = &before->draft.steps[index + 1];
    const size_t body_size = before->draft.count - index - 1;
    /* A loop over one line is better said as rows. */
    if (body_size == 0 || (body_size == 1 && first->rows.kind == EXTENT_ONE)) return;
    search->work += WORK_OF_STEP;
    State state = *before;
    Draft *draft = &state.draft;
    draft->steps[index].end = (uint8_t)draft->count;
    state.depth--;
    for (size_t i = 0; i < before->sample_count; i++)
        if (!draft_match(draft, index, 1, &state.cursors[i], &search->work)) return;
    /* Without a count or a mark, only a second round shows that there is a loop. */
    if (draft->steps[index].rows.kind == EXTENT_TO_END && draft->steps[index].seen.lines == 0)
        return;
    for (size_t i = index + 1; i < draft->count; i++)
        state.visible &= ~field_bits(&draft->steps[i]);
    extend(search, &state);
}

static void try_repeats(DraftSearch *search, const State *state, const Cursor *cursor) {
    const int64_t lines_left = (int64_t)(cursor->sample->count - cursor->line);
    Extents extents;
    extents.count = 0;
    add_formulas(&extents, cursor, state->visible, budget_of(search, state), 0, lines_left);
    if (state->depth == 0) add_mark(&extents, state);
    if (state->depth == 0) add_extent(&extents, (Extent){.kind = EXTENT_TO_END});
    add_constant(&extents, common_run(state));

    for (size_t i = 0; i < extents.count; i++) {
        const Extent rows = extents.items[i];
        const Cursor *witness = find_witness(state, rows);
        if (!witness || extent_has(rows, "i")) continue;
        try_forms(search, state, witness, rows);
        if (rows.kind != EXTENT_CONSTANT) open_loop(search, state, rows);
    }
}

static void extend(DraftSearch *search, State *state) {
    state->draft.cost = draft_cost(&state->draft);
    if (state->draft.cost > search->limit || search->work > search->most_work) return;
    if (state->depth > 0) close_loop(search, state);
    const Cursor *cursor = find_witness(state, (Extent){.kind = EXTENT_ONE});
    if (!cursor && state->depth == 0) record(search, &state->draft);
    if (!cursor || state->draft.count == MOST_STEPS || budget_of(search, state) < 0) return;
    try_forms(search, state, cursor, (Extent){.kind = EXTENT_ONE});
    try_repeats(search, state, cursor);
}

Drafts draft_search(Arena *arena, const SplitSample *samples, size_t count) {
    DraftSearch search = {.floor = -1, .most_work = BASIC_WORK};
    search.found.items = NEW(arena, Draft, MOST_DRAFTS + 1);
    State start = {.sample_count = count};
    for (size_t i = 0; i < count; i++) {
        start.cursors[i].sample = &samples[i];
        search.most_work += WORK_FOR_EACH_LINE * samples[i].count;
    }
    for (int highest = HIGHEST_LIMIT; search.limit < highest && search.found.count < MOST_DRAFTS;) {
        search.limit = MIN(search.limit + LIMIT_INCREASE, highest);
        extend(&search, &start);
        search.floor = search.limit;
        if (search.found.count > 0) highest = search.found.items[0].cost + RUNNER_UP_MARGIN;
    }
    /* Lines of text fit anything. */
    search.found.items[search.found.count++] =
        (Draft){.steps = {{.rows.kind = EXTENT_TO_END, .tail = TAIL_TEXT}},
                .count = 1,
                .cost = HIGHEST_LIMIT};
    return search.found;
}
