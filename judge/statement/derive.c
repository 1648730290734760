/* Works out a problem's input spec from all that is known: its samples and its statement. */
#include "statement/derive.h"

#include "base/unicode.h"
#include "infer/infer.h"
#include "statement/fitting.h"
#include "statement/plain.h"

static const char NO_STATEMENT[] =
    "there is no statement, so the layout and the rules are guessed from the samples";
static const char NO_BOUNDS[] =
    "judge found no bounds in the statement, so all rules are guessed from the samples";
static const char TOO_LONG[] =
    "the statement is too long, and a part was not read; paste only the problem";

/* ---- Reads a statement, stage by stage, into names and facts. */

/* `argument_names` are those of a function problem, or none. Any bytes will do for `pasted`. */
static Statement statement_read(Arena *arena, Str pasted, Words argument_names) {
    Statement statement = {0};
    statement.sentences =
        sentences_read(arena, plain_text(arena, pasted), argument_names, &statement.is_whole);
    for (size_t i = 0; i < statement.sentences.count; i++) {
        Sentence *sentence = &statement.sentences.items[i];
        size_t first_term = statement.terms.count;
        sentence->tokens = formulas_join(arena, sentence->tokens, &statement.terms);
        for (size_t term = first_term; term < statement.terms.count; term++) {
            statement.terms.items[term].sentence = sentence;
            const Name *name = &statement.terms.items[term].name;
            statement.has_indexes |= name_is_indexed(name);
            statement.has_index_values |= sentence->is_format && name_is_place(name);
        }
        statement.cues |= sentence->cues;
    }
    for (size_t i = 0; i < statement.sentences.count; i++) {
        Sentence *sentence = &statement.sentences.items[i];
        SentenceReader reader = {arena, &statement, sentence, .tokens = sentence->tokens};
        facts_from_chains(&reader);
    }
    statement.block = block_read(arena, &statement);
    mentions_collect(arena, &statement);
    for (size_t i = 0; i < statement.sentences.count; i++) {
        Sentence *sentence = &statement.sentences.items[i];
        SentenceReader reader = {arena, &statement, sentence, .tokens = sentence->tokens};
        facts_from_clauses(&reader);
    }
    mentions_note_facts(arena, &statement);
    return statement;
}

/* ---- Gives one candidate spec the names and rules of a statement. */

enum {
    COST_OF_BROKEN_RULE = 15, /* the samples keep the statement, so the layout is suspect */
    LONGEST_EXCERPT = 300,    /* bytes of a sentence in a question */
};

/* Keeps only the lengths of what was a string before, since they may be a part of the layout. */
static void guess_again(const Fitting *fitting, SampleTexts samples) {
    InputSpec *spec = fitting->spec;
    Rules old = spec->rules;
    spec->rules = (Rules){0};
    for (size_t i = 0; i < old.count; i++)
        if (rule_gives_length(spec, &old.items[i]) &&
            fitting->observed[old.items[i].left->variable].symbols)
            PUSH(fitting->arena, &spec->rules, old.items[i]);
    guess_rules(fitting->arena, spec, samples);
}

/* The statement's names come first, so that it is a guessed name that gives way to "n2". */
static void rename_variables(Fitting *fitting) {
    InputSpec *spec = fitting->spec;
    const char *const *stated = fitting->names;
    Words old = {0};
    for (size_t v = 0; v < spec->variables.count; v++) {
        words_add(fitting->arena, &old, spec->variables.items[v].name);
        if (stated[v] || !spec->arguments) spec->variables.items[v].name = "";
    }
    for (size_t v = 0; v < spec->variables.count; v++)
        if (stated[v]) spec_rename(fitting->arena, spec, v, stated[v]);
    for (size_t v = 0; v < spec->variables.count; v++)
        if (!stated[v]) spec_rename(fitting->arena, spec, v, old.items[v]);
}

