/* One program that can run as any of many edits. */
#include "suggest/variants.h"

#include "base/embedded.h"
#include "base/path.h"
#include "compile/build.h"
#include "os/fs.h"

/* The compiler takes this and a number for the file that an edited statement is in. */
#define EDIT_FILE "judge-edit-"

/* An edit is known by where it stands in the batch. */
typedef struct {
    const Code *code;
    CodeEdits edits;
    size_t statements_done;
    Buffer out;
} Weaver;

static bool belongs_to(const CodeEdit *edit, size_t statement) {
    return edit->statement == statement && edit->state == EDIT_UNTRIED;
}

static void add_edited_copies(Weaver *weaver, size_t number) {
    const CodeStatement *statement = &weaver->code->statements.items[number - 1];
    Buffer *out = &weaver->out;
    for (size_t i = 0; i < weaver->edits.count; i++) {
        const CodeEdit *edit = &weaver->edits.items[i];
        if (!belongs_to(edit, number)) continue;
        Str copy = edit_apply(out->arena, weaver->code, edit, statement->from, statement->to);
        buffer_format(out, "} else if (judge_edit == %zu) {\n#line 1 \"" EDIT_FILE "%zu\"\n%s\n", i,
                      i, copy.data);
    }
    buffer_text(out, "#line 1 \"original\"\n} else abort(); ");
}

static void weave_value(Weaver *weaver, size_t number) {
    const CodeStatement *value = &weaver->code->statements.items[number - 1];
    Buffer *out = &weaver->out;
    buffer_byte(out, '(');
    if (!weaver->edits.count) buffer_format(out, "judge_ran(%zu), ", value->line);
    for (size_t i = 0; i < weaver->edits.count; i++) {
        const CodeEdit *edit = &weaver->edits.items[i];
        if (!belongs_to(edit, number)) continue;
        buffer_format(
            out,
            "judge_edit == %zu ?\n#line 1 \"" EDIT_FILE "%zu\"\n%s\n#line 1 \"original\"\n: ", i, i,
            edit_apply(out->arena, weaver->code, edit, value->from, value->to).data);
    }
    buffer_format(out, "%.*s)", STR_ARGS(str_slice(weaver->code->text, value->from, value->to)));
}

/* Copies these bytes of the source, and puts each statement that matters in braces. */
static void weave(Weaver *weaver, size_t from, size_t to) {
    const Code *code = weaver->code;
    Buffer *out = &weaver->out;
    while (weaver->statements_done < code->statements.count &&
           code->statements.items[weaver->statements_done].from < to) {
        const CodeStatement *statement = &code->statements.items[weaver->statements_done];
        size_t number = ++weaver->statements_done;
        bool is_edited = false;
        for (size_t i = 0; i < weaver->edits.count; i++)
            is_edited |= belongs_to(&weaver->edits.items[i], number);
        if (weaver->edits.count && !is_edited) continue;
        buffer_add(out, str_slice(code->text, from, statement->from));
        from = statement->to;
        if (statement->is_value) {
            weave_value(weaver, number);
            continue;
        }
        if (is_edited)
            buffer_format(out, "{ if (judge_statement != %zu) {", number);
        else
            buffer_format(out, "{ judge_ran(%zu); ", statement->line);
        weave(weaver, statement->from, statement->to);
        if (is_edited) add_edited_copies(weaver, number);
        buffer_byte(out, '}');
    }
    buffer_add(out, str_slice(code->text, from, to));
}

/* Our own part follows the first #include, which may be precompiled. */
static Str c_text(Arena *arena, const Code *code, CodeEdits edits) {
    if (edits.count && !edits.items[0].statement)
        return edit_apply(arena, code, &edits.items[0], 0, code->text.size);
    Weaver weaver = {code, edits, .out.arena = arena};
    Includes includes = source_c_includes(arena, code->text);
    bool leads = includes.count && !includes.items[0].branch_end &&
                 (!code->statements.count || includes.items[0].to < code->statements.items[0].from);
    size_t start = leads ? includes.items[0].to : 0;
    buffer_format(&weaver.out, "%.*s\n%s", (int)start, code->text.data,
                  embedded_file("suggest/support/edited.h").data);
    weave(&weaver, start, code->text.size);
    return buffer_str(&weaver.out);
}

