/* Reads the .prob file in which the cph editor extension keeps a source's cases and limits. */
#include <string.h>

#include "language/site.h"
#include "problem/case_store.h"
#include "problem/conf.h"
#include "problem/formats/format.h"

enum { DIGEST_DIGITS = 32 };

static bool read_prob(Arena *arena, const char *path, Yaml *root, Error *error) {
    Str text;
    return fs_read_text(arena, path, LARGEST_LOADED_CASE, &text, error) &&
           yaml_parse(arena, path, text, root, error);
}

static bool is_about(Arena *arena, const char *path, const char *source) {
    Yaml root;
    return read_prob(arena, path, &root, &(Error){0}) &&
           str_equal(str(yaml_text(&root, "srcPath")), str(fs_real_path(arena, source)));
}

/* The name ends in a digest of the source's path. It goes stale when the folder is moved, so the
 * path inside the file only chooses between several. */
static const char *find_prob(Arena *arena, const char *folder, const char *source) {
    const char *prefix = str_format(arena, ".%s_", path_name(source)), *found = NULL;
    const char *home = path_join(arena, folder, ".cph");
    Entries entries = fs_entries(arena, home);
    for (size_t i = 0; i < entries.count; i++) {
        Str name = str(entries.items[i].name);
        if (!str_starts(name, prefix) || !str_ends(name, ".prob") ||
            name.size > strlen(prefix) + DIGEST_DIGITS + strlen(".prob"))
            continue;
        const char *path = path_join(arena, home, name.data);
        if (!found || is_about(arena, path, source)) found = path;
    }
    return found;
}

static void take_limit(const Yaml *root, const char *key, int64_t unit, int64_t *limit) {
    double amount;
    if (str_to_real(str(yaml_text(root, key)), &amount) && amount >= 1 && amount <= 1e6)
        *limit = (int64_t)(amount * (double)unit);
}

/* cph calls it with the input and the output, and takes status 0 for a pass, as testlib does. Its
 * path is absolute, so after a move it is looked for beside the source. */
static void take_checker(Arena *arena, const Yaml *root, const char *prob, Problem *problem) {
    const char *named = str_copy(arena, str_trim(str(yaml_text(root, "customCheckerPath"))));
    if (!*named || problem->checkers.count) return;
    const char *path = fs_find_in(arena, problem->folder, named);
    if (!path)
        path = fs_find_in(arena, problem->folder,
                          path_name(str_replace(arena, str(named), "\\", "/")));
    if (path)
        PUSH(arena, &problem->checkers, (Source){.path = path});
    else
        problem->missing_checker = str_format(
            arena, "%s names the checker %s, which is not there; name it with --checker FILE", prob,
            named);
}

bool cph_load(Arena *arena, const char *source, Problem *problem, Error *error) {
    Yaml root;
    const char *path = find_prob(arena, problem->folder, source);
    if (!path) return true;
    if (!read_prob(arena, path, &root, error)) return false;
    const Yaml *tests = yaml_get(&root, "tests");
    if (!tests || tests->kind != YAML_LIST)
        return FAIL(error, "%s: expected a list of \"tests\"; save it again from cph", path);
    take_limit(&root, "timeLimit", MILLISECOND, &problem->limits.cpu_us);
    take_limit(&root, "memoryLimit", MIB, &problem->limits.memory_bytes);
    words_add_all(arena, &problem->chosen_keys, WORDS("time_limit", "memory_limit"));
    conf_set_site(problem, site_of_url(str(yaml_text(&root, "url"))));
    take_checker(arena, &root, path, problem);

    words_add(arena, &problem->case_places, path);
    for (size_t i = 0; i < tests->members.count; i++)
        if (!store_add_temporary(arena, problem, str_format(arena, "cph-%zu", i + 1),
                                 str(yaml_text(&tests->members.items[i], "input")),
                                 str(yaml_text(&tests->members.items[i], "output")), error))
            return false;
    return true;
}
