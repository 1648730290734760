/* Finds the layout of a function's arguments. Their brackets show most of it. What is left to
 * choose is whether short inner lists are records, such as edges, or the rows of a table. */
#include "infer/infer.h"

enum {
    MOST_DIMENSIONS = 3,
    WIDEST_RECORD = 5,
    COST_OTHER_READING = 20,
};

/* The lists at one depth of an argument. */
typedef struct {
    size_t count, shortest, longest;
    size_t latest; /* length in the current sample, or NOT_FOUND */
    bool ragged;   /* they differ within one sample */
} Level;

/* What all samples show of one argument. */
typedef struct {
    const char *name;
    Element element;
    size_t dimensions;
    Level levels[MOST_DIMENSIONS];
    unsigned kinds; /* of its values: a bit for each ValueKind */
    int decimals;
} Form;

static void note_value(Form *form, Value value, size_t depth) {
    if (value.kind != VALUE_LIST || depth == MOST_DIMENSIONS) {
        form->kinds |= 1U << value.kind;
        if (value.kind == VALUE_REAL)
            form->decimals =
                MAX(form->decimals, (int)MIN(str_after(value.text, ".").size, MOST_DECIMALS));
        return;
    }
    size_t length = 0;
    Value item;
    for (Str rest = value_inside(value); value_next(&rest, &item); length++)
        note_value(form, item, depth + 1);
    Level *level = &form->levels[depth];
    form->dimensions = MAX(form->dimensions, depth + 1);
    level->shortest = level->count == 0 ? length : MIN(level->shortest, length);
    level->longest = MAX(level->longest, length);
    level->ragged |= level->latest != NOT_FOUND && level->latest != length;
    level->latest = length;
    level->count++;
}

static void note_argument(Arena *arena, Form *form, Argument argument) {
    if (!form->name && argument.name.size > 0) form->name = str_copy(arena, argument.name);
    for (size_t i = 0; i < MOST_DIMENSIONS; i++) form->levels[i].latest = NOT_FOUND;
    note_value(form, argument.value, 0);
}

static bool has_kind(const Form *form, ValueKind kind) {
    return form->kinds >> kind & 1;
}

static VariableType type_of(const Form *form) {
    if (form->element == ELEMENT_CHAR || form->element == ELEMENT_STRING ||
        has_kind(form, VALUE_STRING))
        return TYPE_STRING;
    if (form->element == ELEMENT_DOUBLE || has_kind(form, VALUE_REAL)) return TYPE_REAL;
    if (form->element == ELEMENT_BOOL || has_kind(form, VALUE_BOOL)) return TYPE_BOOLEAN;
    return TYPE_INTEGER;
}

static size_t add_leaves(Arena *arena, InputSpec *spec, const char *name, const Form *form) {
    const VariableType type = type_of(form);
    const size_t variable = spec_add_variable(arena, spec, name, type);
    if (type == TYPE_REAL) spec->variables.items[variable].decimals = MAX(form->decimals, 1);
    return variable;
}

static bool is_tree(const Form *form) {
    if (form->element == ELEMENT_TREE) return true;
    return form->dimensions == 1 &&
           (has_kind(form, VALUE_NULL) || str_starts(str(form->name), "root"));
}

static bool may_be_records(const Form *form) {
    if (form->dimensions < 2 || is_tree(form)) return false;
    const Level *inner = &form->levels[form->dimensions - 1];
    return inner->shortest == inner->longest && inner->longest > 1 &&
           inner->longest <= WIDEST_RECORD;
}

static const Expr *add_length(Arena *arena, InputSpec *spec, Block *block, const Form *form,
                              size_t depth) {
    static const char *const endings[MOST_DIMENSIONS] = {"length", "width", "depth"};
    const char *name = str_format(arena, "%s_%s", form->name, endings[depth]);
    const size_t length = spec_add_variable(arena, spec, name, TYPE_INTEGER);
    spec->variables.items[length].part_of = form->name;
    spec_add_item(arena, spec_add_node(arena, block, NODE_UNWRITTEN, NULL), length, NULL);
    return expr_variable(arena, length);
}

