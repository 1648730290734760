/* Makes of a source and the user's files that it needs one text that a site will take. */
#include "prepare/paste.h"

#include <string.h>

#include "base/clean.h"
#include "base/embedded.h"
#include "compile/headers.h"
#include "function/declarations.h"
#include "language/site.h"
#include "os/fs.h"
#include "os/janitor.h"
#include "os/system.h"

typedef struct {
    Arena *arena;
    const Site *site; /* or NULL */
    const char *path; /* of the main file */
    const Language *language;
    Headers headers; /* for finding files */
    Paste *paste;
    Buffer text;      /* with the user's files in it */
    Buffer traceable; /* the same with #line directives; empty if the language has none */
    Error *error;
} Pasting;

/* The file to put in for an include; NULL if it is not the user's, or if the site has it too. */
static const char *paste_locate(Pasting *pasting, const char *includer, const Include *include) {
    Arena *arena = pasting->arena;
    const char *path = headers_locate(&pasting->headers, includer, include);
    if (!path || !site_provides(pasting->site, pasting->language->name, include->name)) return path;
    const char *folder =
        str_format(arena, "%.*s.", (int)(strlen(path) - strlen(include->name)), path);
    words_add_new(arena, &pasting->paste->site_libraries, str(fs_real_path(arena, folder)).data);
    return NULL;
}

/* ----------------------------------------------------------------------------------------------
 * Inlines the user's headers into a C or C++ source.
 *
 * Each is put in the first time that it is included, and left out after that. Only a copy inside
 * an #if can be followed by another, and then guards let at most one count. */

typedef struct {
    Arena *arena;
    Pasting *pasting;
    Words seen;     /* the real paths of what is sure to be in the text here */
    Words ever;     /* and of all that was inlined */
    int conditions; /* how many of the includes that led here lie in an #if */
} Inliner;

static void emit(Inliner *inliner, Str text) {
    buffer_add(&inliner->pasting->text, text);
    buffer_add(&inliner->pasting->traceable, text);
}

/* The traceable text goes on at `offset` of the file at `path`. */
static void mark_line(Inliner *inliner, const char *path, Str text, size_t offset) {
    const char *name = str_replace(inliner->arena, str(path), "\\", "\\\\");
    buffer_format(&inliner->pasting->traceable, "\n#line %zu \"%s\"\n",
                  str_count(str_slice(text, 0, offset), '\n') + 1,
                  str_replace(inliner->arena, str(name), "\"", "\\\""));
}

/* The folders below which the C and C++ libraries and POSIX keep headers. */
#define STANDARD_FOLDERS                                                                           \
    "bits ext debug experimental parallel tr1 tr2 backward sys arpa net netinet linux asm"
/* Libraries that are often installed among the system's headers, with no folder of their own. */
#define LOOSE_HEADERS "gmp.h gmpxx.h mpfr.h"

static bool is_in_standard_folder(Arena *arena, const char *name) {
    return strchr(name, '/') &&
           str_has_word(STR(STANDARD_FOLDERS), str_copy(arena, str_before(str(name), "/")));
}

/* A user's search path may also lead to a compiler's own headers. */
static bool is_standard(Arena *arena, const Include *include, const char *path) {
    const char *folder = path_folder(arena, path);
    return include->kind == INCLUDE_ANGLED &&
           (is_in_standard_folder(arena, include->name) ||
            fs_kind(path_join(arena, folder, "stdio.h")) == FILE_REGULAR ||
            fs_kind(path_join(arena, folder, "cstdio")) == FILE_REGULAR);
}

/* Under an #if, it may not be meant for the site. */
static void check_provided(const Inliner *inliner, const Include *include) {
    const Pasting *pasting = inliner->pasting;
    const char *name = include->name;
    bool in_library = strchr(name, '/') ? !is_in_standard_folder(inliner->arena, name)
                                        : str_has_word(STR(LOOSE_HEADERS), name);
    if (in_library && pasting->site && !include->branch_end && !inliner->conditions &&
        !site_provides(pasting->site, pasting->language->name, name))
        pasting->paste->lacking = name;
}

