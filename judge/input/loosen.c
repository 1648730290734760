/* A guessed bound or alphabet gets wider with each degree. Any other guess goes at some degree. */
#include "input/loosen.h"

#include <string.h>

#include "input/check.h"
#include "input/print.h"

static bool compares_names(const Rule *rule) {
    return rule->kind == RULE_COMPARE && rule->left->kind == EXPR_VARIABLE &&
           rule->right->kind == EXPR_VARIABLE;
}

static Looseness comparison_goes_at(const Outline *outline, const Rule *rule) {
    if (rule->left->kind == EXPR_REMAINDER) return LOOSE_FAR;
    if (!compares_names(rule)) return rule->relation == RELATION_UNEQUAL ? LOOSE_NEAR : LOOSE_WILD;
    size_t right = rule->right->variable;
    if (rule->relation == RELATION_EQUAL) return LOOSE_WILD;
    if (outline->sites[rule->left->variable].list_count)
        return outline->sites[right].is_count ? LOOSE_WILD : LOOSE_FAR;
    return outline->sites[right].is_size ? LOOSE_FAR : LOOSE_NEAR;
}

static bool has_stated_rule(const InputSpec *spec, size_t variable) {
    for (size_t i = 0; i < spec->rules.count; i++)
        if (!spec->rules.items[i].guessed && rule_uses(&spec->rules.items[i], variable))
            return true;
    return false;
}

/* On real problems, a guessed order, a lack of ties or a needed symbol was a true rule in at most 3
 * cases of 10. */
static Looseness goes_at(const Outline *outline, const Rule *rule) {
    switch (rule->kind) {
    case RULE_COMPARE: return comparison_goes_at(outline, rule);
    case RULE_ORDER:
    case RULE_DISTINCT: return LOOSE_NEAR;
    case RULE_COUNT: return rule->relation == RELATION_AT_LEAST ? LOOSE_NEAR : LOOSE_WILD;
    case RULE_CELLS:
        return rule->scope == SCOPE_ROWS && !cells_span_rows(rule->cells) ? LOOSE_NEAR : LOOSE_WILD;
    case RULE_ONE_OF:
        return has_stated_rule(outline->spec, rule->subjects[0]) ? LOOSE_NEAR : LOOSE_WILD;
    default: return LOOSE_WILD;
    }
}

static void widen_bound(Arena *arena, const Outline *outline, Bound bound, Looseness degree,
                        InputSpec *loose) {
    enum { LARGEST_CODE = 2 }; /* so small a value is likelier the kind of a thing than an amount */
    static const int64_t SIZES[] = {0, 20, 100, 100}, VALUES[] = {0, 100, 10000, 1000000000};
    const VariableSite *site = &outline->sites[bound.variable];
    int decimals = loose->variables.items[bound.variable].decimals;
    int64_t limit = expr_range(bound.limit, &(Bindings){.spec = loose}, decimals).low;
    int64_t one = power_of_ten(decimals);
    bool is_fixed = bound.relation == RELATION_EQUAL && site->is_size &&
                    degree < (site->unwritten || limit == 1 ? LOOSE_WILD : LOOSE_FAR);
    int64_t far = bounded_multiply((site->is_size ? SIZES : VALUES)[degree], one);
    /* A second list, such as one of edges, may well be empty. */
    bool may_be_zero =
        !site->is_size || (site->is_count && !site->unwritten && site->left != NO_VARIABLE);
    int64_t low = MIN(limit, may_be_zero && degree > LOOSE_NEAR ? 0 : one);
    int64_t high = MAX(far, bounded_multiply(limit, site->is_size ? 1 : 2));
    if (!site->is_size && (limit < 0 || degree == LOOSE_WILD)) low = MIN(limit, -far);
    if (limit >= 0 && limit <= LARGEST_CODE && degree < LOOSE_WILD) high = limit;
    if (is_fixed) low = high = limit;
    if (relation_limits_below(bound.relation))
        spec_guess_bound(arena, loose, bound.variable, RELATION_AT_LEAST, low);
    if (relation_limits_above(bound.relation))
        spec_guess_bound(arena, loose, bound.variable, RELATION_AT_MOST, high);
}

