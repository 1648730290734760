/* Finds a program's compiler, and the flags that it really accepts. */
#include <string.h>

#include "base/path.h"
#include "compare/excerpt.h"
#include "compile/cache.h"
#include "compile/job.h"
#include "language/site.h"
#include "os/fs.h"
#include "os/system.h"

/* Asking a compiler about itself is slow, so a worker remembers the answers. */
typedef struct CompilerAnswer {
    const Language *language;
    const char *text;
    const struct CompilerAnswer *next;
} CompilerAnswer;

static Words split(Arena *arena, const char *text) {
    return words_split(arena, str(text));
}

/* That is a result, so it returns true. */
static bool report_missing(const BuildJob *job, const char *compiler, const char *fault) {
    const Language *language = job->program->language;
    const char *name = language->compiler_variable;
    job_conclude(job, BUILD_UNAVAILABLE,
                 "the %s compiler \"%s\" %s; install it, or name another in %s", language->name,
                 compiler, fault, name ? name : "languages.conf");
    return true;
}

static bool ask_compiler(const BuildJob *job, const char *arguments, const char **text) {
    Worker *worker = job->worker;
    for (const CompilerAnswer *known = worker->state; known; known = known->next) {
        if (known->language != job->program->language) continue;
        *text = known->text;
        return true;
    }

    Tool tool = {.folder = "."};
    ToolResult result;
    words_add_all(job->arena, &tool.command, job->toolchain.compiler);
    words_add_all(job->arena, &tool.command, split(job->arena, arguments));
    if (!tool_run(worker, tool, &result, job->error)) return false;
    Str line = str_trim(excerpt_last_lines(result.said, 1));
    CompilerAnswer *answer = NEW(worker->lasting, CompilerAnswer, 1);
    *text = result.succeeded ? str_copy(worker->lasting, line) : NULL;
    *answer = (CompilerAnswer){job->program->language, *text, worker->state};
    worker->state = answer;
    return true;
}

static bool find_compiler(BuildJob *job) {
    const Language *language = job->program->language;
    Toolchain *toolchain = &job->toolchain;
    const char *chosen =
                   job->compiler ? job->compiler : system_variable(language->compiler_variable),
               *answer = "";
    if (chosen && fs_is_executable(chosen) && strchr(chosen, '/')) /* it may hold blanks */
        words_add(job->arena, &toolchain->compiler, chosen);
    else
        toolchain->compiler = split(job->arena, chosen ? chosen : language->compiler);
    if (toolchain->compiler.count == 0) return true;

    const char **words = toolchain->compiler.items, *name = words[0];
    words[0] = fs_find_command(job->arena, name);
    if (!words[0]) return report_missing(job, name, "was not found");
    /* A version manager's shim would not work in the sandbox, and hides a change of version. */
    bool shim = language->locate && fs_starts_with(words[0], "#!");
    if ((shim || language->version) &&
        !ask_compiler(job, shim ? language->locate : language->version, &answer))
        return false;
    if (!answer || (shim && !fs_is_executable(answer)))
        return report_missing(job, name, "does not start");
    if (shim) {
        words[0] = answer;
        toolchain->compiler.count = 1;
    }

    hash_add(&toolchain->key, str(answer));
    for (size_t i = 0; i < toolchain->compiler.count; i++) { /* as in "ccache gcc" */
        const char *command = i ? fs_find_command(job->arena, words[i]) : words[0];
        fs_stamp(&toolchain->key, command ? command : words[i]);
    }
    return true;
}

/* Builds an empty program with `first` and then the toolchain's flags. */
static bool probe(const BuildJob *job, Words first, ToolResult *result) {
    Arena *arena = job->arena;
    const char *folder = job->worker->folder;
    const char *source =
        str_format(arena, "%s/probe.%s", folder, language_extension(arena, job->program->language));
    Words flags = {0};
    words_add_all(arena, &flags, first);
    words_add_all(arena, &flags, job->toolchain.flags);
    Command command = {.compiler = job->toolchain.compiler,
                       .flags = flags,
                       .main = source,
                       .executable = path_join(arena, folder, "probe"),
                       .folder = folder};
    words_add(arena, &command.sources, source);
    Tool tool = {.command = language_expand(arena, job->program->language->compile, &command),
                 .folder = ".",
                 .keeps_output_apart = true};
    /* A command that is not there is reported when the real program needs it. */
    const char *found = fs_find_command(arena, tool.command.items[0]);
    *result = (ToolResult){.succeeded = !found};
    if (!found) return true;
    tool.command.items[0] = found;
    return fs_write(source, str(language_family(job->program->language)->empty_program),
                    job->error) &&
           tool_run(job->worker, tool, result, job->error);
}

