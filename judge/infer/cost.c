/* Says how unlikely a draft is. A cost is low for what problems often do, and high for what would
 * fit anything. Ten points halve the likelihood; the figures were fitted to real problems. */
#include "infer/draft.h"

enum {
    /* Lines and loops. */
    COST_LINE = 10,
    COST_ROWS = 14,
    COST_TESTS = 16,
    COST_INNER_LOOP = 35,    /* a loop after other data, or in a loop, is rarer than tests */
    COST_TESTS_AS_SIZE = 35, /* the number of tests counts something in them too */
    COST_CONSTANT_ROWS = 62, /* few inputs have a fixed number of lines */
    COST_ROWS_TO_END = 55,
    COST_LOOP_TO_END = 55,
    COST_TO_MARK = 22,       /* the mark itself is good evidence */
    COST_LATE_OPEN_END = 30, /* after a header, which would usually give the count */
    COST_HEADER_AS_ROW = 4,  /* rows without a count that start the input, and are numbers */
    COST_SINGLE_ROW = 12,    /* a count of 1 fits by chance */
    COST_CUT_ROWS = 15,      /* n-1 rows, beside a line that could be one more */
    COST_SPLIT_RUN = 5,      /* nothing in the lines shows that a new part starts */

    /* The rest of a line. */
    COST_ARRAY = 12,
    COST_MATRIX = 8,
    COST_SHORT_ARRAY = 8,    /* up to three words are as likely to be separate values, */
    COST_SHORT_ROWS = 6,     /* more so in rows, */
    COST_REUSED_COUNT = 10,  /* and more so if their count has another use */
    COST_HEADER_ARRAY = 20,  /* "n a[n]" as a header, when n has another use */
    COST_OWN_COUNT = 14,     /* a count and its array on one line */
    COST_FIELDS_BEFORE = 28, /* other values before an array, a string or text */
    COST_CONSTANT_ARRAY = 46,
    COST_BOARD = -20, /* a constant square is likelier than its two constants */
    COST_ARRAY_TO_END = 55,
    COST_ARRAY_TO_MARK = 45,
    COST_STRING = 8,
    COST_LIST = 10,
    COST_TEXT = 38,
    COST_TEXT_OF_NUMBERS = 70,
    COST_MANY_WORDS = 12,     /* for each word after the second: the line may be a sentence */
    COST_ARRAY_OF_WORDS = 24, /* likewise, for an array that has no count */
    COST_MIXED_WORDS = 45,    /* numbers and other words in one place */
    COST_FREE_LENGTH = 12,    /* for each line or list whose length the layout does not explain */

    /* Operations, beyond the cost of the widest one as a row. */
    COST_OPERATIONS = 10,
    COST_OPERATION = 6,
    COST_LONE_OPERATION = 8, /* for each one, if they are seldom seen twice */
    COST_ODD_CODES = 35,     /* numbers that do not count up from 0 or 1 */
    COST_LIKE_ROWS = 30,     /* all have one width, so plain rows would do, */
    COST_QUERIES = -59,      /* unless they are "1 l r" and "2 i x" after some data */

    /* The numbers of a line that comes once. */
    COST_OUT_OF_ORDER = 2, /* counts are usually given in the order of their lists */
    COST_UNUSED_FIELD = 8,
    COST_UNUSED_FIRST_LINE = 28, /* a lone number at the top nearly always counts something */
    COST_EARLY_COUNT = 8,        /* a lone count usually stands just before its list */
};

enum {
    LONGEST_SHORT_ARRAY = 3,
    MOST_CHARGED_LENGTHS = 5,
    MOST_QUERY_KINDS = 3,
    FEWEST_BARE_QUERIES = 5,
    OPERATIONS_FOR_A_REPEAT = 3,
};

/* By the number of fields in a line. */
static const int WIDTH_COSTS[MOST_LINE_FIELDS + 1] = {0, 14, 15, 24, 35, 50, 56, 66, 70};

/* By its length. A short number has as many digits as some count says by mere chance. */
static const int DIGIT_STRING_COSTS[] = {70, 70, 45, 15, 0};

/* The cheapest first. */
const Formula DRAFT_FORMULAS[] = {
    {"a", 0},      {"a-1", 22},   {"2*a", 40}, {"a+1", 45},   {"i", 45},       {"a*b", 52},
    {"a-i", 55},   {"a-i+1", 55}, {"a+b", 60}, {"2^a", 60},   {"a*a", 62},     {"3*a", 68},
    {"2*a-1", 68}, {"2*a+1", 70}, {"a-2", 72}, {"2^a-1", 72}, {"a-1*a/2", 72}, {"4*a", 78},
};
const size_t DRAFT_FORMULA_COUNT = COUNT(DRAFT_FORMULAS);

static bool step_uses(const DraftStep *step, size_t field) {
    return extent_uses(step->rows, field) || extent_uses(step->length, field);
}

