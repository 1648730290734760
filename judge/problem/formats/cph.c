/* Reads the .prob file in which the cph editor extension keeps a source's cases and limits. */
#include <string.h>

#include "language/site.h"
#include "parse/json.h"
#include "problem/case_store.h"
#include "problem/conf.h"
#include "problem/formats/format.h"

enum { DIGEST_DIGITS = 32 };

static bool read_prob(Arena *arena, const char *path, const Json **root, Error *error) {
    Str text;
    if (!fs_read_text(arena, path, LARGEST_LOADED_CASE, &text, error)) return false;
    return json_parse(arena, text, root, error) || FAIL(error, "%s: %s", path, error->message);
}

static bool is_about(Arena *arena, const char *path, const char *source) {
    const Json *root;
    return read_prob(arena, path, &root, &(Error){0}) &&
           str_equal(json_string(json_member(root, "srcPath")), str(fs_real_path(arena, source)));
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

static void take_limit(const Json *root, const char *key, int64_t unit, int64_t *limit) {
    double amount = json_number(json_member(root, key), 0);
    if (amount >= 1 && amount <= 1e6) *limit = (int64_t)(amount * (double)unit);
}

/* cph calls it with the input and the output, and takes status 0 for a pass, as testlib does. Its
 * path is absolute, so after a move it is looked for beside the source. */
static void take_checker(Arena *arena, const Json *root, const char *prob, Problem *problem) {
    const char *named =
        str_copy(arena, str_trim(json_string(json_member(root, "customCheckerPath"))));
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
    const Json *root;
    const char *path = find_prob(arena, problem->folder, source);
    if (!path) return true;
    if (!read_prob(arena, path, &root, error)) return false;
    const Json *tests = json_member(root, "tests");
    if (!tests || tests->count > MOST_CASES)
        return FAIL(error, "%s: expected a list of at most %d \"tests\"; save it again from cph",
                    path, MOST_CASES);
    take_limit(root, "timeLimit", MILLISECOND, &problem->limits.cpu_us);
    take_limit(root, "memoryLimit", MIB, &problem->limits.memory_bytes);
    words_add_all(arena, &problem->chosen_keys, WORDS("time_limit", "memory_limit"));
    conf_set_site(problem, site_of_url(json_string(json_member(root, "url"))));

    take_checker(arena, root, path, problem);

    words_add(arena, &problem->case_places, path);
    for (size_t i = 0; i < tests->count; i++)
        if (!store_add_temporary(arena, problem, str_format(arena, "cph-%zu", i + 1),
                                 json_string(json_member(&tests->items[i], "input")),
                                 json_string(json_member(&tests->items[i], "output")), error))
            return false;
    return true;
}
