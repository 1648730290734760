/* Finds a program's compiler, and the flags that it really accepts. */
#include "compile/toolchain.h"

#include <string.h>

#include "base/path.h"
#include "compare/excerpt.h"
#include "compile/cache.h"
#include "compile/tool.h"
#include "language/language.h"
#include "language/site.h"
#include "os/fs.h"
#include "os/system.h"

typedef struct {
    Worker *worker;
    Arena *arena;
    const Session *session;
    const Language *language;
    Toolchain *toolchain;
    Error *error;
} ToolchainSearch;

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
static bool report_missing(const ToolchainSearch *search, const char *compiler, const char *fault) {
    const Language *language = search->language;
    const char *name = language->compiler_variable;
    search->toolchain->missing =
        str_format(search->arena, "the %s compiler \"%s\" %s; install it, or name another in %s",
                   language->name, compiler, fault, name ? name : "languages.conf");
    return true;
}

static bool ask_compiler(const ToolchainSearch *search, const char *arguments, const char **text) {
    Worker *worker = search->worker;
    for (const CompilerAnswer *known = worker->state; known; known = known->next) {
        if (known->language != search->language) continue;
        *text = known->text;
        return true;
    }

    Tool tool = {.folder = "."};
    ToolResult result;
    words_add_all(search->arena, &tool.command, search->toolchain->compiler);
    words_add_all(search->arena, &tool.command, split(search->arena, arguments));
    if (!tool_run(worker, tool, &result, search->error)) return false;
    Str line = str_trim(excerpt_last_lines(result.said, 1));
    CompilerAnswer *answer = NEW(worker->lasting, CompilerAnswer, 1);
    *text = result.succeeded ? str_copy(worker->lasting, line) : NULL;
    *answer = (CompilerAnswer){search->language, *text, worker->state};
    worker->state = answer;
    return true;
}

static bool find_compiler(const ToolchainSearch *search, const char *compiler) {
    const Language *language = search->language;
    Toolchain *toolchain = search->toolchain;
    const char *chosen = compiler ? compiler : system_variable(language->compiler_variable),
               *answer = "";
    if (chosen && fs_is_executable(chosen) && strchr(chosen, '/')) /* it may hold blanks */
        words_add(search->arena, &toolchain->compiler, chosen);
    else
        toolchain->compiler = split(search->arena, chosen ? chosen : language->compiler);
    if (toolchain->compiler.count == 0) return true;

    const char **words = toolchain->compiler.items, *name = words[0];
    words[0] = fs_find_command(search->arena, name);
    if (!words[0]) return report_missing(search, name, "was not found");
    /* A version manager's shim would not work in the sandbox, and hides a change of version. */
    bool shim = language->locate && fs_starts_with(words[0], "#!");
    if ((shim || language->version) &&
        !ask_compiler(search, shim ? language->locate : language->version, &answer))
        return false;
    if (!answer || (shim && !fs_is_executable(answer)))
        return report_missing(search, name, "does not start");
    if (shim) {
        words[0] = answer;
        toolchain->compiler.count = 1;
    }

    hash_add(&toolchain->key, str(answer));
    for (size_t i = 0; i < toolchain->compiler.count; i++) { /* as in "ccache gcc" */
        const char *command = i ? fs_find_command(search->arena, words[i]) : words[0];
        fs_stamp(&toolchain->key, command ? command : words[i]);
    }
    return true;
}

/* Builds an empty program with `first` and then the toolchain's flags. */
static bool probe(const ToolchainSearch *search, Words first, ToolResult *result) {
    Arena *arena = search->arena;
    const char *folder = search->worker->folder;
    const char *source =
        str_format(arena, "%s/probe.%s", folder, language_extension(arena, search->language));
    Words flags = {0};
    words_add_all(arena, &flags, first);
    words_add_all(arena, &flags, search->toolchain->flags);
    Command command = {.compiler = search->toolchain->compiler,
                       .flags = flags,
                       .main = source,
                       .executable = path_join(arena, folder, "probe"),
                       .folder = folder};
    words_add(arena, &command.sources, source);
    Tool tool = {.command = language_expand(arena, search->language->compile, &command),
                 .folder = ".",
                 .keeps_output_apart = true};
    /* A command that is not there is reported when the real program needs it. */
    const char *found = fs_find_command(arena, tool.command.items[0]);
    *result = (ToolResult){.succeeded = !found};
    if (!found) return true;
    tool.command.items[0] = found;
    return fs_write(source, str(language_family(search->language)->empty_program), search->error) &&
           tool_run(search->worker, tool, result, search->error);
}

