/* judge new: starts a problem and a solution. */
#include <string.h>
#include <unistd.h>

#include "base/clean.h"
#include "base/path.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "language/site.h"
#include "os/fs.h"
#include "problem/conf.h"
#include "problem/workspace.h"
#include "statement/page.h"

/* The lines of a new problem.conf. A key is commented out unless an option or the page sets it. */
static const struct {
    const char *remark, *key, *value;
} lines[] = {
    {NULL, "title", ""},
    {NULL, "url", ""},
    {"Compile flags and allowances as on boj, leetcode, codeforces or atcoder.", "site", "boj"},
    {"Limits can be pasted from the statement: 2 seconds, 2 초, 512 megabytes.", "time_limit",
     "2s"},
    {NULL, "memory_limit", "256MB"},
    {NULL, "output_limit", "64MB"},
    {"lines ignores blanks at line ends; tokens ignores all spacing; exact ignores nothing.",
     "compare", "lines"},
    {NULL, "ignore_case", "yes"},
    {NULL, "tolerance", "1e-6"},
    {"yes allows any order of lines or elements. nested allows it inside them too.", "any_order",
     "yes"},
    {"The method to call, if a LeetCode solution has several.", "function", "maxProfit"},
    {"For a problem that reads and writes named files.", "input_file", "input.txt"},
    {NULL, "output_file", "output.txt"},
};

/* "boj1000" says its site. The options beat that, and both beat the page. */
static bool choose_settings(Invocation *call, const char *name, Settings of_page,
                            Settings *settings, Problem *problem) {
    Arena *arena = call->arena;
    Settings options = call->options->overrides.settings;
    const Site *site = site_named((Str){name, strcspn(name, "0123456789-_")});
    if (site) PUSH(arena, settings, (Setting){.key = "site", .value = str(site->name)});
    PUSH_ALL(arena, settings, options);
    if (!conf_override(arena, *settings, problem, &call->error)) return false;
    for (size_t i = 0; i < of_page.count; i++)
        if (conf_suggest(arena, &of_page.items[i], problem))
            PUSH(arena, settings, of_page.items[i]);
    return true;
}

static Str write_conf(Arena *arena, Settings overrides) {
    Buffer conf = {.arena = arena};
    buffer_format(&conf, "# Cases are NAME.in and NAME.out in this folder.\nformat = %d\n",
                  CONF_FORMAT);
    for (size_t i = 0; i < COUNT(lines); i++) {
        const char *value = lines[i].value;
        bool set = false;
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

/* A problem that has a page keeps it. */
static bool read_page(Invocation *call, const char *path, Str *text) {
    const char *given = call->options->overrides.statement;
    Str old;
    if (!given) return true;
    if (!console_read(call, given, "Paste the problem's page, then press Ctrl-D.", text))
        return false;
    *text = clean_text(call->arena, *text);
    if (str_trim(*text).size == 0 || text->size > LARGEST_SETTINGS_FILE)
        return FAIL(&call->error, "the statement is %s; copy the problem's page, and paste that",
                    str_trim(*text).size ? "too large" : "empty");
    return fs_kind(path) == FILE_MISSING ||
           (fs_read_text(call->arena, path, LARGEST_SETTINGS_FILE, &old, &call->error) &&
            (str_equal(old, *text) ||
             FAIL(&call->error,
                  "%s exists, and holds another text; remove it, or choose another name", path)));
}

static bool store_page(Invocation *call, const char *path, Str text, const ProblemPage *page,
                       size_t *added) {
    if (fs_kind(path) == FILE_MISSING) {
        if (!fs_save(call->arena, path, text, false, &call->error)) return false;
        console_say(STDOUT_FILENO, "made %s", path);
    }
    if (!workspace_add_samples(&call->workspace, path_folder(call->arena, path), page->samples,
                               added, &call->error))
        return false;
    words_add_all(call->arena, &call->report.notes, page->notes);
    if (page->is_interactive)
        command_note(call,
                     "it is interactive, so its samples are conversations and were not saved");
    else if (!page->samples.count && !page->notes.count)
        command_note(call, "found no sample in the page");
    return true;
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
    const char *statement = str_format(arena, "%s/%s/statement.txt", workspace->testdata, name);
    Str text = {0};
    if (!workspace_check_problem_name(name, &call->error) || !read_page(call, statement, &text))
        return EXIT_UNABLE;
    ProblemPage page = page_read(arena, text);
    Settings settings = {0};
    Problem problem = {0};
    if (!choose_settings(call, name, page.settings, &settings, &problem) ||
        !workspace_add_problem(workspace, name, write_conf(arena, settings), &folder,
                               &call->error) ||
        !workspace_add_solution(workspace, name, language, false, problem.site, &solution,
                                &call->error))
        return EXIT_UNABLE;
    if (had_conf && !solution && !text.size)
        return UNABLE(call, "%s and its solution already exist; choose another name", folder);

    Words set = {0};
    size_t added = 0;
    for (size_t i = 0; i < settings.count && text.size; i++)
        words_format(arena, &set, "%s = %s", settings.items[i].key, settings.items[i].value.data);
    if (had_conf && (options->overrides.settings.count || set.count))
        command_note(call, "%s exists and was left as it is", conf);
    if (!had_conf)
        console_say(STDOUT_FILENO, "made %s%s%s", conf, set.count ? ": " : "",
                    words_join(arena, set, ", "));
    if (text.size && !store_page(call, statement, text, &page, &added)) return EXIT_UNABLE;
    if (added) console_say(STDOUT_FILENO, "added %zu sample%s", added, plural(added));
    if (solution) console_say(STDOUT_FILENO, "made %s", solution);
    console_notes(call);
    name = shell_quote(arena, name);
    if (page.samples.count)
        console_say(STDOUT_FILENO, "next: write the solution, then `judge run %s`", name);
    else
        console_say(STDOUT_FILENO, "next: `judge add %s` for a case, then `judge run %s`", name,
                    name);
    return EXIT_DONE;
}