/* The first of them is paid for with the step. */
static int free_lengths_cost(size_t count) {
    return COST_FREE_LENGTH * (int)MIN(MAX(count, 1U) - 1, MOST_CHARGED_LENGTHS);
}

static int rows_cost(const DraftStep *step, size_t index) {
    const int late = index > 0 ? COST_LATE_OPEN_END : 0;
    switch (step->rows.kind) {
    case EXTENT_ONE: return 0;
    case EXTENT_FORMULA: return step->rows.formula->cost;
    case EXTENT_CONSTANT: return COST_CONSTANT_ROWS;
    case EXTENT_TO_MARK: return COST_TO_MARK + late;
    case EXTENT_TO_END: break;
    }
    return (step->is_loop ? COST_LOOP_TO_END : COST_ROWS_TO_END) + late +
           free_lengths_cost(step->seen.starts);
}

static int length_cost(const DraftStep *step) {
    const bool is_board =
        step->rows.kind == EXTENT_CONSTANT && step->rows.constant == step->length.constant;
    switch (step->length.kind) {
    case EXTENT_FORMULA: return step->length.formula->cost;
    case EXTENT_CONSTANT: return is_board ? COST_BOARD : COST_CONSTANT_ARRAY;
    case EXTENT_TO_MARK: return COST_ARRAY_TO_MARK;
    default:
        return COST_ARRAY_TO_END + free_lengths_cost(step->seen.lines) +
               (step->seen.tail_letters ? COST_ARRAY_OF_WORDS : 0);
    }
}

static int tail_cost(const DraftStep *step) {
    const Seen *seen = &step->seen;
    const bool all_numbers = seen->tail_numbers && !seen->tail_letters;
    switch (step->tail) {
    case TAIL_ARRAY:
        return COST_ARRAY + length_cost(step) + (step->rows.kind == EXTENT_ONE ? 0 : COST_MATRIX) +
               (seen->tail_letters && seen->tail_numbers ? COST_MIXED_WORDS : 0);
    case TAIL_LIST:
        return COST_LIST +
               (step->length.kind == EXTENT_FORMULA ? length_cost(step) : COST_FREE_LENGTH);
    case TAIL_STRING: return COST_STRING + length_cost(step);
    case TAIL_TEXT:
        return COST_TEXT + free_lengths_cost(seen->lines) +
               (all_numbers ? COST_TEXT_OF_NUMBERS : 0);
    case TAIL_OPERATION: return COST_OPERATIONS;
    default: return 0;
    }
}

static int lines_cost(const DraftStep *step) {
    const int mixed_fields = __builtin_popcount(step->seen.letters & step->seen.numbers);
    int cost = (step->rows.kind == EXTENT_ONE ? COST_LINE : COST_ROWS) + WIDTH_COSTS[step->fields] +
               tail_cost(step) + COST_MIXED_WORDS * mixed_fields +
               COST_MANY_WORDS * MAX(__builtin_popcount(step->seen.letters) - 2, 0);
    if (step->fields > 0 && step->tail != TAIL_NONE)
        cost += extent_uses(step->length, step->first_field + step->fields - 1U)
                    ? COST_OWN_COUNT
                    : COST_FIELDS_BEFORE;
    return cost;
}

static int loop_cost(const Draft *draft, size_t index) {
    const DraftStep *loop = &draft->steps[index], *first = &draft->steps[0];
    const size_t end = loop->end ? loop->end : draft->count;
    const bool holds_tests = index == 0 || (index == 1 && first->fields == 1 && !first->is_loop);
    int cost = holds_tests ? COST_TESTS : COST_INNER_LOOP;
    for (size_t i = index + 1; i < end && loop->rows.kind == EXTENT_FORMULA; i++)
        if (step_uses(&draft->steps[i], loop->rows.a)) return cost + COST_TESTS_AS_SIZE;
    return cost;
}

int draft_cost(const Draft *draft) {
    int cost = 0;
    for (size_t i = 0; i < draft->count; i++) {
        const DraftStep *step = &draft->steps[i];
        cost += rows_cost(step, i) + (step->is_loop ? loop_cost(draft, i) : lines_cost(step));
    }
    return cost;
}

/* ---- What shows only once all lines are matched. */

/* When a field is first used, counting the rows and the length of each step; else NOT_FOUND. */
static size_t first_use(const Draft *draft, size_t field) {
    for (size_t i = 0; i < draft->count; i++) {
        if (extent_uses(draft->steps[i].rows, field)) return 2 * i;
        if (extent_uses(draft->steps[i].length, field)) return 2 * i + 1;
    }
    return NOT_FOUND;
}

static int header_cost(const Draft *draft, size_t index) {
    const DraftStep *step = &draft->steps[index];
    int cost = 0;
    size_t previous_use = 0;
    if (step->length.kind == EXTENT_CONSTANT)
        cost += COST_UNUSED_FIELD * (int)MIN(step->length.constant, MOST_LINE_FIELDS);
    for (size_t i = 0; i < step->fields; i++) {
        if (step->seen.letters >> i & 1) continue;
        const size_t use = first_use(draft, step->first_field + i);
        if (use == NOT_FOUND)
            cost += index == 0 && step->fields == 1 ? COST_UNUSED_FIRST_LINE : COST_UNUSED_FIELD;
        else if (step->fields == 1 && use / 2 > index + 1)
            cost += COST_EARLY_COUNT;
        if (use < previous_use) cost += COST_OUT_OF_ORDER;
        previous_use = use;
    }
    return cost;
}