static const char *locate(const Inliner *inliner, const char *includer, Str text,
                          const Include *include) {
    Str directive = str_slice(text, include->from, include->to - strlen(include->name));
    if (str_contains(directive, "embed") || str_contains(directive, "include_next")) return NULL;
    const char *path = paste_locate(inliner->pasting, includer, include);
    if (!path) check_provided(inliner, include);
    return path && !is_standard(inliner->arena, include, path) ? path : NULL;
}

/* `#pragma once` draws a warning outside a header. Its line stays, empty, to keep the numbering. */
static Str without_pragma_once(Arena *arena, Str text) {
    Buffer out = {.arena = arena};
    Str code = source_mask(arena, text), line, masked;
    while (str_next_line(&text, &line) && str_next_line(&code, &masked)) {
        const char *squeezed = str_replace(arena, str_trim(masked), " ", "");
        if (!str_is(str(squeezed), "#pragmaonce") ||
            str_contains(line, "/*") != str_contains(line, "*/"))
            buffer_add(&out, line);
        buffer_byte(&out, '\n');
    }
    return buffer_str(&out);
}

static bool inline_file(Inliner *inliner, const char *path, Str text, int depth);

/* A header that may be inlined again elsewhere gets a guard, so that at most one copy counts. */
static bool inline_header(Inliner *inliner, const char *path, bool conditional, int depth) {
    Arena *arena = inliner->arena;
    const char *real = str(fs_real_path(arena, path)).data;
    Str text;
    if (words_contain(inliner->seen, real)) return true;
    size_t number = 0;
    while (number < inliner->ever.count && strcmp(inliner->ever.items[number], real) != 0) number++;
    bool guarded = conditional || number < inliner->ever.count;
    if (number == inliner->ever.count) {
        words_add(arena, &inliner->ever, real);
        words_add(arena, &inliner->pasting->paste->inlined, path);
    }
    words_add(arena, &inliner->seen, real);
    if (!fs_read_text(arena, path, LARGEST_SOURCE_FILE, &text, inliner->pasting->error))
        return false;
    if (guarded)
        emit(inliner,
             str(str_format(arena, "#ifndef INLINED_%zu\n#define INLINED_%zu\n", number, number)));
    inliner->conditions += conditional;
    if (!inline_file(inliner, path, without_pragma_once(arena, text), depth + 1)) return false;
    inliner->conditions -= conditional;
    if (guarded) emit(inliner, STR("#endif\n"));
    return true;
}

/* What was inlined in a branch of an #if may not be compiled, so it is forgotten when that ends. */
typedef struct {
    size_t end, seen_before;
} BranchScope;

static bool inline_file(Inliner *inliner, const char *path, Str text, int depth) {
    Arena *arena = inliner->arena;
    if (depth > DEEPEST_NESTING)
        return FAIL(inliner->pasting->error, "%s: headers nest more than %d deep", path,
                    DEEPEST_NESTING);
    mark_line(inliner, path, text, 0);
    Includes includes = source_c_includes(arena, text);
    LIST(BranchScope) scopes = {0};
    size_t copied = 0;
    for (size_t i = 0; i < includes.count; i++) {
        const Include *include = &includes.items[i];
        const char *header = locate(inliner, path, text, include);
        if (!header) continue;
        while (scopes.count && scopes.items[scopes.count - 1].end < include->from)
            inliner->seen.count = scopes.items[--scopes.count].seen_before;
        if (include->branch_end)
            PUSH(arena, &scopes, (BranchScope){include->branch_end, inliner->seen.count});
        emit(inliner, str_slice(text, copied, include->from));
        copied = include->to;
        if (!inline_header(inliner, header, include->branch_end || inliner->conditions, depth))
            return false;
        mark_line(inliner, path, text, copied);
    }
    if (scopes.count) inliner->seen.count = scopes.items[0].seen_before;
    emit(inliner, str_skip(text, copied));
    return (int64_t)inliner->pasting->text.size <= LARGEST_SOURCE_FILE ||
           FAIL(inliner->pasting->error, "%s: with its headers it is larger than any site takes",
                path);
}

