/* Draws an input value by value, along the walk, and tries again until one passes the check. */
#include "draw/generate.h"

#include <math.h>
#include <string.h>

#include "base/units.h"
#include "draw/keep.h"
#include "draw/size.h"
#include "input/check.h"
#include "input/print.h"

/* ---- Supplies a walk with values that keep the rules, and draws a row again if one has none. */

enum {
    TRIES_FOR_VALUE = 12,
    TRIES_FOR_ROW = 16,
    /* Beyond as many as were kept, this many values may be drawn in vain. */
    SPARE_WORK = 5000,
    TRIES_FOR_TESTED_NUMBER = 1600, /* the widest gap between primes below 2^64 */
};

/* How far the walk was when a row began. */
typedef struct {
    size_t *taken;
    int64_t *sums;
    size_t choices;
} RowStart;

/* One try at an input. */
typedef struct {
    Drawer drawer;
    RowStart row_starts[DEEPEST_REPEAT + 1];
    KeySet seen;          /* the values of distinct variables */
    uint64_t *group_keys; /* for each rule, tells its groups apart in `seen` */
    int64_t work, wasted; /* values drawn, and how many of those were taken back */
} Attempt;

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
    NumberTest *allows = drawer->styles[variable].allows;
    int tries = allows ? TRIES_FOR_TESTED_NUMBER : TRIES_FOR_VALUE;
    for (int64_t at = *value; tries > 0; tries--) {
        bool rising = at < end;
        if (domains_allow(drawer->domains, bindings, variable, at) && (!allows || allows(at))) {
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

/* The model's value for this place, if it has one that may stand here. */
static bool follow_model(Drawer *drawer, size_t variable, Range range, Drawn *drawn) {
    const Column *column = drawer->model ? &drawer->model->columns[variable] : NULL;
    size_t at = drawer->data.columns[variable].numbers.count;
    if (!column || drawer->failures || at >= column->numbers.count) return false;
    *drawn =
        (Drawn){column->numbers.items[at], column->texts.count ? column->texts.items[at] : NULL};
    if (drawer->styles[variable].listed) {
        Words words = drawer->styles[variable].listed->words;
        return words_contain(
            words, drawn->text ? str_copy(drawer->arena, column_text(column, at))
                               : str_format(drawer->arena, "%lld", (long long)drawn->number));
    }
    drawn->number = range_clamp(range, drawn->number);
    if (drawer->outline->sites[variable].is_size)
        drawn->number = draw_largest_size(drawer, variable, (Range){range.low, drawn->number});
    return true;
}

static bool draw_once(Attempt *attempt, size_t variable, Range range, Range favoured,
                      bool is_first_try, Drawn *drawn) {
    Drawer *drawer = &attempt->drawer;
    const Arranged *arranged = &drawer->arranged[variable];
    size_t at = drawer->data.columns[variable].numbers.count - arranged->first;
    Drawn modelled = {0};
    if (is_first_try && follow_model(drawer, variable, range, &modelled))
        drawn->number = modelled.number;
    else if (is_first_try && at < arranged->count)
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
    if (drawn->number > LARGEST_GENERATED_INPUT - attempt->work) return false;
    attempt->work += drawn->number;
    char *text = keep_string(drawer, variable, (size_t)drawn->number, place_here(drawer));
    if (text && modelled.text) {
        const Column *column = &drawer->model->columns[variable];
        Str own = column_text(column, drawer->data.columns[variable].numbers.count);
        memcpy(text, own.data, MIN(own.size, (size_t)drawn->number));
    }
    drawn->text = text;
    return text != NULL;
}

static uint64_t mix_value(const Drawer *drawer, uint64_t key, size_t variable, Drawn value) {
    if (!spec_is_string(drawer->spec, variable)) return key_mix(key, (uint64_t)value.number);
    return key_mix_text(key, (Str){value.text, (size_t)value.number});
}

/* A tuple is tested when its last value is drawn. */
static bool is_new(Attempt *attempt, size_t index, size_t variable, Drawn drawn) {
    Drawer *drawer = &attempt->drawer;
    const Rule *rule = &drawer->spec->rules.items[index];
    size_t position = drawer->data.columns[variable].numbers.count;
    uint64_t key = attempt->group_keys[index];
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
    return key_set_add(&attempt->seen, key);
}

static bool is_acceptable(Attempt *attempt, size_t variable, Drawn drawn) {
    Drawer *drawer = &attempt->drawer;
    const Style *style = &drawer->styles[variable];
    int64_t previous;
    if (previous_in_order(drawer, variable, &previous) &&
        !relation_holds(style->order->relation, previous, drawn.number))
        return false;
    for (size_t i = 0; i < style->distinct.count; i++)
        if (!is_new(attempt, style->distinct.items[i], variable, drawn)) return false;
    return true;
}

static bool supply_value(Walk *walk, size_t variable) {
    Attempt *attempt = walk->context;
    Drawer *drawer = &attempt->drawer;
    Column *column = &drawer->data.columns[variable];
    Range favoured, range = range_here(drawer, variable, &favoured);
    int failures = drawer->failures;
    bool found = false;
    Drawn drawn = {0};
    for (int try = 0; try < TRIES_FOR_VALUE && !found && !range_is_empty(range); try++) {
        drawer->failures = failures + try;
        found = draw_once(attempt, variable, range, favoured, try == 0, &drawn) &&
                is_acceptable(attempt, variable, drawn);
    }
    drawer->failures = failures;
    attempt->work++;
    if (!found) {
        drawer->stuck = variable;
        return false;
    }
    PUSH(drawer->arena, &column->numbers, drawn.number);
    if (spec_is_string(drawer->spec, variable)) PUSH(drawer->arena, &column->texts, drawn.text);
    return true;
}

static bool supply_choice(Walk *walk, const Step *choice) {
    Attempt *attempt = walk->context;
    Drawer *drawer = &attempt->drawer;
    size_t option = random_below(&drawer->random, choice->body.count);
    size_t at = drawer->data.choices.count;
    if (drawer->model && !drawer->failures && at < drawer->model->choices.count)
        option = (size_t)drawer->model->choices.items[at] % choice->body.count;
    PUSH(drawer->arena, &drawer->data.choices, (int64_t)option);
    return true;
}

static bool enter_group(Walk *walk, const Group *group) {
    Attempt *attempt = walk->context;
    Drawer *drawer = &attempt->drawer;
    int level = walk->open_groups - 1;
    if (group->count > LARGEST_GENERATED_INPUT - attempt->work) return false;
    int64_t room = level > 0 ? drawer->rooms[level - 1] : draw_room(drawer->plan.size);
    drawer->rooms[level] = room / MAX(group->count, 1);
    for (size_t i = 0; i < group->step->rules.count; i++)
        attempt->group_keys[group->step->rules.items[i]] = random_next(&drawer->random);
    return keep_before_group(drawer, group);
}

static bool leave_group(Walk *walk, const Group *group) {
    return keep_after_group(&((Attempt *)walk->context)->drawer, group);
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
    Attempt *attempt = walk->context;
    Drawer *drawer = &attempt->drawer;
    RowStart *start = &attempt->row_starts[group->step->depth];
    int failures = drawer->failures, tries = group->step->repeat ? TRIES_FOR_ROW : 1;
    memcpy(start->taken, walk->taken, drawer->spec->variables.count * sizeof *walk->taken);
    memcpy(start->sums, walk->sums, drawer->spec->rules.count * sizeof *walk->sums);
    start->choices = walk->choices_taken;
    bool done = false;
    for (; !done && tries > 0 && 2 * attempt->wasted < attempt->work + SPARE_WORK; tries--) {
        int64_t kept = attempt->work - attempt->wasted;
        attempt->work++;
        done = walk_row(walk, group);
        if (done) continue;
        take_back(drawer, group->step, start);
        attempt->wasted = attempt->work - kept;
        drawer->failures++;
    }
    drawer->failures = failures;
    return done;
}

/* Fills the data. Set the drawer's members up to `failures` before. */
static bool draw_input(Attempt *attempt) {
    Drawer *drawer = &attempt->drawer;
    static const Visitor VISITOR = {.enter = enter_group,
                                    .leave = leave_group,
                                    .row = supply_row,
                                    .choose = supply_choice,
                                    .supply = supply_value};
    Arena *arena = drawer->arena;
    size_t variables = drawer->spec->variables.count, rules = drawer->spec->rules.count;
    drawer->data = (InputData){.columns = NEW(arena, Column, variables)};
    drawer->arranged = NEW(arena, Arranged, variables);
    attempt->seen = (KeySet){.arena = arena};
    attempt->group_keys = NEW(arena, uint64_t, rules);
    drawer->stuck = NO_VARIABLE;
    for (size_t i = 0; i < COUNT(attempt->row_starts); i++)
        attempt->row_starts[i] =
            (RowStart){NEW(arena, size_t, variables), NEW(arena, int64_t, rules), 0};
    drawer->styles = NEW(arena, Style, variables);
    for (size_t v = 0; v < variables; v++) {
        drawer->styles[v] = draw_style(drawer, v);
        drawer->styles[v].allows = keep_number_test(drawer, v);
    }
    drawer->walk = (Walk){.outline = drawer->outline,
                          .data = &drawer->data,
                          .visitor = &VISITOR,
                          .context = attempt,
                          .unknown = drawer->domains->ranges};
    return walk_input(arena, &drawer->walk);
}

/* ---- Draws inputs until one passes the spec's check, and explains a spec for which none does. */

enum {
    MOST_ATTEMPTS = 40,
    /* A text can mean something other than its values, as when a row looks like the end mark.
     * Reading it back finds that, and up to this size it costs little. */
    LARGEST_REREAD_TEXT = 1 << 16,
};

typedef struct {
    const Domains *domains;
    const int64_t *size_caps;
    const InputData *model;
    const Rule *broken; /* by the last attempt */
    size_t stuck;
} Generation;

/* "input.spec:7: " */
static const char *place_of(Arena *arena, const InputSpec *spec, int line) {
    if (!spec->path) return "";
    return line ? str_format(arena, "%s:%d: ", spec->path, line)
                : str_format(arena, "%s: ", spec->path);
}

static bool has_end_mark(Block block) {
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        bool is_mark = i > 0 && block.items[i - 1]->kind == NODE_REPEAT && node->items.count &&
                       node->items.items[0].word;
        if (is_mark || has_end_mark(node->body)) return true;
    }
    return false;
}

static bool passes_check(Drawer *drawer, Generation *generation, Str *text) {
    const InputSpec *spec = drawer->spec;
    InputCheck check = input_check_data(drawer->arena, drawer->outline, &drawer->data);
    if (check.fit == FIT_YES) {
        *text = input_write(drawer->arena, spec, &drawer->data);
        if (text->size <= LARGEST_REREAD_TEXT || has_end_mark(spec->layout))
            check = input_check(drawer->arena, spec, *text);
    }
    generation->broken = check.rule;
    return check.fit == FIT_YES;
}

/* Whether two neighbours are equal in a list of numbers. */
static bool has_ties(const Domains *domains, const InputData *data) {
    for (size_t v = 0; v < domains->outline->spec->variables.count; v++) {
        Numbers numbers = data->columns[v].numbers;
        if (data->columns[v].texts.count || !plan_shape_applies(domains, SHAPE_EQUAL, v)) continue;
        for (size_t i = 1; i < numbers.count; i++)
            if (numbers.items[i] == numbers.items[i - 1]) return true;
    }
    return false;
}

static bool find_input(Arena *arena, Generation *generation, uint64_t seed, InputPlan plan,
                       GeneratedInput *input) {
    const Outline *outline = generation->domains->outline;
    uint64_t state =
        key_mix(key_mix(key_mix(key_mix(0, seed), plan.size), plan.values), plan.shape);
    int64_t work = 0;
    int attempts = generation->model ? 1 : MOST_ATTEMPTS;
    for (int failures = 0; failures < attempts && work < LARGEST_GENERATED_INPUT / 2; failures++) {
        Attempt attempt = {.drawer = {.arena = arena,
                                      .spec = outline->spec,
                                      .outline = outline,
                                      .domains = generation->domains,
                                      .plan = plan,
                                      .size_caps = generation->size_caps,
                                      .model = generation->model,
                                      .random = {key_mix(state, (uint64_t)failures)},
                                      .failures = failures}};
        bool drawn = draw_input(&attempt);
        if (drawn && passes_check(&attempt.drawer, generation, &input->text)) {
            input->data = attempt.drawer.data;
            input->plan = plan;
            /* After more failures, the values no longer keep to the shape. */
            size_t shaped = plan_shape_subject(generation->domains, plan.shape);
            bool shows =
                failures < PATIENT_TRIES && shaped != NO_VARIABLE &&
                (plan.size >= PLAN_PART || column_cell_count(&input->data.columns[shaped]) > 3);
            input->shaped = shows ? shaped : NO_VARIABLE;
            input->has_ties = has_ties(generation->domains, &input->data);
            return true;
        }
        if (!drawn) generation->stuck = attempt.drawer.stuck;
        work += attempt.work;
    }
    return false;
}

bool input_draw(Arena *arena, const Domains *domains, uint64_t seed, InputPlan plan,
                const InputData *model, GeneratedInput *input) {
    return find_input(arena, &(Generation){.domains = domains, .model = model}, seed, plan, input);
}

size_t input_main_variable(const Outline *outline, const InputData *data) {
    size_t best = NO_VARIABLE;
    int64_t most = 0;
    for (size_t v = 0; v < outline->spec->variables.count; v++) {
        int64_t value = column_range(&data->columns[v]).high;
        bool is_size = outline->sites[v].is_size;
        if (best != NO_VARIABLE &&
            (is_size == outline->sites[best].is_size ? value <= most : !is_size))
            continue;
        best = v;
        most = value;
    }
    return best;
}

/* Only the sizes beside the largest one are scaled, so that a test grows but not the number of
 * tests. If the input has no sizes, its values are scaled. */
static const int64_t *scaled_sizes(Arena *arena, const Outline *outline, const InputData *full,
                                   double share) {
    size_t count = outline->spec->variables.count;
    int64_t *caps = NEW(arena, int64_t, count);
    for (size_t v = 0, largest = input_main_variable(outline, full); v < count; v++) {
        const VariableSite *site = &outline->sites[v], *main_site = &outline->sites[largest];
        bool is_scaled =
            !main_site->is_size || (site->is_size && site->step->repeat == main_site->step->repeat);
        caps[v] = column_range(&full->columns[v]).high;
        if (is_scaled && share < 1) caps[v] = llround((double)caps[v] * share);
        if (!is_scaled && !site->is_size) caps[v] = UNBOUNDED;
    }
    return caps;
}

static bool explain_conflict(Arena *arena, const Domains *domains, Error *error) {
    const InputSpec *spec = domains->outline->spec;
    Words rules = {0};
    int line = domains->outline->sites[domains->impossible].line->line;
    for (size_t i = 0; i < COUNT(domains->conflict); i++) {
        const Rule *rule = domains->conflict[i];
        if (!rule) continue;
        words_add_new(arena, &rules, spec_rule_text(arena, spec, rule));
        line = rule->line;
    }
    return FAIL(error, "%s%s has no value that keeps `%s`%s; correct or remove a rule",
                place_of(arena, spec, line), spec_variable_text(arena, spec, domains->impossible),
                rules.count ? words_join(arena, rules, "` and `") : "every count >= 0",
                rules.count < 2 ? " and the other rules" : "");
}

static bool explain_failure(Arena *arena, const Generation *generation, Error *error) {
    const InputSpec *spec = generation->domains->outline->spec;
    const Rule *rule = generation->broken;
    for (size_t i = spec->rules.count; i > 0 && !rule && generation->stuck != NO_VARIABLE; i--)
        if (rule_uses(&spec->rules.items[i - 1], generation->stuck))
            rule = &spec->rules.items[i - 1];
    if (!rule)
        return FAIL(
            error,
            "%sno input was found that can be read back by this layout; check its counts and fixed words",
            place_of(arena, spec, 0));
    return FAIL(error,
                "%sno input was found that keeps `%s` and the other rules; loosen or remove a rule",
                place_of(arena, spec, rule->line), spec_rule_text(arena, spec, rule));
}

static bool can_generate(Arena *arena, const Domains *domains, Error *error) {
    const Outline *outline = domains->outline;
    const InputSpec *spec = outline->spec;
    for (size_t i = 0; i < spec->rules.count; i++)
        if (outline->rules[i].fault)
            return FAIL(error, "%s`%s`: %s", place_of(arena, spec, spec->rules.items[i].line),
                        spec_rule_text(arena, spec, &spec->rules.items[i]),
                        outline->rules[i].fault);
    if (domains->impossible != NO_VARIABLE) return explain_conflict(arena, domains, error);
    if (draw_smallest_bytes(arena, domains) <= LARGEST_GENERATED_INPUT) return true;
    const Step *first = outline->input;
    for (size_t i = first->body.count; i > 0; i--)
        if (outline->input->body.items[i - 1]->count) first = outline->input->body.items[i - 1];
    return FAIL(error, "%seven the smallest input has over %s; allow smaller sizes",
                place_of(arena, spec, first->node ? first->node->line : 0),
                size_text(arena, LARGEST_GENERATED_INPUT));
}

bool input_generate(Arena *arena, const InputSpec *spec, uint64_t seed, InputPlan plan,
                    GeneratedInput *input, Error *error) {
    Outline outline = outline_make(arena, spec);
    Domains domains = domains_make(arena, &outline);
    if (!can_generate(arena, &domains, error)) return false;
    Generation generation = {.domains = &domains, .stuck = NO_VARIABLE};
    if (plan.size == PLAN_PART) {
        Arena own = {0};
        InputPlan full = plan;
        full.size = PLAN_FULL;
        if (find_input(&own, &generation, seed, full, input))
            generation.size_caps = scaled_sizes(arena, &outline, &input->data, plan.share);
        arena_free(&own);
    }
    return find_input(arena, &generation, seed, plan, input) ||
           explain_failure(arena, &generation, error);
}

bool spec_is_usable(const InputSpec *spec, Error *error) {
    static const PlanSize SIZES[] = {PLAN_TINY, PLAN_SMALL, PLAN_MEDIUM};
    Arena arena = {0};
    GeneratedInput input;
    bool usable = false;
    for (size_t i = 0; i < COUNT(SIZES) && !usable; i++)
        usable = input_generate(&arena, spec, i, (InputPlan){.size = SIZES[i]}, &input, error);
    arena_free(&arena);
    return usable;
}