static Words first_choices(Arena *arena, Words preferred) {
    Words chosen = {0};
    for (size_t i = 0; i < preferred.count; i++)
        words_add(arena, &chosen,
                  str_copy(arena, (Str){preferred.items[i], strcspn(preferred.items[i], "|")}));
    return chosen;
}

/* The same wishes, without the choices that `is_hopeless` rules out. */
static Words without_choices(Arena *arena, Words preferred,
                             bool (*is_hopeless)(Arena *, Str choice, Str said), Str said) {
    Words kept = {0};
    for (size_t i = 0; i < preferred.count; i++) {
        Words choices = {0};
        for (Str rest = str(preferred.items[i]), choice; str_next_piece(&rest, '|', &choice);)
            if (!is_hopeless(arena, choice, said))
                words_add(arena, &choices, str_copy(arena, choice));
        if (choices.count) words_add(arena, &kept, words_join(arena, choices, "|"));
    }
    return kept;
}

static bool is_absent_linker(Arena *arena, Str choice, Str said) {
    (void)said;
    return str_starts(choice, "-fuse-ld=") &&
           !fs_find_command(arena, str_replace(arena, choice, "-fuse-ld=", "ld."));
}

static bool is_named(Arena *arena, Str choice, Str said) {
    return str_contains(str_before(said, "\n"), str_copy(arena, choice));
}

/* A compiler usually names the flag that it refuses, which saves trying each one alone. */
static bool try_together(const ToolchainSearch *search, Words preferred, Words *chosen,
                         ToolResult *result) {
    Arena *arena = search->arena;
    for (;;) {
        *chosen = first_choices(arena, preferred);
        if (!probe(search, *chosen, result)) return false;
        Words rest = without_choices(arena, preferred, is_named, result->said);
        if (result->succeeded ||
            strcmp(words_join(arena, rest, " "), words_join(arena, preferred, " ")) == 0)
            return true;
        preferred = rest;
    }
}

/* Sets `missing` if the compiler cannot build anything, with no preferred flag at all. */
static bool try_choices(const ToolchainSearch *search, Words preferred, Words *chosen) {
    Arena *arena = search->arena;
    ToolResult result;
    if (!try_together(search, preferred, chosen, &result)) return false;
    if (result.succeeded) return true;

    *chosen = (Words){0};
    if (!probe(search, *chosen, &result)) return false;
    if (!result.succeeded) {
        search->toolchain->broken = true;
        search->toolchain->missing = str_format(
            arena, "%s cannot build even an empty program with the flags %s\n%s",
            search->toolchain->compiler.items[0], words_join(arena, search->toolchain->flags, " "),
            excerpt_first_lines(arena, result.said, 5));
        return true;
    }
    for (size_t i = 0; i < preferred.count; i++) {
        for (Str rest = str(preferred.items[i]), choice; str_next_piece(&rest, '|', &choice);) {
            words_add(arena, chosen, str_copy(arena, choice));
            if (!probe(search, *chosen, &result)) return false;
            if (result.succeeded) break;
            chosen->count--;
        }
    }
    return true;
}

static bool choose_flags(const ToolchainSearch *search, Words preferred, Words *chosen) {
    Arena *arena = search->arena;
    const char *cache = search->session->cache, *entry;
    Hash key = search->toolchain->key;
    preferred = without_choices(arena, preferred, is_absent_linker, STR(""));
    hash_add_words(&key, preferred);
    Str saved;
    if (cache_find(arena, cache, key, &entry) &&
        fs_read(arena, path_join(arena, entry, "flags"), MIB, &saved, search->error)) {
        *chosen = words_split(arena, saved);
        return true;
    }

    if (!try_choices(search, preferred, chosen)) return false;
    return search->toolchain->missing ||
           cache_keep_file(arena, cache, key, "flags", str(words_join(arena, *chosen, " ")), &entry,
                           search->error);
}