/* Whether it raises a question if the fact is not used. */
static bool matters(const Fitting *fitting, const Fact *fact) {
    const Term *term = fact_subject(fitting->statement, fact);
    bool lists_types = term && term->name.base && fact->rule.kind != RULE_COUNT &&
                       str_is(str(fitting->statement->type_name), term->name.base);
    return !fact->is_hint && !lists_types;
}

static const char *excerpt_of(Arena *arena, Str text) {
    Buffer out = {.arena = arena};
    Str rest = unicode_prefix(text, LONGEST_EXCERPT);
    for (Str word; str_next_word(&rest, &word);) {
        if (out.size) buffer_byte(&out, ' ');
        unicode_show(&out, word);
    }
    buffer_text(&out, text.size > LONGEST_EXCERPT ? "..." : "");
    return out.data;
}

/* "An answer always exists", of which a reference can tell. */
static bool is_about_answer(const Sentence *sentence) {
    return (phrase_has_tone(sentence->symbols, TONE_ANSWER_EXISTS) ||
            phrase_has_tone(sentence->symbols, TONE_ANSWER_FITS)) &&
           !phrase_has_tone(sentence->symbols, TONE_ANSWER_IS_UNIQUE);
}

/* An open sentence may say more about any value. But it hardly compares others than it names. */
static void doubt_variables(const Fitting *fitting, const Sentence *sentence) {
    const Terms *terms = &fitting->statement->terms;
    size_t variables = fitting->spec->variables.count;
    Doubt of_all = DOUBT_NAMED;
    for (size_t t = 0; t < terms->count; t++) {
        Meanings meanings = terms->items[t].meanings;
        for (size_t i = 0; i < meanings.count && terms->items[t].sentence == sentence; i++) {
            for (size_t v = 0; v < variables; v++)
                if (expr_uses(meanings.items[i], v)) fitting->doubts[v] = DOUBT_NAMED;
            if (!expr_is_constant(meanings.items[i])) of_all = DOUBT_GENERAL;
        }
    }
    for (size_t v = 0; v < variables; v++) fitting->doubts[v] = MAX(fitting->doubts[v], of_all);
}

/* Makes a question of each sentence that is not fully used. Returns how many rules the samples
 * break. */
static int review_sentences(const Fitting *fitting, Words *warnings) {
    Arena *arena = fitting->arena;
    const Statement *statement = fitting->statement;
    InputSpec *spec = fitting->spec;
    int broken_count = 0;
    for (size_t i = 0; i < statement->sentences.count; i++) {
        const Sentence *sentence = &statement->sentences.items[i];
        bool is_open = !sentence->is_understood;
        for (size_t f = 0; f < statement->facts.count; f++) {
            const Fact *fact = &statement->facts.items[f];
            if (fact->sentence != sentence || fact->is_used || !matters(fitting, fact)) continue;
            is_open = true;
            if (fact->rule.guessed || !fact->broken || fitting_nameless_term(fitting, fact))
                continue;
            broken_count++;
            words_add_new(
                arena, warnings,
                str_format(arena, "not used, because a sample breaks it: %s", fact->broken));
        }
        if (!is_open || sentence->is_format) continue;
        doubt_variables(fitting, sentence);
        words_add_new(arena, is_about_answer(sentence) ? &spec->answer_promises : &spec->questions,
                      str_format(arena, "the statement says \"%s\", which judge could not check",
                                 excerpt_of(arena, sentence->text)));
    }
    return broken_count;
}

static void warn_of_readings(const Fitting *fitting, Words *warnings) {
    Arena *arena = fitting->arena;
    const Statement *statement = fitting->statement;
    Words readings = {0};
    for (size_t f = 0; f < statement->facts.count; f++) {
        Tokens tokens = statement->facts.items[f].sentence->tokens;
        for (size_t at = 0; statement->facts.items[f].is_used && at < tokens.count; at++)
            if (tokens.items[at].reading && tokens.items[at].used)
                words_add_new(arena, &readings, tokens.items[at].reading);
    }
    if (readings.count)
        words_format(arena, warnings, "read %s; a copy may change numbers, so check the page",
                     words_join(arena, readings, ", "));
}

