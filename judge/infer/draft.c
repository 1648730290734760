/* What a draft means: which lines it matches, and which spec it stands for. */
#include "infer/draft.h"

#include <string.h>

#include "infer/survey.h"

/* ---- Matches the steps of a draft against the lines of a sample. */

/* 2 to a higher power counts nothing in a sample. */
enum { HIGHEST_EXPONENT = 30 };

bool extent_has(Extent extent, const char *symbols) {
    return extent.kind == EXTENT_FORMULA && strpbrk(extent.formula->text, symbols);
}

bool extent_uses(Extent extent, size_t field) {
    return (extent.a == field && extent_has(extent, "a")) ||
           (extent.b == field && extent_has(extent, "b"));
}

static int64_t operand_value(char operand, Extent extent, const Cursor *cursor, int64_t row) {
    if (operand == 'i') return row;
    return is_digit(operand) ? operand - '0' : cursor->values[operand == 'a' ? extent.a : extent.b];
}

int64_t extent_value(Extent extent, const Cursor *cursor, int64_t row) {
    if (extent.kind == EXTENT_ONE) return 1;
    if (extent.kind == EXTENT_CONSTANT) return extent.constant;
    if (extent.kind != EXTENT_FORMULA) return -1;
    const char *text = extent.formula->text;
    int64_t value = operand_value(text[0], extent, cursor, row);
    for (const char *sign = text + 1; *sign; sign += 2) {
        const int64_t next = operand_value(sign[1], extent, cursor, row);
        if (value < 0 || value > INT32_MAX || next < 0) return -1;
        switch (*sign) {
        case '+': value += next; break;
        case '-': value -= next; break;
        case '*': value *= next; break;
        case '/': value /= MAX(next, 1); break;
        default: value = next <= HIGHEST_EXPONENT ? INT64_C(1) << next : -1;
        }
    }
    return value;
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
    return step->length.kind != EXTENT_TO_MARK && step->fields == 0 &&
           !extent_has(step->length, "i");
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
} SpecBuilder;

static size_t add_variable(const SpecBuilder *builder, VariableType type) {
    return spec_add_variable(builder->arena, builder->spec, "x", type);
}

static const Expr *operand_expr(const SpecBuilder *builder, char operand, Extent extent) {
    if (is_digit(operand)) return expr_number(builder->arena, operand - '0');
    if (operand == 'i') return expr_index(builder->arena);
    return expr_variable(builder->arena, builder->variables[operand == 'a' ? extent.a : extent.b]);
}

/* An extent that the input does not give becomes an unwritten variable at the end of `block`. */
static const Expr *extent_expr(SpecBuilder *builder, Block *block, Extent extent) {
    Arena *arena = builder->arena;
    if (extent.kind == EXTENT_CONSTANT) return expr_number(arena, extent.constant);
    if (extent.kind != EXTENT_FORMULA) {
        const size_t count = add_variable(builder, TYPE_INTEGER);
        spec_add_item(arena, spec_add_node(arena, block, NODE_UNWRITTEN, NULL), count, NULL);
        return expr_variable(arena, count);
    }
    static const ExprKind KINDS[] = {['+'] = EXPR_ADD,
                                     ['-'] = EXPR_SUBTRACT,
                                     ['*'] = EXPR_MULTIPLY,
                                     ['/'] = EXPR_DIVIDE,
                                     ['^'] = EXPR_POWER};
    const Expr *expr = operand_expr(builder, extent.formula->text[0], extent);
    for (const char *sign = extent.formula->text + 1; *sign; sign += 2)
        expr = expr_binary(arena, KINDS[(int)*sign], expr, operand_expr(builder, sign[1], extent));
    return expr;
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
            spec_add_item(arena, line, add_variable(builder, TYPE_INTEGER), NULL);
    }
}

static void add_line(SpecBuilder *builder, Block *block, const DraftStep *step) {
    Arena *arena = builder->arena;
    Node *line = NEW(arena, Node, 1);
    line->kind = NODE_LINE;
    for (size_t field = step->first_field; field < step->first_field + step->fields; field++) {
        builder->variables[field] = add_variable(builder, TYPE_INTEGER);
        spec_add_item(arena, line, builder->variables[field], NULL);
    }
    if (step->tail == TAIL_ARRAY || step->tail == TAIL_LIST) {
        const Expr *count = extent_expr(builder, block, step->length);
        spec_add_item(arena, line, add_variable(builder, TYPE_INTEGER), count);
        line->items.items[step->fields].bracketed = step->tail == TAIL_LIST;
        add_words(arena, line, step->length.mark);
    } else if (step->tail != TAIL_NONE) {
        const size_t string =
            add_variable(builder, step->tail == TAIL_TEXT ? TYPE_TEXT : TYPE_STRING);
        spec_add_item(arena, line, string, NULL);
        if (step->tail == TAIL_STRING) {
            const Expr *length = extent_expr(builder, block, step->length);
            Rule rule = rule_compare(expr_variable(arena, string), RELATION_EQUAL, length);
            rule.guessed = true;
            PUSH(arena, &builder->spec->rules, rule);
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
    return guess_types(spec, texts);
}
