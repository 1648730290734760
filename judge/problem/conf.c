/* Reads problem.conf, and the options that override it. */
#include "problem/conf.h"

#include <string.h>

#include "base/path.h"
#include "base/unicode.h"
#include "compare/compare.h"
#include "function/driver.h"
#include "language/site.h"
#include "language/source.h"
#include "problem/function.h"

typedef struct {
    Arena *arena;
    Problem *problem;
    void *field; /* of the problem, for a setter that serves several keys */
    Str value;   /* also a C string */
    Error *error;
} Assignment;

static bool set_format(const Assignment *a) {
    int64_t format;
    if (!str_to_integer(a->value, &format) || format < 1)
        return FAIL(a->error, "\"%s\" is not a format version; write %d", a->value.data,
                    CONF_FORMAT);
    return format <= CONF_FORMAT ||
           FAIL(a->error, "%s is newer than the %d that this judge reads; upgrade judge",
                a->value.data, CONF_FORMAT);
}

static bool set_text(const Assignment *a) {
    *(const char **)a->field = a->value.data;
    return true;
}

static bool refuse_choice(const Assignment *a, const char *noun, Words choices) {
    return FAIL(a->error, "\"%s\" is not a %s%s", a->value.data, noun,
                words_suggest(a->arena, choices, a->value.data));
}

void conf_set_site(Problem *problem, const Site *site) {
    problem->site = site;
    if (!words_contain(problem->chosen_keys, "compare") && !problem->signature &&
        !problem->policy.is_package)
        problem->comparison.rule = site && site->compares_tokens ? &compare_tokens : &compare_lines;
}

static bool set_site(const Assignment *a) {
    conf_set_site(a->problem, site_named(a->value));
    if (a->problem->site || str_equal_folded(a->value, STR(SITE_NONE))) return true;
    return refuse_choice(a, "known site", site_names(a->arena));
}

static bool set_time_limit(const Assignment *a) {
    a->problem->time_rule = (TimeRule){.margin = a->problem->time_rule.margin};
    return duration_parse(a->value, &a->problem->limits.cpu_us, a->error);
}

static bool set_size(const Assignment *a) {
    return size_parse(a->value, a->field, a->error);
}

static bool set_memory_limit(const Assignment *a) {
    if (!set_size(a)) return false;
    return a->problem->limits.memory_bytes >= MIB ||
           FAIL(a->error, "\"%s\" is too little for any program; did you mean MB?", a->value.data);
}

static bool set_compare(const Assignment *a) {
    static const CompareRule *const rules[] = {&compare_lines, &compare_tokens, &compare_exact,
                                               &compare_first_word, &compare_first_line};
    Words names = {0};
    for (size_t i = 0; i < COUNT(rules); i++) {
        words_add(a->arena, &names, rules[i]->name);
        if (!str_equal_folded(a->value, str(rules[i]->name))) continue;
        a->problem->comparison.rule = rules[i];
        return true;
    }
    return refuse_choice(a, "way to compare", names);
}

static bool set_any_order(const Assignment *a) {
    bool nested = str_equal_folded(a->value, STR("nested")), free = nested;
    if (!nested && !ini_parse_flag(a->value, &free, a->error))
        return refuse_choice(a, "choice here", WORDS("yes", "no", "nested"));
    a->problem->comparison.order = nested ? ORDER_FREE_NESTED : free ? ORDER_FREE : ORDER_FIXED;
    return true;
}

static bool set_tolerance(const Assignment *a) {
    double tolerance;
    Str kind = str_trim(str_after(a->value, " "));
    bool is_absolute = str_is(kind, "absolute"), is_relative = str_is(kind, "relative");
    const char *text =
        is_absolute || is_relative ? str_copy(a->arena, str_before(a->value, " ")) : a->value.data;
    if (str_starts(a->value, "10^")) text = str_format(a->arena, "1e%s", text + 3);
    if (!str_to_real(str(text), &tolerance) || tolerance < 0)
        return FAIL(a->error, "\"%s\" is not a tolerance; try 1e-6", a->value.data);
    if (tolerance >= 1)
        return FAIL(a->error, "\"%s\" would accept almost anything; for six decimals write 1e-6",
                    a->value.data);
    Comparison *comparison = &a->problem->comparison;
    comparison->tolerant = true;
    comparison->absolute_tolerance = is_relative ? 0 : tolerance;
    comparison->relative_tolerance = is_absolute ? 0 : tolerance;
    return true;
}