static Words first_choices(Arena *arena, Words preferred) {
    Words chosen = {0};
    for (size_t i = 0; i < preferred.count; i++)
        words_add(arena, &chosen,
                  str_copy(arena, (Str){preferred.items[i], strcspn(preferred.items[i], "|")}));
    return chosen;
}

/* The same wishes, without missing linkers and the choices that `complaint` names. */
static Words without_choices(Arena *arena, Words preferred, Str complaint) {
    Words kept = {0};
    for (size_t i = 0; i < preferred.count; i++) {
        Words choices = {0};
        for (Str rest = str(preferred.items[i]), choice; str_next_piece(&rest, '|', &choice);) {
            const char *flag = str_copy(arena, choice);
            bool absent = str_starts(choice, "-fuse-ld=") &&
                          !fs_find_command(arena, str_replace(arena, choice, "-fuse-ld=", "ld."));
            if (!absent && !str_contains(complaint, flag)) words_add(arena, &choices, flag);
        }
        if (choices.count) words_add(arena, &kept, words_join(arena, choices, "|"));
    }
    return kept;
}

/* A compiler usually names the flag that it refuses, which saves trying each one alone. */
static bool try_together(const BuildJob *job, Words preferred, Words *chosen, ToolResult *result) {
    Arena *arena = job->arena;
    for (;;) {
        *chosen = first_choices(arena, preferred);
        if (!probe(job, *chosen, result)) return false;
        Str complaint = str_before(str_before(result->said, "\n"), "did you mean");
        Words rest = without_choices(arena, preferred, complaint);
        if (result->succeeded ||
            strcmp(words_join(arena, rest, " "), words_join(arena, preferred, " ")) == 0)
            return true;
        preferred = rest;
    }
}

/* Concludes the job if the compiler cannot build anything, with no preferred flag at all. */
static bool try_choices(const BuildJob *job, Words preferred, Words *chosen) {
    Arena *arena = job->arena;
    ToolResult result;
    if (!try_together(job, preferred, chosen, &result)) return false;
    if (result.succeeded) return true;

    *chosen = (Words){0};
    if (!probe(job, *chosen, &result)) return false;
    if (!result.succeeded) {
        job_conclude(job, BUILD_BROKEN,
                     "%s cannot build even an empty program with the flags %s\n%s",
                     job->toolchain.compiler.items[0], words_join(arena, job->toolchain.flags, " "),
                     excerpt_first_lines(arena, result.said, 5));
        return true;
    }
    for (size_t i = 0; i < preferred.count; i++) {
        for (Str rest = str(preferred.items[i]), choice; str_next_piece(&rest, '|', &choice);) {
            words_add(arena, chosen, str_copy(arena, choice));
            if (!probe(job, *chosen, &result)) return false;
            if (result.succeeded) break;
            chosen->count--;
        }
    }
    return true;
}

static bool choose_flags(const BuildJob *job, Words preferred, Words *chosen, bool *is_news) {
    Arena *arena = job->arena;
    const char *cache = job->session->cache, *entry;
    Hash key = job->toolchain.key;
    preferred = without_choices(arena, preferred, STR(""));
    hash_add_words(&key, preferred);
    Str saved;
    if (cache_find(arena, cache, key, &entry) &&
        fs_read(arena, path_join(arena, entry, "flags"), MIB, &saved, job->error)) {
        *chosen = words_split(arena, saved);
        return true;
    }

    *is_news = true;
    if (!try_choices(job, preferred, chosen)) return false;
    return !job_is_pending(job) ||
           cache_keep_file(arena, cache, key, "flags", str(words_join(arena, *chosen, " ")), &entry,
                           job->error);
}

/* Going without a flag changes little, so only `prepare` mentions that. */
static void list_substitutes(BuildJob *job, Words preferred, Words chosen) {
    Arena *arena = job->arena;
    Words wanted = first_choices(arena, preferred);
    for (size_t i = 0; i < wanted.count; i++) {
        if (words_contain(chosen, wanted.items[i]) || str_starts(str(wanted.items[i]), "-W"))
            continue;
        const char *instead = NULL;
        for (size_t j = 0; j < chosen.count; j++)
            if (strstr(preferred.items[i], chosen.items[j])) instead = chosen.items[j];
        if (!instead && !job->request->text.data) continue;
        words_format(arena, &job->toolchain.substitutes, "%s compiles with %s, which %s lacks%s",
                     job->request->problem->site->title, wanted.items[i],
                     path_name(job->toolchain.compiler.items[0]),
                     instead ? str_format(arena, "; using %s in its place", instead) : "");
    }
}

