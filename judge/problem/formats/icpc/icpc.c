/* Reads an ICPC (Kattis, DOMjudge) package's type and limits. The files beside this read the rest.
 *
 * Real packages mix the versions of the format, so every key is read wherever it appears. The
 * version decides only the defaults and the rules for submissions. */
#include <math.h>

#include "problem/formats/format.h"
#include "problem/formats/icpc/parts.h"

static const char domjudge_file[] = "domjudge-problem.ini";
static const char statement_patterns[] =
    "statement/problem.en.tex statement/problem.en.md problem_statement/problem.en.tex "
    "problem_statement/problem.en.md problem_statement/problem.tex statement/problem*.tex "
    "statement/problem*.md problem_statement/problem*.tex problem_statement/problem*.md";

static bool detect(Arena *arena, const char *folder) {
    if (fs_kind(path_join(arena, folder, "data/secret")) == FILE_FOLDER) return true;
    return fs_find_in(arena, folder, "problem.yaml") ||
           (fs_find_in(arena, folder, domjudge_file) &&
            fs_kind(path_join(arena, folder, "data")) == FILE_FOLDER);
}

static void read_version(Icpc *icpc) {
    const Yaml *value = yaml_get(&icpc->metadata, "problem_format_version");
    Str version = str(value ? value->text : "legacy");
    icpc->legacy = str_starts(version, "legacy");
    icpc->draft = str_starts(version, "2023-07");
    icpc->package->problem->policy.errors_are_output = !icpc->legacy;
    if (!icpc->legacy && !icpc->draft && !str_starts(version, "2025-09"))
        package_note(icpc->package, "format version \"%.*s\" is unknown, and is read as 2025-09",
                     STR_ARGS(version));
}

/* A name may be given in several languages. */
static const char *read_title(const Yaml *metadata) {
    const Yaml *name = yaml_get(metadata, "name");
    if (!name || name->kind != YAML_MAP || !name->members.count) return yaml_text(metadata, "name");
    return yaml_text(name, yaml_get(name, "en") ? "en" : name->members.items[0].key);
}

/* `type` and the older `validation` share one vocabulary in practice. */
static void read_kind(Icpc *icpc, const char *key, const char *wanted) {
    static const char known[] =
        "pass-fail default scoring score custom interactive multi-pass multipass";
    Package *package = icpc->package;
    Problem *problem = package->problem;
    const Yaml *value = yaml_get(&icpc->metadata, key);
    Words words = package_yaml_words(package, value);
    if (words_contain(words, "submit-answer"))
        package_fail(package, "%s:%d: submit-answer problems are not supported", value->file,
                     value->line);
    for (size_t i = 0; i < words.count; i++)
        if (!str_has_word(str(known), words.items[i])) package_yaml_refuse(package, value, wanted);
    icpc->scored |= words_contain(words, "scoring");
    icpc->validator_scores |= words_contain(words, "score");
    problem->interactive |= words_contain(words, "interactive");
    if (words_any_starts(words, "multi")) problem->passes = 2;
    icpc->custom |= words_contain(words, "custom") || problem->interactive || problem->passes;
}

static void read_factor(Package *package, const Yaml *value, double *factor) {
    package_yaml_number(package, value, factor);
    if (value && (*factor < 1 || *factor > 10000))
        package_yaml_refuse(package, value, "from 1 to 10000");
}

static void read_limits(const Icpc *icpc, const Yaml *stated) {
    Package *package = icpc->package;
    const Yaml *multipliers = yaml_get(stated, "time_multipliers");
    Limits *limits = &package->problem->limits;
    TimeRule *rule = &package->problem->time_rule;
    *rule = (TimeRule){.multiplier = icpc->legacy ? 5 : 2,
                       .resolution_us = SECOND,
                       .margin = icpc->legacy ? 2 : 1.5};
    limits->memory_bytes = 2048 * MIB;
    limits->output_bytes = 8 * MIB;
    double passes = 2;
    if (stated && stated->kind != YAML_MAP) package_yaml_refuse(package, stated, "a map");
    package_yaml_size(package, yaml_get(stated, "memory"), MIB, &limits->memory_bytes);
    package_yaml_size(package, yaml_get(stated, "output"), MIB, &limits->output_bytes);
    package_yaml_time(package, yaml_get(stated, "time_resolution"), SECOND, &rule->resolution_us);
    read_factor(package, yaml_get(stated, "time_multiplier"), &rule->multiplier);
    read_factor(package, yaml_get(stated, "time_safety_margin"), &rule->margin);
    read_factor(package, yaml_get(multipliers, "ac_to_time_limit"), &rule->multiplier);
    read_factor(package, yaml_get(multipliers, "time_limit_to_tle"), &rule->margin);
    read_factor(package, yaml_get(stated, "validation_passes"), &passes);
    if (package->problem->passes) package->problem->passes = (int)lround(passes);
}

