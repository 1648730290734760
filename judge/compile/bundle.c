/* Gathers the files of a program, and works out its language and where it starts. */
#include "compile/bundle.h"

#include <string.h>
#include <sys/stat.h>

#include "base/clean.h"
#include "base/path.h"
#include "language/language.h"
#include "os/fs.h"
#include "os/system.h"
#include "parse/yaml.h"

enum { MOST_FILES = 4096 };

const BundledFile *bundle_find(const Bundle *bundle, const char *name) {
    for (size_t i = 0; i < bundle->files.count; i++)
        if (strcmp(bundle->files.items[i].name, name) == 0) return &bundle->files.items[i];
    return NULL;
}

static BundledFile file_at(Arena *arena, const char *path, const char *name) {
    const char *folder = fs_real_path(arena, path_folder(arena, path));
    return (BundledFile){.path = path,
                         .origin = folder ? path_join(arena, folder, path_name(path)) : path,
                         .name = name};
}

static bool add_file(Arena *arena, Bundle *bundle, const char *path, const char *name,
                     Error *error) {
    BundledFile file = file_at(arena, path, name);
    if (!fs_read(arena, path, LARGEST_SOURCE_FILE, &file.text, error)) return false;
    const BundledFile *same = bundle_find(bundle, name);
    if (same)
        bundle->files.items[same - bundle->files.items] = file;
    else
        PUSH(arena, &bundle->files, file);
    return true;
}

static bool add_folder(Arena *arena, Bundle *bundle, const char *folder, Error *error) {
    Words names = {0};
    if (!fs_list_tree(arena, folder, &names, error)) return false;
    if (names.count > MOST_FILES)
        return FAIL(error, "%s holds more than %d files; is it really one program?", folder,
                    MOST_FILES);
    bundle->copied = true;
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(arena, folder, names.items[i]);
        const char *target = fs_flat_link_target(arena, path);
        if (!add_file(arena, bundle, target ? target : path, names.items[i], error)) return false;
    }
    return true;
}

/* The language that most of its files are in. */
static const Language *guess_language(const Languages *languages, const Bundle *bundle) {
    const Language *best = NULL;
    size_t most = 0;
    for (size_t i = 0; i < languages->count; i++) {
        size_t count = 0;
        for (size_t j = 0; j < bundle->files.count; j++)
            count +=
                language_of_file(languages, bundle->files.items[j].name) == &languages->items[i];
        if (count == 0 || count < most) continue;
        most = count;
        best = &languages->items[i];
    }
    return best;
}

static bool is_installed(Arena *arena, const Language *language) {
    const char *variable = language->compiler_variable;
    Words command = words_split(arena, str(language->compiler));
    return (variable && system_variable(variable)) ||
           (command.count && fs_find_command(arena, command.items[0]));
}

/* Packages name a variant by an alias. Where it is not installed, the plain language must do. */
static const Language *declared_language(Arena *arena, const Languages *languages,
                                         const char *name) {
    const Language *language = language_named(languages, name);
    if (!language || !language->variant_of || strcmp(language->name, name) == 0 ||
        is_installed(arena, language))
        return language;
    return language_named(languages, language->variant_of);
}

/* As in "#!/usr/bin/env pypy3". */
static void follow_first_line(Arena *arena, const Languages *languages, Bundle *bundle) {
    Str line = str_before(bundle->main->text, "\n");
    if (!str_starts(line, "#!")) return;
    for (Str word; str_next_word(&line, &word);) {
        Str command = str(path_name(str_copy(arena, word)));
        const Language *variant = language_variant(languages, bundle->language, command);
        if (variant && is_installed(arena, variant)) bundle->language = variant;
    }
}

/* The judges of ICPC contests run Python on PyPy, except where a problem allows NumPy. */
static void follow_package(Arena *arena, const Languages *languages, Bundle *bundle) {
    const Language *pypy = language_variant(languages, bundle->language, STR("pypy3"));
    if (pypy && is_installed(arena, pypy) &&
        !system_variable(bundle->language->compiler_variable) &&
        !words_occur_in(WORDS("numpy", "scipy"), bundle->main->text))
        bundle->language = pypy;
}

