/* Gives each program, and each header that is worth precompiling, to a worker. */
#include "compile/build.h"

#include "compile/cache.h"

/* Precompiling a header costs about as much as it saves in this many builds. */
enum { BUILDS_PER_HEADER = 3, MOST_HEADERS_AT_ONCE = 3 };

typedef struct {
    const Session *session;
    bool waits; /* for headers that are not precompiled yet */
    Programs pending;
    bool added_to_cache;
} Builds;

static void program_wire(Wire *wire, const Languages *languages, Program *program) {
    size_t row = program->language ? (size_t)(program->language - languages->items) : NOT_FOUND;
    WIRE_NUMBER(wire, row);
    program->language = row == NOT_FOUND ? NULL : &languages->items[row];
    WIRE_NUMBER(wire, program->status);
    WIRE_NUMBER(wire, program->sanitizing);
    WIRE_NUMBER(wire, program->instrumented);

    wire_failure(wire, &program->failure);
    wire_hash(wire, &program->key);
    WIRE_NUMBER(wire, program->compiled_now);
    WIRE_NUMBER(wire, program->native);
    WIRE_NUMBER(wire, program->has_helpers);
    WIRE_NUMBER(wire, program->reads_anywhere);
    WIRE_NUMBER(wire, program->function);
    WIRE_NUMBER(wire, program->static_bytes);
    wire_words(wire, &program->command);
    wire_words(wire, &program->environment);
    wire_words(wire, &program->readable);
    wire_text(wire, &program->own_files);
    wire_words(wire, &program->files);
    wire_words(wire, &program->file_names);
    wire_words(wire, &program->other_inputs);
    wire_words(wire, &program->warnings);
    WIRE_NUMBER(wire, program->warnings_asked_for);
    wire_text(wire, &program->lacked_header);
    wire_hash(wire, &program->lacked_header_key);
    wire_words(wire, &program->notes);
}

static bool build_in_worker(Worker *worker, const void *context, size_t index, Wire *reply,
                            Error *error) {
    const Builds *builds = context;
    Program program = {.request = builds->pending.items[index]->request};
    if (!build_here(worker, builds->session, builds->waits, &program, error)) return false;
    program_wire(reply, builds->session->languages, &program);
    return true;
}

static bool take_program(void *context, size_t index, Wire *reply) {
    Builds *builds = context;
    const Session *session = builds->session;
    Program *program = builds->pending.items[index];
    program_wire(reply, session->languages, program);
    for (size_t i = 0; i < program->notes.count; i++)
        words_add_new(session->arena, session->notes, program->notes.items[i]);
    builds->added_to_cache |= program->compiled_now;
    session->progress("compiling", index + 1, builds->pending.count);
    return true;
}

static bool is_listed(Programs programs, const Program *program) {
    for (size_t i = 0; i < programs.count; i++)
        if (programs.items[i] == program) return true;
    return false;
}

static bool build_pending(const Session *session, Programs programs, bool waits, Error *error) {
    Builds builds = {.session = session, .waits = waits};
    for (size_t i = 0; i < programs.count; i++)
        if (programs.items[i]->status == BUILD_PENDING)
            PUSH(session->arena, &builds.pending, programs.items[i]);
    if (builds.pending.count) session->progress("compiling", 0, builds.pending.count);
    bool ok = pool_run(&(Batch){.count = builds.pending.count,
                                .workers = session->jobs,
                                .work = build_in_worker,
                                .done = take_program,
                                .context = &builds,
                                .arena = session->arena},
                       error);
    if (ok && builds.added_to_cache) cache_trim(session->cache);
    return ok;
}

static bool precompile_in_worker(Worker *worker, const void *context, size_t index, Wire *reply,
                                 Error *error) {
    const Builds *builds = context;
    (void)reply;
    return build_header_here(worker, builds->session, builds->pending.items[index]->request,
                             error) ||
           error->code == ERROR_DISK_FULL; /* programs may still fit */
}

