/* Supplies a walk with values that keep the rules, and draws a row again if one has none. */
#include <string.h>

#include "draw/generator.h"

enum {
    TRIES_FOR_VALUE = 12,
    TRIES_FOR_ROW = 16,
    /* Beyond as many as were kept, this many values may be drawn in vain. */
    SPARE_WORK = 5000,
    WIDEST_PRIME_GAP = 1600, /* below 2^64 */
};

bool draw_sum_left(const Drawer *drawer, size_t rule, SumLeft *left) {
    const Walk *walk = &drawer->walk;
    const RuleSite *site = &drawer->outline->rules[rule];
    if (drawer->spec->rules.items[rule].kind != RULE_SUM) return false;
    int64_t terms_in_member = 1;
    left->later_terms = 0;
    for (int level = walk->open_groups - 1; level >= 0; level--) {
        const Group *group = &walk->groups[level];
        int64_t later = bounded_multiply(group->count - MAX(group->index, 1), terms_in_member);
        left->later_terms = bounded_add(left->later_terms, MAX(later, 0));
        terms_in_member = bounded_multiply(terms_in_member, group->count);
        if (group->step != site->group) continue;
        int decimals = walk_sum_decimals(walk, rule);
        int64_t limit = expr_range(site->comparison.right, &walk->bindings, decimals).low;
        if (site->comparison.relation == RELATION_LESS) limit = bounded_add(limit, -1);
        if (site->comparison.relation == RELATION_GREATER) limit = bounded_add(limit, 1);
        left->rest = (Amount){range_point(bounded_subtract(limit, walk->sums[rule])), decimals};
        return true;
    }
    return false;
}

static void narrow_term(Drawer *drawer, size_t variable, const Expr *term, Relation relation,
                        Amount limit) {
    Expr number = {EXPR_NUMBER, limit.range.low, .decimals = limit.decimals};
    comparison_narrow((Inequality){term, relation, &number}, &drawer->walk.bindings, variable);
}

/* What is left of the sum if each later term is `each`. */
static Amount rest_after(SumLeft left, int64_t each) {
    int64_t later = bounded_multiply(left.later_terms, each);
    return (Amount){range_point(bounded_subtract(left.rest.range.low, later)), left.rest.decimals};
}

/* Leaves enough of each sum for the terms that follow. With `fairly`, it leaves them as much. */
static void narrow_by_sums(Drawer *drawer, size_t variable, bool fairly) {
    Bindings *bindings = &drawer->walk.bindings;
    Bindings limits = {drawer->spec, drawer->domains->ranges, {1, UNBOUNDED}};
    Indexes rules = drawer->outline->sites[variable].rules;
    SumLeft left;
    for (size_t i = 0; i < rules.count; i++) {
        if (!draw_sum_left(drawer, rules.items[i], &left)) continue;
        Inequality sum = drawer->outline->rules[rules.items[i]].comparison;
        int64_t least = expr_amount(sum.left, &limits).range.low;
        int64_t most = expr_amount(sum.left, bindings).range.high;
        if (fairly && relation_limits_above(sum.relation) && least >= 0) {
            /* Sizes take their share. Values are drawn up to twice that, so they average it. */
            int64_t share = left.rest.range.low / bounded_add(left.later_terms, 1);
            if (!drawer->outline->sites[variable].is_size)
                share = bounded_add(share, share - least + (left.later_terms > 0));
            narrow_term(drawer, variable, sum.left, RELATION_AT_MOST,
                        (Amount){range_point(share), left.rest.decimals});
        }
        if (relation_limits_above(sum.relation))
            narrow_term(drawer, variable, sum.left, RELATION_AT_MOST, rest_after(left, least));
        if (relation_limits_below(sum.relation))
            narrow_term(drawer, variable, sum.left, RELATION_AT_LEAST, rest_after(left, most));
    }
}

