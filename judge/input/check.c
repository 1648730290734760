/* Walks an input's values, applies each rule where it belongs, and puts a breach into words. */
#include "input/check.h"

#include "input/print.h"
#include "input/property.h"
#include "input/read.h"
#include "input/walk.h"

typedef struct {
    Arena *arena;
    Arena scratch;
    bool *holds;
    bool stops_early; /* at the first stated rule that is broken */
    InputCheck worst;
    size_t variable, position; /* the value that `worst` is about */
} Checker;

static bool is_worse(const Checker *checker, const Rule *rule) {
    return (rule->guessed ? FIT_BREAKS_GUESS : FIT_BREAKS_RULE) > checker->worst.fit;
}

/* Returns whether the walk should go on. */
static bool note_breach(Walk *walk, size_t index, size_t variable, Breach breach) {
    Checker *checker = walk->context;
    const InputSpec *spec = walk->outline->spec;
    const Rule *rule = &spec->rules.items[index];
    checker->holds[index] = false;
    if (is_worse(checker, rule)) {
        const char *text = spec_rule_text(checker->arena, spec, rule);
        const char *message =
            rule->subject_count
                ? str_format(checker->arena, "%s, but the rule is `%s`", breach.text, text)
                : str_format(checker->arena, "%s, but %s", breach.text, text);
        checker->worst =
            (InputCheck){rule->guessed ? FIT_BREAKS_GUESS : FIT_BREAKS_RULE, rule, message};
        checker->variable = variable;
        checker->position = breach.position;
    }
    return !checker->stops_early || rule->guessed;
}

/* "a[3] = 0" */
static const char *binding_text(Arena *arena, const Walk *walk, size_t variable) {
    const InputSpec *spec = walk->outline->spec;
    const char *bar = spec_is_string(spec, variable) ? "|" : "";
    Buffer out = {.arena = arena};
    buffer_format(&out, "%s%s", bar, spec->variables.items[variable].name);
    if (walk->outline->sites[variable].step->kind == STEP_ARRAY)
        buffer_format(&out, "[%zu]", (size_t)walk->bindings.index.low);
    buffer_format(&out, "%s = ", bar);
    decimal_write(&out, walk->bindings.variables[variable].low,
                  spec->variables.items[variable].decimals);
    return out.data;
}

static Breach test_comparison(Arena *arena, const Walk *walk, const RuleSite *site,
                              size_t variable) {
    if (!walk_knows_all(walk, site->variables) ||
        comparison_can_hold(site->comparison, &walk->bindings))
        return (Breach){0};
    Words values = {0};
    words_add(arena, &values, binding_text(arena, walk, variable));
    for (size_t i = 0; i < site->variables.count; i++)
        words_add_new(arena, &values, binding_text(arena, walk, site->variables.items[i]));
    return (Breach){words_join(arena, values, " and "), walk->taken[variable] - 1};
}

static Breach test_sum(Arena *arena, const Walk *walk, const Group *group, size_t index) {
    const RuleSite *site = &walk->outline->rules[index];
    Expr sum = {EXPR_NUMBER, walk->sums[index], .decimals = walk_sum_decimals(walk, index)};
    Inequality comparison = {&sum, site->comparison.relation, site->comparison.right};
    if (comparison_can_hold(comparison, &walk->bindings)) return (Breach){0};
    Buffer text = {.arena = arena};
    buffer_text(&text, "the sum is ");
    decimal_write(&text, sum.number, sum.decimals);
    size_t variable = site->variables.items[0];
    return (Breach){text.data, MAX(walk->taken[variable], group->starts[variable] + 1) - 1};
}

static Breach test_property(Arena *arena, const Walk *walk, const Group *group, const Rule *rule) {
    Examined examined = {arena, &walk->bindings, rule, .rows = group ? (size_t)group->count : 1,
                         .in_array = group && group->step->kind == STEP_ARRAY};
    for (size_t i = 0; i < rule->subject_count; i++)
        examined.slices[i] = walk_slice(walk, group, rule->subjects[i]);
    return property_of(rule->kind)->test(&examined);
}