/* A few letters may be all there are, as in "UDLR". More of them stand for the whole alphabet. */
static const char *widen_alphabet(Arena *arena, const char *symbols, Looseness degree) {
    static const char *const CLASSES[] = {"abcdefghijklmnopqrstuvwxyz",
                                          "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"};
    static const size_t FEWEST[] = {[LOOSE_NEAR] = 6, [LOOSE_FAR] = 4, [LOOSE_WILD] = 1};
    Buffer wider = {.arena = arena};
    buffer_text(&wider, symbols);
    for (size_t i = 0; i < COUNT(CLASSES); i++) {
        size_t seen = 0;
        for (const char *at = CLASSES[i]; *at; at++) seen += strchr(symbols, *at) != NULL;
        for (const char *at = CLASSES[i]; *at && seen >= FEWEST[degree]; at++)
            if (!strchr(symbols, *at)) buffer_byte(&wider, *at);
    }
    return wider.data;
}

/* Adds what is left of the rule. */
static void loosen(Arena *arena, const Outline *outline, size_t index, Looseness degree,
                   InputSpec *loose) {
    Rule rule = outline->spec->rules.items[index];
    Bound bound = rule_bound(&rule);
    bool is_layout = rule.kind == RULE_BINARY_TREE ||
                     (rule_gives_length(outline->spec, &rule) && !expr_is_constant(rule.right));
    if (!rule.guessed || degree == LOOSE_NOT || is_layout) {
        PUSH(arena, &loose->rules, rule);
        return;
    }
    if (bound.variable != NO_VARIABLE) {
        widen_bound(arena, outline, bound, degree, loose);
        return;
    }
    /* A layout with n - 1 edges is a sign of a tree, but m edges may form one by chance. */
    const Step *edges = rule.kind == RULE_GRAPH ? outline->rules[index].group : NULL;
    bool is_tree = edges && rule.graph == GRAPH_TREE && edges->count->kind != EXPR_VARIABLE;
    if (rule.kind == RULE_ALPHABET ||
        (rule.kind == RULE_CELLS && rule.cells == CELLS_PLACE && rule.symbols))
        rule.symbols = widen_alphabet(arena, rule.symbols, degree);
    else if (edges && (!is_tree || degree == LOOSE_WILD))
        rule.graph &= degree == LOOSE_NEAR ? GRAPH_DIRECTED | GRAPH_SIMPLE : GRAPH_DIRECTED;
    else if (goes_at(outline, &rule) <= degree)
        return;
    else if (compares_names(&rule) && rule.relation == RELATION_LESS)
        rule.relation = RELATION_AT_MOST;
    PUSH(arena, &loose->rules, rule);
}

static InputSpec *loosened(Arena *arena, const InputSpec *spec, size_t rule, Looseness degree) {
    Outline outline = outline_make(arena, spec);
    InputSpec *loose = spec_without_rules(arena, spec);
    for (size_t i = 0; i < spec->rules.count; i++)
        loosen(arena, &outline, i, rule == EVERY_RULE || rule == i ? degree : LOOSE_NOT, loose);
    return loose;
}

const InputSpec *spec_loosen(Arena *arena, const InputSpec *spec, size_t rule, Looseness degree) {
    const InputSpec *loose = loosened(arena, spec, rule, degree);
    const InputSpec *before = loosened(arena, spec, rule, (Looseness)(degree - 1));
    return str_equal(spec_print(arena, loose), spec_print(arena, before)) ? NULL : loose;
}

Looseness input_looseness(Arena *arena, const InputSpec *spec, Str text) {
    Looseness degree = LOOSE_NOT;
    while (degree < LOOSE_WILD &&
           input_check(arena, loosened(arena, spec, EVERY_RULE, degree), text).fit != FIT_YES)
        degree++;
    return degree;
}