Range draw_allowed_range(Drawer *drawer, size_t variable) {
    Range *binding = &drawer->walk.bindings.variables[variable];
    *binding = drawer->domains->ranges[variable];
    domains_narrow(drawer->domains, &drawer->walk.bindings, variable);
    Range range = *binding;
    *binding = drawer->domains->ranges[variable];
    return range;
}

static const Group *open_group(const Drawer *drawer, const Step *step) {
    for (int level = 0; level < drawer->walk.open_groups; level++)
        if (drawer->walk.groups[level].step == step) return &drawer->walk.groups[level];
    return NULL;
}

/* The value before this one in the group of the variable's RULE_ORDER. */
static bool previous_in_order(const Drawer *drawer, size_t variable, int64_t *previous) {
    const Rule *order = drawer->styles[variable].order;
    const Numbers *numbers = &drawer->data.columns[variable].numbers;
    if (!order || spec_is_string(drawer->spec, variable)) return false;
    const Step *step = drawer->outline->rules[order - drawer->spec->rules.items].group;
    const Group *group = open_group(drawer, step);
    if (!group || group->starts[variable] == numbers->count) return false;
    *previous = numbers->items[numbers->count - 1];
    return true;
}

/* `*favoured` is the part of the result that is fair to the rest of a sum. */
static Range range_here(Drawer *drawer, size_t variable, Range *favoured) {
    Bindings *bindings = &drawer->walk.bindings;
    Range *binding = &bindings->variables[variable];
    int64_t previous;
    *binding = drawer->domains->ranges[variable];
    domains_narrow(drawer->domains, bindings, variable);
    if (previous_in_order(drawer, variable, &previous)) {
        Expr value = {EXPR_VARIABLE, .variable = variable};
        narrow_term(
            drawer, variable, &value, relation_mirror(drawer->styles[variable].order->relation),
            (Amount){range_point(previous), drawer->spec->variables.items[variable].decimals});
    }
    *favoured = *binding;
    if (!drawer->styles[variable].is_summed) return *binding;
    narrow_by_sums(drawer, variable, false);
    Range range = *binding;
    narrow_by_sums(drawer, variable, true);
    *favoured = range_is_empty(*binding) ? range_point(range.low) : *binding;
    return range;
}

/* Moves `*value` towards `end`, to the first value that the constraints allow. */
static bool slide_to_allowed(Drawer *drawer, size_t variable, int64_t end, int64_t *value) {
    Bindings *bindings = &drawer->walk.bindings;
    bool is_prime_wanted = drawer->styles[variable].prime != NULL;
    int tries = is_prime_wanted ? WIDEST_PRIME_GAP : TRIES_FOR_VALUE;
    for (int64_t at = *value; tries > 0; tries--) {
        bool rising = at < end;
        if (domains_allow(drawer->domains, bindings, variable, at) &&
            (!is_prime_wanted || number_is_prime(at))) {
            *value = at;
            return true;
        }
        if (at == end) break;
        bindings->variables[variable] = rising ? (Range){at + 1, end} : (Range){end, at - 1};
        domains_narrow(drawer->domains, bindings, variable);
        if (range_is_empty(bindings->variables[variable])) break;
        at = rising ? bindings->variables[variable].low : bindings->variables[variable].high;
    }
    return false;
}

static Place place_here(const Drawer *drawer) {
    const Walk *walk = &drawer->walk;
    const Group *group = &walk->groups[walk->open_groups - 1];
    return (Place){group->index - 1, group->count, walk->open_groups > 1 ? group[-1].index - 1 : 0};
}

typedef struct {
    int64_t number;
    const char *text;
} Drawn;

static bool draw_listed(Drawer *drawer, size_t variable, Range range, Drawn *drawn) {
    Words words = drawer->styles[variable].listed->words;
    const char *word = words.items[random_below(&drawer->random, words.count)];
    *drawn = (Drawn){(int64_t)strlen(word), word};
    if (!spec_is_string(drawer->spec, variable)) str_to_integer(str(word), &drawn->number);
    return range_has(range, drawn->number) &&
           domains_allow(drawer->domains, &drawer->walk.bindings, variable, drawn->number);
}

