/* Draws inputs until one passes the spec's check, and explains a spec for which none does. */
#include "draw/generate.h"

#include <math.h>

#include "base/units.h"
#include "draw/generator.h"
#include "input/check.h"
#include "input/print.h"

enum {
    MOST_ATTEMPTS = 40,
    /* A text can mean something other than its values, as when a row looks like the end mark.
     * Reading it back finds that, and up to this size it costs little. */
    LARGEST_REREAD_TEXT = 1 << 16,
};

typedef struct {
    const Domains *domains;
    const int64_t *size_caps;
    const Rule *broken; /* by the last attempt */
    size_t stuck;
} Attempts;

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

static bool passes_check(Drawer *drawer, Attempts *attempts, Str *text) {
    const InputSpec *spec = drawer->spec;
    InputCheck check = input_check_data(drawer->arena, drawer->outline, &drawer->data);
    if (check.fit == FIT_YES) {
        *text = input_write(drawer->arena, spec, &drawer->data);
        if (text->size <= LARGEST_REREAD_TEXT || has_end_mark(spec->layout))
            check = input_check(drawer->arena, spec, *text);
    }
    attempts->broken = check.rule;
    return check.fit == FIT_YES;
}

static bool find_input(Arena *arena, Attempts *attempts, uint64_t seed, InputPlan plan,
                       GeneratedInput *input) {
    const Outline *outline = attempts->domains->outline;
    uint64_t state =
        key_mix(key_mix(key_mix(key_mix(0, seed), plan.size), plan.values), plan.shape);
    int64_t work = 0;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && work < LARGEST_GENERATED_INPUT / 2;
         attempt++) {
        Drawer drawer = {.arena = arena,
                         .spec = outline->spec,
                         .outline = outline,
                         .domains = attempts->domains,
                         .plan = plan,
                         .size_caps = attempts->size_caps,
                         .random = {key_mix(state, (uint64_t)attempt)},
                         .failures = attempt};
        bool drawn = draw_input(&drawer);
        if (drawn && passes_check(&drawer, attempts, &input->text)) {
            input->data = drawer.data;
            input->plan = plan;
            /* After more failures, the values no longer keep to the shape. */
            input->shaped = attempt < PATIENT_TRIES
                                ? plan_shape_subject(attempts->domains, plan.shape)
                                : NO_VARIABLE;
            return true;
        }
        if (!drawn) attempts->stuck = drawer.stuck;
        work += drawer.work;
    }
    return false;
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
    int line = domains->outline->sites[domains->impossible].step->line;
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

static bool explain_failure(Arena *arena, const Attempts *attempts, Error *error) {
    const InputSpec *spec = attempts->domains->outline->spec;
    const Rule *rule = attempts->broken;
    for (size_t i = spec->rules.count; i > 0 && !rule && attempts->stuck != NO_VARIABLE; i--)
        if (rule_uses(&spec->rules.items[i - 1], attempts->stuck)) rule = &spec->rules.items[i - 1];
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
                place_of(arena, spec, first->line), size_text(arena, LARGEST_GENERATED_INPUT));
}

bool input_generate(Arena *arena, const InputSpec *spec, uint64_t seed, InputPlan plan,
                    GeneratedInput *input, Error *error) {
    Outline outline = outline_make(arena, spec);
    Domains domains = domains_make(arena, &outline);
    if (!can_generate(arena, &domains, error)) return false;
    Attempts attempts = {.domains = &domains, .stuck = NO_VARIABLE};
    if (plan.size == PLAN_PART) {
        Arena own = {0};
        InputPlan full = {.size = PLAN_FULL, .values = plan.values, .shape = plan.shape};
        if (find_input(&own, &attempts, seed, full, input))
            attempts.size_caps = scaled_sizes(arena, &outline, &input->data, plan.share);
        arena_free(&own);
    }
    return find_input(arena, &attempts, seed, plan, input) ||
           explain_failure(arena, &attempts, error);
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