/* A site would not have the user's own macros and headers, whatever languages.conf says. */
static Words without_local_definitions(Arena *arena, Words flags) {
    Words kept = {0};
    for (size_t i = 0; i < flags.count; i++) {
        Str flag = str(flags.items[i]);
        if (str_is(flag, "-include") || str_is(flag, "-imacros") || str_is(flag, "-D") ||
            str_is(flag, "-I"))
            i++; /* its value is the next word */
        else if (str_is(flag, "-DONLINE_JUDGE") ||
                 (!str_starts(flag, "-D") && !str_starts(flag, "-I")))
            words_add(arena, &kept, flags.items[i]);
    }
    return kept;
}

static bool asks_for_warnings(Words flags) {
    for (size_t i = 0; i < flags.count; i++) {
        Str flag = str(flags.items[i]);
        if (str_starts(flag, "-W") && !str_starts(flag, "-Wno-") && !str_contains(flag, ","))
            return true;
    }
    return false;
}

/* Later flags win: our warnings, the language's, the site's, the user's, the sanitizers'. */
static void add_fixed_flags(BuildJob *job, const SiteLanguage *row) {
    Arena *arena = job->arena;
    const Language *language = job->program->language;
    const Family *family = language_family(language);
    Toolchain *toolchain = &job->toolchain;
    bool as_site = job->request->text.data != NULL;
    Words configured = split(arena, language->flags), extra = {0}, users = {0};
    if (!as_site) extra = split(arena, system_variable(language->flags_variable));
    if (as_site && family->preprocessed) configured = without_local_definitions(arena, configured);

    words_add_all(arena, &users, toolchain->compiler);
    words_add_all(arena, &users, split(arena, language->compile));
    words_add_all(arena, &users, configured);
    words_add_all(arena, &users, extra);
    toolchain->warnings_asked_for = asks_for_warnings(users);

    const Words parts[] = {
        split(arena, words_contain(users, "-Werror") ? NULL : family->warning_flags),
        configured,
        split(arena, row->flags),
        extra,
        split(arena, job->program->sanitizing ? language->sanitizer_flags : NULL),
        split(arena, job->program->sanitizing && job->request->quick ? family->quick_flags : NULL),
    };
    for (size_t i = 0; i < COUNT(parts); i++) words_add_all(arena, &toolchain->flags, parts[i]);
}

/* They change which headers and libraries the compiler finds. */
static void hash_environment(Hash *key) {
    static const char *const names[] = {"C_INCLUDE_PATH",   "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                                        "COMPILER_PATH",    "GCC_EXEC_PREFIX",    "SDKROOT",
                                        "JDK_JAVAC_OPTIONS"};
    for (size_t i = 0; i < COUNT(names); i++) hash_add(key, str(system_variable(names[i])));
}

/* The flags that the compiler may or may not take go first, so that any other wins over them. */
static bool find_flags(BuildJob *job) {
    Arena *arena = job->arena;
    const Language *language = job->program->language;
    const Family *family = language_family(language);
    Toolchain *toolchain = &job->toolchain;
    const Site *site = role_solves(job->request->role) ? job->request->problem->site : NULL;
    const SiteLanguage *row = site_language(site, language->name);
    add_fixed_flags(job, row);
    hash_add(&toolchain->key, str(language->compile));
    hash_environment(&toolchain->key);
    toolchain->compiler_key = toolchain->key;
    hash_add_words(&toolchain->key, toolchain->flags);

    const char *wishes = row->preferred_flags ? row->preferred_flags : language->preferred_flags;
    /* Most sanitizers cannot be linked statically, and some only find that out when they run.
     * A debugger learns how to print containers from the shared C++ library. */
    bool is_dynamic = words_any_starts(toolchain->flags, "-fsanitize=") || job->request->debuggable;
    const char *speed =
        str_replace(arena, str(language->speed_flags), is_dynamic ? "-static" : "", "");
    Words preferred = split(arena, str_format(arena, "%s %s", str(wishes).data, speed));
    Words listing = split(arena, family->dependency_flags), flags = {0};
    words_add_all(arena, &preferred, listing);
    Words chosen = first_choices(arena, preferred);
    bool probes =
        preferred.count && family->empty_program && language->compile && toolchain->compiler.count;
    bool is_news = job->request->text.data != NULL;
    if (probes && !choose_flags(job, preferred, &chosen, &is_news)) return false;
    if (site && row->preferred_flags && probes && job_is_pending(job))
        list_substitutes(job, split(arena, wishes), chosen);
    if (is_news) words_add_all(arena, &job->program->notes, toolchain->substitutes);
    hash_add_words(&toolchain->key, chosen);
    for (size_t i = 0; i < chosen.count; i++)
        words_add(arena,
                  words_contain(listing, chosen.items[i]) ? &toolchain->dependency_flags : &flags,
                  chosen.items[i]);
    words_add_all(arena, &flags, toolchain->flags);
    toolchain->flags = flags;
    return true;
}

bool toolchain_find(BuildJob *job) {
    job->toolchain = (Toolchain){0};
    return find_compiler(job) && (!job_is_pending(job) || find_flags(job));
}