/* One program for each header that at least `fewest` of them lack. */
static Programs one_per_header(Arena *arena, Programs programs, size_t fewest) {
    Programs chosen = {0};
    for (size_t i = 0; i < programs.count; i++) {
        if (!programs.items[i]->lacked_header) continue;
        size_t so_far = 0;
        for (size_t j = 0; j <= i; j++)
            so_far += programs.items[j]->lacked_header &&
                      hash_equal(programs.items[j]->lacked_header_key,
                                 programs.items[i]->lacked_header_key);
        if (so_far == fewest) PUSH(arena, &chosen, programs.items[i]);
    }
    return chosen;
}

static bool precompile(const Session *session, Programs programs, Error *error) {
    Builds builds = {.session = session, .pending = programs};
    if (programs.count == 0) return true;
    session->progress(
        str_format(session->arena, "precompiling %s", programs.items[0]->lacked_header), 0, 0);
    return pool_run(&(Batch){.count = programs.count,
                             .workers = session->jobs,
                             .work = precompile_in_worker,
                             .context = &builds,
                             .arena = session->arena},
                    error);
}

/* People edit solutions, and programs that use testlib. Other builds are made once. */
static bool will_be_built_again(const Program *program) {
    const BuildRequest *request = program->request;
    return program->lacked_header && !request->text.data && !request->debuggable &&
           (request->role == ROLE_SOLUTION ||
            !str_is(str(program->language->precompiled_header), program->lacked_header));
}

/* A header is precompiled first only if that brings the first verdict sooner. */
bool build_all(const Session *session, Programs programs, Error *error) {
    Arena *arena = session->arena;
    Programs pending = {0};
    for (size_t i = 0; i < programs.count; i++)
        if (programs.items[i] && programs.items[i]->status == BUILD_PENDING &&
            !is_listed(pending, programs.items[i]))
            PUSH(arena, &pending, programs.items[i]);
    size_t many = BUILDS_PER_HEADER * (size_t)session->jobs;
    if (pending.count >= many &&
        (!build_pending(session, pending, true, error) ||
         !precompile(session, one_per_header(arena, pending, many), error)))
        return false;
    if (!build_pending(session, pending, false, error)) return false;
    for (size_t i = 0; i < pending.count; i++)
        if (will_be_built_again(pending.items[i]))
            PUSH(arena, session->lacking_headers, pending.items[i]);
    return true;
}

const char *build_lacked_header(const Session *session) {
    const Programs *lacking = session->lacking_headers;
    return lacking && lacking->count ? lacking->items[0]->lacked_header : NULL;
}

/* Of the two builds with sanitizers, each is soon followed by the other, so they share one wait. */
bool build_precompile(const Session *session, Error *error) {
    Arena *arena = session->arena;
    Programs chosen = one_per_header(arena, *session->lacking_headers, 1), sanitized = {0};
    for (size_t i = 0; i < chosen.count; i++)
        if (chosen.items[i]->sanitizing) PUSH(arena, &sanitized, chosen.items[i]);
    if (sanitized.count == 1) {
        BuildRequest other = *sanitized.items[0]->request;
        other.quick = !other.quick;
        PUSH(arena, &chosen, program_new(arena, other));
    }
    chosen.count = MIN(chosen.count, MAX((size_t)session->jobs, MOST_HEADERS_AT_ONCE));
    session->lacking_headers->count = 0;
    return precompile(session, chosen, error);
}

bool build_one(const Session *session, Program *program, Error *error) {
    return build_all(session, (Programs){&program, 1, 1}, error);
}

bool build_check(const Program *program, Error *error) {
    if (program->status == BUILD_READY) return true;
    failure_to_error(&program->failure, error);
    error_prefix(error, "the %s %s %s", role_name(program->request->role),
                 program->request->source.path,
                 program->status == BUILD_REJECTED ? "does not compile\n" : "cannot be built: ");
    return false;
}

bool build_check_all(Programs programs, Error *error) {
    for (size_t i = 0; i < programs.count; i++)
        if (!build_check(programs.items[i], error)) return false;
    return true;
}
