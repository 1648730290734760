/* Chooses which proposals become rules, and which variables a fact with no name is about. */
#include "statement/fitting.h"

/* Surer facts go first, since the others yield to them. */
typedef enum {
    CERTAINTY_SURE,
    CERTAINTY_NAMED,
    CERTAINTY_NAMELESS,
    CERTAINTY_STORY,
    CERTAINTY_SIGN,
    CERTAINTY_COUNT
} Certainty;

typedef struct {
    const NameBinding *binding;
    const Fact *facts;
    Rules rules;
    unsigned *sides;    /* for each variable, those that the rules limit */
    unsigned *numbered; /* the same, counting only limits that are numbers */
} Chooser;

typedef LIST(const Proposal *) Readings;

static Certainty certainty_of(const Chooser *chooser, size_t index) {
    const Fact *fact = &chooser->facts[index];
    bool is_nameless = binding_nameless_term(chooser->binding, index);
    if (chooser->binding->statement->sentences.items[fact->sentence].section == SECTION_STORY)
        return is_nameless || fact->is_sign ? CERTAINTY_COUNT : CERTAINTY_STORY;
    if (fact->is_sign) return CERTAINTY_SIGN;
    if (is_nameless) return CERTAINTY_NAMELESS;
    return fact->yields ? CERTAINTY_NAMED : CERTAINTY_SURE;
}

/* Whether it limits its subject on a side that is still open, or is no limit of that sort. */
static bool adds_something(const Chooser *chooser, const Proposal *proposal) {
    if (proposal->subject == NO_VARIABLE) return false;
    if (proposal->rule.kind == RULE_SUM) return true;
    unsigned sides = rule_sides(&proposal->rule, proposal->subject);
    bool is_named = certainty_of(chooser, proposal->fact) == CERTAINTY_NAMED;
    return !(sides & (is_named ? chooser->numbered : chooser->sides)[proposal->subject]);
}

static void take(Chooser *chooser, const Proposal *proposal, bool guessed) {
    Rule rule = proposal->rule;
    rule.guessed |= guessed;
    PUSH(chooser->binding->arena, &chooser->rules, rule);
    if (rule.kind == RULE_SUM) return;
    for (size_t v = 0; v < chooser->binding->spec->variables.count; v++)
        if (v == proposal->subject || rule_sides(&rule, v) == SIDE_LOWER)
            chooser->sides[v] |= rule_sides(&rule, v);
    if (rule.kind == RULE_COMPARE &&
        (expr_is_constant(rule.left) || expr_is_constant(rule.right)) &&
        proposal->subject != NO_VARIABLE)
        chooser->numbered[proposal->subject] |= rule_sides(&rule, proposal->subject);
}

/* `n == nums.length` has become `n = n`, and `edges[i].length == 2` has become `2 = 2`. */
static bool is_trivial(const Rule *rule) {
    return rule->kind == RULE_COMPARE && rule->relation == RELATION_EQUAL &&
           expr_equal(rule->left, rule->right);
}

static bool choose_named(Chooser *chooser, const Fact *fact, Proposals own) {
    bool all_hold = true;
    for (size_t i = 0; i < own.count; i++) {
        const Proposal *proposal = &own.items[i];
        if (is_trivial(&proposal->rule)) continue;
        bool is_stand_in = proposal->rule.guessed && !fact->rule.guessed; /* for what was said */
        if (fact->rule.kind == RULE_ALPHABET) all_hold &= !is_stand_in;
        if (!is_stand_in) all_hold &= proposal->state == PROPOSAL_HOLDS;
        if (proposal->state == PROPOSAL_HOLDS &&
            (!fact->yields || adds_something(chooser, proposal)))
            take(chooser, proposal, false);
    }
    return all_hold;
}

/* The variables from the list of names before the term up to the name after it. */
static Range window_of(const NameBinding *binding, const Term *term) {
    Range window = {0, (int64_t)binding->spec->variables.count - 1};
    if (term->mentions_before == NOT_FOUND) return window;
    for (size_t i = 0; i < binding->statement->mentions.count; i++) {
        const Mention *mention = &binding->statement->mentions.items[i];
        size_t variable = binding->variables[i];
        if (variable == NO_VARIABLE) continue;
        bool is_after = i >= term->mentions_before;
        bool is_close =
            mention->sentence == term->sentence && spec_is_string(binding->spec, variable);
        if (is_after)
            window.high = MIN(window.high, (int64_t)variable - !is_close);
        else if (!mention->follows)
            window.low = (int64_t)variable;
    }
    return window;
}