/* The first file to state the time limit is believed. `seconds` may be NULL. */
static void offer_time_limit(Package *package, const Yaml *seconds) {
    Problem *problem = package->problem;
    int64_t us = 0;
    if (!seconds) return;
    const char *file = path_name(seconds->file);
    package_yaml_time(package, seconds, SECOND, &us);
    if (!problem->time_rule.origin) {
        problem->limits.cpu_us = us;
        problem->time_rule.origin = str_format(package->arena, "from %s", file);
        problem->time_rule.multiplier = 0;
    } else if (us != problem->limits.cpu_us) {
        package_note(package, "%s gives a time limit of %s; the %s %s is used", file,
                     duration_text(package->arena, us),
                     duration_text(package->arena, problem->limits.cpu_us),
                     problem->time_rule.origin);
    }
}

static void offer_seconds(Package *package, const char *path, int line, Str text) {
    offer_time_limit(package, &(Yaml){YAML_SCALAR, path, line, "the time limit in seconds",
                                      .text = str_copy(package->arena, text)});
}

static Str unquote(Str text) {
    text = str_trim(text);
    bool quoted = text.size > 1 && (text.data[0] == '"' || text.data[0] == '\'') &&
                  text.data[text.size - 1] == text.data[0];
    return quoted ? str_slice(text, 1, text.size - 1) : text;
}

static void read_domjudge_file(Package *package, const char *path) {
    Problem *problem = package->problem;
    Str text = package_read(package, path), line, key;
    for (int number = 1; str_next_line(&text, &line); number++) {
        if (!str_next_piece(&line, '=', &key)) continue;
        key = str_trim(key);
        if (str_is(key, "timelimit")) line = str_before(line, ";");
        Str value = unquote(line);
        if (!value.size) continue;
        if (str_is(key, "timelimit")) offer_seconds(package, path, number, value);
        if (str_is(key, "name") && !problem->title)
            problem->title = str_copy(package->arena, value);
        if (str_is(key, "special_compare") || str_is(key, "special_run"))
            package_note(package, "%s in %s names a program on a DOMjudge server, and is not used",
                         str_copy(package->arena, key), domjudge_file);
    }
}

static void read_time_limit(Package *package, const Yaml *stated) {
    const char *side_file = package_find(package, ".timelimit");
    const char *domjudge = package_find(package, domjudge_file);
    offer_time_limit(package, stated);
    if (side_file) offer_seconds(package, side_file, 1, str_trim(package_read(package, side_file)));
    if (domjudge) read_domjudge_file(package, domjudge);
    /* Only DOMjudge reads these two files, and only it defines the macro. */
    if (side_file || domjudge)
        words_add(package->arena, &package->problem->compile_flags, "-DONLINE_JUDGE");
}

static void name_unsupported(const Icpc *icpc) {
    static const char *const folders[] = {
        "static_validator",    "answer_validators",    "data/invalid_input",
        "data/invalid_inputs", "data/invalid_answer",  "data/invalid_answers",
        "data/invalid_output", "data/invalid_outputs", "data/valid_output",
    };
    const Package *package = icpc->package;
    if (yaml_get(&icpc->metadata, "validator"))
        package_note(package, "the key validator is not read; use validation or validator_flags");
    if (yaml_get(yaml_get(&icpc->metadata, "limits"), "code"))
        package_note(package, "limits.code is not enforced");
    const Yaml *languages = yaml_get(&icpc->metadata, "languages");
    if (languages && !str_is(str(languages->text), "all"))
        package_note(package, "the list of allowed languages is not enforced");
    Words unused = {0};
    for (size_t i = 0; i < COUNT(folders); i++)
        if (fs_kind(path_join(package->arena, package->root, folders[i])) == FILE_FOLDER)
            words_add(package->arena, &unused, folders[i]);
    if (unused.count)
        package_note(package, "not supported, so not used: %s",
                     words_join(package->arena, unused, ", "));
}

static void load(Package *package) {
    Problem *problem = package->problem;
    const char *path = path_join(package->arena, problem->folder, "problem.yaml");
    Icpc icpc = {package, .metadata = package_yaml_map(package, path, NULL)};
    problem->policy.answer_extension = "ans";
    problem->policy.programs_see_own_files = true;
    problem->policy.validators_exit_42 = true;
    problem->protocol = PROTOCOL_ICPC;
    problem->raw = true;
    read_version(&icpc);
    const Yaml *writing = yaml_get(&icpc.metadata, "allow_file_writing");
    problem->policy.forbids_file_writing =
        writing ? !str_equal_folded(str(writing->text), STR("true")) : !icpc.legacy && !icpc.draft;
    problem->policy.prefers_pypy = true;
    problem->title = read_title(&icpc.metadata);
    problem->constants = yaml_get(&icpc.metadata, "constants");
    name_unsupported(&icpc);
    package_find_statement(package, statement_patterns);

    const Yaml *limits = yaml_get(&icpc.metadata, "limits");
    read_kind(&icpc, "type", "pass-fail, scoring, interactive or multi-pass");
    read_kind(&icpc, "validation", "default, or custom with interactive or score");
    icpc.validator_flags = package_yaml_words(package, yaml_get(&icpc.metadata, "validator_flags"));
    read_limits(&icpc, limits);
    read_time_limit(package, yaml_get(limits, "time_limit"));
    icpc_find_validators(&icpc);
    icpc_find_cases(&icpc);
    if (package->failed) return; /* there may be no cases to score */
    icpc_read_scoring(&icpc);
    icpc_find_submissions(&icpc);
}

const ProblemFormat icpc_format = {detect, load};