static bool draw_once(Drawer *drawer, size_t variable, Range range, Range favoured,
                      bool is_first_try, Drawn *drawn) {
    const Arranged *arranged = &drawer->arranged[variable];
    size_t at = drawer->data.columns[variable].numbers.count - arranged->first;
    if (is_first_try && at < arranged->count)
        drawn->number = range_clamp(range, arranged->values[at]);
    else if (drawer->styles[variable].listed)
        return draw_listed(drawer, variable, range, drawn);
    else if (drawer->outline->sites[variable].is_size)
        drawn->number = draw_size(drawer, variable, favoured);
    else
        drawn->number =
            draw_number(drawer, variable, is_first_try ? favoured : range, place_here(drawer));
    if (!slide_to_allowed(drawer, variable, range.high, &drawn->number) &&
        !slide_to_allowed(drawer, variable, range.low, &drawn->number))
        return false;
    if (!spec_is_string(drawer->spec, variable)) return true;
    if (drawn->number > LARGEST_GENERATED_INPUT - drawer->work) return false;
    drawer->work += drawn->number;
    drawn->text = draw_string(drawer, variable, (size_t)drawn->number, place_here(drawer));
    return drawn->text != NULL;
}

static uint64_t mix_value(const Drawer *drawer, uint64_t key, size_t variable, Drawn value) {
    if (!spec_is_string(drawer->spec, variable)) return key_mix(key, (uint64_t)value.number);
    return key_mix_text(key, (Str){value.text, (size_t)value.number});
}

/* A tuple is tested when its last value is drawn. */
static bool is_new(Drawer *drawer, size_t index, size_t variable, Drawn drawn) {
    const Rule *rule = &drawer->spec->rules.items[index];
    size_t position = drawer->data.columns[variable].numbers.count;
    uint64_t key = drawer->group_keys[index];
    for (size_t i = 0; i < rule->subject_count; i++) {
        size_t subject = rule->subjects[i];
        const Column *column = &drawer->data.columns[subject];
        Drawn value = drawn;
        if (subject != variable) {
            if (position >= column->numbers.count) return true;
            value = (Drawn){column->numbers.items[position],
                            column->texts.count ? column->texts.items[position] : NULL};
        }
        key = mix_value(drawer, key, subject, value);
    }
    return key_set_add(&drawer->seen, key);
}

static bool is_acceptable(Drawer *drawer, size_t variable, Drawn drawn) {
    const Style *style = &drawer->styles[variable];
    int64_t previous;
    if (previous_in_order(drawer, variable, &previous) &&
        !relation_holds(style->order->relation, previous, drawn.number))
        return false;
    for (size_t i = 0; i < style->distinct.count; i++)
        if (!is_new(drawer, style->distinct.items[i], variable, drawn)) return false;
    return true;
}

static bool supply_value(Walk *walk, size_t variable) {
    Drawer *drawer = walk->context;
    Column *column = &drawer->data.columns[variable];
    Range favoured, range = range_here(drawer, variable, &favoured);
    int failures = drawer->failures;
    bool found = false;
    Drawn drawn = {0};
    for (int try = 0; try < TRIES_FOR_VALUE && !found && !range_is_empty(range); try++) {
        drawer->failures = failures + try;
        found = draw_once(drawer, variable, range, favoured, try == 0, &drawn) &&
                is_acceptable(drawer, variable, drawn);
    }
    drawer->failures = failures;
    drawer->work++;
    if (!found) {
        drawer->stuck = variable;
        return false;
    }
    PUSH(drawer->arena, &column->numbers, drawn.number);
    if (spec_is_string(drawer->spec, variable)) PUSH(drawer->arena, &column->texts, drawn.text);
    return true;
}