static bool paste_c(Pasting *pasting, Str text) {
    Arena *arena = pasting->arena;
    Inliner inliner = {.arena = arena, .pasting = pasting};
    words_add(arena, &inliner.seen, str(fs_real_path(arena, pasting->path)).data);
    return inline_file(&inliner, pasting->path, text, 0);
}

/* ----------------------------------------------------------------------------------------------
 * Puts the user's Python modules into a solution's own text, where `import` finds them. */

typedef struct {
    const char *name; /* as in "lib.graph" */
    bool package;
    Str text;
} Module;

typedef LIST(Module) Modules;

static Module *find_module(const Modules *modules, const char *name) {
    for (size_t i = 0; i < modules->count; i++)
        if (strcmp(modules->items[i].name, name) == 0) return &modules->items[i];
    return NULL;
}

/* `file` is the path below a folder that Python searches, such as "lib/__init__.py". */
static bool add_module(Pasting *pasting, Modules *modules, const char *file, const char *path) {
    Arena *arena = pasting->arena;
    Module module = {.package = strcmp(path_name(file), "__init__.py") == 0};
    Str stem = module.package ? str(path_folder(arena, file)) : str_before(str(file), ".py");
    module.name = str_replace(arena, stem, "/", ".");
    if (find_module(modules, module.name)) return true;
    if (!fs_read_text(arena, path, LARGEST_SOURCE_FILE, &module.text, pasting->error)) return false;
    words_add(arena, &pasting->paste->inlined, path);
    PUSH(arena, modules, module);
    return true;
}

/* The path below a searched folder that an import stands for; NULL if it leaves its package. */
static const char *absolute_import(Arena *arena, Module importer, const char *file) {
    if (!str_starts(str(file), "./")) return file;
    const char *folder = str_replace(arena, str(importer.name), ".", "/");
    if (!importer.package) folder = path_folder(arena, folder);
    for (file += strlen("./"); str_starts(str(file), "../"); file += strlen("../"))
        folder = path_folder(arena, folder);
    return strcmp(folder, ".") == 0 ? NULL : path_join(arena, folder, file);
}

static bool add_imports(Pasting *pasting, Modules *modules, Module importer) {
    Arena *arena = pasting->arena;
    Includes includes = language_family(pasting->language)->find_includes(arena, importer.text);
    for (size_t i = 0; i < includes.count; i++) {
        Include include = {.kind = INCLUDE_QUOTED,
                           .name = absolute_import(arena, importer, includes.items[i].name)};
        const char *path = include.name ? paste_locate(pasting, pasting->path, &include) : NULL;
        if (path && strcmp(path, pasting->path) != 0 &&
            !add_module(pasting, modules, include.name, path))
            return false;
    }
    return true;
}

static void add_missing_packages(Arena *arena, Modules *modules) {
    for (size_t i = 0; i < modules->count; i++) {
        const char *name = modules->items[i].name, *dot = strrchr(name, '.');
        const char *parent = dot ? str_copy(arena, (Str){name, (size_t)(dot - name)}) : NULL;
        if (parent && !find_module(modules, parent))
            PUSH(arena, modules, (Module){.name = parent, .package = true});
    }
}

/* The opening comments, which may name an encoding, and `from __future__` must stay first. */
static size_t end_of_opening(Str text) {
    size_t end = 0;
    bool in_comments = true;
    for (Str rest = text, line; str_next_line(&rest, &line);) {
        in_comments &= str_starts(line, "#");
        if (in_comments || str_starts(line, "from __future__ ")) end = text.size - rest.size;
    }
    return end;
}

static void write_bundle(Buffer *out, Str text, Modules modules) {
    size_t opening = end_of_opening(text);
    buffer_add(out, str_slice(text, 0, opening));
    buffer_add(out, embedded_file("prepare/support/bundle.py"));
    buffer_text(out, "\n\n_bundle({\n");
    for (size_t i = 0; i < modules.count; i++) {
        const Module *module = &modules.items[i];
        const char *escaped = str_replace(out->arena, module->text, "\\", "\\\\");
        buffer_format(out, "'%s': (%s, '''\\\n%s'''),\n", module->name,
                      module->package ? "True" : "False",
                      str_replace(out->arena, str(escaped), "'''", "\\'\\'\\'"));
    }
    buffer_text(out, "})\n\n");
    buffer_add(out, str_skip(text, opening));
}

