/* What a draft means: which lines it matches, and which spec it stands for. */
#include "infer/draft.h"

/* ---- Matches the steps of a draft against the lines of a sample. */

/* 2 to a higher power counts nothing in a sample. */
enum { HIGHEST_EXPONENT = 30 };

bool formula_has_two_fields(const Formula *formula) {
    return formula->term == TERM_PRODUCT || formula->term == TERM_SUM;
}

bool extent_uses(Extent extent, size_t field) {
    if (extent.kind != EXTENT_FORMULA || extent.formula->term == TERM_ROW) return false;
    return extent.a == field || (formula_has_two_fields(extent.formula) && extent.b == field);
}

static int64_t term_value(Extent extent, const Cursor *cursor, int64_t row) {
    const CountTerm term = extent.formula->term;
    const int64_t a = cursor->values[extent.a], b = cursor->values[extent.b];
    if (term == TERM_ROW) return row;
    if (term == TERM_LENGTH) return a < 0 ? cursor->lengths[extent.a] : -1;
    if (a < 0 || (formula_has_two_fields(extent.formula) && b < 0)) return -1;
    switch (term) {
    case TERM_SQUARE: return a * a;
    case TERM_POWER_OF_TWO: return a <= HIGHEST_EXPONENT ? INT64_C(1) << a : -1;
    case TERM_PAIRS: return a * (a - 1) / 2;
    case TERM_ROWS_LEFT: return a - row;
    case TERM_PRODUCT: return a * b;
    case TERM_SUM: return a + b;
    default: return a;
    }
}

int64_t extent_value(Extent extent, const Cursor *cursor, int64_t row) {
    if (extent.kind == EXTENT_ONE) return 1;
    if (extent.kind == EXTENT_CONSTANT) return extent.constant;
    if (extent.kind != EXTENT_FORMULA) return -1;
    const int64_t term = term_value(extent, cursor, row);
    if (term < 0 || term > INT32_MAX) return -1;
    return extent.formula->scale * term + extent.formula->offset;
}

bool extent_goes_on(Extent rows, const Cursor *cursor, int64_t done) {
    const bool has_line = cursor->line < cursor->sample->count;
    if (rows.kind == EXTENT_TO_END) return has_line;
    if (rows.kind == EXTENT_TO_MARK)
        return has_line && !str_equal(sample_line(cursor->sample, cursor->line), rows.mark);
    return done < extent_value(rows, cursor, 0);
}

void cursor_read_fields(Cursor *cursor, const DraftStep *step) {
    Str rest = sample_line(cursor->sample, cursor->line), word;
    for (size_t i = 0; i < step->fields && str_next_word(&rest, &word); i++) {
        int64_t value = -1;
        if (sample_spelling(word) == SPELLING_INTEGER) str_to_integer(word, &value);
        cursor->values[step->first_field + i] =
            value < 0 || value > INT32_MAX ? -1 : (int32_t)value;
        cursor->lengths[step->first_field + i] = (int32_t)MIN(word.size, INT32_MAX);
    }
}

static bool match_operation(Draft *draft, Seen *seen, const Cursor *cursor) {
    Operation found = {.width = cursor->sample->lines[cursor->line].width};
    Str rest = sample_line(cursor->sample, cursor->line);
    str_next_word(&rest, &found.word);
    for (size_t i = 0; i < draft->operation_count; i++) {
        if (!str_equal(draft->operations[i].word, found.word)) continue;
        seen->goes_back |= i + 1 < draft->operation_count && seen->starts == 1;
        return draft->operations[i].width == found.width;
    }
    if (draft->operation_count == MOST_OPERATIONS || found.width > MOST_LINE_FIELDS) return false;
    /* Operations are all named by words, or all by digits. */
    const bool is_number = sample_spelling(found.word) != SPELLING_OTHER;
    if ((is_number && found.word.size > 1) || str_count(found.word, '\0') > 0) return false;
    if (draft->operation_count > 0 &&
        is_number != (sample_spelling(draft->operations[0].word) != SPELLING_OTHER))
        return false;
    draft->operations[draft->operation_count++] = found;
    return true;
}

