/* Notices when the files that a command depends on change. */
#include "cli/watch.h"

#include <string.h>

#include "base/path.h"
#include "os/fs.h"
#include "os/stop.h"
#include "os/system.h"

enum { LOOK_EVERY_MS = 100, SETTLE_MS = 40, MOST_SETTLINGS = 25 };

/* A folder counts by the names in it, so that an editor's swap files and backups start nothing. */
static void add_stamp(Hash *stamp, const char *path) {
    if (fs_kind(path) != FILE_FOLDER) {
        fs_stamp(stamp, path);
        return;
    }
    hash_add(stamp, str(path));
    Arena arena = {0};
    Entries entries = fs_entries(&arena, path);
    for (size_t i = 0; i < entries.count; i++) {
        Str name = str(entries.items[i].name);
        if (!str_starts(name, ".") && !str_starts(name, "#") && !str_ends(name, "~"))
            hash_add(stamp, name);
    }
    arena_free(&arena);
}

void watch_add(Watch *watch, const char *path) {
    if (!watch || !path) return;
    words_add(&watch->arena, &watch->files, str_copy(&watch->arena, str(path)));
    add_stamp(&watch->stamp, path);
}

void watch_add_program(Watch *watch, const Program *program) {
    if (!program) return;
    for (size_t i = 0; i < program->files.count; i++) watch_add(watch, program->files.items[i]);
    for (size_t i = 0; i < program->other_inputs.count; i++)
        watch_add(watch, program->other_inputs.items[i]);
}

void watch_add_cases(Watch *watch, const Problem *problem) {
    if (!watch) return;
    watch_add(watch, path_join(&watch->arena, problem->folder, "programs"));
    for (size_t i = 0; i < problem->case_places.count; i++)
        watch_add(watch, problem->case_places.items[i]);
    const char *previous = problem->folder;
    for (size_t i = 0; i < problem->cases.count; i++) {
        const Case *one = &problem->cases.items[i];
        const char *input = one->recipe ? one->recipe : one->input;
        const char *folder = path_folder(&watch->arena, input);
        if (one->temporary) continue;
        watch_add(watch, input);
        watch_add(watch, one->answer);
        if (strcmp(folder, previous) != 0) watch_add(watch, folder);
        previous = folder;
    }
}

void watch_note_failure(Watch *watch, const char *case_name) {
    if (watch) watch->last_failure = hash_of(str(case_name));
}

Cases watch_reorder(const Watch *watch, Arena *arena, Cases cases) {
    for (size_t i = 1; watch && i < cases.count; i++) {
        if (!hash_equal(hash_of(str(cases.items[i].name)), watch->last_failure)) continue;
        Cases reordered = {0};
        PUSH(arena, &reordered, cases.items[i]);
        for (size_t j = 0; j < cases.count; j++)
            if (j != i) PUSH(arena, &reordered, cases.items[j]);
        return reordered;
    }
    return cases;
}

static Hash stamp_now(const Watch *watch) {
    Hash stamp = {0};
    for (size_t i = 0; i < watch->files.count; i++) add_stamp(&stamp, watch->files.items[i]);
    return stamp;
}

static bool has_changed(void *context) {
    const Watch *watch = context;
    return !hash_equal(stamp_now(watch), watch->stamp);
}

/* Whether something has changed since the last look. */
static bool look(Watch *watch) {
    Hash before = watch->stamp;
    watch->stamp = stamp_now(watch);
    return !hash_equal(before, watch->stamp);
}

void watch_stop_on_change(Watch *watch) {
    if (watch) stop_when(has_changed, watch);
}

bool watch_wait(Watch *watch) {
    stop_when(NULL, NULL);
    for (int64_t started = system_now(); !look(watch); started = system_now()) {
        int64_t took_ms = (system_now() - started) / MILLISECOND;
        if (!stop_wait((int)MAX(LOOK_EVERY_MS, 10 * took_ms))) return false;
    }
    /* A save may take several steps. */
    for (int i = 0; i < MOST_SETTLINGS && stop_wait(SETTLE_MS) && look(watch); i++) continue;
    arena_free(&watch->arena);
    *watch = (Watch){.begun = true, .last_failure = watch->last_failure};
    return !stop_signal();
}