/* A package's include/LANGUAGE/, or else include/default/, goes over the submission. */
static bool add_overlay(Arena *arena, const Languages *languages, const char *include_folder,
                        Bundle *bundle, Error *error) {
    const Language *language = bundle->language;
    if (language->variant_of) language = language_named(languages, language->variant_of);
    Words names = words_split(arena, str(str_format(arena, "%s %s default", language->name,
                                                    str(language->aliases).data)));
    for (size_t i = 0; i < names.count; i++) {
        const char *folder = path_join(arena, include_folder, names.items[i]);
        if (fs_kind(folder) == FILE_FOLDER) return add_folder(arena, bundle, folder, error);
    }
    return true;
}

typedef enum { MAIN_NO_SIGN, MAIN_IN_TEXT, MAIN_IN_NAME, MAIN_DECLARED } MainRank;

static MainRank rank_as_main(const BundledFile *file, Str stem, const char *entry) {
    if (entry && (strcmp(file->name, entry) == 0 || str_is(stem, entry))) return MAIN_DECLARED;
    if (str_equal_folded(stem, STR("main")) || str_is(stem, "__main__")) return MAIN_IN_NAME;
    bool mentioned = str_contains(file->text, "__main__") || str_contains(file->text, " main(");
    return mentioned ? MAIN_IN_TEXT : MAIN_NO_SIGN;
}

static void find_main(Arena *arena, const char *entry, Bundle *bundle) {
    MainRank best = MAIN_NO_SIGN;
    for (size_t i = 0; i < bundle->files.count; i++) {
        const BundledFile *file = &bundle->files.items[i];
        if (!file->compiled) continue;
        Str stem = str(path_stem(arena, file->name));
        MainRank rank = rank_as_main(file, stem, entry);
        bundle->compiled_count++;
        if (bundle->main && rank <= best) continue;
        best = rank;
        bundle->main = file;
    }
}

/* Finds the sources, and makes each a text that the compiler reads, under a name that it takes. */
static void clean_sources(Arena *arena, const Languages *languages, Bundle *bundle) {
    const Family *family = language_family(bundle->language);
    for (size_t i = 0; i < bundle->files.count; i++) {
        BundledFile *file = &bundle->files.items[i];
        const Language *own = language_of_file(languages, file->name);
        file->compiled = bundle->files.count == 1 || own == bundle->language ||
                         language_shares_family(own, bundle->language);
        if (!file->compiled) continue;
        CleanCheck check = {0};
        clean_check_add(&check, file->text);
        bool cr_only = str_contains(file->text, "\r") && !str_contains(file->text, "\n");
        if (check.dirty && (!family->reads_marked_text || cr_only || str_count(file->text, '\0'))) {
            file->text = clean_text(arena, file->text);
            bundle->copied = true;
        }
        if (bundle->files.count == 1 && family->skips_file && family->skips_file(str(file->name))) {
            file->name = str_format(arena, "main.%s", path_extension(file->name));
            bundle->copied = true;
        }
        if (!family->find_classes) continue;
        const char *name = family->find_classes(arena, file->text, NULL).file_class;
        if (name || bundle->files.count == 1) /* javac takes only NAME.java */
            file->name = str_format(arena, "%s.%s", name ? name : "Main", family->name);
        bundle->copied = true;
    }
}

static void find_main_class(Arena *arena, const char *entry, Bundle *bundle) {
    const Family *family = language_family(bundle->language);
    if (!family->find_classes) return;
    bundle->main_class =
        entry
            ? entry
            : family->find_classes(arena, bundle->main->text, path_stem(arena, bundle->main->path))
                  .main_class;
    for (size_t i = 0; !bundle->main_class && i < bundle->files.count; i++)
        bundle->main_class =
            family->find_classes(arena, bundle->files.items[i].text, NULL).main_class;
    if (!bundle->main_class) bundle->main_class = "Main";
}

static bool is_in_problem(Arena *arena, const Problem *problem, const char *path) {
    return path_below(str(fs_real_path(arena, problem->folder)).data,
                      str(fs_real_path(arena, path)).data);
}

