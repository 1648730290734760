/* Reads a task in the italy_yaml format of CMS: its limits, its file names and its cases. */
#include <string.h>

#include "compare/compare.h"
#include "problem/cases.h"
#include "problem/formats/format.h"

static bool detect(Arena *arena, const char *folder) {
    return fs_find_in(arena, folder, "task.yaml") &&
           (fs_find_in(arena, folder, "input") || fs_find_in(arena, folder, "gen"));
}

/* The format's keys have an English and an older Italian name. */
static const Yaml *either(const Yaml *task, const char *key, const char *old_key) {
    return yaml_get(task, key) ? yaml_get(task, key) : yaml_get(task, old_key);
}

/* A key with no value means the standard stream, so yaml_get will not do. */
static void read_file_names(Package *package, const Yaml *task) {
    Problem *problem = package->problem;
    problem->input_file = "input.txt";
    problem->output_file = "output.txt";
    for (size_t i = 0; i < task->members.count; i++) {
        const Yaml *value = &task->members.items[i];
        if (strcmp(value->key, "infile") == 0)
            package_yaml_file_name(package, value, &problem->input_file);
        if (strcmp(value->key, "outfile") == 0)
            package_yaml_file_name(package, value, &problem->output_file);
    }
}

/* The first file in `folder` with one of these stems, or NULL. */
static const char *find_program(const Package *package, const char *folder, const char *stems) {
    Arena *arena = package->arena;
    folder = path_join(arena, package->problem->folder, folder);
    Entries entries = fs_entries(arena, folder);
    for (size_t i = 0; i < entries.count; i++)
        if (str_has_word(str(stems), path_stem(arena, entries.items[i].name)))
            return path_join(arena, folder, entries.items[i].name);
    return NULL;
}

static void name_unsupported(const Package *package) {
    const char *checker = find_program(package, "check", "checker manager");
    if (!checker) checker = find_program(package, "cor", "correttore manager");
    if (checker)
        package->problem->missing_checker = str_format(
            package->arena,
            "%s is for CMS, and that protocol is not supported; give a testlib one with --checker or --interactor",
            checker);
    const char *grader = find_program(package, "sol", "grader stub");
    if (grader)
        package_note(package, "CMS graders are not supported: %s is not built into solutions",
                     grader);
    package_note(package, "this is a CMS task; its subtasks are not read, so no score is given");
}

static void load(Package *package) {
    Arena *arena = package->arena;
    Problem *problem = package->problem;
    Yaml task = package_yaml_map(package, path_join(arena, problem->folder, "task.yaml"), NULL);
    const Yaml *time = either(&task, "time_limit", "timeout");
    problem->policy.read_only = false; /* its cases are plain pairs, and ours can lie beside them */
    problem->title = yaml_text(&task, "title");
    problem->comparison.rule = &compare_tokens;
    if (time) problem->time_rule.origin = "from task.yaml";
    name_unsupported(package);
    package_yaml_time(package, time, SECOND, &problem->limits.cpu_us);
    package_yaml_size(package, either(&task, "memory_limit", "memlimit"), MIB,
                      &problem->limits.memory_bytes);
    read_file_names(package, &task);
    if (!package->failed) package->failed = !cases_find(arena, problem, package->error);
}

const ProblemFormat cms_format = {detect, load};