/* Going without a flag changes little, so only `prepare` mentions that. */
static void note_substitutes(const ToolchainSearch *search, const BuildRequest *request,
                             Words preferred, Words chosen) {
    Arena *arena = search->arena;
    Words wanted = first_choices(arena, preferred);
    for (size_t i = 0; i < wanted.count; i++) {
        if (words_contain(chosen, wanted.items[i])) continue;
        const char *instead = NULL;
        for (size_t j = 0; j < chosen.count; j++)
            if (strstr(preferred.items[i], chosen.items[j])) instead = chosen.items[j];
        if (!instead && !request->text.data) continue;
        words_format(arena, &search->toolchain->notes, "%s compiles with %s, which %s lacks%s",
                     request->problem->site->title, wanted.items[i],
                     path_name(search->toolchain->compiler.items[0]),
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
static void add_fixed_flags(const ToolchainSearch *search, const Program *program,
                            const SiteLanguage *row) {
    Arena *arena = search->arena;
    const Language *language = search->language;
    const Family *family = language_family(language);
    Toolchain *toolchain = search->toolchain;
    bool as_site = program->request->text.data != NULL;
    Words configured = split(arena, language->flags), extra = {0}, users = {0};
    if (!as_site) extra = split(arena, system_variable(language->flags_variable));
    if (as_site && family->preprocessed) configured = without_local_definitions(arena, configured);

    const Words users_parts[] = {toolchain->compiler, split(arena, language->compile), configured,
                                 extra};
    for (size_t i = 0; i < COUNT(users_parts); i++) words_add_all(arena, &users, users_parts[i]);
    toolchain->warnings_asked_for = asks_for_warnings(users);

    const Words parts[] = {
        split(arena, words_contain(users, "-Werror") ? NULL : family->warning_flags),
        configured,
        split(arena, row->flags),
        extra,
        split(arena, program->sanitizing ? language->sanitizer_flags : NULL),
        split(arena, program->sanitizing && program->request->quick ? family->quick_flags : NULL),
    };
    for (size_t i = 0; i < COUNT(parts); i++) words_add_all(arena, &toolchain->flags, parts[i]);
}

/* Most sanitizers cannot be linked statically, and some only find that out when they run. */
static bool has_sanitizer(Words flags) {
    for (size_t i = 0; i < flags.count; i++)
        if (str_starts(str(flags.items[i]), "-fsanitize=")) return true;
    return false;
}

/* They change which headers and libraries the compiler finds. */
static void hash_environment(Hash *key) {
    static const char *const names[] = {"C_INCLUDE_PATH",   "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                                        "COMPILER_PATH",    "GCC_EXEC_PREFIX",    "SDKROOT",
                                        "JDK_JAVAC_OPTIONS"};
    for (size_t i = 0; i < COUNT(names); i++) hash_add(key, str(system_variable(names[i])));
}

/* The flags that the compiler may or may not take go first, so that any other wins over them. */
static bool find_flags(const ToolchainSearch *search, const Program *program) {
    Arena *arena = search->arena;
    const Language *language = search->language;
    const Family *family = language_family(language);
    Toolchain *toolchain = search->toolchain;
    const Site *site = role_solves(program->request->role) ? program->request->problem->site : NULL;
    const SiteLanguage *row = site_language(site, language->name);
    add_fixed_flags(search, program, row);
    hash_add_words(&toolchain->key, toolchain->flags);
    hash_add(&toolchain->key, str(language->compile));
    hash_environment(&toolchain->key);

    const char *wishes = row->preferred_flags ? row->preferred_flags : language->preferred_flags;
    const char *speed = str_replace(arena, str(language->speed_flags),
                                    has_sanitizer(toolchain->flags) ? "-static" : "", "");
    Words preferred = split(arena, str_format(arena, "%s %s", str(wishes).data, speed));
    Words listing = split(arena, family->dependency_flags), flags = {0};
    words_add_all(arena, &preferred, listing);
    Words chosen = first_choices(arena, preferred);
    bool probes =
        preferred.count && family->empty_program && language->compile && toolchain->compiler.count;
    if (probes && !choose_flags(search, preferred, &chosen)) return false;
    if (site && row->preferred_flags && probes && !toolchain->missing)
        note_substitutes(search, program->request, split(arena, wishes), chosen);
    hash_add_words(&toolchain->key, chosen);
    for (size_t i = 0; i < chosen.count; i++)
        words_add(arena,
                  words_contain(listing, chosen.items[i]) ? &toolchain->dependency_flags : &flags,
                  chosen.items[i]);
    words_add_all(arena, &flags, toolchain->flags);
    toolchain->flags = flags;
    return true;
}

bool toolchain_find(Worker *worker, const Session *session, const Program *program,
                    const char *compiler, Toolchain *toolchain, Error *error) {
    *toolchain = (Toolchain){0};
    ToolchainSearch search = {worker, worker->arena, session, program->language, toolchain, error};
    return find_compiler(&search, compiler) && (toolchain->missing || find_flags(&search, program));
}