static void add_argument(Arena *arena, InputSpec *spec, const Form *form, bool as_records) {
    const size_t lists = form->dimensions - as_records;
    const Expr *counts[MOST_DIMENSIONS] = {0};
    Block *block = &spec->layout;
    for (size_t depth = 0; depth < lists; depth++)
        if (!form->levels[depth].ragged)
            counts[depth] = add_length(arena, spec, block, form, depth);
    for (size_t depth = 0; depth < lists; depth++) {
        if (!counts[depth]) counts[depth] = add_length(arena, spec, block, form, depth);
        if (depth + 1 < form->dimensions)
            block = &spec_add_node(arena, block, NODE_REPEAT, counts[depth])->body;
    }
    Node *line = spec_add_node(arena, block, NODE_LINE, NULL);
    if (as_records) {
        for (size_t i = 0; i < form->levels[lists].longest; i++) {
            const char *name = str_format(arena, "%s_%zu", form->name, i);
            const size_t column = add_leaves(arena, spec, name, form);
            spec->variables.items[column].part_of = form->name;
            spec_add_item(arena, line, column, NULL);
        }
        return;
    }
    const size_t variable = add_leaves(arena, spec, form->name, form);
    spec_add_item(arena, line, variable, lists > 0 ? counts[lists - 1] : NULL);
    if (is_tree(form)) PUSH(arena, &spec->rules, rule_about(RULE_BINARY_TREE, variable));
}

/* `flipped` is the argument that is read in the less likely way, or NOT_FOUND. */
static Candidate make_candidate(Arena *arena, const Form *forms, size_t count, size_t flipped) {
    Candidate candidate = {{.arguments = true},
                           .cost = flipped == NOT_FOUND ? 0 : COST_OTHER_READING};
    for (size_t i = 0; i < count; i++) {
        const Form *form = &forms[i];
        const bool is_table = str_has_word(STR("grid matrix mat board image"), form->name);
        add_argument(arena, &candidate.spec, form,
                     may_be_records(form) && is_table == (i == flipped));
    }
    return candidate;
}

static void apply_shape(Form *form, const Shape *shape) {
    const bool is_linked = shape->element == ELEMENT_LIST || shape->element == ELEMENT_TREE;
    const size_t dimensions = (size_t)shape->dimensions + is_linked;
    form->name = shape->name;
    form->element = shape->element;
    form->dimensions = MAX(form->dimensions, MIN(dimensions, MOST_DIMENSIONS));
}

/* "[[]]", which has no value, is likelier a string of brackets. */
static bool are_arguments(const Form *forms, size_t count) {
    bool is_telling = false;
    for (const Form *form = forms; form < forms + count; form++) {
        if (has_kind(form, VALUE_WORD)) return false;
        is_telling |=
            form->name || has_kind(form, VALUE_STRING) || (form->dimensions && form->kinds);
    }
    return is_telling;
}

bool infer_arguments(Arena *arena, SampleTexts samples, const Signature *signature,
                     Candidates *candidates) {
    Form *forms = NULL;
    size_t count = 0;
    for (size_t i = 0; i < samples.count; i++) {
        /* Plain numbers could be read as arguments too, but there is no need to try. */
        if (!signature && !words_occur_in(WORDS("[", "\"", "="), samples.items[i])) return false;
        Arguments arguments;
        if (!example_read_arguments(arena, samples.items[i], &arguments, &(Error){0}) ||
            (forms && arguments.count != count))
            return signature != NULL;
        if (example_is_design(arguments)) return true;
        count = arguments.count;
        if (!forms) forms = NEW(arena, Form, count);
        for (size_t j = 0; j < count; j++) note_argument(arena, &forms[j], arguments.items[j]);
    }
    if (count == 0 || count > MOST_PARAMETERS || !(signature || are_arguments(forms, count)))
        return signature != NULL;
    for (size_t i = 0; i < count; i++) {
        if (signature && signature->arguments.count == count)
            apply_shape(&forms[i], &signature->arguments.items[i]);
        if (!forms[i].name) forms[i].name = str_format(arena, "%c", (int)('a' + i % 26));
    }
    PUSH(arena, candidates, make_candidate(arena, forms, count, NOT_FOUND));
    for (size_t i = 0; i < count; i++)
        if (may_be_records(&forms[i]))
            PUSH(arena, candidates, make_candidate(arena, forms, count, i));
    return true;
}