/* The check then runs without the packages that are installed here and not at the site. */
static bool hide_installed_packages(Pasting *pasting, Modules modules) {
    Arena *arena = pasting->arena;
    const char *provided = site_language(pasting->site, pasting->language->name)->libraries;
    const char *folder;
    Buffer facts = {.arena = arena};
    buffer_format(&facts, "%s\n%s\n", pasting->site ? pasting->site->title : "",
                  str(provided).data);
    for (size_t i = 0; i < modules.count; i++) buffer_format(&facts, "%s ", modules.items[i].name);
    buffer_format(&facts, "\n%s\n", fs_absolute(arena, pasting->path));
    for (size_t i = 0; i < pasting->paste->inlined.count; i++)
        buffer_format(&facts, "%s\n", fs_absolute(arena, pasting->paste->inlined.items[i]));
    if (!janitor_folder(&folder, pasting->error)) return false;
    folder = path_join(arena, folder, "site");
    words_add(arena, &pasting->paste->site_libraries, folder);
    return fs_make_folder(arena, folder, pasting->error) &&
           fs_write(path_join(arena, folder, "sitecustomize.py"),
                    embedded_file("prepare/support/sitecustomize.py"), pasting->error) &&
           fs_write(path_join(arena, folder, "provided"), buffer_str(&facts), pasting->error);
}

static bool paste_python(Pasting *pasting, Str text) {
    Modules modules = {0};
    if (!add_imports(pasting, &modules, (Module){.name = "__main__", .text = text})) return false;
    for (size_t i = 0; i < modules.count; i++)
        if (!add_imports(pasting, &modules, modules.items[i])) return false;
    add_missing_packages(pasting->arena, &modules);
    write_bundle(&pasting->text, text, modules);
    return hide_installed_packages(pasting, modules);
}

/* ----------------------------------------------------------------------------------------------
 * Inlines a Rust source's modules: `mod name;` becomes `mod name { ... }`. */

typedef struct {
    Pasting *pasting;
    const char *path;
    Str text, code; /* `code` is the masked text */
    int nesting;    /* of files and of modules */
    size_t copied;
} RustReader;

static bool inline_modules(Pasting *pasting, const char *path, Str text, const char *folder,
                           int nesting);

static size_t offset_of(const RustReader *reader, Str piece) {
    return (size_t)(piece.data - reader->code.data);
}

/* Takes a string off the front of the masked `rest`, and reads it from the real text. */
static const char *take_string(const RustReader *reader, Str *rest) {
    if (!source_take_if(rest, "\"")) return NULL;
    size_t from = offset_of(reader, *rest), size = str_before(*rest, "\"").size;
    *rest = str_skip(*rest, size + 1);
    return str_copy(reader->pasting->arena, str_slice(reader->text, from, from + size));
}

/* Puts the file at `path` in place of the text from `from` up to `to`. */
static bool replace(RustReader *reader, size_t from, size_t to, const char *path,
                    const char *folder, bool braced) {
    Pasting *pasting = reader->pasting;
    Str text;
    if (!fs_read_text(pasting->arena, path, LARGEST_SOURCE_FILE, &text, pasting->error))
        return false;
    words_add_new(pasting->arena, &pasting->paste->inlined, path);
    buffer_add(&pasting->text, str_slice(reader->text, reader->copied, from));
    reader->copied = to;
    buffer_text(&pasting->text, braced ? " {\n" : "");
    if (!inline_modules(pasting, path, text, folder, reader->nesting)) return false;
    buffer_text(&pasting->text, braced ? "}" : "");
    return true;
}

static bool read_items(RustReader *reader, Str rest, const char *folder, const char *home);

/* `rest` follows `mod`. `chosen` is the file that a #[path] names, from `home`; or NULL. A file
 * that is missing is left for the compiler to complain about. */
