/* Turns the facts of a statement into rules about the variables of one layout. */
#include "statement/fitting.h"

#include <math.h>
#include <string.h>

#include "input/property.h"

enum {
    MOST_PROPOSALS = 2000, /* it bounds the work; real statements give a few dozen */
    LARGEST_EXPONENT = 18, /* of ten, for an integer */
};

/* The making of the proposals of one fact, for one meaning of its subject. */
typedef struct {
    Arena *arena;
    const NameBinding *binding;
    Proposals proposals;
    size_t fact;
    size_t choice, choices; /* which of the meanings */
    size_t nameless;        /* the variable that a term with no name stands for */
    size_t subject;
    const Observed *seen; /* of the subject; NULL if that is NO_VARIABLE */
    bool failed;
} Proposer;

static void set_subject(Proposer *proposer, size_t variable) {
    proposer->subject = variable;
    proposer->seen = &proposer->binding->observed[variable];
}

static const Expr *meaning_of(Proposer *proposer, size_t term) {
    Meanings meanings = proposer->binding->terms[term];
    if (!meanings.count && !proposer->binding->statement->terms.items[term].name.base)
        return expr_variable(proposer->arena, proposer->nameless);
    proposer->failed |= !meanings.count;
    if (!meanings.count) return expr_number(proposer->arena, 0);
    return meanings.items[meanings.count == proposer->choices ? proposer->choice : 0];
}

static size_t variable_of(Proposer *proposer, size_t term) {
    const Expr *meaning = meaning_of(proposer, term);
    proposer->failed |= meaning->kind != EXPR_VARIABLE;
    return meaning->variable;
}

/* A list of n-1 values, such as parents, is numbered from 2. Arguments are numbered from 0. */
static const Expr *place_in_list(Proposer *proposer) {
    const Expr *count = proposer->seen ? proposer->seen->site->list_count : NULL;
    proposer->failed |= !count;
    int offset = proposer->binding->spec->arguments ? -1 : count && count->kind == EXPR_SUBTRACT;
    return expr_plus(proposer->arena, expr_index(proposer->arena), offset);
}

static const Expr *translate(Proposer *proposer, const Expr *expr) {
    if (expr->left) {
        const Expr *left = translate(proposer, expr->left);
        return expr_binary(proposer->arena, expr->kind, left, translate(proposer, expr->right));
    }
    const Term *term = statement_term(proposer->binding->statement, expr);
    if (!term) return expr;
    if (binding_is_index(proposer->binding, expr)) return place_in_list(proposer);
    for (size_t i = 0; i < term->name.subscripts.count; i++)
        proposer->failed |= strpbrk(term->name.subscripts.items[i], "+-") != NULL; /* a_(i+1) */
    const Expr *meaning = meaning_of(proposer, expr->variable);
    for (size_t v = 0; v < proposer->binding->spec->variables.count; v++)
        if (!proposer->seen && expr_uses(meaning, v)) set_subject(proposer, v);
    if (meaning->kind != EXPR_VARIABLE || proposer->binding->is_length[expr->variable])
        return meaning;

    /* To a rule, a string is its length. So it must be its length that the statement means. */
    const Observed *seen = &proposer->binding->observed[meaning->variable];
    if (seen->symbols)
        proposer->failed |= !term->bars && !term->name.length;
    else if (term->name.length && term->name.base && seen->site->count)
        return seen->site->count;
    else if (term->bars)
        return expr_binary(proposer->arena, EXPR_MAX, meaning,
                           formula_negated(proposer->arena, meaning));
    return meaning;
}

static void add(Proposer *proposer, Rule rule) {
    if (proposer->failed || proposer->proposals.count == MOST_PROPOSALS) return;
    const Statement *statement = proposer->binding->statement;
    const Fact *fact = &statement->facts.items[proposer->fact];
    /* What holds for one type of row is asked of all, if the layout does not tell them apart. */
    rule.guessed |= statement->sentences.items[fact->sentence].option && proposer->seen &&
                    !proposer->seen->site->in_choice;
    if (rule.kind == RULE_COMPARE && relation_descends(rule.relation))
        rule = (Rule){RULE_COMPARE, rule.guessed, .left = rule.right, .right = rule.left,
                      .relation = relation_mirror(rule.relation)};
    PUSH(proposer->arena, &proposer->proposals,
         (Proposal){.rule = rule, .fact = proposer->fact, .subject = proposer->subject});
}

static double digits_of(const Expr *constant) {
    if (constant->kind == EXPR_POWER)
        return formula_value(constant->right) * log10(formula_value(constant->left));
    return log10(fabs(formula_value(constant)));
}

