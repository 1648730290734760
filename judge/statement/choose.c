/* Chooses which proposals become rules, and which variables a fact with no name is about. */
#include "statement/fitting.h"

/* Surer facts go first, since the others yield to them. */
typedef enum {
    CERTAINTY_SURE,
    CERTAINTY_NAMELESS,
    CERTAINTY_STORY,
    CERTAINTY_SIGN,
    CERTAINTY_NONE
} Certainty;

static Certainty certainty_of(const Fitting *fitting, const Fact *fact) {
    bool is_nameless = fitting_nameless_term(fitting, fact);
    if (fact->sentence->section == SECTION_STORY)
        return is_nameless || fact->is_sign ? CERTAINTY_NONE : CERTAINTY_STORY;
    if (fact->is_sign) return CERTAINTY_SIGN;
    return is_nameless ? CERTAINTY_NAMELESS : CERTAINTY_SURE;
}

/* Whether it limits its subject on a side that is still open, or is no limit of that sort. */
static bool adds_something(const Fitting *fitting, const Proposal *proposal) {
    if (!proposal->subject) return false;
    size_t variable = proposal->subject->variable;
    unsigned limited = 0;
    for (size_t i = 0; i < fitting->read.count; i++)
        if (fitting->read.items[i].kind != RULE_SUM)
            limited |= rule_sides(&fitting->read.items[i], variable);
    return proposal->rule.kind == RULE_SUM || !(rule_sides(&proposal->rule, variable) & limited);
}

/* `n == nums.length` has become `n = n`, and `edges[i].length == 2` has become `2 = 2`. */
static bool is_trivial(const Rule *rule) {
    return rule->kind == RULE_COMPARE && rule->relation == RELATION_EQUAL &&
           expr_equal(rule->left, rule->right);
}

static bool choose_named(Fitting *fitting, const Fact *fact, Proposals own) {
    bool all_hold = own.count > 0, yields = certainty_of(fitting, fact) != CERTAINTY_SURE;
    for (size_t i = 0; i < own.count; i++) {
        const Proposal *proposal = &own.items[i];
        if (is_trivial(&proposal->rule)) continue;
        bool is_stand_in = proposal->rule.guessed && !fact->rule.guessed; /* for what was said */
        all_hold &= is_stand_in ? fact->rule.kind != RULE_ALPHABET : proposal->holds;
        if (proposal->holds && (!yields || adds_something(fitting, proposal)))
            PUSH(fitting->arena, &fitting->read, proposal->rule);
    }
    return all_hold;
}

/* The variables from the list of names before the term up to the name after it. In a list of
 * constraints, the order tells nothing. */
static Range window_of(const Fitting *fitting, const Term *term) {
    Range window = {0, (int64_t)fitting->spec->variables.count - 1};
    if (term->sentence->section != SECTION_INPUT) return window;
    for (size_t i = 0; i < fitting->statement->mentions.count; i++) {
        const Mention *mention = &fitting->statement->mentions.items[i];
        size_t variable = mention->variable;
        if (variable == NO_VARIABLE) continue;
        bool is_after = mention->sentence->section != SECTION_INPUT ||
                        mention->sentence > term->sentence ||
                        (mention->sentence == term->sentence && mention->token >= term->token);
        bool is_close =
            mention->sentence == term->sentence && spec_is_string(fitting->spec, variable);
        if (is_after)
            window.high = MIN(window.high, (int64_t)variable - !is_close);
        else if (!mention->follows)
            window.low = (int64_t)variable;
    }
    return window;
}

static bool may_be_meant(const Fitting *fitting, const Term *term, const Proposal *proposal) {
    if (!proposal->holds || !adds_something(fitting, proposal)) return false;
    const Observed *seen = proposal->subject;
    if (term->counts_things) return seen->site->is_count;
    if (seen->site->unwritten) return false;
    bool is_exact_length = term->name.length && proposal->rule.relation == RELATION_EQUAL;
    return seen->symbols || !is_exact_length;
}

/* Whether a later fact with no name limits the same side in the same place. It needs a variable
 * too. */
static bool has_rival(const Fitting *fitting, const Fact *fact) {
    const Fact *end = fitting->statement->facts.items + fitting->statement->facts.count;
    const Term *term = fitting_nameless_term(fitting, fact);
    for (const Fact *later = fact + 1; later < end; later++) {
        const Term *other = fitting_nameless_term(fitting, later);
        if (certainty_of(fitting, later) == CERTAINTY_NAMELESS &&
            window_of(fitting, other).low == window_of(fitting, term).low &&
            later->rule.kind == fact->rule.kind && later->rule.relation == fact->rule.relation &&
            other->name.length == term->name.length)
            return true;
    }
    return false;
}

