/* Puts the rules from a statement in place of the guessed rules that they make needless.
 *
 * Samples show much by chance: small values, a sorted array, k <= n. Where the statement describes
 * a variable fully, what it does not say is not so, and keeping the guess would hide bugs. */
#include "statement/fitting.h"

#include <string.h>

typedef struct {
    const Fitting *fitting;
    Rules read, sure;  /* all that the statement gives, and those that are not guessed */
    unsigned *limited; /* for each variable, its sides that `read` limits */
    unsigned *stated;  /* the same for `sure` */
} Merger;

/* Whether `expr` grows with `variable`, as n*m and n+1 do with n. */
static bool grows_with(const Expr *expr, size_t variable) {
    if (!expr->left) return expr_is_variable(expr, variable);
    bool either = expr->kind == EXPR_ADD || expr->kind == EXPR_MULTIPLY || expr->kind == EXPR_MAX;
    if (either) return grows_with(expr->left, variable) || grows_with(expr->right, variable);
    bool keeps_order = expr->kind == EXPR_SUBTRACT || expr->kind == EXPR_DIVIDE;
    return keeps_order && expr_is_constant(expr->right) && grows_with(expr->left, variable);
}

/* Whether it grows with `variable` and has no other. */
static bool follows_only(const Expr *expr, size_t variable) {
    while (expr->left && expr_is_constant(expr->right) && grows_with(expr, variable))
        expr = expr->left;
    return expr_is_variable(expr, variable);
}

unsigned rule_sides(const Rule *rule, size_t variable) {
    bool is_subject = rule_is_about(rule, variable);
    switch (rule->kind) {
    case RULE_COMPARE:
        if (rule->relation == RELATION_UNEQUAL) return 0;
        if (rule->relation == RELATION_EQUAL)
            return expr_is_variable(rule->left, variable) || expr_is_variable(rule->right, variable)
                       ? SIDE_LOWER | SIDE_UPPER
                       : 0;
        if (follows_only(rule->right, variable)) return SIDE_LOWER;
        return grows_with(rule->left, variable) ? SIDE_UPPER : 0;
    case RULE_SUM:
        return !relation_descends(rule->relation) && grows_with(rule->left, variable) ? SIDE_UPPER
                                                                                      : 0;
    case RULE_ALPHABET: return is_subject ? SIDE_SYMBOLS : 0;
    case RULE_ONE_OF: return is_subject ? SIDE_LOWER | SIDE_UPPER | SIDE_SYMBOLS : 0;
    case RULE_PERMUTATION:
    case RULE_GRAPH: return is_subject ? SIDE_LOWER | SIDE_UPPER : 0;
    default: return 0;
    }
}

static bool all_have_side(const Expr *expr, const unsigned *sides, unsigned side) {
    if (!expr) return true;
    if (expr->kind == EXPR_VARIABLE) return sides[expr->variable] & side;
    bool left = all_have_side(expr->left, sides, side),
         right = all_have_side(expr->right, sides, side);
    return expr->kind == EXPR_MIN ? left || right : left && right;
}

/* `|s| = w` is what gives an unwritten w its value, so it is part of the layout. */
static bool gives_length(const InputSpec *spec, const Rule *rule) {
    return !spec->arguments && rule_gives_length(spec, rule) &&
           rule->right->kind == EXPR_VARIABLE && !spec_is_string(spec, rule->right->variable);
}

/* `k <= n` limits k only if something limits n; and so on, along a chain. */
static unsigned *find_sides(Arena *arena, const InputSpec *spec, Rules read) {
    Rules rules = {0};
    PUSH_ALL(arena, &rules, read);
    for (size_t i = 0; i < spec->rules.count; i++)
        if (gives_length(spec, &spec->rules.items[i])) PUSH(arena, &rules, spec->rules.items[i]);

    unsigned *sides = NEW(arena, unsigned, spec->variables.count);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < rules.count; i++) {
            const Rule *rule = &rules.items[i];
            for (size_t v = 0; v < spec->variables.count; v++) {
                unsigned own = rule_sides(rule, v);
                const Expr *other = expr_uses(rule->right, v) ? rule->left : rule->right;
                if (rule->kind == RULE_COMPARE && !all_have_side(other, sides, SIDE_UPPER)) {
                    bool is_lower = own == SIDE_LOWER && all_have_side(other, sides, SIDE_LOWER);
                    own = is_lower ? SIDE_LOWER : 0;
                }
                changed |= (own & ~sides[v]) != 0;
                sides[v] |= own;
            }
        }
    }
    return sides;
}