/* A number that is kept as a string: any digits, and no zero in front. */
static void propose_digits(Proposer *proposer) {
    Rule rule = rule_about(RULE_ALPHABET, proposer->subject);
    rule.guessed = true;
    rule.symbols = "0123456789";
    add(proposer, rule);
    rule.kind = RULE_CELLS;
    rule.symbols++;
    add(proposer, rule);
}

/* Bounds of a lone name that a rule cannot give as they are. Returns false for any other. */
static bool propose_special_bound(Proposer *proposer, Rule rule) {
    Arena *arena = proposer->arena;
    const Term *term = statement_term(proposer->binding->statement, rule.left);
    if (!term || term->name.length || proposer->binding->is_length[rule.left->variable] ||
        binding_is_index(proposer->binding, rule.left))
        return false;
    const Expr *subject = meaning_of(proposer, rule.left->variable);
    if (proposer->failed || subject->kind != EXPR_VARIABLE) return false;
    set_subject(proposer, subject->variable);
    bool is_string = proposer->seen->symbols;
    bool is_upper = relation_ascends(rule.relation);
    double digits = expr_is_constant(rule.right) ? digits_of(rule.right) : 0;
    rule.left = subject;

    if (term->bars && !is_string && rule.relation == RELATION_AT_LEAST && digits == -INFINITY) {
        rule = rule_compare(subject, RELATION_EQUAL, subject); /* `0 <= |x|` says nothing */
    } else if (term->bars && !is_string && is_upper) {         /* an absolute value */
        rule.right = translate(proposer, rule.right);
        add(proposer, rule_compare(formula_negated(arena, rule.right), rule.relation, subject));
    } else if (!term->bars && digits > LARGEST_EXPONENT + 0.9 && digits < INT32_MAX) {
        /* Too long for 64 bits: a string of digits, or else only numbers that fit. */
        const Expr *largest = expr_binary(arena, EXPR_POWER, expr_number(arena, 10),
                                          expr_number(arena, LARGEST_EXPONENT));
        rule.right = is_upper ? largest : formula_negated(arena, largest);
        if (is_string) rule.right = expr_number(arena, is_upper ? (int64_t)digits : 1);
        rule.guessed = true;
        if (is_string && is_upper) propose_digits(proposer);
    } else if (is_string && !term->bars && !is_upper && digits <= 0) {
        rule.relation = RELATION_AT_LEAST; /* the 1 of `1 <= n <= 10^100` */
        rule.right = expr_number(arena, 1);
        rule.guessed = true;
    } else if (!is_string && rule.relation == RELATION_GREATER && digits == -INFINITY &&
               proposer->seen->type == TYPE_INTEGER) {
        rule.relation = RELATION_AT_LEAST; /* "positive" */
        rule.right = expr_number(arena, 1);
    } else {
        return false;
    }
    add(proposer, rule);
    return true;
}

static void propose_comparison(Proposer *proposer, Rule rule) {
    if (rule.kind == RULE_COMPARE && propose_special_bound(proposer, rule)) return;
    rule.left = translate(proposer, rule.left);
    rule.right = translate(proposer, rule.right);
    if (rule.kind == RULE_SUM && !proposer->failed && proposer->seen) {
        const VariableSite *site = proposer->seen->site;
        if (site->rows && !step_rows(site->rows) && !site->count) rule.scope = SCOPE_NEAREST;
        proposer->failed = !site->rows && !site->count;
    }
    add(proposer, rule);
}

static void propose_alphabet(Proposer *proposer, Rule rule) {
    const Observed *seen = proposer->seen;
    bool has_long_word = false;
    for (size_t i = 0; i < rule.words.count; i++) has_long_word |= strlen(rule.words.items[i]) > 1;
    if (!proposer->seen->symbols || has_long_word) {
        rule.kind = RULE_ONE_OF;
        rule.symbols = NULL;
        proposer->failed |= seen->site->is_count || !rule.words.count;
    } else {
        proposer->failed |= !rule.symbols;
        rule.words = (Words){0};
    }
    add(proposer, rule);
    if (rule.kind != RULE_ALPHABET || !rule.symbols) return;

    /* "Lowercase letters and stars": the samples show what we could not read. */
    Buffer wider = {.arena = proposer->arena};
    for (int symbol = 1; symbol < BYTE_VALUES; symbol++)
        if (strchr(rule.symbols, symbol) || (seen->symbols[symbol] && !is_letter(symbol)))
            buffer_byte(&wider, (char)symbol);
    if (wider.size > 2 * strlen(rule.symbols)) return;
    rule.symbols = wider.data;
    rule.guessed = true;
    add(proposer, rule);
}

