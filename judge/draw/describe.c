/* Puts one input, or a search's coverage, into words. */
#include "draw/describe.h"

#include "input/print.h"
#include "input/read.h"

enum { MOST_NAMED_VALUES = 6 };

static const char *const VALUES_WORDS[VALUES_COUNT] = {
    [VALUES_RANDOM] = "random values",         [VALUES_TIES] = "many equal values",
    [VALUES_MODEST] = "small values",          [VALUES_BOUNDS] = "values at their bounds",
    [VALUES_NEAR_ZERO] = "values near zero",   [VALUES_LARGEST] = "the largest values",
    [VALUES_SMALLEST] = "the smallest values", [VALUES_ANY_SCALE] = "values of all lengths",
    [VALUES_MIXED] = "large and small values",
};

/* Whether its length is no news. */
static bool has_given_length(const Outline *outline, size_t variable) {
    return outline->sites[variable].length ||
           (spec_is_string(outline->spec, variable) &&
            spec_rule_about(outline->spec, RULE_ONE_OF, variable));
}

/* "n = 5" or "n from 1 to 9". */
static const char *range_text(Arena *arena, const InputSpec *spec, size_t variable, Range range) {
    Buffer out = {.arena = arena};
    int decimals = spec->variables.items[variable].decimals;
    buffer_format(&out, range.low == range.high ? "%s = " : "%s from ",
                  spec_variable_text(arena, spec, variable));
    decimal_write(&out, range.low, decimals);
    if (range.low == range.high) return out.data;
    buffer_text(&out, " to ");
    decimal_write(&out, range.high, decimals);
    return out.data;
}

/* The sizes, and the values that occur just once. */
static Words name_values(Arena *arena, const Outline *outline, const InputData *data) {
    const InputSpec *spec = outline->spec;
    Words parts = {0};
    for (size_t v = 0; v < spec->variables.count && parts.count < MOST_NAMED_VALUES; v++) {
        const VariableSite *site = &outline->sites[v];
        Range range = column_range(&data->columns[v]);
        bool is_single = !site->count && !site->rows;
        bool is_unused = range_is_empty(range) || (site->unwritten && range.high == NEVER_USED);
        if ((site->is_size || is_single) && !is_unused && !has_given_length(outline, v))
            words_add(arena, &parts, range_text(arena, spec, v, range));
    }
    return parts;
}

static bool has_members(const Domains *domains) {
    for (size_t v = 0; v < domains->outline->spec->variables.count; v++)
        if (domains->of[v].role == ROLE_MEMBER) return true;
    return false;
}

const char *input_describe(Arena *arena, const InputSpec *spec, const GeneratedInput *input) {
    Outline outline = outline_make(arena, spec);
    Domains domains = domains_make(arena, &outline);
    InputPlan plan = input->plan;
    Words parts = name_values(arena, &outline, &input->data);
    const char *remark = SHAPE_WORDS[plan.shape].remark;
    if (remark && input->shaped != NO_VARIABLE)
        words_add(arena, &parts,
                  str_replace(arena, str(remark), "@", spec->variables.items[input->shaped].name));
    static const char *const EDGES_WORDS[] = {NULL, "listed from its far end",
                                              "numbered from its far end", "shuffled"};
    if (plan.edges && input->shaped != NO_VARIABLE)
        words_add(arena, &parts, EDGES_WORDS[plan.edges]);
    /* In a small input, each variable may have a style of its own. */
    bool is_styled = plan.values != VALUES_RANDOM || input->shaped == NO_VARIABLE;
    if (plan.size >= PLAN_PART && is_styled && has_members(&domains))
        words_add(arena, &parts, VALUES_WORDS[plan.values]);
    return words_join(arena, parts, ", ");
}

const char *input_describe_text(Arena *arena, const InputSpec *spec, Str text) {
    Outline outline = outline_make(arena, spec);
    InputData data;
    Error error;
    if (!input_read(arena, spec, text, &data, &error)) return "";
    return words_join(arena, name_values(arena, &outline, &data), ", ");
}

InputSize input_main_size(Arena *arena, const InputSpec *spec, const GeneratedInput *input) {
    Outline outline = outline_make(arena, spec);
    size_t variable = input_main_variable(&outline, &input->data);
    if (variable == NO_VARIABLE) return (InputSize){"the size", (int64_t)input->text.size};
    return (InputSize){spec_variable_text(arena, spec, variable),
                       column_range(&input->data.columns[variable]).high};
}

static void cover(Coverage *coverage, size_t variable, Range range) {
    if (range_is_empty(range)) return;
    coverage->ranges[variable] =
        coverage->seen[variable] ? range_join(coverage->ranges[variable], range) : range;
    coverage->seen[variable] = true;
}

void coverage_add(Coverage *coverage, const InputSpec *spec, const GeneratedInput *input) {
    coverage->inputs++;
    coverage->has_ties |= input->has_ties;
    coverage->shapes |= 1U << (input->shaped == NO_VARIABLE ? SHAPE_RANDOM : input->plan.shape);
    for (size_t v = 0; v < MIN(spec->variables.count, COVERED_VARIABLES); v++)
        cover(coverage, v, column_range(&input->data.columns[v]));
}

void coverage_merge(Coverage *coverage, const Coverage *other) {
    coverage->inputs += other->inputs;
    coverage->has_ties |= other->has_ties;
    coverage->shapes |= other->shapes;
    for (size_t v = 0; v < COVERED_VARIABLES; v++)
        if (other->seen[v]) cover(coverage, v, other->ranges[v]);
}

static void add_line(Arena *arena, Words *lines, const char *heading, Words parts) {
    if (parts.count)
        words_add(arena, lines,
                  str_format(arena, "%s: %s", heading, words_join(arena, parts, ", ")));
}

Words coverage_lines(Arena *arena, const InputSpec *spec, const Coverage *coverage) {
    Outline outline = outline_make(arena, spec);
    Words sizes = {0}, values = {0}, shapes = {0}, lines = {0};
    for (size_t v = 0; v < MIN(spec->variables.count, COVERED_VARIABLES); v++)
        if (coverage->seen[v] && !has_given_length(&outline, v))
            words_add(arena, outline.sites[v].is_size ? &sizes : &values,
                      range_text(arena, spec, v, coverage->ranges[v]));
    for (unsigned shape = 0; shape < SHAPE_COUNT; shape++)
        if (coverage->shapes & (1U << shape)) words_add(arena, &shapes, SHAPE_WORDS[shape].in_list);
    if (coverage->has_ties) words_add(arena, &shapes, "ties");
    add_line(arena, &lines, "sizes", sizes);
    add_line(arena, &lines, "values", values);
    add_line(arena, &lines, "shapes", shapes);
    return lines;
}