static bool is_described(const Merger *merger, size_t variable) {
    bool is_string = spec_is_string(merger->fitting->spec, variable);
    unsigned needed = SIDE_UPPER | (is_string ? SIDE_SYMBOLS : 0);
    return (merger->stated[variable] & needed) == needed;
}

static bool says_the_same(const Rule *a, const Rule *b) {
    if (a->kind != b->kind || a->subject_count != b->subject_count) return false;
    if (!a->subject_count)
        return a->relation == b->relation && expr_equal(a->left, b->left) &&
               expr_equal(a->right, b->right);
    return a->subjects[0] == b->subjects[0] && a->cells == b->cells &&
           (a->kind != RULE_COUNT ||
            (str_equal(str(a->symbols), str(b->symbols)) && expr_equal(a->value, b->value)));
}

static Rule *find_twin(const Rule *rule, Rules rules) {
    for (size_t i = 0; i < rules.count; i++)
        if (says_the_same(rule, &rules.items[i])) return rules.items + i;
    return NULL;
}

/* "A letter, which is L or R", or "sorted ... strictly increasing". */
static bool says_more(const Rule *rule, const Rule *twin) {
    if (rule->guessed) return false;
    if (rule->kind == RULE_ALPHABET && !twin->guessed)
        return strlen(rule->symbols) < strlen(twin->symbols);
    return twin->guessed || (rule->kind == RULE_ORDER && relation_is_strict(rule->relation));
}

/* Whether the statement speaks of such a structure without giving a rule. A story uses "different"
 * or "sorted" for anything, so those do not count. */
static bool is_hinted(const Fitting *fitting, const Rule *guess) {
    RuleKind kind = guess->kind == RULE_PARENTS ? RULE_GRAPH : guess->kind;
    bool is_structure = kind == RULE_GRAPH || kind == RULE_PERMUTATION || kind == RULE_BALANCED;
    const Fact *facts = fitting->statement->facts.items;
    for (size_t f = 0; is_structure && f < fitting->statement->facts.count; f++)
        if (!facts[f].is_used && facts[f].rule.kind == kind) return true;
    /* Samples hardly have a border or a symmetry by chance, and pictures often show them. */
    return kind == RULE_SYMMETRIC || kind == RULE_BINARY_TREE ||
           (kind == RULE_CELLS && cells_span_rows(guess->cells));
}

/* Whether it compares two values that the statement compares too, or limits with no doubt. */
static bool narrows_statement(const Merger *merger, const Rule *guess) {
    if (guess->kind != RULE_COMPARE || guess->left->kind != EXPR_VARIABLE ||
        guess->right->kind != EXPR_VARIABLE || guess->relation == RELATION_EQUAL)
        return false;
    size_t left = guess->left->variable, right = guess->right->variable;
    if (rules_compare(merger->sure, left, right)) return true;
    return is_described(merger, left) && is_described(merger, right) &&
           MIN(merger->fitting->doubts[left], merger->fitting->doubts[right]) < DOUBT_NAMED;
}

static bool guess_stays(const Merger *merger, const Rule *guess) {
    const InputSpec *spec = merger->fitting->spec;
    if (find_twin(guess, merger->read)) return false;
    if (!guess->guessed || gives_length(spec, guess)) return true;

    size_t subject = rule_limited_variable(guess);
    if (subject != NO_VARIABLE) {
        unsigned sides = rule_sides(guess, subject), limited = merger->limited[subject];
        if (!spec_is_string(spec, subject)) sides &= ~(unsigned)SIDE_SYMBOLS;
        if (guess->kind == RULE_ONE_OF && merger->fitting->doubts[subject])
            return !spec_is_string(spec, subject) || !is_described(merger, subject);
        /* The samples' least value is no reason to leave out 1, when the statement gives only a
         * top. */
        bool is_high_floor = sides == SIDE_LOWER && !guess->left->decimals &&
                             formula_value(guess->left) > 1 &&
                             (merger->stated[subject] & SIDE_UPPER);
        if (is_high_floor && !merger->fitting->doubts[subject]) return false;
        if (sides & SIDE_UPPER) sides &= ~(unsigned)SIDE_LOWER; /* see add_lower_bounds */
        return (limited & sides) != sides;
    }
    if (is_hinted(merger->fitting, guess)) return true;
    if (narrows_statement(merger, guess)) return false;
    /* A statement may leave bounds unsaid, but hardly that a list is sorted, or even. */
    bool is_always_said = merger->read.count &&
                          (guess->kind == RULE_ORDER ||
                           (guess->kind == RULE_COMPARE && guess->left->kind == EXPR_REMAINDER));
    for (size_t v = 0; v < spec->variables.count; v++) {
        bool is_about = guess->subject_count ? guess->subjects[0] == v : rule_uses(guess, v);
        if (is_about &&
            (merger->fitting->doubts[v] || !(is_always_said || is_described(merger, v))))
            return true;
    }
    return false;
}

