/* Guesses the rules of a grid, or of a row of cells: fixed places, and symbols that occur once. */
#include "infer/guesser.h"

enum {
    MOST_CELL_KINDS = 8,      /* with more, the cells are amounts or letters, not kinds of things */
    WIDEST_CELL_RANGE = 10,   /* likewise for numbers that are not single digits */
    FEWEST_CELLS = 6,         /* fewer show no pattern */
    FEWEST_BORDERED_SIDE = 3, /* a thinner grid is all border */
    MOST_NEEDED_KINDS = 4,    /* a small grid has room for one of each */
};

/* The variable's different cells, each as the rule that says which one is meant. */
typedef struct {
    Rule items[MOST_CELL_KINDS];
    size_t count;
} Kinds;

static Kinds kinds_of(Guesser *guesser, size_t variable) {
    const Observed *facts = &guesser->survey.facts[variable];
    const Rule about = rule_about(RULE_CELLS, variable);
    Kinds kinds = {0};
    if (!facts->symbols) {
        if (facts->different > MOST_CELL_KINDS || range_size(facts->range) > WIDEST_CELL_RANGE)
            return kinds;
        for (; kinds.count < facts->different; kinds.count++) {
            kinds.items[kinds.count] = about;
            kinds.items[kinds.count].value =
                expr_number(guesser->arena, facts->numbers[kinds.count]);
        }
        return kinds;
    }
    for (int c = 1; c < BYTE_VALUES; c++) {
        if (facts->symbols[c] == 0) continue;
        if (kinds.count == MOST_CELL_KINDS) return (Kinds){0};
        kinds.items[kinds.count] = about;
        kinds.items[kinds.count++].symbols = str_format(guesser->arena, "%c", c);
    }
    return kinds;
}

static bool try_place(Guesser *guesser, const Kinds *kinds, Cells cells) {
    for (size_t i = 0; i < kinds->count; i++) {
        Rule rule = kinds->items[i];
        rule.cells = cells;
        rule.scope = SCOPE_ROWS;
        if (guess_try(guesser, rule)) return true;
    }
    return false;
}

static bool try_count(Guesser *guesser, Rule kind, Relation relation, Scope scope) {
    kind.kind = RULE_COUNT;
    kind.relation = relation;
    kind.right = expr_number(guesser->arena, 1);
    kind.scope = scope;
    return guess_try(guesser, kind);
}

/* Returns whether it looks like a table of distances or of edges, with a fixed diagonal. */
static bool guess_square(Guesser *guesser, size_t variable, Kinds kinds) {
    const Observed *facts = &guesser->survey.facts[variable];
    if (facts->different > 1) guess_try(guesser, rule_about(RULE_SYMMETRIC, variable));
    if (!facts->symbols && kinds.count == 0) {
        kinds.items[kinds.count] = rule_about(RULE_CELLS, variable);
        kinds.items[kinds.count++].value = expr_number(guesser->arena, 0);
    }
    if (!try_place(guesser, &kinds, CELLS_DIAGONAL)) return false;
    /* Often the diagonal's value stands nowhere else. */
    Rule only = guesser->spec->rules.items[guesser->spec->rules.count - 1];
    only.kind = RULE_COUNT;
    only.relation = RELATION_EQUAL;
    only.right = facts->nest->repeat->count;
    guess_try(guesser, only);
    return true;
}

static void guess_markers(Guesser *guesser, const Kinds *kinds, Scope scope) {
    for (size_t i = 0; i < kinds->count; i++) {
        const Rule kind = kinds->items[i];
        if (scope == SCOPE_NEAREST && (is_letter(kind.symbols[0]) || is_digit(kind.symbols[0])))
            continue;
        if (kinds->count > 2 && try_count(guesser, kind, RELATION_EQUAL, scope)) continue;
        if (scope == SCOPE_ROWS && kinds->count <= MOST_NEEDED_KINDS)
            try_count(guesser, kind, RELATION_AT_LEAST, scope);
    }
}

void guess_cells(Guesser *guesser, size_t variable) {
    const Observed *facts = &guesser->survey.facts[variable];
    const Expr *width = facts->count ? facts->count : facts->length;
    if (guesser->guesses[variable].is_settled || facts->values == 0) return;
    if (guesser->spec->variables.items[variable].type == TYPE_REAL) return;
    const size_t cells = facts->values * (size_t)(facts->symbols ? facts->mean : 1);
    const Kinds kinds = cells >= FEWEST_CELLS ? kinds_of(guesser, variable) : (Kinds){0};
    const bool is_grid = width && facts->nest && !facts->nest->is_tests &&
                         facts->nest->repeat->body.count == 1 && facts->line->items.count == 1;
    if (!is_grid) {
        if (facts->symbols && facts->values > 1 && facts->range.high > 1)
            guess_markers(guesser, &kinds, SCOPE_NEAREST);
        return;
    }
    const Expr *height = facts->nest->repeat->count;
    if (expr_equal(width, height) && guess_square(guesser, variable, kinds)) return;
    if (kinds.count < 2 || guesser->guesses[variable].must_differ) return;
    const bool has_inside = survey_mean(&guesser->survey, width) >= FEWEST_BORDERED_SIDE &&
                            survey_mean(&guesser->survey, height) >= FEWEST_BORDERED_SIDE;
    if (!has_inside || !try_place(guesser, &kinds, CELLS_BORDER)) {
        try_place(guesser, &kinds, CELLS_FIRST);
        try_place(guesser, &kinds, CELLS_LAST);
    }
    guess_markers(guesser, &kinds, SCOPE_ROWS);
}