static bool check_value(Walk *walk, size_t variable) {
    Checker *checker = walk->context;
    Indexes rules = walk->outline->sites[variable].rules;
    for (size_t i = 0; i < rules.count; i++) {
        size_t index = rules.items[i];
        const Rule *rule = &walk->outline->spec->rules.items[index];
        if (!checker->holds[index] || rule->kind == RULE_SUM) continue;
        if (rule->kind != RULE_COMPARE) arena_reset(&checker->scratch);
        Breach breach =
            rule->kind == RULE_COMPARE
                ? test_comparison(&checker->scratch, walk, &walk->outline->rules[index], variable)
                : test_property(&checker->scratch, walk, NULL, rule);
        if (breach.text && !note_breach(walk, index, variable, breach)) return false;
    }
    return true;
}

static bool check_group(Walk *walk, const Group *group) {
    Checker *checker = walk->context;
    for (size_t i = 0; i < group->step->rules.count; i++) {
        size_t index = group->step->rules.items[i];
        const Rule *rule = &walk->outline->spec->rules.items[index];
        if (!checker->holds[index]) continue;
        arena_reset(&checker->scratch);
        Breach breach = rule->kind == RULE_SUM
                            ? test_sum(&checker->scratch, walk, group, index)
                            : test_property(&checker->scratch, walk, group, rule);
        size_t variable = walk->outline->rules[index].variables.items[0];
        if (breach.text && !note_breach(walk, index, variable, breach)) return false;
    }
    return true;
}

static void check_data(Checker *checker, const Outline *outline, const InputData *data) {
    static const Visitor VISITOR = {.visit = check_value, .leave = check_group};
    const InputSpec *spec = outline->spec;
    checker->holds = NEW(checker->arena, bool, spec->rules.count);
    for (size_t i = 0; i < spec->rules.count; i++) checker->holds[i] = !outline->rules[i].fault;
    Walk walk = {.outline = outline, .data = data, .visitor = &VISITOR, .context = checker};
    bool finished = walk_input(checker->arena, &walk);
    arena_free(&checker->scratch);
    if (checker->worst.fit == FIT_BREAKS_RULE) return;
    for (size_t v = 0; v < spec->variables.count; v++)
        finished &= walk.taken[v] == data->columns[v].numbers.count;
    if (!finished || walk.choices_taken != data->choices.count)
        checker->worst = (InputCheck){FIT_BREAKS_LAYOUT, .message = "a count is wrong"};
}

InputCheck input_check_data(Arena *arena, const Outline *outline, const InputData *data) {
    Checker checker = {.arena = arena, .stops_early = true};
    check_data(&checker, outline, data);
    return checker.worst;
}

bool *input_rules_hold(Arena *arena, const InputSpec *spec, const InputData *data) {
    Checker checker = {.arena = arena, .worst.fit = FIT_BREAKS_RULE}; /* so no message is made */
    Outline outline = outline_make(arena, spec);
    check_data(&checker, &outline, data);
    return checker.holds;
}

/* The number of decimals is seldom more than a guess. */
static void check_decimals(Checker *checker, const InputSpec *spec, const InputData *data) {
    for (size_t v = 0; v < spec->variables.count && checker->worst.fit == FIT_YES; v++) {
        const Variable *variable = &spec->variables.items[v];
        if (!data->columns[v].rounded) continue;
        checker->worst.fit = FIT_BREAKS_GUESS;
        checker->worst.message =
            str_format(checker->arena, "%s has more than %d decimal%s", variable->name,
                       variable->decimals, plural((size_t)variable->decimals));
        checker->variable = v;
        checker->position = data->columns[v].rounded - 1;
    }
}

InputCheck input_check(Arena *arena, const InputSpec *spec, Str text) {
    Arena own = {0};
    Checker checker = {.arena = &own, .stops_early = true};
    InputData data;
    Error error;
    if (input_read(&own, spec, text, &data, &error)) {
        Outline outline = outline_make(&own, spec);
        check_data(&checker, &outline, &data);
        check_decimals(&checker, spec, &data);
    } else {
        checker.worst = (InputCheck){FIT_BREAKS_LAYOUT, .message = error.message};
    }
    InputCheck result = checker.worst;
    bool has_place = result.fit == FIT_BREAKS_GUESS || result.fit == FIT_BREAKS_RULE;
    size_t line = has_place ? input_line_of(spec, text, checker.variable, checker.position) : 0;
    if (line)
        result.message = str_format(arena, "line %zu: %s", line, result.message);
    else if (result.message)
        result.message = str_copy(arena, str(result.message));
    arena_free(&own);
    return result;
}
