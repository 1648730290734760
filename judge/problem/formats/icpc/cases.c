/* Finds the cases below an ICPC package's data/, with the settings that each inherits. */
#include <stdlib.h>
#include <string.h>

#include "compare/compare.h"
#include "problem/formats/icpc/parts.h"

const Yaml *icpc_inherited(const IcpcNode *node, const char *key, const char *legacy_key) {
    for (; node; node = node->parent) {
        const Yaml *value = yaml_get(&node->settings, key);
        if (!value && legacy_key) value = yaml_get(&node->settings, legacy_key);
        if (value) return value;
    }
    return NULL;
}

/* The part of `value` that is meant for one validator. A map is either {name, flags}, or goes from
 * validators' names to their arguments. */
static const Yaml *arguments_for(Arena *arena, const Yaml *value, const char *program) {
    if (!value || value->kind != YAML_MAP) return value;
    const char *file = path_name(program), *stem = path_stem(arena, program);
    const Yaml *name = yaml_get(value, "name");
    if (!name) return yaml_get(value, file) ? yaml_get(value, file) : yaml_get(value, stem);
    return !strcmp(name->text, file) || !strcmp(name->text, stem) ? yaml_get(value, "flags") : NULL;
}

static bool is_runnable(const Source *validator) {
    const char *extension = path_extension(validator->path);
    return strcmp(extension, "ctd") != 0 && strcmp(extension, "viva") != 0;
}

/* A case gives all its validators the same arguments, so one that needs others is left out. */
static Words read_validator_map(Package *package, const Yaml *map) {
    Arena *arena = package->arena;
    Sources *validators = &package->problem->validators;
    Words arguments = {0};
    const char *first = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < validators->count; i++) {
        const Source validator = validators->items[i];
        Words own = package_yaml_words(package, arguments_for(arena, map, validator.path));
        const char *text = words_join(arena, own, "\n");
        if (!first && is_runnable(&validator)) {
            first = text;
            arguments = own;
        }
        if (!first || !is_runnable(&validator) || strcmp(first, text) == 0)
            validators->items[kept++] = validator;
        else
            package_note(package,
                         "%s is not run: arguments that differ between input validators "
                         "are not supported",
                         validator.path);
    }
    validators->count = kept;
    return arguments;
}

static void read_checker_arguments(const Icpc *icpc, const IcpcNode *node, CaseSettings *settings) {
    Package *package = icpc->package;
    const Yaml *value = icpc_inherited(node, "output_validator_args", "output_validator_flags");
    if (yaml_get(value, "name") && package->problem->checkers.count > 1)
        package_note(package, "choosing an output validator by name is not supported; all are run");
    const Yaml *flags = yaml_get(value, "name") ? yaml_get(value, "flags") : value;
    words_add_all(package->arena, &settings->checker_arguments, icpc->validator_flags);
    words_add_all(package->arena, &settings->checker_arguments, package_yaml_words(package, flags));
    if (icpc->custom) return;

    Comparison *comparison = NEW(package->arena, Comparison, 1);
    bool strict = !icpc->legacy && !icpc->validator_flags.count;
    const Yaml *blamed = value ? value : yaml_get(&icpc->metadata, "validator_flags");
    Error error;
    if (!compare_icpc_configure(settings->checker_arguments, strict, comparison, &error))
        package_fail(package, "%s:%d: %s", blamed->file, blamed->line, error.message);
    else if (!node->parent)
        package->problem->comparison = *comparison;
    else if (value)
        settings->comparison = comparison;
}

/* `own_file` holds the node's own settings, or is NULL. */
static CaseSettings *read_settings(const Icpc *icpc, IcpcNode *node, const char *own_file) {
    Package *package = icpc->package;
    if (own_file) node->settings = package_yaml_map(package, own_file, package->problem->constants);

    CaseSettings *settings = NEW(package->arena, CaseSettings, 1);
    settings->solution_arguments = package_yaml_words(package, icpc_inherited(node, "args", NULL));
    const Yaml *value = icpc_inherited(node, "input_validator_args", "input_validator_flags");
    settings->validator_arguments = value && value->kind == YAML_MAP
                                        ? read_validator_map(package, value)
                                        : package_yaml_words(package, value);
    words_add_all(package->arena, &settings->validator_arguments, settings->solution_arguments);
    read_checker_arguments(icpc, node, settings);
    return settings;
}

/* A folder of cases that is being read. */
typedef struct {
    IcpcNode *group;
    const char *path;
    Entries entries; /* in strcmp order */
    const CaseSettings *settings;
} Folder;

/* The path of the entry called `stem` and then `ending`, or NULL if there is none. */
static const char *find_file(Package *package, const Folder *folder, const char *stem,
                             const char *ending) {
    const char *name = str_format(package->arena, "%s%s", stem, ending);
    const Entry *entry = fs_entry_named(folder->entries, name);
    if (!entry) return NULL;
    const char *path = path_join(package->arena, folder->path, name);
    if (entry->kind == FILE_MISSING)
        package_fail(package, "%s is a link to nothing; restore its target", path);
    if (entry->link) package_admit(package, path);
    return package_follow(package, path);
}