static bool supply_choice(Walk *walk, const Step *choice) {
    Drawer *drawer = walk->context;
    size_t option = random_below(&drawer->random, choice->body.count);
    PUSH(drawer->arena, &drawer->data.choices, (int64_t)option);
    return true;
}

static bool enter_group(Walk *walk, const Group *group) {
    Drawer *drawer = walk->context;
    int level = walk->open_groups - 1;
    if (group->count > LARGEST_GENERATED_INPUT - drawer->work) return false;
    int64_t room = level > 0 ? drawer->rooms[level - 1] : draw_room(drawer->plan.size);
    drawer->rooms[level] = room / MAX(group->count, 1);
    for (size_t i = 0; i < group->step->rules.count; i++)
        drawer->group_keys[group->step->rules.items[i]] = random_next(&drawer->random);
    return arrange_group(drawer, group);
}

static bool leave_group(Walk *walk, const Group *group) {
    return repair_group(walk->context, group);
}

static void take_back(Drawer *drawer, const Step *repeat, const RowStart *start) {
    Walk *walk = &drawer->walk;
    for (size_t i = 0; i < repeat->variables.count; i++) {
        size_t variable = repeat->variables.items[i], count = start->taken[variable];
        Column *column = &drawer->data.columns[variable];
        walk->taken[variable] = column->numbers.count = count;
        column->texts.count = MIN(column->texts.count, count);
        column->depths.count = MIN(column->depths.count, count);
    }
    walk->choices_taken = drawer->data.choices.count = start->choices;
    memcpy(walk->sums, start->sums, drawer->spec->rules.count * sizeof *walk->sums);
}

static bool supply_row(Walk *walk, const Group *group) {
    Drawer *drawer = walk->context;
    RowStart *start = &drawer->row_starts[group->step->depth];
    int failures = drawer->failures, tries = group->step->repeat ? TRIES_FOR_ROW : 1;
    memcpy(start->taken, walk->taken, drawer->spec->variables.count * sizeof *walk->taken);
    memcpy(start->sums, walk->sums, drawer->spec->rules.count * sizeof *walk->sums);
    start->choices = walk->choices_taken;
    bool done = false;
    for (; !done && tries > 0 && 2 * drawer->wasted < drawer->work + SPARE_WORK; tries--) {
        int64_t kept = drawer->work - drawer->wasted;
        drawer->work++;
        done = walk_row(walk, group);
        if (done) continue;
        take_back(drawer, group->step, start);
        drawer->wasted = drawer->work - kept;
        drawer->failures++;
    }
    drawer->failures = failures;
    return done;
}

bool draw_input(Drawer *drawer) {
    static const Visitor VISITOR = {.enter = enter_group,
                                    .leave = leave_group,
                                    .row = supply_row,
                                    .choose = supply_choice,
                                    .supply = supply_value};
    Arena *arena = drawer->arena;
    size_t variables = drawer->spec->variables.count, rules = drawer->spec->rules.count;
    drawer->data = (InputData){.columns = NEW(arena, Column, variables)};
    drawer->arranged = NEW(arena, Arranged, variables);
    drawer->seen = (KeySet){.arena = arena};
    drawer->group_keys = NEW(arena, uint64_t, rules);
    drawer->stuck = NO_VARIABLE;
    for (size_t i = 0; i < COUNT(drawer->row_starts); i++)
        drawer->row_starts[i] =
            (RowStart){NEW(arena, size_t, variables), NEW(arena, int64_t, rules), 0};
    drawer->styles = NEW(arena, Style, variables);
    for (size_t v = 0; v < variables; v++) drawer->styles[v] = draw_style(drawer, v);
    drawer->walk = (Walk){.outline = drawer->outline,
                          .data = &drawer->data,
                          .visitor = &VISITOR,
                          .context = drawer,
                          .unknown = drawer->domains->ranges};
    return walk_input(arena, &drawer->walk);
}
