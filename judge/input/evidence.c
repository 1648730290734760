/* Weighs inputs against a spec: the guesses that one rests on, and the bounds that none reaches. */
#include "input/evidence.h"

#include "input/check.h"
#include "input/domain.h"
#include "input/print.h"
#include "input/property.h"
#include "input/read.h"
#include "input/walk.h"

/* What some inputs show of each variable. */
typedef struct {
    Range range;
    CellSet symbols;
} Shown;

static Shown *shown_by(Arena *arena, const InputSpec *spec, const Str *inputs, size_t count) {
    Shown *shown = NEW(arena, Shown, spec->variables.count);
    for (size_t v = 0; v < spec->variables.count; v++) shown[v].range = RANGE_NONE;
    Arena own = {0};
    for (size_t i = 0; i < count; i++) {
        InputData data;
        Error error;
        arena_reset(&own);
        if (!input_read(&own, spec, inputs[i], &data, &error)) continue;
        for (size_t v = 0; v < spec->variables.count; v++) {
            const Column *column = &data.columns[v];
            shown[v].range = range_join(shown[v].range, column_range(column));
            for (size_t k = 0; k < column->texts.count; k++)
                for (int64_t at = 0; at < column->numbers.items[k]; at++)
                    shown[v].symbols.has[(unsigned char)column->texts.items[k][at]] = true;
        }
    }
    arena_free(&own);
    return shown;
}

/* What the stated rules alone allow. */
static Domains stated_domains(Arena *arena, const InputSpec *spec) {
    InputSpec *stated = spec_without_rules(arena, spec);
    for (size_t i = 0; i < spec->rules.count; i++)
        if (!spec->rules.items[i].guessed) PUSH(arena, &stated->rules, spec->rules.items[i]);
    Outline *outline = NEW(arena, Outline, 1);
    *outline = outline_make(arena, stated);
    return domains_make(arena, outline);
}

static const char *bound_text(Arena *arena, const InputSpec *spec, size_t variable,
                              Relation relation, int64_t limit) {
    Rule rule = rule_compare(expr_variable(arena, variable), relation,
                             expr_decimal(arena, limit, spec->variables.items[variable].decimals));
    return spec_rule_text(arena, spec, &rule);
}

/* The alphabet of the samples, if the input goes beyond it; else NULL. */
static const char *exceeded_alphabet(Arena *arena, const InputSpec *spec, size_t variable,
                                     const CellSet *used, const CellSet *known) {
    Buffer symbols = {.arena = arena};
    bool is_exceeded = false;
    for (size_t c = 1; c < COUNT(known->has); c++) {
        is_exceeded |= used->has[c] && !known->has[c];
        if (known->has[c]) buffer_byte(&symbols, (char)c);
    }
    Rule rule = rule_about(RULE_ALPHABET, variable);
    rule.symbols = symbols.data;
    return is_exceeded && symbols.size ? spec_rule_text(arena, spec, &rule) : NULL;
}

Words input_exceeded_bounds(Arena *arena, const InputSpec *spec, Str text, const Str *samples,
                            size_t sample_count) {
    const Shown *used = shown_by(arena, spec, &text, 1);
    const Shown *known = shown_by(arena, spec, samples, sample_count);
    Domains stated = stated_domains(arena, spec);
    const InputSpec *sure = stated.outline->spec;
    Words bounds = {0};
    for (size_t v = 0; v < spec->variables.count; v++) {
        Range own = used[v].range, usual = known[v].range;
        if (range_is_empty(own) || range_is_empty(usual) || stated.outline->sites[v].counts_tests)
            continue;
        /* A statement that gives only a top means that the values start at 1, or lower. */
        int64_t floor = stated.of[v].high_assumed ? usual.low : MIN(usual.low, 1);
        if (stated.of[v].low_assumed && own.low < floor)
            words_add(arena, &bounds, bound_text(arena, spec, v, RELATION_AT_LEAST, floor));
        if (stated.of[v].high_assumed && own.high > usual.high)
            words_add(arena, &bounds, bound_text(arena, spec, v, RELATION_AT_MOST, usual.high));
        const char *alphabet =
            exceeded_alphabet(arena, spec, v, &used[v].symbols, &known[v].symbols);
        if (alphabet && !spec_rule_about(sure, RULE_ALPHABET, v) &&
            !spec_rule_about(sure, RULE_ONE_OF, v))
            words_add(arena, &bounds, alphabet);
    }
    return bounds;
}