static bool may_be_meant(const Chooser *chooser, const Term *term, const Proposal *proposal) {
    if (proposal->state != PROPOSAL_HOLDS || !adds_something(chooser, proposal)) return false;
    const Observed *seen = &chooser->binding->observed[proposal->subject];
    if (term->counts_things) return seen->site->is_count;
    if (seen->site->unwritten) return false;
    bool is_exact_length = term->name.length && proposal->rule.relation == RELATION_EQUAL;
    return seen->symbols || !is_exact_length;
}

/* How many later facts with no name limit the same side in the same place. Each needs a variable.
 */
static size_t count_rivals(const Chooser *chooser, size_t index) {
    const Fact *facts = chooser->facts;
    const Term *term = binding_nameless_term(chooser->binding, index);
    size_t rivals = 0;
    for (size_t i = index + 1; i < chooser->binding->statement->facts.count; i++) {
        const Term *other = binding_nameless_term(chooser->binding, i);
        rivals += other && certainty_of(chooser, i) == CERTAINTY_NAMELESS &&
                  other->mentions_before == term->mentions_before &&
                  facts[i].rule.kind == facts[index].rule.kind &&
                  facts[i].rule.relation == facts[index].rule.relation &&
                  other->name.length == term->name.length;
    }
    return rivals;
}

typedef enum { PREFER_IN_WINDOW, PREFER_STRING, PREFER_NO_SIZE } Preference;

/* Keeps the options that meet the preference, unless none does. Returns whether any does. */
static bool prefer(const NameBinding *binding, const Term *term, Readings *options,
                   Preference preference) {
    size_t kept = 0;
    for (size_t i = 0; i < options->count; i++) {
        size_t subject = options->items[i]->subject;
        const Observed *seen = &binding->observed[subject];
        const bool meets[] = {
            [PREFER_IN_WINDOW] = range_has(window_of(binding, term), (int64_t)subject),
            [PREFER_STRING] = seen->symbols,
            [PREFER_NO_SIZE] = !seen->site->is_count,
        };
        if (meets[preference]) options->items[kept++] = options->items[i];
    }
    if (kept) options->count = kept;
    return kept > 0;
}

static bool choose_nameless(Chooser *chooser, size_t index, Proposals own) {
    const NameBinding *binding = chooser->binding;
    const Fact *fact = &chooser->facts[index];
    const Term *term = binding_nameless_term(chooser->binding, index);
    Readings options = {0};
    for (size_t i = 0; i < own.count; i++)
        if (may_be_meant(chooser, term, &own.items[i]))
            PUSH(binding->arena, &options, &own.items[i]);
    bool is_near = prefer(binding, term, &options, PREFER_IN_WINDOW);
    if (!options.count) return false;
    bool is_range = rule_sides(&options.items[0]->rule, options.items[0]->subject) != 0;
    if (!is_near && (fact->is_sign || !is_range)) return false;

    if (term->name.length) prefer(binding, term, &options, PREFER_STRING);
    if (!fact->is_sign && count_rivals(chooser, index))
        options.count = 1;
    else if (!fact->is_sign)
        prefer(binding, term, &options, PREFER_NO_SIZE);
    bool is_sure = !fact->is_sign && is_near && (options.count == 1 || (term->cues & CUE_EACH));
    for (size_t i = 0; i < options.count; i++) take(chooser, options.items[i], !is_sure);
    return true;
}

/* For each subject, the first reading that holds; or else the first. */
static Proposals first_readings(Arena *arena, const Proposal *all, size_t count) {
    Proposals kept = {0};
    for (size_t i = 0; i < count; i++) {
        Proposal *last = kept.count ? &kept.items[kept.count - 1] : NULL;
        bool is_other_reading = last && all[i].rule.subject_count &&
                                all[i].subject == last->subject &&
                                all[i].rule.kind == last->rule.kind;
        if (!is_other_reading)
            PUSH(arena, &kept, all[i]);
        else if (last->state != PROPOSAL_HOLDS && all[i].state == PROPOSAL_HOLDS)
            *last = all[i];
    }
    return kept;
}