int64_t cursor_tail_length(const Cursor *cursor, const DraftStep *step) {
    const int64_t words = (int64_t)cursor->sample->lines[cursor->line].width - step->fields;
    if (step->tail != TAIL_STRING && step->tail != TAIL_LIST) return words;
    if (words != 1) return -1;
    const Str word = sample_last_word(cursor->sample, cursor->line);
    if (step->tail == TAIL_STRING) return (int64_t)word.size;
    if (!str_starts(word, "[") || !str_ends(word, "]") || str_count(word, '[') > 1) return -1;
    return str_is(word, "[]") ? 0 : (int64_t)str_count(word, ',') + 1;
}

static bool match_tail(Draft *draft, DraftStep *step, const Cursor *cursor, int64_t row) {
    if (step->tail == TAIL_OPERATION) return match_operation(draft, &step->seen, cursor);
    const int64_t length = cursor_tail_length(cursor, step);
    if (step->tail == TAIL_NONE) return length == 0;
    if (step->tail == TAIL_TEXT) return length > 0;
    if (length < 0) return false;
    step->seen.longest = MAX(step->seen.longest, (uint32_t)length);
    if (step->length.kind == EXTENT_TO_END) return length > 0 || step->tail == TAIL_LIST;
    if (step->length.kind == EXTENT_TO_MARK)
        return length > 0 &&
               str_equal(sample_last_word(cursor->sample, cursor->line), step->length.mark);
    return length == extent_value(step->length, cursor, row);
}

static void note_lines(DraftStep *step, const Cursor *cursor, size_t count) {
    const SampleLine *line = &cursor->sample->lines[cursor->line];
    const unsigned words = (1U << MIN(line->width, (unsigned)MARKED_WORDS)) - 1;
    const unsigned fields = (1U << step->fields) - 1;
    const unsigned letters = line->letters, numbers = words & ~letters;
    Seen *seen = &step->seen;
    if (seen->lines == 0) {
        seen->after_blank = line->after_blank;
        seen->is_mark = cursor->line + 1 == cursor->sample->count &&
                        sample_looks_like_mark(sample_line(cursor->sample, cursor->line));
        seen->splits_run = cursor->line > 0 && line[-1].run > 1;
    }
    seen->lines += count;
    seen->letters |= (uint16_t)(letters & fields);
    seen->numbers |= (uint16_t)(numbers & fields);
    seen->tail_letters |= (letters & ~fields) != 0;
    seen->tail_numbers |= (numbers & ~fields) != 0;
}

/* Whether a line of the same width as one that fits is sure to fit too. */
static bool width_settles(const DraftStep *step) {
    if (step->rows.kind == EXTENT_TO_MARK) return false;
    if (step->tail != TAIL_ARRAY) return step->tail == TAIL_NONE || step->tail == TAIL_TEXT;
    if (step->length.kind != EXTENT_FORMULA) return step->length.kind != EXTENT_TO_MARK;
    const CountTerm term = step->length.formula->term;
    return step->fields == 0 && term != TERM_ROW && term != TERM_ROWS_LEFT;
}

/* Moves past one or more rows that follow the first `done`. Returns how many, or 0 for a misfit. */
static int64_t match_rows(Draft *draft, DraftStep *step, int64_t done, Cursor *cursor) {
    const bool is_bare_array = step->tail == TAIL_ARRAY && step->fields == 0;
    if (is_bare_array && extent_value(step->length, cursor, done + 1) == 0) return 1;
    if (cursor->line == cursor->sample->count) return 0;
    if (step->rows.kind == EXTENT_ONE || step->tail != TAIL_NONE) cursor_read_fields(cursor, step);
    if (!match_tail(draft, step, cursor, done + 1)) return 0;

    const SampleLine *line = &cursor->sample->lines[cursor->line];
    int64_t count = width_settles(step) ? line->run : 1;
    const int64_t rows = extent_value(step->rows, cursor, 0);
    if (rows >= 0) count = MIN(count, rows - done);
    note_lines(step, cursor, (size_t)count);
    cursor->line += (size_t)count;
    return count;
}

static bool match_body(Draft *draft, size_t loop, Cursor *cursor, size_t *work) {
    const size_t first_line = cursor->line;
    for (size_t i = loop + 1; i < draft->steps[loop].end;) {
        if (!draft_match(draft, i, 0, cursor, work)) return false;
        i = draft->steps[i].is_loop ? draft->steps[i].end : i + 1;
    }
    return cursor->line > first_line;
}

