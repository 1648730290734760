/* Finds the edges of the graph that a statement speaks of. */
#include "statement/edges.h"

#include "statement/propose.h"

/* Sets the vertices from a bound of one end, such as `u <= n` or `u < n`. */
static bool find_vertices(Arena *arena, const Survey *survey, const Rule *rules, size_t count,
                          Rule *graph) {
    for (size_t i = 0; i < count; i++) {
        const Rule *rule = &rules[i];
        if (rule->kind == RULE_GRAPH && rule->subjects[0] == graph->subjects[0]) {
            graph->left = rule->left;
            graph->right = rule->right;
            return true;
        }
        size_t end = graph->subjects[1];
        if (rule->kind != RULE_COMPARE || rule_sides(rule, end) != SIDE_UPPER) continue;
        const Expr *size = rule->right->kind == EXPR_SUBTRACT ? rule->right->left : rule->right;
        if (size->kind != EXPR_VARIABLE || !survey_is_outer(survey, size->variable, end) ||
            survey->facts[size->variable].line == survey->facts[end].line)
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
        const Observed *first = &survey->facts[from], *second = first + 1;
        if (!first->nest || first->in_choice || first->is_size || first->nest != second->nest ||
            !first->count != !second->count)
            continue;
        *graph = (Rule){.kind = RULE_GRAPH, .subjects = {from, from + 1}, .subject_count = 2};
        if (find_vertices(arena, survey, read.items, read.count, graph) ||
            find_vertices(arena, survey, spec->rules.items, spec->rules.count, graph))
            return true;
    }
    return false;
}

static bool holds(Arena *arena, const Survey *survey, Rule graph, unsigned flags) {
    Proposal proposal = {.rule = graph};
    proposal.rule.graph = flags;
    proposals_try(arena, survey, (Proposals){&proposal, 1, 1});
    return proposal.state == PROPOSAL_HOLDS;
}

void edges_add_rule(Arena *arena, const Statement *statement, const Survey *survey, Rules *read,
                    bool *is_used) {
    Rule graph;
    if (!find_edges(arena, survey, *read, &graph)) return;
    unsigned direction = (statement->cues & CUE_BIT(CUE_DIRECTED)) ? GRAPH_DIRECTED : 0;
    unsigned sure = 0, failed = 0;
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Rule *rule = &statement->facts.items[i].rule;
        if (rule->kind != RULE_GRAPH || !(rule->graph & ~failed)) continue;
        if (rule->graph == GRAPH_TREE) direction = 0;
        is_used[i] = !(rule->graph & ~graph.graph) ||
                     holds(arena, survey, graph, graph.graph | rule->graph | direction);
        if (is_used[i]) graph.graph |= rule->graph;
        if (is_used[i] && !rule->guessed) sure |= rule->graph;
        if (!is_used[i] && rule->graph != GRAPH_TREE) failed |= rule->graph;
    }
    if (!graph.graph) return;

    /* Prose says "connected" or "no edge twice" in more ways than we know. */
    const Rule *guess = NULL;
    for (size_t i = 0; i < survey->spec->rules.count; i++) {
        const Rule *rule = &survey->spec->rules.items[i];
        if (rule->kind == RULE_GRAPH && rule->subjects[0] == graph.subjects[0]) guess = rule;
    }
    if (guess && guess->graph == GRAPH_TREE && !sure) return;
    unsigned unsaid =
        GRAPH_SIMPLE | ((statement->cues & CUE_BIT(CUE_GUARANTEED)) ? GRAPH_CONNECTED : 0);
    if (guess && !sure &&
        holds(arena, survey, graph, graph.graph | direction | (guess->graph & unsaid)))
        graph.graph |= guess->graph & unsaid;
    graph.guessed = sure != graph.graph;
    if (graph.graph != GRAPH_TREE) graph.graph |= direction;
    PUSH(arena, read, graph);
}