/* ---- Finds the edges of the graph that a statement speaks of. */

/* Sets the vertices from a bound of one end, such as `u <= n` or `u < n`. */
static bool find_vertices(Arena *arena, const Survey *survey, Rules rules, Rule *graph) {
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = &rules.items[i];
        if (rule->kind == RULE_GRAPH && rule->subjects[0] == graph->subjects[0]) {
            graph->left = rule->left;
            graph->right = rule->right;
            return true;
        }
        size_t end = graph->subjects[1];
        if (rule->kind != RULE_COMPARE || rule_sides(rule, end) != SIDE_UPPER) continue;
        const Expr *size = rule->right->kind == EXPR_SUBTRACT ? rule->right->left : rule->right;
        if (size->kind != EXPR_VARIABLE || !survey_is_outer(survey, size->variable, end) ||
            survey->observed[size->variable].site->line == survey->observed[end].site->line)
            continue;
        graph->right = expr_plus(arena, rule->right, rule->relation == RELATION_LESS ? -1 : 0);
        graph->left = expr_number(arena, graph->right == size);
        return true;
    }
    return false;
}

/* The first two neighbours in the rows of a list that are bounded as vertices are. */
static bool find_edges(Arena *arena, const Survey *survey, Rules read, Rule *graph) {
    const InputSpec *spec = survey->spec;
    for (size_t from = 0; from + 1 < spec->variables.count; from++) {
        const Observed *first = &survey->observed[from], *second = first + 1;
        if (!first->site->rows || first->site->in_choice || first->site->is_count ||
            first->site->rows != second->site->rows || !first->site->count != !second->site->count)
            continue;
        *graph = (Rule){.kind = RULE_GRAPH, .subjects = {from, from + 1}, .subject_count = 2};
        if (find_vertices(arena, survey, read, graph) ||
            find_vertices(arena, survey, spec->rules, graph))
            return true;
    }
    return false;
}

static bool holds(const Survey *survey, Rule graph, unsigned more_flags) {
    graph.graph |= more_flags;
    return survey_keeps(survey, graph);
}

/* Adds one RULE_GRAPH, with all that the statement says of its graph and the samples keep. */
static void add_graph(const NameBinding *binding, Rules *read, bool *is_used) {
    const Statement *statement = binding->statement;
    const Survey *survey = &binding->survey;
    Rule graph;
    if (!find_edges(binding->arena, survey, *read, &graph)) return;
    unsigned direction = (statement->cues & CUE_DIRECTED) ? GRAPH_DIRECTED : 0;
    unsigned sure = 0;
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Rule *rule = &statement->facts.items[i].rule;
        if (rule->kind != RULE_GRAPH) continue;
        if (rule->graph == GRAPH_TREE) direction = 0;
        is_used[i] = !(rule->graph & ~graph.graph) || holds(survey, graph, rule->graph | direction);
        if (is_used[i]) graph.graph |= rule->graph;
        if (is_used[i] && !rule->guessed) sure |= rule->graph;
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
    PUSH(binding->arena, read, graph);
}

Rules proposals_choose(const NameBinding *binding, Proposals proposals, bool *is_used) {
    Arena *arena = binding->arena;
    Chooser chooser = {binding, binding->statement->facts.items,
                       .sides = NEW(arena, unsigned, binding->spec->variables.count),
                       .numbered = NEW(arena, unsigned, binding->spec->variables.count)};
    for (Certainty certainty = CERTAINTY_SURE; certainty < CERTAINTY_COUNT; certainty++) {
        for (size_t first = 0, end = 0; first < proposals.count; first = end) {
            size_t fact = proposals.items[first].fact;
            while (end < proposals.count && proposals.items[end].fact == fact) end++;
            if (certainty_of(&chooser, fact) != certainty) continue;
            Proposals own = first_readings(arena, proposals.items + first, end - first);
            is_used[fact] = binding_nameless_term(binding, fact)
                                ? choose_nameless(&chooser, fact, own)
                                : choose_named(&chooser, &chooser.facts[fact], own);
        }
    }
    add_graph(binding, &chooser.rules, is_used);
    return chooser.rules;
}