/* The format leaves the default to the system, and no system's would reject the answer itself. */
static void make_room_for(const Icpc *icpc, const char *answer) {
    Limits *limits = &icpc->package->problem->limits;
    if (!answer || yaml_get(yaml_get(&icpc->metadata, "limits"), "output")) return;
    int64_t size = fs_size(answer);
    if (size > limits->output_bytes) limits->output_bytes = (2 * size / MIB + 1) * MIB;
}

static void add_case(const Icpc *icpc, const Folder *folder, IcpcNode *node) {
    Package *package = icpc->package;
    Problem *problem = package->problem;
    const char *stem = path_name(node->name);
    Case found = {.name = node->name, .settings = folder->settings};
    found.input = find_file(package, folder, stem, ".in");
    found.answer = find_file(package, folder, stem, ".ans");
    const char *own_file = find_file(package, folder, stem, ".yaml");
    const char *files = find_file(package, folder, stem, ".files");
    if (own_file || files) {
        CaseSettings *settings = read_settings(icpc, node, own_file);
        if (files) package_admit_all(package, files, CONTENT_DATA);
        settings->files = files;
        found.settings = settings;
    }
    if (problem->cases.count == MOST_CASES)
        package_fail(package, "%s has more than %d cases; split it", problem->folder, MOST_CASES);
    make_room_for(icpc, found.answer);
    node->case_index = problem->cases.count;
    PUSH(package->arena, &problem->cases, found);
}

static int by_node_name(const void *a, const void *b) {
    return strcmp((*(IcpcNode *const *)a)->name, (*(IcpcNode *const *)b)->name);
}

static void add_member(Arena *arena, IcpcNode *group, const char *name, bool is_group) {
    IcpcNode *member = NEW(arena, IcpcNode, 1);
    *member = (IcpcNode){.name = group->parent ? path_join(arena, group->name, name) : name,
                         .is_group = is_group,
                         .parent = group};
    PUSH(arena, &group->members, member);
}

static void list_members(Package *package, const Folder *folder) {
    Arena *arena = package->arena;
    IcpcNode *group = folder->group;
    for (size_t i = 0; i < folder->entries.count; i++) {
        const Entry *entry = &folder->entries.items[i];
        Str name = str(entry->name);
        if (!group->parent && !str_is(name, "sample") && !str_is(name, "secret")) continue;
        if (entry->kind == FILE_FOLDER) {
            if (!str_ends(name, ".files")) add_member(arena, group, entry->name, true);
        } else if (str_ends(name, ".in")) {
            add_member(arena, group, str_copy(arena, str_slice(name, 0, name.size - 3)), false);
        } else if (str_ends(name, ".ans")) {
            const char *stem = str_copy(arena, str_slice(name, 0, name.size - 4));
            if (!find_file(package, folder, stem, ".in"))
                words_add(arena, &package->problem->orphans,
                          path_join(arena, folder->path, entry->name));
        }
    }
    if (group->members.count)
        qsort((void *)group->members.items, group->members.count, sizeof(IcpcNode *), by_node_name);
}

static void read_group(const Icpc *icpc, IcpcNode *group, const char *path) {
    Package *package = icpc->package;
    Folder folder = {group, path, .entries = icpc_list(package, path)};
    const char *own_file = find_file(package, &folder, "test_group", ".yaml");
    if (!own_file) own_file = find_file(package, &folder, "testdata", ".yaml");
    folder.settings = read_settings(icpc, group, own_file);
    list_members(package, &folder);

    size_t kept = 0; /* a folder without cases is no group */
    for (size_t i = 0; i < group->members.count && !package->failed; i++) {
        IcpcNode *member = group->members.items[i];
        if (member->is_group)
            read_group(icpc, member, path_join(package->arena, path, path_name(member->name)));
        else
            add_case(icpc, &folder, member);
        if (!member->is_group || member->members.count) group->members.items[kept++] = member;
    }
    group->members.count = kept;
}

void icpc_find_cases(Icpc *icpc) {
    Package *package = icpc->package;
    Problem *problem = package->problem;
    IcpcNode *data = &icpc->data;
    *data = (IcpcNode){.name = "", .is_group = true};
    compare_icpc_configure((Words){0}, false, &problem->comparison, &(Error){0});
    read_group(icpc, data, path_join(package->arena, problem->folder, "data"));
    const char *recipes = path_join(package->arena, package->root, "generators/generators.yaml");
    const char *advice = fs_kind(recipes) == FILE_REGULAR
                             ? "; generators.yaml is not run, so make them with `bt generate`"
                             : "";
    if (data->members.count == 0)
        package_fail(package, "%s has no cases: no NAME.in in data/sample or data/secret%s",
                     problem->folder, advice);
    else if (strcmp(data->members.items[data->members.count - 1]->name, "secret") != 0)
        package_note(package, "data/secret holds no cases%s", advice);
}