static void propose_about_subjects(Proposer *proposer, Rule rule) {
    Arena *arena = proposer->arena;
    for (size_t i = 0; i < rule.subject_count; i++)
        rule.subjects[i] = variable_of(proposer, rule.subjects[i]);
    if (proposer->failed) return;
    set_subject(proposer, rule.subjects[0]);
    const Expr *count = proposer->seen->site->list_count;
    if (rule.right) rule.right = translate(proposer, rule.right);
    if (rule.kind == RULE_COUNT || rule.kind == RULE_CELLS) {
        if (proposer->seen->symbols) rule.value = NULL;
        if (!proposer->seen->symbols) rule.symbols = NULL;
        if (!rule.value && !rule.symbols) return;
    }

    const Property *property = property_of(rule.kind);
    if (property->reach == REACH_LIST && !count) return;
    if (!observed_has_symbol(proposer->seen, property->grounds.symbols)) return;
    if (rule.kind == RULE_ALPHABET) {
        propose_alphabet(proposer, rule);
    } else if (property_has_span(rule.kind)) {
        for (int64_t first = 1; first >= 0; first--) {
            rule.left = expr_number(arena, first);
            rule.right = expr_plus(arena, count, first - 1);
            add(proposer, rule);
        }
    } else {
        add(proposer, rule);
        rule.scope = SCOPE_ROWS;
        if (property->reach == REACH_CELLS && count) add(proposer, rule);
    }
}

/* The records of a list are distinct as wholes: "all edges[i] are unique". */
static bool propose_distinct_records(Proposer *proposer, Rule rule) {
    if (rule.kind != RULE_DISTINCT || rule.subject_count != 1) return false;
    Meanings columns = proposer->binding->terms[rule.subjects[0]];
    if (!proposer->binding->spec->arguments || columns.count < 2 || columns.count > MOST_SUBJECTS ||
        proposer->binding->observed[columns.items[0]->variable].site->count)
        return false;
    rule.subject_count = columns.count;
    for (size_t i = 0; i < columns.count; i++) rule.subjects[i] = columns.items[i]->variable;
    set_subject(proposer, rule.subjects[0]);
    add(proposer, rule);
    return true;
}

static size_t most_meanings(const NameBinding *binding, const Expr *expr) {
    if (!expr) return 1;
    if (expr->kind == EXPR_VARIABLE) return MAX(binding->terms[expr->variable].count, 1U);
    size_t left = most_meanings(binding, expr->left), right = most_meanings(binding, expr->right);
    return MAX(left, right);
}

static void propose_fact(Proposer *proposer, const Rule *rule) {
    const NameBinding *binding = proposer->binding;
    proposer->failed = false;
    if (propose_distinct_records(proposer, *rule)) return;
    size_t left = most_meanings(binding, rule->left), right = most_meanings(binding, rule->right);
    proposer->choices =
        rule->subject_count ? binding->terms[rule->subjects[0]].count : MAX(left, right);
    bool is_nameless = binding_nameless_term(binding, proposer->fact);
    size_t rounds = is_nameless ? proposer->binding->spec->variables.count : proposer->choices;
    for (size_t round = 0; round < rounds; round++) {
        proposer->choice = is_nameless ? 0 : round;
        proposer->nameless = round;
        proposer->subject = NO_VARIABLE;
        proposer->seen = NULL;
        proposer->failed = false;
        if (rule->subject_count)
            propose_about_subjects(proposer, *rule);
        else
            propose_comparison(proposer, *rule);
    }
}

static void try_on_samples(const NameBinding *binding, Proposals proposals) {
    InputSpec trial = *binding->spec;
    trial.rules = (Rules){0};
    for (size_t i = 0; i < proposals.count; i++)
        PUSH(binding->arena, &trial.rules, proposals.items[i].rule);
    Outline outline = outline_make(binding->arena, &trial);
    const bool *holds = survey_rules_hold(binding->arena, &binding->survey, trial.rules);
    for (size_t i = 0; i < proposals.count; i++) {
        if (!holds[i]) proposals.items[i].state = PROPOSAL_BROKEN;
        if (outline.rules[i].fault) proposals.items[i].state = PROPOSAL_SENSELESS;
    }
}

Proposals proposals_make(const NameBinding *binding) {
    Proposer proposer = {.arena = binding->arena, .binding = binding};
    for (; proposer.fact < binding->statement->facts.count; proposer.fact++) {
        const Rule *rule = &binding->statement->facts.items[proposer.fact].rule;
        if (rule->kind != RULE_GRAPH) propose_fact(&proposer, rule);
    }
    try_on_samples(binding, proposer.proposals);
    return proposer.proposals;
}