static bool read_module(RustReader *reader, Str *rest, const char *folder, const char *home,
                        const char *chosen) {
    Arena *arena = reader->pasting->arena;
    const char *name = str_copy(arena, source_take_token(rest));
    const char *own = path_join(arena, folder, chosen ? chosen : name);
    if (source_take_if(rest, "{"))
        return read_items(reader, declarations_take_bracketed(rest), own, own);
    if (!source_take_if(rest, ";")) return true;

    const char *path = str_format(arena, "%s.rs", own);
    if (fs_kind(path) != FILE_REGULAR) path = path_join(arena, own, "mod.rs");
    if (chosen) {
        path = path_join(arena, home, chosen);
        own = path_folder(arena, path);
    }
    size_t end = offset_of(reader, *rest);
    return fs_kind(path) != FILE_REGULAR || replace(reader, end - 1, end, path, own, true);
}

/* `rest` follows `include`. As an item, the macro takes its semicolon with it. */
static bool read_include(RustReader *reader, Str keyword, Str rest) {
    Arena *arena = reader->pasting->arena;
    if (!source_take_if(&rest, "!") || !source_take_if(&rest, "(")) return true;
    const char *name = take_string(reader, &rest);
    if (!name || !source_take_if(&rest, ")")) return true;
    const char *path = path_join(arena, path_folder(arena, reader->path), name);
    size_t from = offset_of(reader, keyword);
    bool is_value = str_ends(str_trim(str_slice(reader->code, 0, from)), "=");
    size_t to = offset_of(reader, rest) + (!is_value && str_starts(rest, ";"));
    return fs_kind(path) != FILE_REGULAR ||
           replace(reader, from, to, path, path_folder(arena, path), false);
}

/* `folder` is where the files of the modules in `rest` are. */
static bool read_items(RustReader *reader, Str rest, const char *folder, const char *home) {
    const char *chosen = NULL;
    if (++reader->nesting > DEEPEST_NESTING ||
        (int64_t)reader->pasting->text.size > LARGEST_SOURCE_FILE)
        return FAIL(reader->pasting->error, "%s: its modules form a loop; does one include itself?",
                    reader->path);
    for (Str token, previous = {0}; (token = source_take_token(&rest)).size; previous = token) {
        if (str_is(previous, "[") && str_is(token, "path") && source_take_if(&rest, "="))
            chosen = take_string(reader, &rest);
        if (str_is(token, "include") && !read_include(reader, token, rest)) return false;
        if (!str_is(token, "mod")) continue;
        if (!read_module(reader, &rest, folder, home, chosen)) return false;
        chosen = NULL;
    }
    reader->nesting--;
    return true;
}

/* A lifetime's quote is not closed, and would hide the rest of its line from source_mask. */
static Str without_lifetimes(Arena *arena, Str text) {
    char *copy = str_copy(arena, text);
    for (size_t i = 0; i + 2 < text.size; i++) {
        if (copy[i] != '\'') continue;
        if (copy[i + 2] == '\'')
            i += 2;
        else if (is_letter(copy[i + 1]) || copy[i + 1] == '_')
            copy[i] = ' ';
    }
    return (Str){copy, text.size};
}

static bool inline_modules(Pasting *pasting, const char *path, Str text, const char *folder,
                           int nesting) {
    Arena *arena = pasting->arena;
    RustReader reader = {pasting, path, text, source_mask(arena, without_lifetimes(arena, text)),
                         nesting, 0};
    if (!read_items(&reader, reader.code, folder, path_folder(arena, path))) return false;
    buffer_add(&pasting->text, str_skip(text, reader.copied));
    return true;
}

static bool paste_rust(Pasting *pasting, Str text) {
    return inline_modules(pasting, pasting->path, text, path_folder(pasting->arena, pasting->path),
                          0);
}

/* ----------------------------------------------------------------------------------------------
 * Go and JavaScript are not inlined, so all that they import must be the site's. */

#define NODE_MODULES                                                                                \
    "assert async_hooks buffer child_process cluster console constants crypto events fs module os " \
    "path perf_hooks process readline stream string_decoder timers tty url util v8 vm "             \
    "worker_threads zlib"

