/* How a checker or an interactor is called, and what its ending means: by testlib's rules, or by
 * those of the ICPC format. */
#include "grade/protocol.h"

#include "base/path.h"
#include "compare/excerpt.h"
#include "os/fs.h"

enum { MESSAGE_LINES = 6, TESTLIB_POINTS = 7 };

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

Launch protocol_launch(const Judging *judging, const Program *program, const char *output) {
    Arena *arena = judging->scratch->arena;
    const char *input = fs_absolute(arena, judging->input);
    const char *answer = fs_absolute(arena, judging->answer);
    bool icpc = judging->problem->protocol == PROTOCOL_ICPC;
    Words arguments = {0};
    words_add(arena, &arguments, input);
    words_add(arena, &arguments, icpc ? answer : output);
    words_add(arena, &arguments, icpc ? str_format(arena, "%s/", judging->folder) : answer);
    /* testlib's interactors take no options. */
    if (icpc || program->request->role == ROLE_CHECKER)
        words_add_all(arena, &arguments, judging->arguments);
    Launch launch = scratch_launch(judging->scratch, program, program_limits(program),
                                   judging->folder, arguments);
    words_add_all(arena, &launch.access.readable, WORDS(input, answer, output));
    return launch;
}

/* The start of a file that the program may have left in its working folder. */
static Str feedback(const Judging *judging, const char *name) {
    char room[4096];
    const char *path = path_join(judging->scratch->arena, judging->folder, name);
    Str start = str_trim(fs_read_start(path, room, sizeof room));
    return (Str){str_copy(judging->scratch->arena, start), start.size};
}

static const char *message_of(const Judging *judging, const RunResult *run) {
    Str message = STR("");
    if (judging->problem->protocol == PROTOCOL_ICPC) {
        message = feedback(judging, "judgemessage.txt");
        if (message.size == 0) message = feedback(judging, "teammessage.txt");
        if (message.size == 0) message = feedback(judging, "judgeerror.txt");
    }
    return excerpt_first_lines(judging->scratch->arena, message.size ? message : run->errors,
                               MESSAGE_LINES);
}

/* Returns NULL, or how the program broke the rule for scores. Only the last pass has a score. */
static const char *take_icpc_award(const Judging *judging, CaseResult *result) {
    const char *next_pass = path_join(judging->scratch->arena, judging->folder, "nextpass.in");
    if (judging->problem->passes && fs_kind(next_pass) != FILE_MISSING) return NULL;
    return score_read_icpc_award(judging->scratch->arena, judging->award_rule,
                                 feedback(judging, "score.txt"),
                                 feedback(judging, "score_multiplier.txt"), result);
}

/* VERDICT_SKIPPED if the protocol has no such exit status. Only a scored problem accepts a partial
 * result. */
static Verdict verdict_of_ending(const Judging *judging, const RunResult *run, CaseResult *result) {
    const Problem *problem = judging->problem;
    const ProtocolRow *protocol = &protocols[problem->protocol];
    if (problem->protocol == PROTOCOL_TESTLIB &&
        score_read_testlib_award(judging->award_rule, run->status, run->errors, result))
        return problem->scoring && result->award > 0 ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER;
    for (size_t i = 0; i < COUNT(protocol->rulings); i++)
        if (protocol->rulings[i].status == run->status) return protocol->rulings[i].verdict;
    return VERDICT_SKIPPED;
}

/* An uncaught exception ends Python and Java with status 1, and Go with 2. That is no ruling. */
static const char *uncaught(const Judging *judging, const Program *program, const RunResult *run) {
    if (run->status != 1 && run->status != 2) return NULL;
    return language_read_trace(judging->scratch->arena, program->language, run->errors, (Words){0})
        .cause;
}

bool protocol_take_ruling(const Judging *judging, const Program *program, const RunResult *run,
                          CaseResult *result, Error *error) {
    const ProtocolRow *protocol = &protocols[judging->problem->protocol];
    const char *message = message_of(judging, run), *fault = uncaught(judging, program, run);
    RunResult but_for_status = *run;
    but_for_status.status = 0;
    Failure ending;
    scratch_decide(judging->scratch, program, program_limits(program), but_for_status, &ending);
    if (!fault) fault = ending.message;

    Verdict verdict = fault ? VERDICT_SKIPPED : verdict_of_ending(judging, run, result);
    if (verdict != VERDICT_SKIPPED) {
        Failure detail = {.message = *message ? message : NULL};
        if (!*message && verdict != VERDICT_ACCEPTED)
            detail.message = str_format(judging->scratch->arena, "rejected by the %s",
                                        role_name(program->request->role));
        result->verdict = verdict;
        result->detail = detail;
        if (judging->problem->protocol == PROTOCOL_ICPC) fault = take_icpc_award(judging, result);
        if (!fault) return true;
    }
    if (!fault)
        fault =
            str_format(judging->scratch->arena, "exited with status %d, but in the %s protocol %s",
                       run->status, protocol->name, protocol->statuses);
    return FAIL(error, "the %s %s failed: %s%s%s", role_name(program->request->role),
                program->request->source.path, fault, *message ? "\n" : "", message);
}
