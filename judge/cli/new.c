/* judge new: starts a problem and a solution. */
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "language/site.h"
#include "os/fs.h"
#include "problem/conf.h"
#include "problem/workspace.h"

/* The lines of a new problem.conf. A key is commented out unless it is `set` or an option sets it.
 */
static const struct {
    const char *remark, *key, *value;
    bool set;
} lines[] = {
    {NULL, "title", "", false},
    {NULL, "url", "", false},
    {"Compile flags and allowances as on boj, leetcode, codeforces or atcoder.", "site", "boj",
     false},
    {"Limits can be pasted from the statement: 2 seconds, 2 초, 512 megabytes.", "time_limit", "2s",
     true},
    {NULL, "memory_limit", "256MB", true},
    {NULL, "output_limit", "64MB", false},
    {"lines ignores blanks at line ends; tokens ignores all spacing; exact ignores nothing.",
     "compare", "lines", false},
    {NULL, "ignore_case", "yes", false},
    {NULL, "tolerance", "1e-6", false},
    {"yes allows any order of lines or elements. nested allows it inside them too.", "any_order",
     "yes", false},
    {"The method to call, if a LeetCode solution has several.", "function", "maxProfit", false},
    {"For a problem that reads and writes named files.", "input_file", "input.txt", false},
    {NULL, "output_file", "output.txt", false},
};

/* "boj1000" says its site. */
static Settings with_site_of(Arena *arena, const char *name, Settings overrides) {
    Settings settings = {0};
    const Site *site = site_named((Str){name, strcspn(name, "0123456789-_")});
    if (site) PUSH(arena, &settings, (Setting){.key = "site", .value = str(site->name)});
    for (size_t i = 0; i < overrides.count; i++) PUSH(arena, &settings, overrides.items[i]);
    return settings;
}

static Str write_conf(Arena *arena, Settings overrides) {
    Buffer conf = {.arena = arena};
    buffer_format(&conf, "# Cases are NAME.in and NAME.out in this folder.\nformat = %d\n",
                  CONF_FORMAT);
    for (size_t i = 0; i < COUNT(lines); i++) {
        const char *value = lines[i].value;
        bool set = lines[i].set;
        for (size_t j = 0; j < overrides.count; j++)
            if (strcmp(overrides.items[j].key, lines[i].key) == 0) {
                value = overrides.items[j].value.data;
                set = true;
            }
        if (lines[i].remark) buffer_format(&conf, "\n# %s\n", lines[i].remark);
        buffer_format(&conf, "%s%s =%s%s\n", set ? "" : "# ", lines[i].key, *value ? " " : "",
                      value);
    }
    return buffer_str(&conf);
}

ExitStatus command_new(Invocation *call) {
    Arena *arena = call->arena;
    const Workspace *workspace = &call->workspace;
    const Options *options = call->options;
    if (options->arguments.count != 1)
        return UNABLE(call, "name one problem, as in `judge new boj1000`");

    const char *name = options->arguments.items[0], *folder, *solution;
    const Language *language, *by_extension = language_of_file(&workspace->languages, name);
    if (!command_language(call, &language)) return EXIT_UNABLE;
    if (by_extension && !language) language = by_extension;
    if (by_extension)
        name = str_copy(arena, (Str){name, strlen(name) - strlen(path_extension(name)) - 1});

    const char *conf = str_format(arena, "%s/%s/problem.conf", workspace->testdata, name);
    bool had_conf = fs_kind(conf) != FILE_MISSING;
    Settings settings = with_site_of(arena, name, options->overrides.settings);
    Problem problem = {0};
    if (!conf_override(arena, settings, &problem, &call->error) ||
        !workspace_add_problem(workspace, name, write_conf(arena, settings), &folder,
                               &call->error) ||
        !workspace_add_solution(workspace, name, language, problem.site, &solution, &call->error))
        return EXIT_UNABLE;
    if (had_conf && !solution)
        return UNABLE(call, "%s and its solution already exist; choose another name", folder);

    if (had_conf && options->overrides.settings.count)
        command_note(call, "%s exists and was left as it is", conf);
    if (!had_conf) console_say(STDOUT_FILENO, "made %s", conf);
    if (solution) console_say(STDOUT_FILENO, "made %s", solution);
    name = shell_quote(arena, name);
    console_say(STDOUT_FILENO, "next: `judge add %s` for a case, then `judge run %s`", name, name);
    return EXIT_DONE;
}