bool draft_match(Draft *draft, size_t index, int64_t done, Cursor *cursor, size_t *work) {
    DraftStep *step = &draft->steps[index];
    if (step->rows.kind == EXTENT_FORMULA) {
        /* One row may be an empty array, which takes no line. */
        const int64_t most = (int64_t)(cursor->sample->count - cursor->line) + done + 1;
        const int64_t rows = extent_value(step->rows, cursor, 0);
        if (rows < 0 || rows > most) return false;
    }
    step->seen.starts++;
    while (extent_goes_on(step->rows, cursor, done)) {
        const size_t first_line = cursor->line;
        const int64_t matched = step->is_loop ? match_body(draft, index, cursor, work)
                                              : match_rows(draft, step, done, cursor);
        const bool is_open_ended =
            step->rows.kind == EXTENT_TO_END || step->rows.kind == EXTENT_TO_MARK;
        *work += 1;
        if (matched == 0 || (is_open_ended && cursor->line == first_line)) return false;
        if (step->is_loop) step->seen.lines++;
        done += matched;
    }
    if (step->rows.kind != EXTENT_TO_MARK) return true;
    if (cursor->line == cursor->sample->count) return false;
    cursor->line++;
    return true;
}

/* ---- Turns a draft into a spec: a layout whose variables have types, but no names yet. */

typedef struct {
    Arena *arena;
    const Draft *draft;
    InputSpec *spec;
    size_t variables[MOST_FIELDS]; /* of each field */
    Indexes untyped;               /* strings for now, which may turn out to be numbers */
} SpecBuilder;

static const Expr *term_expr(const SpecBuilder *builder, Extent extent) {
    Arena *arena = builder->arena;
    const Expr *a = expr_variable(arena, builder->variables[extent.a]);
    const Expr *b = expr_variable(arena, builder->variables[extent.b]);
    const Expr *two = expr_number(arena, 2);
    switch (extent.formula->term) {
    case TERM_VALUE:
    case TERM_LENGTH: break;
    case TERM_SQUARE: return expr_binary(arena, EXPR_MULTIPLY, a, a);
    case TERM_POWER_OF_TWO: return expr_binary(arena, EXPR_POWER, two, a);
    case TERM_PAIRS: {
        const Expr *ordered = expr_binary(arena, EXPR_MULTIPLY, a, expr_plus(arena, a, -1));
        return expr_binary(arena, EXPR_DIVIDE, ordered, two);
    }
    case TERM_ROW: return expr_index(arena);
    case TERM_ROWS_LEFT: return expr_binary(arena, EXPR_SUBTRACT, a, expr_index(arena));
    case TERM_PRODUCT: return expr_binary(arena, EXPR_MULTIPLY, a, b);
    case TERM_SUM: return expr_binary(arena, EXPR_ADD, a, b);
    }
    return a;
}

/* An extent that the input does not give becomes an unwritten variable at the end of `block`. */
static const Expr *extent_expr(SpecBuilder *builder, Block *block, Extent extent) {
    Arena *arena = builder->arena;
    if (extent.kind == EXTENT_CONSTANT) return expr_number(arena, extent.constant);
    if (extent.kind != EXTENT_FORMULA) {
        const size_t count = spec_add_variable(arena, builder->spec, "x", TYPE_INTEGER);
        spec_add_item(arena, spec_add_node(arena, block, NODE_UNWRITTEN, NULL), count, NULL);
        return expr_variable(arena, count);
    }
    const Formula *formula = extent.formula;
    const Expr *expr = term_expr(builder, extent);
    if (formula->scale != 1)
        expr = expr_binary(arena, EXPR_MULTIPLY, expr_number(arena, formula->scale), expr);
    return expr_plus(arena, expr, formula->offset);
}

static size_t add_untyped(SpecBuilder *builder) {
    const size_t variable = spec_add_variable(builder->arena, builder->spec, "x", TYPE_STRING);
    PUSH(builder->arena, &builder->untyped, variable);
    return variable;
}

