/* Turns a fact of a statement into rules about the variables of one layout. */
#include "statement/fitting.h"

#include <math.h>
#include <string.h>

#include "input/print.h"
#include "input/property.h"

enum {
    MOST_PROPOSALS = 2000, /* it bounds the work; real statements give a few dozen */
    LARGEST_EXPONENT = 18, /* of ten, for an integer */
};

/* The making of the proposals of one fact, for one meaning of its subject. */
typedef struct {
    Arena *arena;
    Fitting *fitting;
    Proposals proposals;
    Fact *fact;
    size_t choice, choices;  /* which of the meanings; for a term with no name, which variable */
    const Observed *subject; /* as in a proposal */
    bool failed;
} Proposer;

static const Expr *meaning_of(Proposer *proposer, const Term *term) {
    size_t count = term->meanings.count;
    if (count)
        return term->meanings.items[count == proposer->choices ? proposer->choice % count : 0];
    proposer->failed |= term->name.base != NULL;
    return expr_variable(proposer->arena, term->name.base ? 0 : proposer->choice);
}

/* A list of n-1 values, such as parents, is numbered from 2. Arguments are numbered from 0. */
static const Expr *place_in_list(Proposer *proposer) {
    const Expr *count = proposer->subject ? proposer->subject->site->list_count : NULL;
    proposer->failed |= !count;
    int offset = proposer->fitting->spec->arguments ? -1 : count && count->kind == EXPR_SUBTRACT;
    return expr_plus(proposer->arena, expr_index(proposer->arena), offset);
}

static const Expr *translate(Proposer *proposer, const Expr *expr) {
    if (expr->left) {
        const Expr *left = translate(proposer, expr->left);
        return expr_binary(proposer->arena, expr->kind, left, translate(proposer, expr->right));
    }
    const Term *term = statement_term(proposer->fitting->statement, expr);
    if (!term) return expr;
    if (!term->meanings.count && name_is_index(proposer->fitting->statement, &term->name))
        return place_in_list(proposer);
    for (size_t i = 0; i < term->name.subscripts.count; i++)
        proposer->failed |= strpbrk(term->name.subscripts.items[i], "+-") != NULL; /* a_(i+1) */
    const Expr *meaning = meaning_of(proposer, term);
    for (size_t v = 0; v < proposer->fitting->spec->variables.count; v++)
        if (!proposer->subject && expr_uses(meaning, v))
            proposer->subject = &proposer->fitting->observed[v];
    if (meaning->kind != EXPR_VARIABLE || term->is_length) return meaning;

    /* To a rule, a string is its length. So it must be its length that the statement means. */
    const Observed *seen = &proposer->fitting->observed[meaning->variable];
    if (seen->symbols)
        proposer->failed |= !term->bars && !term->name.length;
    else if (term->name.length && term->name.base && seen->site->count)
        return seen->site->count;
    else if (term->bars)
        return expr_binary(proposer->arena, EXPR_MAX, meaning,
                           formula_negated(proposer->arena, meaning));
    return meaning;
}

/* A sum of values from different lists, say, makes no sense, whatever the samples are. */
static bool makes_sense(const Fitting *fitting, Rule rule) {
    InputSpec trial = *fitting->spec;
    trial.rules = (Rules){&rule, 1, 1};
    return !outline_make(fitting->arena, &trial).rules[0].fault;
}

/* A fact may have several readings, as a permutation from 1 or from 0. For each subject, the first
 * that holds is kept; or else the first. */
static void add(Proposer *proposer, Rule rule) {
    Fitting *fitting = proposer->fitting;
    if (proposer->failed || fitting->proposal_count++ >= MOST_PROPOSALS) return;
    /* What holds for one type of row is asked of all, if the layout does not tell them apart. */
    rule.guessed |= proposer->fact->sentence->option && proposer->subject &&
                    !proposer->subject->site->in_choice;
    if (rule.kind == RULE_COMPARE && relation_descends(rule.relation))
        rule = (Rule){RULE_COMPARE, rule.guessed, .left = rule.right, .right = rule.left,
                      .relation = relation_mirror(rule.relation)};
    Proposal proposal = {rule, proposer->subject, survey_keeps(&fitting->survey, rule)};
    if (!proposal.holds && !proposer->fact->broken && makes_sense(fitting, rule))
        proposer->fact->broken = spec_rule_text(proposer->arena, fitting->spec, &rule);
    Proposals *all = &proposer->proposals;
    Proposal *last = all->count ? &all->items[all->count - 1] : NULL;
    if (!last || !rule.subject_count || last->subject != proposal.subject ||
        last->rule.kind != rule.kind)
        PUSH(proposer->arena, all, proposal);
    else if (proposal.holds && !last->holds)
        *last = proposal;
}

static double digits_of(const Expr *constant) {
    if (constant->kind == EXPR_POWER)
        return formula_value(constant->right) * log10(formula_value(constant->left));
    return log10(fabs(formula_value(constant)));
}

