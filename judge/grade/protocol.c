/* How a checker or an interactor is called, and what its ending means. */
#include "grade/protocol.h"

#include "compare/excerpt.h"
#include "os/fs.h"

enum { MESSAGE_LINES = 6, TESTLIB_BAD_ANSWER = 3, TESTLIB_POINTS = 7 };

typedef struct {
    const char *name;
    struct {
        int status;
        Verdict verdict;
    } rulings[6]; /* the first accepts */
    const char *statuses;
} ProtocolRow;

static const ProtocolRow protocols[] = {
    [PROTOCOL_TESTLIB] = {"testlib",
                          {{0, VERDICT_ACCEPTED},
                           {1, VERDICT_WRONG_ANSWER},
                           {2, VERDICT_PRESENTATION},
                           {4, VERDICT_PRESENTATION},
                           {8, VERDICT_PRESENTATION},
                           {TESTLIB_POINTS, VERDICT_WRONG_ANSWER}},
                          "0 accepts, 1 and 2 reject"},
    [PROTOCOL_ICPC] = {"icpc",
                       {{42, VERDICT_ACCEPTED}, {43, VERDICT_WRONG_ANSWER}},
                       "42 accepts, 43 rejects"},
};

int protocol_accepting_status(Protocol protocol) {
    return protocols[protocol].rulings[0].status;
}

Launch protocol_launch(Scratch *scratch, const ProtocolCall *call) {
    Arena *arena = scratch->arena;
    const Program *program = call->program;
    const char *input = fs_absolute(arena, call->input), *answer = fs_absolute(arena, call->answer);
    bool icpc = call->problem->protocol == PROTOCOL_ICPC;
    Words arguments = icpc ? WORDS(input, answer, str_format(arena, "%s/", call->folder))
                           : WORDS(input, call->output, answer);
    /* testlib's interactors take no options. */
    if (call->one->settings && (icpc || program->request->role == ROLE_CHECKER))
        words_add_all(arena, &arguments, call->one->settings->checker_arguments);
    Launch launch =
        scratch_launch(scratch, program, program_limits(program), call->folder, arguments);
    words_add_all(arena, &launch.access.readable, WORDS(input, answer, call->output));
    return launch;
}

/* The start of a file that the program may have left in its working folder. */
static Str feedback(Arena *arena, const ProtocolCall *call, const char *name) {
    char room[4096];
    Str start = str_trim(fs_read_start(path_join(arena, call->folder, name), room, sizeof room));
    return (Str){str_copy(arena, start), start.size};
}

static const char *message_of(Arena *arena, const ProtocolCall *call, const RunResult *run) {
    Str message = STR("");
    if (call->problem->protocol == PROTOCOL_ICPC) {
        message = feedback(arena, call, "judgemessage.txt");
        if (message.size == 0) message = feedback(arena, call, "teammessage.txt");
        if (message.size == 0) message = feedback(arena, call, "judgeerror.txt");
    }
    return excerpt_first_lines(arena, message.size ? message : run->errors, MESSAGE_LINES);
}

/* Returns NULL, or how the program broke the rule for scores. Only the last pass has a score. */
static const char *take_icpc_award(Arena *arena, const ProtocolCall *call, CaseResult *result) {
    if (call->problem->passes && fs_find_in(arena, call->folder, "nextpass.in")) return NULL;
    return score_read_icpc_award(arena, call->one->award_rule, feedback(arena, call, "score.txt"),
                                 feedback(arena, call, "score_multiplier.txt"), result);
}

/* VERDICT_SKIPPED if the protocol has no such exit status. Only a scored problem accepts a partial
 * result. */
static Verdict verdict_of_ending(const ProtocolCall *call, const RunResult *run,
                                 CaseResult *result) {
    const Problem *problem = call->problem;
    const ProtocolRow *protocol = &protocols[problem->protocol];
    bool testlib = problem->protocol == PROTOCOL_TESTLIB;
    bool answer_is_output = call->one->any_answer && !problem->interactive;
    if (testlib &&
        score_read_testlib_award(call->one->award_rule, run->status, run->errors, result))
        return problem->scoring && result->award > 0 ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER;
    if (testlib && answer_is_output && run->status == TESTLIB_BAD_ANSWER)
        return VERDICT_WRONG_ANSWER;
    for (size_t i = 0; i < COUNT(protocol->rulings); i++)
        if (protocol->rulings[i].status == run->status) return protocol->rulings[i].verdict;
    return VERDICT_SKIPPED;
}

/* How the run failed, whatever its exit status may mean; or NULL. An uncaught exception ends Python
 * and Java with status 1, and Go with 2. That is no ruling. */
static const char *breakdown(Scratch *scratch, const Program *program, RunResult run) {
    Trace trace = {0};
    if (run.status == 1 || run.status == 2)
        trace = language_read_trace(scratch->arena, program->language, run.errors, (Words){0});
    Failure ending;
    run.status = 0;
    scratch_decide(scratch, program, program_limits(program), run, &ending);
    return trace.cause ? trace.cause : ending.message;
}

bool protocol_take_ruling(Scratch *scratch, const ProtocolCall *call, const RunResult *run,
                          CaseResult *result, Error *error) {
    Arena *arena = scratch->arena;
    const ProtocolRow *protocol = &protocols[call->problem->protocol];
    const char *role = role_name(call->program->request->role);
    const char *message = message_of(arena, call, run);
    const char *fault = breakdown(scratch, call->program, *run);
    Verdict verdict = fault ? VERDICT_SKIPPED : verdict_of_ending(call, run, result);
    if (verdict != VERDICT_SKIPPED) {
        result->verdict = verdict;
        result->detail = (Failure){.message = *message ? message : NULL};
        if (!*message && verdict != VERDICT_ACCEPTED)
            result->detail.message = str_format(arena, "rejected by the %s", role);
        if (call->problem->protocol == PROTOCOL_ICPC) fault = take_icpc_award(arena, call, result);
    } else if (!fault) {
        fault = str_format(arena, "exited with status %d, but in the %s protocol %s", run->status,
                           protocol->name, protocol->statuses);
    }
    return !fault ||
           FAIL(error, "the %s %s failed: %s%s%s", role, call->program->request->source.path, fault,
                *message ? "\n" : "", message);
}