static bool paste_go(Pasting *pasting, Str text) {
    Includes includes = language_family(pasting->language)->find_includes(pasting->arena, text);
    for (size_t i = 0; i < includes.count; i++)
        if (!site_provides(pasting->site, pasting->language->name, includes.items[i].name))
            pasting->paste->lacking = includes.items[i].name;
    return true;
}

/* On its own line or the one above, something tells the user's machine from the site. */
static bool is_only_for_home(Str text, size_t offset) {
    size_t from = offset;
    for (int lines = 0; from > 0 && (lines += text.data[from - 1] == '\n') < 2;) from--;
    return words_occur_in(WORDS("try", ".env", "argv", "LOCAL", "DEBUG", "platform", "existsSync"),
                          str_slice(text, from, offset));
}

static void add_node_folders(Pasting *pasting) {
    Arena *arena = pasting->arena;
    Words *folders = &pasting->paste->site_libraries;
    *folders = search_path_libraries(arena, pasting->language);
    for (const char *above = str(fs_real_path(arena, pasting->path)).data; strlen(above) > 1;) {
        above = path_folder(arena, above);
        const char *modules = fs_find_in(arena, above, "node_modules");
        if (modules) words_add(arena, folders, modules);
    }
}

static bool paste_javascript(Pasting *pasting, Str text) {
    Includes includes = language_family(pasting->language)->find_includes(pasting->arena, text);
    for (size_t i = 0; i < includes.count && !pasting->paste->lacking; i++) {
        const Include *one = &includes.items[i];
        const char *package = one->kind == INCLUDE_ANGLED
                                  ? str_copy(pasting->arena, str_before(str(one->name), "/"))
                                  : ".";
        if (site_provides(pasting->site, pasting->language->name, package))
            add_node_folders(pasting);
        else if (!str_starts(str(package), "node:") && !str_has_word(STR(NODE_MODULES), package) &&
                 !is_only_for_home(text, one->from))
            pasting->paste->lacking = one->name;
    }
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Chooses among them by the language's family. */

/* Each gets the clean text of the main file, writes the new text, and lists what it inlines. */
static bool (*const pasters[FAMILY_COUNT])(Pasting *pasting, Str text) = {
    [FAMILY_C] = paste_c,   [FAMILY_PYTHON] = paste_python,         [FAMILY_RUST] = paste_rust,
    [FAMILY_GO] = paste_go, [FAMILY_JAVASCRIPT] = paste_javascript,
};

/* The words of an ordinary build that may name folders to search. */
static Words users_command(Arena *arena, const Problem *problem, const Language *language) {
    const char *const parts[] = {system_variable(language->compiler_variable), language->compiler,
                                 language->flags, system_variable(language->flags_variable),
                                 language->compile};
    Words command = {0};
    for (size_t i = 0; i < COUNT(parts); i++)
        words_add_all(arena, &command, words_split(arena, str(parts[i])));
    words_add_all(arena, &command, problem->compile_flags);
    return command;
}

bool paste_make(Arena *arena, const Problem *problem, const Language *language, const char *path,
                Paste *paste, Error *error) {
    *paste = (Paste){.keeps_lines = true};
    if (!fs_read(arena, path, LARGEST_SOURCE_FILE, &paste->text, error)) return false;
    paste->traceable = paste->text;
    SearchPath search = search_path_of(arena, language, users_command(arena, problem, language));
    Pasting pasting = {.arena = arena,
                       .site = problem->site,
                       .path = path,
                       .language = language,
                       .headers = {.arena = arena, .language = language, .search = search},
                       .paste = paste,
                       .text = {.arena = arena},
                       .traceable = {.arena = arena},
                       .error = error};
    FamilyId family = language_family(language)->id;
    if (pasters[family] && !pasters[family](&pasting, clean_text(arena, paste->text))) return false;
    if (paste->inlined.count == 0) return true;
    paste->text = buffer_str(&pasting.text);
    paste->keeps_lines = pasting.traceable.size > 0;
    paste->traceable = paste->keeps_lines ? buffer_str(&pasting.traceable) : paste->text;
    return true;
}