static bool set_protocol(const Assignment *a) {
    bool icpc = str_equal_folded(a->value, STR("icpc"));
    a->problem->protocol = icpc ? PROTOCOL_ICPC : PROTOCOL_TESTLIB;
    return icpc || str_equal_folded(a->value, STR("testlib")) ||
           refuse_choice(a, "protocol", WORDS("testlib", "icpc"));
}

static bool set_signature(const Assignment *a) {
    Signature *signature = NEW(a->arena, Signature, 1);
    a->problem->signature = signature;
    return driver_read_signature(a->arena, a->value, signature, a->error);
}

static bool set_function(const Assignment *a) {
    Str rest = a->value;
    a->problem->function_name = a->value.data;
    return (source_is_name(source_take_token(&rest)) && rest.size == 0) ||
           FAIL(a->error, "\"%s\" is not a name; write only the method's, as in twoSum",
                a->value.data);
}

static bool set_file(const Assignment *a) {
    *(const char **)a->field =
        str_has_word(STR("stdin stdout"), a->value.data) ? NULL : a->value.data;
    return path_is_plain_name(a->value.data) ||
           FAIL(a->error, "\"%s\" is not a plain file name; try one like data.txt", a->value.data);
}

static bool set_flag(const Assignment *a) {
    return ini_parse_flag(a->value, a->field, a->error);
}

static const struct {
    const char *name;
    bool (*set)(const Assignment *);
    size_t field;
    bool needs_value; /* leaving it empty cannot mean "none" */
} keys[] = {
    {"format", set_format, .needs_value = true},
    {"title", set_text, offsetof(Problem, title), .needs_value = false},
    {"url", set_text, offsetof(Problem, url), .needs_value = false},
    {"site", .set = set_site},
    {"time_limit", set_time_limit, .needs_value = true},
    {"memory_limit", set_memory_limit, offsetof(Problem, limits.memory_bytes), .needs_value = true},
    {"output_limit", set_size, offsetof(Problem, limits.output_bytes), .needs_value = true},
    {"compare", set_compare, .needs_value = true},
    {"ignore_case", set_flag, offsetof(Problem, comparison.ignore_case), .needs_value = true},
    {"any_order", set_any_order, .needs_value = true},
    {"tolerance", .set = set_tolerance},
    {"protocol", set_protocol, .needs_value = true},
    {"signature", .set = set_signature},
    {"function", .set = set_function},
    {"input_file", set_file, offsetof(Problem, input_file), .needs_value = false},
    {"output_file", set_file, offsetof(Problem, output_file), .needs_value = false},
    {"raw", set_flag, offsetof(Problem, raw), .needs_value = true},
};

/* Unless the error names the signature itself, it starts with `label`: the key as the user wrote
 * it. */
static bool apply(Arena *arena, const Setting *setting, const char *label, Problem *problem,
                  Error *error) {
    Words names = {0};
    for (size_t i = 0; i < COUNT(keys); i++) {
        words_add(arena, &names, keys[i].name);
        if (strcmp(keys[i].name, setting->key) != 0) continue;
        words_add_new(arena, &problem->chosen_keys, keys[i].name);
        Str value = setting->value;
        /* In a title or an address, a # is not a comment. */
        if (keys[i].set != set_text) value = str_trim(str_before(value, " #"));
        if (value.size > 1 && str_count(value, '"') == 2 && str_starts(value, "\"") &&
            str_ends(value, "\""))
            value = str_slice(value, 1, value.size - 1);
        if (value.size == 0)
            return !keys[i].needs_value ||
                   FAIL(error, "%s has no value; add one, or remove the line", label);
        return keys[i].set(&(Assignment){arena, problem, (char *)problem + keys[i].field,
                                         str(str_copy(arena, value)), error}) ||
               (keys[i].set != set_signature && FAIL(error, "%s %s", label, error->message));
    }
    return FAIL(error, "unknown key \"%s\"%s", setting->key,
                words_suggest(arena, names, setting->key));
}

