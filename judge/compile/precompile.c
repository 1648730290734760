/* Makes programs that include a large header, bits/stdc++.h or testlib.h, quick to build.
 *
 * An entry holds NAME, a text that stands for the header, and NAME.gch. GCC takes that from the
 * include path wherever it safely can. Clang only takes it for -include, which is right only when
 * the header leads the source; the source's own #include then finds the guards defined. */
#include "compile/precompile.h"

#include <string.h>

#include "base/bounds.h"
#include "base/embedded.h"
#include "base/path.h"
#include "compile/cache.h"
#include "os/fs.h"

#define TESTLIB "testlib.h"
#define WHOLE_LIBRARY "bits/stdc++.h"

/* Most of a testlib build goes into optimizing functions that the program never calls. These flags
 * drop those, and halve the work on the rest; reading input is as fast as at -O2. */
#define TESTLIB_FLAGS "-O1 -fwhole-program"

/* Finds the include that only `#pragma GCC` lines precede. They change how it is compiled. */
static bool find_leading_include(Arena *arena, Str text, Include *include, Buffer *pragmas) {
    Includes includes = source_c_includes(arena, text);
    if (includes.count == 0) return false;
    *include = includes.items[0];
    Str before = str_slice(text, 0, include->from), code = source_mask(arena, before);
    for (Str line, masked; str_next_line(&before, &line) && str_next_line(&code, &masked);) {
        if (str_trim(masked).size == 0) continue;
        if (!str_starts(str_trim(masked), "#pragma GCC ") || str_contains(line, "*")) return false;
        buffer_format(pragmas, "%.*s\n", STR_ARGS(str_trim(str_before(line, "//"))));
    }
    return true;
}

/* The scan follows only files, so it has not seen a driver or a text to paste. */
static bool is_included(const BuildJob *job, Str opening, const char *name) {
    Includes own = source_c_includes(job->arena, opening);
    for (size_t i = 0; i < own.count; i++)
        if (strcmp(own.items[i].name, name) == 0) return true;
    return words_contain(job->headers.names, name);
}

/* The user's own file that an include of the main source stands for, or NULL. */
static const char *locate(const BuildJob *job, Include include) {
    Headers headers = {
        .arena = job->arena, .language = job->program->language, .search = job->headers.search};
    return headers_locate(&headers, job->bundle.main->origin, &include);
}

/* A copy of testlib.h is precompiled, so that all problems with the same one can share it. A
 * user's own bits/stdc++.h is not, since it may lack a guard. */
static void choose_header(const BuildJob *job, Precompiled *header) {
    Arena *arena = job->arena;
    const BundledFile *main = job->bundle.main;
    /* A driver comes first, and includes the whole library as the site does. */
    Str opening = job->program->function ? job->driver.files.items[0].text : main->text;
    const char *usual = job->program->language->precompiled_header;
    Buffer text = {.arena = arena};
    Include first;
    bool leads = job->bundle.compiled_count == 1 && job->headers.search.forced.count == 0 &&
                 find_leading_include(arena, opening, &first, &text);
    if (leads && strcmp(path_name(first.name), TESTLIB) == 0) {
        const char *path = locate(job, first);
        Str copy;
        Error ignored;
        if (!path || !fs_read_text(arena, path, LARGEST_SOURCE_FILE, &copy, &ignored) ||
            !str_contains(copy, "#ifndef _TESTLIB_H_"))
            return;
        buffer_add(&text, copy);
        header->name = TESTLIB;
        header->leads = true;
    } else if (is_included(job, opening, usual) &&
               !locate(job, (Include){.kind = INCLUDE_QUOTED, .name = usual})) {
        header->name = usual;
        header->leads = leads && strcmp(first.name, usual) == 0;
        if (!header->leads) buffer_resize(&text, 0);
        buffer_format(&text, "#include_next <%s>\n", usual);
    }
    header->text = buffer_str(&text);
}

static bool uses_testlib(const BuildJob *job) {
    for (size_t i = 0; i < job->headers.names.count; i++)
        if (strcmp(path_name(job->headers.names.items[i]), TESTLIB) == 0) return true;
    return false;
}

/* Ours stands in for libc++, which has no bits/stdc++.h, and completes that of a newer GCC. */
static bool add_whole_library(const BuildJob *job, Words *flags) {
    Str text = embedded_file("compile/support/" WHOLE_LIBRARY);
    const char *cache = job->session->cache, *folder;
    if (!cache_find(job->arena, cache, hash_of(text), &folder) &&
        !cache_keep_file(job->arena, cache, hash_of(text), WHOLE_LIBRARY, text, &folder,
                         job->error))
        return false;
    words_format(job->arena, flags, "-isystem%s", folder);
    return true;
}