bool spec_has_stated_sizes(const InputSpec *spec) {
    Arena arena = {0};
    Domains stated = stated_domains(&arena, spec);
    bool has_size = false, sizes_stated = true, values_stated = true;
    for (size_t v = 0; v < spec->variables.count; v++) {
        /* The length of a word in a row, such as a name, is no size that a statement must give. */
        const VariableSite *site = &stated.outline->sites[v];
        bool is_word = spec_is_string(spec, v) && has_size;
        values_stated &= !stated.of[v].high_assumed;
        if (!site->is_size || is_word) continue;
        has_size = true;
        sizes_stated &= !stated.of[v].high_assumed;
    }
    arena_free(&arena);
    return has_size ? sizes_stated : values_stated;
}

/* For each rule, the least by which its two sides have differed. */
static void note_slack(Walk *walk, size_t index, int64_t left) {
    int64_t *slacks = walk->context;
    Inequality comparison = walk->outline->rules[index].comparison;
    int64_t right = expr_value(comparison.right, &walk->bindings);
    bool is_upper = relation_ascends(comparison.relation);
    int64_t slack = is_upper ? bounded_subtract(right, left) : bounded_subtract(left, right);
    bool is_strict = relation_is_strict(comparison.relation);
    slacks[index] = MIN(slacks[index], slack - (is_strict && slack > 0));
}

static bool note_value(Walk *walk, size_t variable) {
    Indexes rules = walk->outline->sites[variable].rules;
    for (size_t i = 0; i < rules.count; i++) {
        const RuleSite *site = &walk->outline->rules[rules.items[i]];
        if (walk->outline->spec->rules.items[rules.items[i]].kind == RULE_COMPARE &&
            walk_knows_all(walk, site->variables))
            note_slack(walk, rules.items[i], expr_value(site->comparison.left, &walk->bindings));
    }
    return true;
}

static bool note_sums(Walk *walk, const Group *group) {
    Indexes rules = group->step->rules;
    for (size_t i = 0; i < rules.count; i++)
        if (walk->outline->spec->rules.items[rules.items[i]].kind == RULE_SUM)
            note_slack(walk, rules.items[i], walk->sums[rules.items[i]]);
    return true;
}

/* A bound on whole numbers that the other rules let an input reach. */
static bool can_be_reached(const Domains *domains, size_t index) {
    const InputSpec *spec = domains->outline->spec;
    const Rule *rule = &spec->rules.items[index];
    const RuleSite *site = &domains->outline->rules[index];
    if (site->fault || rule->relation == RELATION_EQUAL || rule->relation == RELATION_UNEQUAL ||
        (rule->kind != RULE_COMPARE && rule->kind != RULE_SUM))
        return false;
    for (size_t i = 0; i < site->variables.count; i++)
        if (spec->variables.items[site->variables.items[i]].type == TYPE_REAL) return false;
    Bindings limits = {spec, domains->ranges, {1, UNBOUNDED}};
    Inequality tight = site->comparison;
    tight.relation = RELATION_EQUAL;
    return rule->kind == RULE_SUM || relation_is_strict(rule->relation) ||
           comparison_can_hold(tight, &limits);
}