static bool check_combination(const Problem *problem, Error *error) {
    const Comparison *comparison = &problem->comparison;
    if (comparison->rule == &compare_exact && (comparison->tolerant || comparison->ignore_case))
        return FAIL(error, "an exact comparison cannot have %s; remove it, or compare by lines",
                    comparison->tolerant ? "a tolerance" : "ignore_case");
    if (comparison->rule == &compare_exact && comparison->order != ORDER_FIXED)
        return FAIL(error, "an exact comparison cannot be in any order; compare by lines");
    if (comparison->rule && comparison->rule->part && comparison->order != ORDER_FIXED)
        return FAIL(error, "%s is not known if the order is free; remove any_order",
                    comparison->rule->part);
    if (problem->signature && problem->function_name &&
        strcmp(problem->signature->name, problem->function_name) != 0)
        return FAIL(error, "the signature names %s, but function names %s; remove one of them",
                    problem->signature->name, problem->function_name);
    if ((problem->signature || problem->function_name) &&
        (problem->input_file || problem->output_file))
        return FAIL(error,
                    "a function reads and writes no files; remove the signature or the files");
    return true;
}

static bool apply_line(Arena *arena, const char *file, const Setting *setting, Problem *problem,
                       Error *error) {
    if (setting->section[0])
        error_set(error, "problem.conf has no sections; remove [%s]", setting->section);
    else if (apply(arena, setting, setting->key, problem, error) &&
             check_combination(problem, error))
        return true;
    return FAIL(error, "%s:%d: %s", file, setting->line, error->message);
}

static bool parse(Arena *arena, const char *file, Str text, Problem *problem, Error *error) {
    Settings settings;
    if (!ini_parse(arena, file, text, &settings, error)) return false;
    /* A newer format explains keys that we do not know, so it is looked at first. */
    const Setting *format = ini_find(&settings, "format");
    if (format && !apply_line(arena, file, format, problem, error)) return false;
    for (size_t i = 0; i < settings.count; i++)
        if (!apply_line(arena, file, &settings.items[i], problem, error)) return false;

    if (problem->signature) function_adopt(problem->signature, problem);
    return true;
}

/* Bytes of another encoding do no harm in a title or a comment, so they alone are no error. */
bool conf_parse(Arena *arena, const char *file, Str text, Problem *problem, Error *error) {
    if (parse(arena, file, text, problem, error)) return true;
    if (!unicode_is_valid(text))
        error_set(error, "%s\n%s is not UTF-8; save it as UTF-8", error->message, file);
    return false;
}

/* What the user asks for holds for every case, whatever a package says of some. */
static void drop_case_comparisons(Arena *arena, Problem *problem) {
    for (size_t i = 0; i < problem->cases.count; i++) {
        Case *one = &problem->cases.items[i];
        if (!one->settings || !one->settings->comparison) continue;
        CaseSettings *settings = NEW(arena, CaseSettings, 1);
        *settings = *one->settings;
        settings->comparison = NULL;
        one->settings = settings;
    }
}

bool conf_override(Arena *arena, Settings overrides, Problem *problem, Error *error) {
    const Setting *compare = ini_find(&overrides, "compare");
    if (compare && (problem->comparison.rule == &compare_icpc ||
                    str_equal_folded(compare->value, STR("exact"))))
        problem->comparison = (Comparison){.rule = problem->comparison.rule};
    if (compare || ini_find(&overrides, "tolerance") || ini_find(&overrides, "ignore_case") ||
        ini_find(&overrides, "any_order"))
        drop_case_comparisons(arena, problem);
    for (size_t i = 0; i < overrides.count; i++) {
        const Setting *setting = &overrides.items[i];
        const char *option = str_replace(arena, str(setting->key), "_", "-");
        if (!apply(arena, setting, str_format(arena, "--%s", option), problem, error)) return false;
    }
    return check_combination(problem, error);
}

bool conf_suggest(Arena *arena, const Setting *setting, Problem *problem) {
    Problem tried = *problem;
    Error ignored;
    if (words_contain(problem->chosen_keys, setting->key) ||
        (problem->signature && strcmp(setting->key, "compare") == 0) ||
        !apply(arena, setting, setting->key, &tried, &ignored) ||
        !check_combination(&tried, &ignored))
        return false;
    tried.chosen_keys = problem->chosen_keys;
    *problem = tried;
    return true;
}