static size_t add_field(SpecBuilder *builder, size_t field) {
    for (size_t i = 0; i < 2 * builder->draft->count; i++) {
        const DraftStep *step = &builder->draft->steps[i / 2];
        const Extent extent = i % 2 ? step->length : step->rows;
        if (!extent_uses(extent, field)) continue;
        const VariableType type = extent.formula->term == TERM_LENGTH ? TYPE_STRING : TYPE_INTEGER;
        return spec_add_variable(builder->arena, builder->spec, "x", type);
    }
    return add_untyped(builder);
}

static void add_words(Arena *arena, Node *line, Str words) {
    for (Str word; str_next_word(&words, &word);) spec_add_word(arena, line, str_copy(arena, word));
}

static void add_operations(SpecBuilder *builder, Block *block) {
    Arena *arena = builder->arena;
    const Draft *draft = builder->draft;
    Words names = {0};
    for (size_t i = 0; i < draft->operation_count; i++)
        words_add(arena, &names, str_copy(arena, draft->operations[i].word));
    words_sort(&names);
    Node *choice = spec_add_node(arena, block, NODE_CHOICE, NULL);
    for (size_t i = 0; i < names.count; i++) {
        const Operation *operation = draft->operations;
        while (!str_is(operation->word, names.items[i])) operation++;
        Node *line = spec_add_node(arena, &choice->body, NODE_LINE, NULL);
        spec_add_word(arena, line, names.items[i]);
        for (size_t column = 1; column < operation->width; column++)
            spec_add_item(arena, line, add_untyped(builder), NULL);
    }
}

static void add_line(SpecBuilder *builder, Block *block, const DraftStep *step) {
    Arena *arena = builder->arena;
    InputSpec *spec = builder->spec;
    Node *line = NEW(arena, Node, 1);
    line->kind = NODE_LINE;
    for (size_t field = step->first_field; field < step->first_field + step->fields; field++) {
        builder->variables[field] = add_field(builder, field);
        spec_add_item(arena, line, builder->variables[field], NULL);
    }
    if (step->tail == TAIL_ARRAY || step->tail == TAIL_LIST) {
        const Expr *count = extent_expr(builder, block, step->length);
        spec_add_item(arena, line, add_untyped(builder), count);
        line->items.items[step->fields].bracketed = step->tail == TAIL_LIST;
        add_words(arena, line, step->length.mark);
    } else if (step->tail != TAIL_NONE) {
        const size_t string =
            spec_add_variable(arena, spec, "x", step->tail == TAIL_TEXT ? TYPE_TEXT : TYPE_STRING);
        spec_add_item(arena, line, string, NULL);
        if (step->tail == TAIL_STRING) {
            const Expr *length = extent_expr(builder, block, step->length);
            Rule rule = rule_compare(expr_variable(arena, string), RELATION_EQUAL, length);
            rule.guessed = true;
            PUSH(arena, &spec->rules, rule);
        }
    }
    PUSH(arena, block, line);
}

static void add_steps(SpecBuilder *builder, Block *block, size_t from, size_t to) {
    Arena *arena = builder->arena;
    for (size_t i = from; i < to;) {
        const DraftStep *step = &builder->draft->steps[i];
        if (step->seen.after_blank) spec_add_node(arena, block, NODE_LINE, NULL);
        Block *body = block;
        if (step->rows.kind != EXTENT_ONE) {
            const Expr *count = extent_expr(builder, block, step->rows);
            body = &spec_add_node(arena, block, NODE_REPEAT, count)->body;
        }
        if (step->is_loop)
            add_steps(builder, body, i + 1, step->end);
        else if (step->tail == TAIL_OPERATION)
            add_operations(builder, body);
        else
            add_line(builder, body, step);
        if (step->rows.kind == EXTENT_TO_MARK)
            add_words(arena, spec_add_node(arena, block, NODE_LINE, NULL), step->rows.mark);
        i = step->is_loop ? step->end : i + 1;
    }
}

bool draft_to_spec(Arena *arena, const Draft *draft, SampleTexts texts, InputSpec *spec) {
    *spec = (InputSpec){0};
    SpecBuilder builder = {.arena = arena, .draft = draft, .spec = spec};
    add_steps(&builder, &spec->layout, 0, draft->count);
    return guess_types(spec, builder.untyped, texts);
}