/* A number that is kept as a string: any digits, and no zero in front. */
static void propose_digits(Proposer *proposer) {
    Rule rule = rule_about(RULE_ALPHABET, proposer->subject->variable);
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
    const Term *term = statement_term(proposer->fitting->statement, rule.left);
    if (!term || term->name.length || term->is_length || (term->name.base && !term->meanings.count))
        return false;
    const Expr *subject = meaning_of(proposer, term);
    if (subject->kind != EXPR_VARIABLE) return false;
    proposer->subject = &proposer->fitting->observed[subject->variable];
    bool is_string = proposer->subject->symbols;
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
    } else if (rule.relation == RELATION_GREATER && digits == -INFINITY &&
               proposer->subject->type == TYPE_INTEGER) {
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
    if (rule.kind == RULE_SUM && !proposer->failed && proposer->subject) {
        const VariableSite *site = proposer->subject->site;
        if (site->rows && !step_rows(site->rows) && !site->count) rule.scope = SCOPE_NEAREST;
        proposer->failed = !site->rows && !site->count;
    }
    add(proposer, rule);
}

static void propose_alphabet(Proposer *proposer, Rule rule) {
    const Observed *seen = proposer->subject;
    bool has_long_word = false;
    for (size_t i = 0; i < rule.words.count; i++) has_long_word |= strlen(rule.words.items[i]) > 1;
    if (!proposer->subject->symbols || has_long_word) {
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
    for (size_t i = 0; i < rule.subject_count; i++) {
        const Expr *meaning =
            meaning_of(proposer, &proposer->fitting->statement->terms.items[rule.subjects[i]]);
        proposer->failed |= meaning->kind != EXPR_VARIABLE;
        rule.subjects[i] = meaning->variable;
    }
    if (proposer->failed) return;
    proposer->subject = &proposer->fitting->observed[rule.subjects[0]];
    const Expr *count = proposer->subject->site->list_count;
    if (rule.right) rule.right = translate(proposer, rule.right);
    if (rule.kind == RULE_COUNT || rule.kind == RULE_CELLS) {
        if (proposer->subject->symbols) rule.value = NULL;
        if (!proposer->subject->symbols) rule.symbols = NULL;
        if (!rule.value && !rule.symbols) return;
    }

    const Property *property = property_of(rule.kind);
    if (property->reach == REACH_LIST && !count) return;
    if (!observed_has_symbol(proposer->subject, property->grounds.symbols)) return;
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
    }
}

/* The records of a list are distinct as wholes: "all edges[i] are unique". */
static bool propose_distinct_records(Proposer *proposer, Rule rule) {
    if (rule.kind != RULE_DISTINCT || rule.subject_count != 1) return false;
    Meanings columns = fact_subject(proposer->fitting->statement, proposer->fact)->meanings;
    if (!proposer->fitting->spec->arguments || columns.count < 2 || columns.count > MOST_SUBJECTS ||
        proposer->fitting->observed[columns.items[0]->variable].site->count)
        return false;
    rule.subject_count = columns.count;
    for (size_t i = 0; i < columns.count; i++) rule.subjects[i] = columns.items[i]->variable;
    proposer->subject = &proposer->fitting->observed[rule.subjects[0]];
    add(proposer, rule);
    return true;
}

/* `a_n = 0` is about the last value of a list of n, and `a_1 = 0` about the first. */
static bool propose_end(Proposer *proposer, Rule rule) {
    const InputSpec *spec = proposer->fitting->spec;
    const Term *term = statement_term(proposer->fitting->statement, rule.left);
    if (rule.kind != RULE_COMPARE || rule.relation != RELATION_EQUAL || spec->arguments || !term ||
        term->name.subscripts.count != 1 || term->name.length || term->bars ||
        !expr_is_constant(rule.right))
        return false;
    size_t list = spec_find_variable(spec, str(term->name.base));
    if (list == NO_VARIABLE || spec_is_string(spec, list)) return false;
    Str place = str(term->name.subscripts.items[0]);
    const Expr *count = proposer->fitting->observed[list].site->list_count;
    bool is_first = str_is(place, "1");
    if (!count || !(is_first || expr_is_variable(count, spec_find_variable(spec, place))))
        return false;
    proposer->subject = &proposer->fitting->observed[list];
    add(proposer, (Rule){RULE_CELLS, rule.guessed, .subjects = {list}, 1, .value = rule.right,
                         .cells = is_first ? CELLS_FIRST : CELLS_LAST});
    return true;
}

static size_t most_meanings(const Fitting *fitting, const Expr *expr) {
    if (!expr) return 1;
    if (expr->kind == EXPR_VARIABLE)
        return MAX(statement_term(fitting->statement, expr)->meanings.count, 1U);
    size_t left = most_meanings(fitting, expr->left), right = most_meanings(fitting, expr->right);
    return MAX(left, right);
}

Proposals fitting_propose(Fitting *fitting, Fact *fact) {
    Proposer proposer = {fitting->arena, fitting, .fact = fact};
    const Rule *rule = &fact->rule;
    if (rule->kind == RULE_GRAPH || propose_distinct_records(&proposer, *rule) ||
        propose_end(&proposer, *rule))
        return proposer.proposals;
    size_t left = most_meanings(fitting, rule->left), right = most_meanings(fitting, rule->right);
    proposer.choices = rule->subject_count ? fact_subject(fitting->statement, fact)->meanings.count
                                           : MAX(left, right);
    size_t rounds =
        fitting_nameless_term(fitting, fact) ? fitting->spec->variables.count : proposer.choices;
    for (; proposer.choice < rounds; proposer.choice++) {
        proposer.subject = NULL;
        proposer.failed = false;
        (rule->subject_count ? propose_about_subjects : propose_comparison)(&proposer, *rule);
    }
    return proposer.proposals;
}
