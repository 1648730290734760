/* Adds the cases of one problem to another. Workers examine them, and the judge stores them. */
#include "archive/import.h"

#include "base/path.h"
#include "grade/jury_run.h"
#include "os/fs.h"

typedef struct {
    const Session *session;
    const Jury *jury;
    Store store;
    Cases cases;
    ImportedCases *imported;
    Arena files; /* for the case that is being stored */
    bool failed;
    Error *error;
} Import;

typedef struct {
    Failure fault;
    Str made_answer;
} Examination;

static void examination_wire(Wire *wire, Examination *examination) {
    wire_failure(wire, &examination->fault);
    wire_str(wire, &examination->made_answer);
}

/* What keeps a case from being a plain pair of files in this problem, or NULL. */
static const char *obstacle(const Jury *jury, const Case *one) {
    if (one->fault) return one->fault;
    if (one->settings && (one->settings->files || one->settings->solution_arguments.count))
        return "it needs files or arguments besides its input";
    if (!one->answer && !one->any_answer && !jury->reference && !jury->problem->interactive)
        return "it has no answer, and the problem has no reference to give one";
    return NULL;
}

static bool examine(Worker *worker, const void *context, size_t index, Wire *reply, Error *error) {
    const Import *import = context;
    const Case *source = &import->cases.items[index];
    Examination examination = {.fault.message = obstacle(import->jury, source)};
    if (!examination.fault.message) {
        Case one = {.name = source->name, .input = source->input};
        Jury jury = *import->jury;
        Opinion opinion;
        if (source->answer || source->any_answer) jury.reference = NULL;
        if (!jury_run_case(scratch_of(worker, import->session), &jury, NULL, &one, &opinion, error))
            return false;
        examination.fault = opinion.detail;
        if (one.answer && !fs_read(worker->arena, one.answer, LARGEST_LOADED_CASE,
                                   &examination.made_answer, error))
            return false;
    }
    examination_wire(reply, &examination);
    return true;
}

/* In the form in which the problem keeps it. */
static bool read_file(Import *import, const char *path, Str *text, Error *error) {
    return (import->jury->problem->raw ? fs_read : fs_read_text)(&import->files, path,
                                                                 LARGEST_LOADED_CASE, text, error);
}

/* NAME, or else the first free one of NAME-1, NAME-2... An unusable name gives a number. */
static const char *choose_name(const Import *import, const char *own) {
    Arena *arena = import->session->arena;
    if (!path_is_plain_name(own)) return NULL;
    const char *name = own;
    for (size_t number = 1; !store_name_is_free(&import->store, name); number++)
        name = str_format(arena, "%s-%zu", own, number);
    return name;
}

static bool store(Import *import, const Case *source, Str made_answer, ImportedCase *imported) {
    Arena *arena = import->session->arena;
    const Problem *problem = import->jury->problem;
    NewCase fresh = {.prefix = problem->policy.case_prefix,
                     .answer = made_answer,
                     .any_answer = source->any_answer};
    Error unreadable;
    if (!read_file(import, source->input, &fresh.input, &unreadable) ||
        (source->answer && !read_file(import, source->answer, &fresh.answer, &unreadable))) {
        imported->why_refused = failure_of_error(arena, &unreadable);
        return true;
    }
    const char *own = str_replace(arena, str(source->name), "/", "-");
    Stored stored;
    fresh.name = choose_name(import, own);
    if (!store_add(&import->store, &fresh, &stored, import->error)) return false;
    imported->as = stored.as;
    imported->name = stored.one->name;
    imported->renamed = stored.as == STORED_NEW && fresh.name != own;
    imported->answer_was_made = !source->answer && !source->any_answer && !problem->interactive;
    return true;
}

static bool take_examination(void *context, size_t index, Wire *reply) {
    Import *import = context;
    const Case *source = &import->cases.items[index];
    Examination examination;
    examination_wire(reply, &examination);
    ImportedCase imported = {.old_name = source->name, .why_refused = examination.fault};
    import->failed =
        !examination.fault.message && !store(import, source, examination.made_answer, &imported);
    arena_reset(&import->files);
    if (import->failed) return false;
    PUSH(import->session->arena, import->imported, imported);
    import->session->progress("adding cases", index + 1, import->cases.count);
    return true;
}

bool import_cases(const Session *session, const Jury *jury, Problem *problem, Cases cases,
                  ImportedCases *imported, Error *error) {
    Import import = {
        .session = session, .jury = jury, .cases = cases, .imported = imported, .error = error};
    *imported = (ImportedCases){0};
    if (!store_open(session->arena, problem, &import.store, error)) return false;
    bool ok = pool_run(&(Batch){.count = cases.count,
                                .workers = session->jobs,
                                .work = examine,
                                .done = take_examination,
                                .context = &import,
                                .arena = session->arena},
                       error);
    store_close(&import.store);
    arena_free(&import.files);
    return ok && !import.failed;
}