/* What makes it likely that a line has the length of some count by chance. */
static int chance_array_cost(const Draft *draft, const DraftStep *step) {
    if (step->length.kind != EXTENT_FORMULA) return 0;
    bool is_reused = extent_uses(step->rows, step->length.a);
    for (const DraftStep *other = draft->steps; other < draft->steps + draft->count; other++)
        is_reused |= other != step && step_uses(other, step->length.a);
    const int reused = is_reused ? COST_REUSED_COUNT : 0;
    const bool is_short = step->seen.longest <= LONGEST_SHORT_ARRAY;
    if (step->rows.kind == EXTENT_ONE)
        return (is_short ? COST_SHORT_ARRAY : 0) +
               (step->fields > 0 && is_reused ? COST_HEADER_ARRAY : 0);
    if (step->fields > 0) return 0;
    if (step->length.formula->cost > 0) return COST_SHORT_ROWS + reused;
    return is_short ? COST_SHORT_ROWS + reused : 0;
}

/* Whether there is a list before the step, for its operations to work on. */
static bool follows_data(const Draft *draft, size_t index) {
    for (size_t i = 0; i < index; i++) {
        const DraftStep *step = &draft->steps[i];
        if (!step->is_loop && (step->rows.kind != EXTENT_ONE || step->tail != TAIL_NONE))
            return true;
    }
    return false;
}

static int operations_cost(const Draft *draft, size_t index) {
    const Seen *seen = &draft->steps[index].seen;
    const size_t count = draft->operation_count;
    uint32_t narrowest = MOST_LINE_FIELDS, widest = 0;
    int64_t highest_code = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t code = 0;
        str_to_integer(draft->operations[i].word, &code);
        highest_code = MAX(highest_code, code);
        narrowest = MIN(narrowest, draft->operations[i].width);
        widest = MAX(widest, draft->operations[i].width);
    }
    const bool seldom_twice = seen->lines <= count + count / OPERATIONS_FOR_A_REPEAT;
    const int each = COST_OPERATION + (seldom_twice ? COST_LONE_OPERATION : 0);
    const int cost = WIDTH_COSTS[widest] + each * (int)count;
    if (highest_code > (int64_t)count)
        return cost + COST_ODD_CODES + (narrowest == widest ? COST_LIKE_ROWS : 0);
    if (narrowest < widest) return cost;
    /* With no data before them, such rows may be edges. Those are often sorted. */
    const bool unlike_edges = count == 2 && seen->goes_back && seen->lines >= FEWEST_BARE_QUERIES;
    const bool are_queries = count > 1 && count <= MOST_QUERY_KINDS && widest > 2 &&
                             seen->lines > count + 1 &&
                             (unlike_edges || follows_data(draft, index));
    return cost + COST_LIKE_ROWS + (are_queries ? COST_QUERIES : 0);
}

static bool is_cut_from_rows(const Draft *draft, size_t index) {
    const DraftStep *step = &draft->steps[index];
    if (!extent_has(step->rows, "-")) return false;
    if (step->tail == TAIL_NONE && step->fields > 1) return false; /* the edges of a tree */
    return step->seen.splits_run || (index + 1 < draft->count && step[1].seen.splits_run);
}

static int seen_cost(const Draft *draft, size_t index) {
    const DraftStep *step = &draft->steps[index];
    const Seen *seen = &step->seen;
    int cost = 0;
    if (step->rows.kind != EXTENT_ONE && seen->lines <= seen->starts) cost += COST_SINGLE_ROW;
    if (step->rows.kind == EXTENT_TO_END && index == 0 && !seen->letters)
        cost += COST_HEADER_AS_ROW;
    if (seen->splits_run) cost += COST_SPLIT_RUN;
    if (is_cut_from_rows(draft, index)) cost += COST_CUT_ROWS;
    if (step->rows.kind == EXTENT_ONE && index + 1 < draft->count)
        cost += header_cost(draft, index);
    if (step->tail == TAIL_ARRAY) cost += chance_array_cost(draft, step);
    if (step->tail == TAIL_OPERATION) cost += operations_cost(draft, index);
    if (step->tail == TAIL_STRING && !seen->tail_letters)
        cost += DIGIT_STRING_COSTS[MIN(seen->longest, COUNT(DIGIT_STRING_COSTS) - 1)];
    return cost;
}

int draft_final_cost(const Draft *draft) {
    int cost = draft_cost(draft);
    for (size_t i = 0; i < draft->count; i++)
        if (!draft->steps[i].is_loop) cost += seen_cost(draft, i);
    return cost;
}