/* A guess such as `|s| = 5` goes when the statement gives an upper bound, maybe its only one. */
static void add_lower_bounds(const Merger *merger, Rules *rules) {
    const Fitting *fitting = merger->fitting;
    Arena *arena = fitting->arena;
    for (size_t v = 0; v < fitting->spec->variables.count; v++) {
        bool has_lower = false;
        for (size_t i = 0; i < rules->count; i++)
            has_lower |= (rule_sides(&rules->items[i], v) & SIDE_LOWER) != 0;
        if (has_lower || !(merger->limited[v] & SIDE_UPPER)) continue;
        const Expr *least = expr_decimal(arena, MIN(fitting->observed[v].range.low, 1),
                                         fitting->spec->variables.items[v].decimals);
        Rule rule = rule_compare(least, RELATION_AT_MOST, expr_variable(arena, v));
        rule.guessed = true;
        PUSH(arena, rules, rule);
    }
}

/* Rules go by their last variable: its lower bounds, its upper bounds, and then the rest. So
 * `1 <= l`, `l <= r` and `r <= n` are neighbours, and are printed as a chain. A guessed `x < y`
 * comes after both bounds of y. */
static size_t rank_of(const InputSpec *spec, const Rule *rule) {
    enum { LOWER, UPPER, GUESSED_PAIR, OTHER, RANKS };
    size_t last = spec->variables.count - 1;
    while (last > 0 && !rule_uses(rule, last)) last--;
    if (rule->kind != RULE_COMPARE) return last * RANKS + OTHER;
    if (rule->guessed && rule_limited_variable(rule) == NO_VARIABLE)
        return last * RANKS + GUESSED_PAIR;
    unsigned sides = rule_sides(rule, last);
    bool is_upper = sides == SIDE_UPPER && rule->left->kind == EXPR_VARIABLE;
    return last * RANKS + (sides == SIDE_LOWER ? LOWER : is_upper ? UPPER : OTHER);
}

void rules_sort(Arena *arena, InputSpec *spec) {
    Rules sorted = {0};
    size_t *ranks = NEW(arena, size_t, spec->rules.count);
    for (size_t i = 0; i < spec->rules.count; i++) ranks[i] = rank_of(spec, &spec->rules.items[i]);
    for (size_t rank = 0; sorted.count < spec->rules.count; rank++)
        for (size_t i = 0; i < spec->rules.count; i++)
            if (ranks[i] == rank) PUSH(arena, &sorted, spec->rules.items[i]);
    spec->rules = sorted;
}

Rules fitting_merge(const Fitting *fitting) {
    Arena *arena = fitting->arena;
    Merger merger = {.fitting = fitting};
    for (size_t i = 0; i < fitting->read.count; i++) {
        const Rule *rule = &fitting->read.items[i];
        Rule *twin = find_twin(rule, merger.read);
        if (!twin) PUSH(arena, &merger.read, *rule);
        if (twin && says_more(rule, twin)) *twin = *rule;
    }
    Rules merged = {0};
    for (size_t i = 0; i < merger.read.count; i++) {
        PUSH(arena, &merged, merger.read.items[i]);
        if (!merger.read.items[i].guessed) PUSH(arena, &merger.sure, merger.read.items[i]);
    }
    merger.limited = find_sides(arena, fitting->spec, merger.read);
    merger.stated = find_sides(arena, fitting->spec, merger.sure);

    for (size_t i = 0; i < fitting->spec->rules.count; i++) {
        const Rule *guess = &fitting->spec->rules.items[i];
        if (guess_stays(&merger, guess)) PUSH(arena, &merged, *guess);
    }
    add_lower_bounds(&merger, &merged);
    return merged;
}