/* Python imports from its script's folder first, where a package keeps other submissions with names
 * like bisect.py. */
static void isolate_submission(Arena *arena, const BuildRequest *request, Bundle *bundle) {
    if (bundle->files.count != 1 || !role_solves(request->role) ||
        !request->problem->policy.submissions_stand_alone ||
        !language_family(bundle->language)->imports_neighbours ||
        !is_in_problem(arena, request->problem, request->source.path))
        return;
    bundle->files.items[0].name = "main.py";
    bundle->copied = true;
}

static bool fill_constants(Arena *arena, const Problem *problem, Bundle *bundle, Error *error) {
    for (size_t i = 0; problem->constants && i < bundle->files.count; i++) {
        BundledFile *file = &bundle->files.items[i];
        const char *before = file->text.data;
        if (!is_in_problem(arena, problem, file->path)) continue;
        if (!yaml_fill_constants(arena, problem->constants, file->path, &file->text, error))
            return false;
        bundle->copied |= file->text.data != before;
    }
    return true;
}

bool bundle_gather(Arena *arena, const Languages *languages, const BuildRequest *request,
                   Bundle *bundle, Error *error) {
    const Source *source = &request->source;
    const char *name = path_name(source->path), *overlay = request->problem->include_folder;
    bool folder = !request->text.data && fs_kind(source->path) == FILE_FOLDER;
    *bundle = (Bundle){.copied = request->text.data != NULL};
    if (request->text.data) {
        BundledFile file = file_at(arena, source->path, name);
        file.text =
            request->sanitizing || request->sampler ? request->traceable_text : request->text;
        PUSH(arena, &bundle->files, file);
    } else if (folder ? !add_folder(arena, bundle, source->path, error)
                      : !add_file(arena, bundle, source->path, name, error)) {
        return false;
    }
    if (request->edited.data) {
        bundle->files.items[0].text = request->edited;
        bundle->copied = true;
    }

    bundle->scripted = folder && (bundle_find(bundle, "build") || bundle_find(bundle, "run"));
    if (bundle->scripted) return fill_constants(arena, request->problem, bundle, error);
    bundle->language = source->language ? declared_language(arena, languages, source->language)
                                        : guess_language(languages, bundle);
    if (!bundle->language) return true;
    if (role_solves(request->role) && overlay &&
        !add_overlay(arena, languages, overlay, bundle, error))
        return false;
    if (!fill_constants(arena, request->problem, bundle, error)) return false;
    clean_sources(arena, languages, bundle);
    isolate_submission(arena, request, bundle);
    find_main(arena, source->entry, bundle);
    if (!bundle->main)
        return FAIL(error, "%s holds no %s source", source->path, bundle->language->name);
    find_main_class(arena, source->entry, bundle);
    if (!source->language) follow_first_line(arena, languages, bundle);
    if (!source->language && role_solves(request->role) && request->problem->policy.prefers_pypy)
        follow_package(arena, languages, bundle);
    return true;
}

const char *bundle_location(Arena *arena, const Bundle *bundle, const char *entry,
                            const BundledFile *file) {
    return bundle->copied ? str_format(arena, "%s/" BUNDLE_FOLDER "/%s", entry, file->name)
                          : file->origin;
}

const char *bundle_respell(Arena *arena, const Bundle *bundle, const char *path) {
    const char *below = path_below(path_folder(arena, bundle->main->origin), path);
    return below ? path_join(arena, path_folder(arena, bundle->main->path), below) : path;
}

bool bundle_copy(Arena *arena, const Bundle *bundle, const char *entry, Error *error) {
    for (size_t i = 0; i < bundle->files.count; i++) {
        const BundledFile *file = &bundle->files.items[i];
        const char *copy = bundle_location(arena, bundle, entry, file);
        if (!fs_make_folder(arena, path_folder(arena, copy), error) ||
            !fs_write(copy, file->text, error))
            return false;
        if (bundle->scripted) chmod(copy, 0755); /* archives lose the mode of scripts */
    }
    return true;
}
