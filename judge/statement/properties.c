/* Reads what values are like as a whole: distinct, sorted, a permutation, the edges of a tree. */
#include "statement/facts.h"

static const struct {
    Cue cue;
    RuleKind kind;
    Relation relation; /* of RULE_ORDER */
    int remainder;     /* of RULE_COMPARE, after division by 2 or by the number beside the cue */
    unsigned graph;
    bool guessed; /* "increasing" is often strict. If the samples are not, the next row holds. */
} PROPERTIES[] = {
    {CUE_DISTINCT, RULE_DISTINCT, .graph = 0},
    {CUE_PERMUTATION, RULE_PERMUTATION, .graph = 0},
    {CUE_INCREASING, RULE_ORDER, .relation = RELATION_LESS},
    {CUE_DECREASING, RULE_ORDER, .relation = RELATION_GREATER},
    {CUE_NON_DECREASING, RULE_ORDER, .relation = RELATION_AT_MOST},
    {CUE_NON_INCREASING, RULE_ORDER, .relation = RELATION_AT_LEAST},
    {CUE_ASCENDING, RULE_ORDER, .relation = RELATION_LESS, .guessed = true},
    {CUE_ASCENDING, RULE_ORDER, .relation = RELATION_AT_MOST},
    {CUE_DESCENDING, RULE_ORDER, .relation = RELATION_GREATER, .guessed = true},
    {CUE_DESCENDING, RULE_ORDER, .relation = RELATION_AT_LEAST},
    {CUE_EVEN, RULE_COMPARE, .remainder = 0},
    {CUE_ODD, RULE_COMPARE, .remainder = 1},
    {CUE_MULTIPLE, RULE_COMPARE, .remainder = 0},
    {CUE_PRIME, RULE_PRIME, .graph = 0},
    {CUE_BALANCED, RULE_BALANCED, .graph = 0},
    {CUE_TREE, RULE_GRAPH, .graph = GRAPH_TREE},
    {CUE_CONNECTED, RULE_GRAPH, .graph = GRAPH_CONNECTED},
    {CUE_SIMPLE, RULE_GRAPH, .graph = GRAPH_SIMPLE},
    {CUE_ACYCLIC, RULE_GRAPH, .graph = GRAPH_ACYCLIC},
};

/* The members of the `(x_i, y_i)` in the sentence, if there is one. */
static bool find_tuple(const SentenceReader *reader, Rule *rule) {
    Tokens tokens = reader->tokens;
    for (size_t open = 0; open < tokens.count; open++) {
        if (!token_is_mark(&tokens.items[open], "(")) continue;
        rule->subject_count = 0;
        for (size_t at = open + 1; rule->subject_count < MOST_SUBJECTS; at += 2) {
            const Term *term = reader_term(reader, token_at(tokens, at));
            if (!term || !term->name.subscripts.count) break;
            rule->subjects[rule->subject_count++] = tokens.items[at].expr->variable;
            if (token_is_mark(token_at(tokens, at + 1), ")")) return true;
            if (!token_is_mark(token_at(tokens, at + 1), ",")) break;
        }
    }
    return false;
}

/* "a and b are different" is about each two of them, unless they are arrays. */
static bool add_unequal_pairs(SentenceReader *reader, const Subject *subject, bool guessed) {
    size_t count = subject->formulas.count;
    const Expr *const *formulas = subject->formulas.items;
    if (reader->section == SECTION_STORY) return count > 1;
    for (size_t i = 0; i < count; i++)
        if (formulas[i]->kind == EXPR_VARIABLE &&
            reader->statement->terms.items[formulas[i]->variable].joint)
            return false;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            Rule rule = rule_compare(formulas[i], RELATION_UNEQUAL, formulas[j]);
            rule.guessed = guessed;
            reader_add(reader, rule, false);
        }
    }
    return count > 1;
}

/* The k of "a multiple of k" or "k의 배수", or NULL if it is missing. For other cues it is 2. */
static const Expr *take_divisor(SentenceReader *reader, size_t at) {
    const Token *cue = &reader->tokens.items[at];
    if (cue->cue != CUE_MULTIPLE) return expr_number(reader->arena, 2);
    size_t place = is_letter(cue->text.data[0]) ? at + 1 : at - 1;
    if (token_at(reader->tokens, place)->kind != TOKEN_FORMULA) return NULL;
    reader->tokens.items[place].used = true;
    return reader->tokens.items[place].expr;
}

static void add_property(SentenceReader *reader, size_t at, size_t row) {
    Arena *arena = reader->arena;
    Rule rule = {.kind = PROPERTIES[row].kind,
                 .relation = PROPERTIES[row].relation,
                 .graph = PROPERTIES[row].graph,
                 .guessed = PROPERTIES[row].guessed || reader->section == SECTION_STORY};
    if (rule.kind == RULE_GRAPH) {
        /* In prose, "connected" and "simple" may be said of anything. */
        rule.guessed |= reader->section == SECTION_INPUT && rule.graph != GRAPH_TREE &&
                        !(reader->cues & CUE_BIT(CUE_GUARANTEED));
        reader_add(reader, rule, false);
        return;
    }
    if (rule.kind == RULE_DISTINCT && find_tuple(reader, &rule)) {
        if (reader->section != SECTION_STORY) reader_add(reader, rule, false);
        return;
    }
    const Expr *divisor = take_divisor(reader, at);
    if (!divisor) return;
    Subject subject = reader_subject(reader, at, at, PROPERTIES[row].cue != CUE_MULTIPLE);
    bool is_of_a_story =
        reader->section == SECTION_STORY && (rule.kind == RULE_COMPARE || !subject.named);
    if (is_of_a_story || (subject.cues & CUE_BIT(CUE_IF))) return;
    rule.guessed |= !subject.named;
    if (rule.kind == RULE_DISTINCT && add_unequal_pairs(reader, &subject, rule.guessed)) return;
    for (size_t i = 0; i < subject.formulas.count; i++) {
        const Expr *formula = subject.formulas.items[i];
        if (rule.kind == RULE_COMPARE) {
            rule.left = expr_binary(arena, EXPR_REMAINDER, formula, divisor);
            rule.relation = RELATION_EQUAL;
            rule.right = expr_number(arena, PROPERTIES[row].remainder);
        } else if (formula->kind == EXPR_VARIABLE) {
            rule.subjects[0] = formula->variable;
            rule.subject_count = 1;
        } else {
            continue;
        }
        reader_add(reader, rule, false);
    }
}

void facts_from_properties(SentenceReader *reader) {
    if (reader->cues & (CUE_BIT(CUE_NOT) | CUE_BIT(CUE_RESULT))) return;
    for (size_t at = 0; at < reader->tokens.count; at++)
        for (size_t row = 0; row < COUNT(PROPERTIES); row++)
            if (token_is_cue(&reader->tokens.items[at], CUE_BIT(PROPERTIES[row].cue)))
                add_property(reader, at, row);
}