/* Lowers the candidate's cost as far as the statement supports it. Every sample keeps the rules
 * that are added. Returns the warnings for the user. */
static Words statement_apply(Arena *arena, Statement *statement, SampleTexts samples,
                             Candidate *candidate) {
    InputSpec *spec = &candidate->spec;
    Fitting fitting = fitting_bind(arena, statement, spec, samples);
    while (fitting.has_new_strings) {
        guess_again(&fitting, samples);
        fitting = fitting_bind(arena, statement, spec, samples);
    }
    rename_variables(&fitting);
    fitting_choose(&fitting);

    Words warnings = {0};
    fitting.doubts = NEW(arena, Doubt, spec->variables.count);
    warn_of_readings(&fitting, &warnings);
    int broken_count = review_sentences(&fitting, &warnings);
    if (!statement->is_whole) words_add(arena, &spec->questions, TOO_LONG);
    if (!fitting.read.count) words_add(arena, &spec->questions, NO_BOUNDS);
    spec->rules = fitting_merge(&fitting);
    candidate->cost += broken_count * COST_OF_BROKEN_RULE - fitting.support;
    return warnings;
}

/* ---- Gives each candidate its turn, and puts them in a new order. */

/* How far a layout that the statement gives, and the samples fit, is ahead of any inferred one. */
enum { LEAD_OF_BLOCK = 1000, LEAD_OF_PROSE = 30 };

static void apply_statement(Arena *arena, const SpecEvidence *evidence, DerivedSpecs *derived) {
    Candidates *candidates = &derived->candidates;
    SampleTexts samples = sample_sort(arena, evidence->samples, evidence->sample_count);

    const InputSpec *first = &candidates->items[0].spec;
    Words names = {0};
    for (size_t i = 0; first->arguments && i < first->variables.count; i++) {
        const Variable *variable = &first->variables.items[i];
        words_add_new(arena, &names, variable->part_of ? variable->part_of : variable->name);
    }
    Statement statement = statement_read(arena, evidence->statement, names);
    Candidate stated = {.cost = candidates->items[0].cost -
                                (statement.block ? LEAD_OF_BLOCK : LEAD_OF_PROSE)};
    if (!first->arguments && layout_of_statement(arena, &statement, samples, &stated.spec))
        PUSH(arena, candidates, stated);

    for (size_t i = 0, best = 0; i < candidates->count; i++) {
        Words warnings = statement_apply(arena, &statement, samples, &candidates->items[i]);
        if (candidates->items[i].cost < candidates->items[best].cost) best = i;
        if (best == i) derived->warnings = warnings;
    }
    candidates_sort(*candidates);
    const char *path = evidence->statement_path ? evidence->statement_path : "statement";
    for (size_t i = 0; i < derived->warnings.count; i++)
        derived->warnings.items[i] = str_format(arena, "%s: %s", path, derived->warnings.items[i]);
}

DerivedSpecs derive_specs(Arena *arena, const SpecEvidence *evidence) {
    DerivedSpecs derived = {.candidates = infer_specs(arena, evidence->samples,
                                                      evidence->sample_count, evidence->signature)};
    bool has_statement = evidence->statement_path || evidence->statement.size;
    if (derived.candidates.count && has_statement) apply_statement(arena, evidence, &derived);
    for (size_t i = 0; i < derived.candidates.count; i++) {
        rules_sort(arena, &derived.candidates.items[i].spec);
        if (!has_statement)
            words_add(arena, &derived.candidates.items[i].spec.questions, NO_STATEMENT);
    }
    infer_note_choices(arena, derived.candidates);
    return derived;
}