static const char *nearest_text(Arena *arena, const InputSpec *spec, const RuleSite *site,
                                int64_t slack) {
    Inequality bound = site->comparison;
    if (bound.left->kind == EXPR_NUMBER)
        bound = (Inequality){bound.right, relation_mirror(bound.relation), bound.left};
    if (bound.right->kind != EXPR_NUMBER || bound.right->decimals || slack == UNBOUNDED) return "";
    bool is_upper = relation_ascends(bound.relation);
    Range allowed = range_related(bound.relation, range_point(bound.right->number));
    int64_t nearest =
        is_upper ? bounded_subtract(allowed.high, slack) : bounded_add(allowed.low, slack);
    return str_format(arena, " (the %s %s is %s)", is_upper ? "largest" : "smallest",
                      site->group ? "sum" : spec_expr_text(arena, spec, bound.left),
                      spec_number_text(arena, nearest, 0));
}

Words spec_unreached_bounds(Arena *arena, const InputSpec *spec, const Str *inputs, size_t count) {
    static const Visitor VISITOR = {.visit = note_value, .leave = note_sums};
    Domains domains = stated_domains(arena, spec);
    const InputSpec *stated = domains.outline->spec;
    int64_t *slacks = NEW(arena, int64_t, stated->rules.count);
    for (size_t i = 0; i < stated->rules.count; i++) slacks[i] = UNBOUNDED;
    Arena own = {0};
    for (size_t i = 0; i < count; i++) {
        InputData data;
        Error error;
        Walk walk = {
            .outline = domains.outline, .data = &data, .visitor = &VISITOR, .context = slacks};
        arena_reset(&own);
        if (input_read(&own, spec, inputs[i], &data, &error)) walk_input(&own, &walk);
    }
    arena_free(&own);
    Words unreached = {0};
    for (size_t i = 0; i < stated->rules.count; i++)
        if (slacks[i] > 0 && can_be_reached(&domains, i))
            words_add(
                arena, &unreached,
                str_format(arena, "%s%s", spec_rule_text(arena, stated, &stated->rules.items[i]),
                           nearest_text(arena, stated, &domains.outline->rules[i], slacks[i])));
    return unreached;
}

const InputSpec *spec_within_samples(Arena *arena, const InputSpec *spec, const Str *samples,
                                     size_t sample_count) {
    const Shown *known = shown_by(arena, spec, samples, sample_count);
    Outline outline = outline_make(arena, spec);
    InputSpec *copy = NEW(arena, InputSpec, 1);
    *copy = spec_copy(arena, spec);
    for (size_t v = 0; v < spec->variables.count; v++) {
        Range range = known[v].range;
        if (range_is_empty(range) || outline.sites[v].counts_tests) continue;
        spec_guess_bound(arena, copy, v, RELATION_AT_LEAST, range.low);
        if (!outline.sites[v].is_size)
            spec_guess_bound(arena, copy, v, RELATION_AT_MOST, range.high);
    }
    return copy;
}

Words input_broken_guesses(Arena *arena, const InputSpec *spec, Str text) {
    Words broken = {0};
    InputData data;
    Error error;
    if (!input_read(arena, spec, text, &data, &error)) return broken;
    const bool *holds = input_rules_hold(arena, spec, &data);
    for (size_t i = 0; i < spec->rules.count; i++)
        if (!holds[i] && spec->rules.items[i].guessed)
            words_add(arena, &broken, spec_rule_text(arena, spec, &spec->rules.items[i]));
    return broken;
}

const InputSpec *spec_allow_small_sizes(Arena *arena, const InputSpec *spec) {
    InputSpec *copy = spec_without_rules(arena, spec);
    Outline outline = outline_make(arena, spec);
    for (size_t i = 0; i < spec->rules.count; i++) {
        Rule rule = spec->rules.items[i];
        Bound bound = rule_bound(&rule);
        if (rule.guessed && bound.variable != NO_VARIABLE &&
            outline.sites[bound.variable].is_size && relation_limits_below(bound.relation) &&
            bound.limit->number >= 1)
            spec_guess_bound(arena, copy, bound.variable, RELATION_AT_LEAST, 1);
        else
            PUSH(arena, &copy->rules, rule);
    }
    return copy;
}