static void use_if_made(const BuildJob *job, Precompiled *header) {
    Arena *arena = job->arena;
    const char *cache = job->session->cache, *folder;
    Dependencies list;
    if (!dependencies_load(arena, cache, header->key, &list) ||
        !cache_find(arena, cache, dependencies_key(arena, header->key, list), &folder))
        return;
    header->folder = folder;
    const char *path = path_join(arena, folder, header->name);
    if (fs_kind(str_format(arena, "%s.gch", path)) != FILE_REGULAR) return;
    header->dependencies = list;
    if (header->leads)
        words_add_all(arena, &header->flags, WORDS("-include", path));
    else
        words_format(arena, &header->flags, "-I%s", folder);
}

/* The fewer flags count, the more commands share one header. */
static bool changes_header(Str flag) {
    Words neutral = WORDS("-DLOCAL", "-DONLINE_JUDGE", "-DBOJ", "-DATCODER", "-DNOMINMAX", "-w");
    return !words_contain(neutral, flag.data) && !str_starts(flag, "-fuse-ld=") &&
           (!str_starts(flag, "-W") || str_starts(flag, "-Wp,"));
}

bool precompile_find(const BuildJob *job, Precompiled *header) {
    Arena *arena = job->arena;
    const Language *language = job->program->language;
    *header = (Precompiled){0};
    if (!language || !language->precompiled_header || job->toolchain.compiler.count == 0)
        return true;
    if (!add_whole_library(job, &header->flags)) return false;
    if (!role_solves(job->request->role) && job->bundle.compiled_count == 1 && uses_testlib(job) &&
        !words_contain(job->flags, "-Werror"))
        words_add_all(arena, &header->flags, words_split(arena, STR(TESTLIB_FLAGS)));
    if (job->toolchain.dependency_flags.count == 0) return true;
    choose_header(job, header);
    if (!header->name) return true;

    bool is_testlib = strcmp(header->name, TESTLIB) == 0; /* it reads ONLINE_JUDGE */
    words_add(arena, &header->shared_flags, LINE_NUMBERS_FLAG);
    for (size_t i = 0; i < job->flags.count; i++) {
        Str flag = str(job->flags.items[i]);
        bool is_problems_folder = i >= job->toolchain.flags.count &&
                                  (str_starts(flag, "-I") || str_starts(flag, "-idirafter"));
        if (!is_problems_folder && (is_testlib || changes_header(flag)))
            words_add(arena, &header->shared_flags, job->flags.items[i]);
    }
    words_add_all(arena, &header->shared_flags, header->flags);
    header->key = job->toolchain.compiler_key;
    hash_add_words(&header->key, header->shared_flags);
    hash_add_words(&header->key, job->libraries);
    hash_add(&header->key, header->text);
    use_if_made(job, header);
    return true;
}

/* Clang remembers the text's path, so it is read from a lasting place, not from the draft. */
static bool fill_draft(const BuildJob *job, const Precompiled *header, const char *draft,
                       Dependencies *list) {
    Arena *arena = job->arena;
    const char *copy = path_join(arena, draft, header->name), *lasting;
    const char *compiled = str_format(arena, "%s.gch", copy);
    if (!cache_keep_file(arena, job->session->cache, header->key, "header.hpp", header->text,
                         &lasting, job->error) ||
        !fs_make_folder(arena, path_folder(arena, copy), job->error) ||
        !fs_write(copy, header->text, job->error))
        return false;

    const char *source = path_join(arena, lasting, "header.hpp");
    Tool tool = job_tool(job, draft);
    ToolResult result;
    words_add_all(arena, &tool.command, job->toolchain.compiler);
    words_add_all(arena, &tool.command, header->shared_flags);
    words_add_all(arena, &tool.command, job->toolchain.dependency_flags);
    words_add_all(arena, &tool.command, WORDS("-w", "-c", source, "-o", compiled));
    if (!tool_run(job->worker, tool, &result, job->error)) return false;
    if (!result.succeeded) fs_remove(compiled); /* the entry without it saves trying again */

    Words read = dependencies_read_rules(arena, result.printed).files, others = {0};
    for (size_t i = 0; i < read.count; i++)
        if (strcmp(read.items[i], source) != 0) words_add(arena, &others, read.items[i]);
    dependencies_add(arena, list, DEPENDENCY_FILE, others);
    return true;
}

bool precompile_make(const BuildJob *job, const Precompiled *header) {
    Arena *arena = job->arena;
    const char *cache = job->session->cache, *draft, *entry;
    Dependencies list = {0};
    if (!cache_draft(arena, cache, &draft, job->error)) return false;
    bool ok = fill_draft(job, header, draft, &list) &&
              dependencies_save(arena, cache, header->key, list, job->error);
    if (ok && !dependencies_changed_since(list, cache_draft_mark(arena, draft)) &&
        !cache_find(arena, cache, dependencies_key(arena, header->key, list), &entry))
        return cache_publish(draft, entry, job->error);
    fs_remove(draft);
    return ok;
}

/* In the words of GCC and of Clang. */
bool precompile_was_refused(const BuildJob *job, const Precompiled *header) {
    Str said = str(job->program->failure.message);
    return header->dependencies.count && job->program->status == BUILD_REJECTED &&
           (str_contains(said, "PCH") || str_contains(said, "precompiled header"));
}