/* A driver must see the class that it is to call, and a #! line may ask for PyPy. */
static Str python_text(Arena *arena, const Code *code, bool is_function) {
    Buffer out = {.arena = arena};
    Str kept = is_function || str_starts(code->text, "#!") ? code->text : STR("");
    buffer_format(&out, "%.*s\n%s\n\njudge_run_edited(b\"",
                  STR_ARGS(is_function ? kept : str_before(kept, "\n")),
                  embedded_file("suggest/support/edited.py").data);
    for (size_t i = 0; i < code->text.size; i++)
        buffer_format(&out, "\\x%02x", (unsigned char)code->text.data[i]);
    buffer_text(&out, "\")\n");
    return buffer_str(&out);
}

/* C lets an edit call max() unseen. The linker then names the function, but not the edit. */
static bool lacks_function(Arena *arena, const CodeEdit *edit, Str said) {
    for (Str rest = str(edit->text), word; (word = source_take_token(&rest)).size;)
        if (str_contains(said, str_format(arena, "reference to `%.*s'", STR_ARGS(word))) ||
            str_contains(said, str_format(arena, "undefined symbol: %.*s\n", STR_ARGS(word))))
            return true;
    return false;
}

/* Returns whether it is worth building the rest. */
static bool reject_named(Arena *arena, CodeEdits edits, Str said) {
    bool some_named = false, some_left = false;
    for (size_t i = 0; i < edits.count; i++) {
        if (edits.items[i].state != EDIT_UNTRIED) continue;
        bool is_named = str_contains(said, str_format(arena, EDIT_FILE "%zu:", i)) ||
                        lacks_function(arena, &edits.items[i], said);
        if (is_named) edits.items[i].state = EDIT_REJECTED;
        some_named |= is_named;
        some_left |= !is_named;
    }
    return some_named && some_left;
}

bool variants_build(Scratch *scratch, Variants *variants, CodeEdits edits, Error *error) {
    Arena *arena = scratch->arena;
    const Code *code = variants->code;
    Worker builder = *scratch->worker;
    builder.state = NULL;
    variants->edits = edits;
    do {
        BuildRequest request = *variants->solution->request;
        request.edited = code->is_python ? python_text(arena, code, variants->solution->function)
                                         : c_text(arena, code, edits);
        variants->built = *program_new(arena, request);
        if (!build_here(&builder, scratch->session, false, &variants->built, error)) return false;
    } while (variants->built.status == BUILD_REJECTED &&
             reject_named(arena, edits, str(variants->built.failure.message)));
    variants->built.has_helpers = variants->solution->has_helpers; /* our text hides the signs */
    return variants->built.status == BUILD_REJECTED || build_check(&variants->built, error);
}

bool variants_run(Scratch *scratch, const Variants *variants, const CodeEdit *edit, Case one,
                  int64_t cpu_us, CaseOutcome *outcome, Error *error) {
    Arena *arena = scratch->arena;
    Program program = variants->built;
    Limits limits = program_limits(&program);
    CaseSettings settings = one.settings ? *one.settings : (CaseSettings){0};
    limits.cpu_us = cpu_us;
    limits.output_bytes = variants->output_bytes;
    one.settings = &settings;
    /* A launcher keeps its environment, and a C program may look at its arguments. */
    Words *choice = variants->code->is_python ? &settings.solution_arguments : &program.environment;
    Words given = *choice;
    *choice = (Words){0};
    words_add_all(arena, choice, given);
    if (variants->code->is_python) {
        words_add_all(arena, choice,
                      edit ? WORDS(str_format(arena, "%zu", edit->from),
                                   str_format(arena, "%zu", edit->to), edit->text)
                           : WORDS("", "", ""));
        words_format(arena, choice, "%f", (double)cpu_us / SECOND);
        limits.cpu_us += SECOND;
    } else {
        limits.memory_bytes *= 4; /* each copy of a statement has its own part of the stack */
        words_format(arena, choice, "JUDGE_EDIT=%zu %td", edit ? edit->statement : 0,
                     edit ? edit - variants->edits.items : 0);
    }
    scratch->may_start_warm = true;
    GradeRequest request = {variants->jury, &program, &limits, .verdict_only = true};
    return grade_case(scratch, &request, &one, outcome, error);
}

Str variants_lines_run(const Scratch *scratch) {
    const char *folder = str(scratch->work_dirs[WORK_DIR_SOLUTION]).data;
    return fs_contents(scratch->arena, path_join(scratch->arena, folder, ".judge-lines"), MIB);
}