/* Prefers the variables that stand near the words, and then those that are no sizes. */
static bool choose_nameless(Fitting *fitting, const Fact *fact, Proposals own) {
    const Term *term = fitting_nameless_term(fitting, fact);
    Proposals all = {0}, near = {0}, values = {0};
    for (size_t i = 0; i < own.count; i++) {
        if (!may_be_meant(fitting, term, &own.items[i])) continue;
        PUSH(fitting->arena, &all, own.items[i]);
        if (range_has(window_of(fitting, term), (int64_t)own.items[i].subject->variable))
            PUSH(fitting->arena, &near, own.items[i]);
    }
    if (!all.count) return false;
    if (!near.count &&
        (fact->is_sign || !rule_sides(&all.items[0].rule, all.items[0].subject->variable)))
        return false;

    Proposals options = near.count ? near : all;
    if (!fact->is_sign && has_rival(fitting, fact)) options.count = 1;
    for (size_t i = 0; i < options.count && !fact->is_sign; i++)
        if (!options.items[i].subject->site->is_count)
            PUSH(fitting->arena, &values, options.items[i]);
    if (values.count) options = values;
    bool is_sure = !fact->is_sign && near.count && (options.count == 1 || (term->cues & CUE_EACH));
    for (size_t i = 0; i < options.count; i++) {
        options.items[i].rule.guessed |= !is_sure;
        PUSH(fitting->arena, &fitting->read, options.items[i].rule);
    }
    return true;
}

/* ---- Finds the edges of the graph that a statement speaks of. */

/* Sets the vertices from a guessed graph, or from a bound such as `v <= n` or `v < n`. */
static bool find_vertices(const Fitting *fitting, Rules rules, Rule *graph) {
    size_t end = graph->subjects[1];
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = &rules.items[i];
        if (rule->kind == RULE_GRAPH && rule->subjects[0] == graph->subjects[0]) {
            graph->left = rule->left;
            graph->right = rule->right;
            return true;
        }
        if (rule->kind != RULE_COMPARE || rule_sides(rule, end) != SIDE_UPPER) continue;
        const Expr *size = rule->right->kind == EXPR_SUBTRACT ? rule->right->left : rule->right;
        if (size->kind != EXPR_VARIABLE ||
            !observed_is_outer(&fitting->observed[size->variable], &fitting->observed[end]) ||
            fitting->observed[size->variable].site->line == fitting->observed[end].site->line)
            continue;
        graph->right =
            expr_plus(fitting->arena, rule->right, rule->relation == RELATION_LESS ? -1 : 0);
        graph->left = expr_number(fitting->arena, graph->right == size);
        return true;
    }
    return false;
}

/* The first two neighbours in the rows of a list that are bounded as vertices are. */
static bool find_edges(const Fitting *fitting, Rule *graph) {
    for (size_t from = 0; from + 1 < fitting->spec->variables.count; from++) {
        const Observed *first = &fitting->observed[from], *second = first + 1;
        if (!first->site->rows || first->site->in_choice || first->site->is_count ||
            first->site->rows != second->site->rows || !first->site->count != !second->site->count)
            continue;
        *graph = (Rule){.kind = RULE_GRAPH, .subjects = {from, from + 1}, .subject_count = 2};
        if (find_vertices(fitting, fitting->read, graph) ||
            find_vertices(fitting, fitting->spec->rules, graph))
            return true;
    }
    return false;
}

static bool holds(const Survey *survey, Rule graph, unsigned more_flags) {
    graph.graph |= more_flags;
    return survey_keeps(survey, graph);
}

/* Adds one RULE_GRAPH, with all that the statement says of its graph and the samples keep. */
static void add_graph(Fitting *fitting) {
    const Statement *statement = fitting->statement;
    const Survey *survey = &fitting->survey;
    Rule graph;
    if (!find_edges(fitting, &graph)) return;
    unsigned direction = (statement->cues & CUE_DIRECTED) ? GRAPH_DIRECTED : 0;
    unsigned sure = 0;
    for (size_t i = 0; i < statement->facts.count; i++) {
        Fact *fact = &statement->facts.items[i];
        const Rule *rule = &fact->rule;
        if (rule->kind != RULE_GRAPH) continue;
        if (rule->graph == GRAPH_TREE) direction = 0;
        fact->is_used =
            !(rule->graph & ~graph.graph) || holds(survey, graph, rule->graph | direction);
        if (fact->is_used) graph.graph |= rule->graph;
        if (fact->is_used && !rule->guessed) sure |= rule->graph;
    }
    if (!graph.graph) return;

    /* Prose says "no edge twice" in more ways than we know. */
    const Rule *guess = NULL;
    for (size_t i = 0; i < survey->spec->rules.count; i++) {
        const Rule *rule = &survey->spec->rules.items[i];
        if (rule->kind == RULE_GRAPH && rule->subjects[0] == graph.subjects[0]) guess = rule;
    }
    if (guess && guess->graph == GRAPH_TREE && !sure) return;
    if (guess && !sure && holds(survey, graph, direction | (guess->graph & GRAPH_SIMPLE)))
        graph.graph |= guess->graph & GRAPH_SIMPLE;
    graph.guessed = sure != graph.graph;
    if (graph.graph != GRAPH_TREE) graph.graph |= direction;
    PUSH(fitting->arena, &fitting->read, graph);
}

void fitting_choose(Fitting *fitting) {
    for (Certainty certainty = CERTAINTY_SURE; certainty <= CERTAINTY_NONE; certainty++) {
        for (size_t i = 0; i < fitting->statement->facts.count; i++) {
            Fact *fact = &fitting->statement->facts.items[i];
            if (certainty_of(fitting, fact) != certainty) continue;
            fact->broken = NULL;
            Proposals own = {0};
            if (certainty != CERTAINTY_NONE) own = fitting_propose(fitting, fact);
            fact->is_used = (fitting_nameless_term(fitting, fact) ? choose_nameless : choose_named)(
                fitting, fact, own);
        }
    }
    add_graph(fitting);
}
