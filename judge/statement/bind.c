/* Decides which variables of a layout the names of a statement stand for. */
#include "statement/fitting.h"

#include <math.h>
#include <string.h>

/* ---- Gives a meaning to names outside the input that are said to equal something that is. */

enum { ALIAS_ROUNDS = 2 }; /* `m == n`, where n is itself a name for a length */

/* Solves `unknown = *value` for the name in `unknown`, as in `2*n = length` or `n-1 = length`. */
static const Expr *solve(Arena *arena, const Expr *unknown, const Expr **value) {
    while (unknown->left) {
        bool is_left = expr_is_constant(unknown->right);
        const Expr *constant = is_left ? unknown->right : unknown->left;
        ExprKind inverse = unknown->kind == EXPR_ADD        ? EXPR_SUBTRACT
                           : unknown->kind == EXPR_MULTIPLY ? EXPR_DIVIDE
                                                            : EXPR_ADD;
        bool is_linear = inverse != EXPR_ADD || (unknown->kind == EXPR_SUBTRACT && is_left);
        if (!is_linear || !expr_is_constant(constant)) return NULL;
        *value = expr_binary(arena, inverse, *value, constant);
        unknown = is_left ? unknown->left : unknown->right;
    }
    return unknown;
}

/* A variable whose name we made up, such as nums_length or edges_0, takes that of the statement. */
static void adopt_name(Fitting *fitting, const Expr *meaning, const char *key, bool is_length) {
    if (meaning->kind != EXPR_VARIABLE || fitting->names[meaning->variable] ||
        !fitting->spec->variables.items[meaning->variable].part_of)
        return;
    bool has_glued_index = !is_length && key[1] && str_ends(str(key), "i"); /* starti */
    fitting->names[meaning->variable] =
        str_copy(fitting->arena, (Str){key, strlen(key) - has_glued_index});
}

static void add_alias(Fitting *fitting, const Expr *unknown, const Term *known) {
    Arena *arena = fitting->arena;
    if (!known || known->meanings.count != 1) return;
    const Expr *meaning = known->meanings.items[0];
    const Term *alias = statement_term(fitting->statement, solve(arena, unknown, &meaning));
    if (!alias || alias->meanings.count || !alias->name.base || alias->name.length) return;

    bool is_length = known->bars || known->name.length || known->is_length;
    const char *key = name_key(arena, &alias->name);
    for (size_t i = 0; i < fitting->statement->terms.count; i++) {
        Term *use = &fitting->statement->terms.items[i];
        if (use->meanings.count || !str_is(str(name_key(arena, &use->name)), key)) continue;
        PUSH(arena, &use->meanings, meaning);
        use->is_length = is_length;
    }
    adopt_name(fitting, meaning, key, is_length);
}

/* After `n == nums.length` or `edges[i] = [u, v]`, names that are not in the input mean what the
 * other side does. */
static void add_aliases(Fitting *fitting) {
    const Statement *statement = fitting->statement;
    for (size_t round = 0; round < ALIAS_ROUNDS; round++) {
        for (size_t i = 0; i < statement->facts.count; i++) {
            const Rule *rule = &statement->facts.items[i].rule;
            if (rule->kind != RULE_COMPARE || rule->relation != RELATION_EQUAL) continue;
            add_alias(fitting, rule->left, statement_term(statement, rule->right));
            add_alias(fitting, rule->right, statement_term(statement, rule->left));
        }
    }
}

/* ---- Aligns the mentions of a statement with the variables of a layout, both in reading order.
 *
 * Either may be left out: a statement names things that are not in the input, and gives others no
 * name. Of all alignments, the one with the most support wins. */

/* Support, in the unit of Candidate.cost: 10 makes a reading twice as likely. */
enum {
    FOR_A_MATCH = 12,
    FOR_A_LIST = 15,            /* whose count is the one that the statement gives */
    FOR_AGREEMENT = 6,          /* each way in which the two are alike */
    AGAINST_BROKEN_BOUND = 25,  /* samples keep the bounds, unless we misread one */
    AGAINST_LIST_AS_VALUE = 25, /* a_i is never one value */
    AGAINST_DISAGREEMENT = 10,  /* each other way in which they differ */
    AGAINST_UNUSED_BOUNDS = 25, /* a name with bounds is nearly always in the input */
    AGAINST_UNWRITTEN = 30,     /* a value that has a name is nearly always written in the input */
    AGAINST_NAMELESS = 3,

    IMPOSSIBLE = -1000000,
};

static const double LARGEST_INTEGER = 1e19; /* a bound above 2^63 is that of a string of digits */

static int support_of_values(const Mention *mention, const Observed *seen, int decimals) {
    bool is_string = seen->symbols;
    bool has_bounds = isfinite(mention->least) || isfinite(mention->most);
    if (mention->is_string)
        return is_string ? FOR_AGREEMENT : seen->site->is_count ? -AGAINST_BROKEN_BOUND : 0;
    if (is_string)
        return has_bounds && mention->most <= LARGEST_INTEGER ? -AGAINST_BROKEN_BOUND : 0;
    double unit = pow(10, decimals);
    bool keeps = (double)seen->range.low / unit >= mention->least &&
                 (double)seen->range.high / unit <= mention->most;
    return keeps ? 0 : -AGAINST_BROKEN_BOUND;
}

static int support_of_match(const Fitting *fitting, const Mention *mention, size_t variable) {
    const Observed *seen = &fitting->observed[variable];
    bool is_unwritten = seen->site->unwritten;
    if ((is_unwritten && !mention->is_count) || (mention->again && !seen->site->in_choice))
        return IMPOSSIBLE;
    int support =
        FOR_A_MATCH +
        support_of_values(mention, seen, fitting->spec->variables.items[variable].decimals);

    bool is_string = seen->symbols;
    bool is_symbol = is_string && !mention->key[1] && seen->symbols[(unsigned char)mention->key[0]];
    if (is_symbol && !mention->has_facts && !mention->is_string)
        return IMPOSSIBLE; /* "X is a wall" */
    if (mention->in_test && !seen->site->rows) support -= AGAINST_DISAGREEMENT;
    bool is_listed = seen->site->count || seen->site->rows || is_string;
    if (mention->indexed)
        support += is_listed ? FOR_AGREEMENT : -AGAINST_LIST_AS_VALUE;
    else if (seen->site->count && !mention->is_counted)
        support -= AGAINST_DISAGREEMENT;

    if (is_unwritten) support -= FOR_A_MATCH + FOR_AGREEMENT; /* a written count is likelier */
    if (mention->is_count) support += seen->site->is_count ? FOR_AGREEMENT : -AGAINST_DISAGREEMENT;

    bool starts_line = seen->site->line->items.items[0].variable == variable;
    if (mention->follows) support += starts_line ? -AGAINST_DISAGREEMENT : FOR_AGREEMENT;
    return support;
}

/* best[i][v] is the most support for the mentions from i on with the variables from v on. */
static void align(Fitting *fitting) {
    Mention *all = fitting->statement->mentions.items;
    size_t mentions = fitting->statement->mentions.count;
    size_t variables = fitting->spec->variables.count, width = variables + 1;
    int *best = NEW(fitting->arena, int, (mentions + 1) * width);
    for (size_t v = 0; v < variables; v++)
        best[mentions * width + v] = -AGAINST_NAMELESS * (int)(variables - v);
    for (size_t i = mentions; i-- > 0;) {
        bool is_missed = all[i].has_facts && !all[i].again;
        all[i].variable = NO_VARIABLE;
        for (size_t v = width; v-- > 0;) {
            int *here = &best[i * width + v];
            *here = here[width] - (is_missed ? AGAINST_UNUSED_BOUNDS : 0);
            if (v == variables) continue;
            int matched = here[width + 1] + support_of_match(fitting, &all[i], v);
            *here = MAX(*here, here[1] - AGAINST_NAMELESS);
            *here = MAX(*here, matched);
        }
    }
    fitting->support = best[0];
    for (size_t i = 0, v = 0; i < mentions && v < variables;) {
        const int *here = &best[i * width + v];
        if (*here == here[width + 1] + support_of_match(fitting, &all[i], v))
            all[i++].variable = v++;
        else if (*here == here[1] - AGAINST_NAMELESS)
            v++;
        else
            i++;
    }
}

/* Whether `said`, in terms, is `count`, in variables. */
static bool is_same_count(const Statement *statement, const Expr *said, const Expr *count) {
    const Term *term = statement_term(statement, said);
    if (term) return term->meanings.count && expr_equal(term->meanings.items[0], count);
    if (!said->left || said->kind != count->kind) return expr_equal(said, count);
    return is_same_count(statement, said->left, count->left) &&
           is_same_count(statement, said->right, count->right);
}

static int support_of_list(const Statement *statement, const Expr *count, size_t *next) {
    for (size_t i = *next; count && i < statement->counts.count; i++) {
        if (!is_same_count(statement, statement->counts.items[i], count)) continue;
        *next = i + 1;
        return FOR_A_LIST;
    }
    return 0;
}

/* Lists with no name still have their counts said in order: "n lines follow, and then m lines". */
static int support_of_lists(const Statement *statement, Block block, size_t *next) {
    int support = 0;
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        support += support_of_list(statement, node->count, next);
        support += support_of_lists(statement, node->body, next);
        for (size_t j = 0; j < node->items.count; j++)
            support += support_of_list(statement, node->items.items[j].count, next);
    }
    return support;
}

/* After "in a query of type 2", x is not the x of another type. */
static bool is_in_other_option(const VariableSite *site, int64_t option) {
    const char *word = site->in_choice ? site->line->items.items[0].word : NULL;
    int64_t own = 0;
    return option && str_to_integer(str(word), &own) && own != option;
}

static Meanings meanings_of(const Fitting *fitting, MentionSet set, int64_t option) {
    Meanings meanings = {0};
    for (; set; set &= set - 1) {
        size_t variable = fitting->statement->mentions.items[__builtin_ctzll(set)].variable;
        if (variable != NO_VARIABLE &&
            !is_in_other_option(fitting->observed[variable].site, option))
            PUSH(fitting->arena, &meanings, expr_variable(fitting->arena, variable));
    }
    return meanings;
}

/* The variables of the term's mentions. HW is H*W, if there is no name HW. */
static Meanings meanings_in_order(const Fitting *fitting, const Term *term) {
    Arena *arena = fitting->arena;
    Meanings meanings = meanings_of(fitting, mentions_of_term(arena, fitting->statement, term),
                                    term->sentence->option);
    if (meanings.count || str(term->name.base).size != 2) return meanings;
    const Expr *factors[2];
    for (size_t i = 0; i < COUNT(factors); i++) {
        Name name = {.base = str_copy(arena, (Str){term->name.base + i, 1})};
        Meanings factor = meanings_of(fitting, mentions_of(arena, fitting->statement, &name), 0);
        if (factor.count != 1) return meanings;
        factors[i] = factor.items[0];
    }
    PUSH(arena, &meanings, expr_binary(arena, EXPR_MULTIPLY, factors[0], factors[1]));
    return meanings;
}

/* A string of digits looks like a number, until the statement treats it as a string. */
static bool needs_string(const Mention *mention, const Observed *seen) {
    bool is_long_number =
        mention->least >= 0 && isfinite(mention->most) && mention->most > LARGEST_INTEGER;
    return seen->type == TYPE_INTEGER && !seen->site->is_count &&
           (mention->is_string || is_long_number || (mention->has_digits && !seen->site->count));
}

static void bind_in_order(Fitting *fitting) {
    const Statement *statement = fitting->statement;
    align(fitting);
    for (size_t i = 0; i < statement->mentions.count; i++) {
        const Mention *mention = &statement->mentions.items[i];
        if (mention->variable == NO_VARIABLE) continue;
        const Observed *seen = &fitting->observed[mention->variable];
        fitting->names[seen->variable] = mention->key;
        if (seen->site->unwritten) fitting->support -= AGAINST_UNWRITTEN;
        if (!needs_string(mention, seen)) continue;
        fitting->spec->variables.items[seen->variable].type = TYPE_STRING;
        fitting->has_new_strings = true;
    }
}

/* ---- Binds `nums.length`, `grid[i][j]` and the like to the variables of a function's arguments.
 *
 * An argument has unwritten lengths, from the outside in. Its values are one variable, or several
 * if they come in records. */

enum { FOR_A_MEANING = 10, AGAINST_A_FIXED_LENGTH = 40 }; /* in the unit of Candidate.cost */

static Meanings parts_of(const Fitting *fitting, const char *argument, bool are_lengths) {
    Meanings parts = {0};
    for (size_t v = 0; v < fitting->spec->variables.count; v++) {
        const Variable *variable = &fitting->spec->variables.items[v];
        if (str_is(str(variable->part_of ? variable->part_of : variable->name), argument) &&
            fitting->observed[v].site->unwritten == are_lengths)
            PUSH(fitting->arena, &parts, expr_variable(fitting->arena, v));
    }
    return parts;
}

/* Whether each subscript stands for any place, as the r of grid[r] does; the k of a[k] may not. */
static bool has_free_subscripts(const Fitting *fitting, Words subscripts) {
    for (size_t i = 0; i < subscripts.count; i++) {
        const char *subscript = subscripts.items[i];
        bool is_free = is_letter(subscript[0]) && !subscript[1] &&
                       spec_find_variable(fitting->spec, str(subscript)) == NO_VARIABLE;
        if (!is_free && !subscript_is_index(subscript)) return false;
    }
    return true;
}

/* A linked list has no `.length` and no `[i]`. */
static bool is_called_array(const Fitting *fitting, size_t variable) {
    for (size_t i = 0; i < fitting->statement->terms.count; i++) {
        const Name *name = &fitting->statement->terms.items[i].name;
        if ((name->length || name->subscripts.count) &&
            str_is(str(name->base), fitting->spec->variables.items[variable].name))
            return true;
    }
    return false;
}

/* `Node.val` is every value of trees and linked lists, and "the number of nodes" their counts. */
static Meanings node_meanings(const Fitting *fitting, bool are_counts) {
    Meanings of_trees = {0}, of_lists = {0};
    for (size_t v = 0; v < fitting->spec->variables.count; v++) {
        const Expr *count = fitting->observed[v].site->count;
        const Expr *meaning = are_counts ? count : expr_variable(fitting->arena, v);
        if (spec_rule_about(fitting->spec, RULE_BINARY_TREE, v))
            PUSH(fitting->arena, &of_trees, meaning);
        if (count && !is_called_array(fitting, v)) PUSH(fitting->arena, &of_lists, meaning);
    }
    return of_trees.count ? of_trees : of_lists;
}

static Meanings argument_meanings(const Fitting *fitting, const Term *term) {
    const char *argument = term->name.base;
    bool is_node = argument && str_has_word(STR("node Node TreeNode ListNode"), argument);
    if (is_node || (term->cues & CUE_NODES)) return node_meanings(fitting, !is_node);
    if (!argument) return (Meanings){0};
    Words subscripts = term->name.subscripts;
    const char *key = name_key(fitting->arena, &term->name);
    if (subscripts.count && spec_find_variable(fitting->spec, str(key)) != NO_VARIABLE &&
        is_digit(subscripts.items[0][0])) { /* l1 is no place in l */
        argument = key;
        subscripts = (Words){subscripts.items + 1, subscripts.count - 1, 0};
    }
    Meanings lengths = parts_of(fitting, argument, true),
             values = parts_of(fitting, argument, false);
    if (term->name.length) {
        if (subscripts.count < lengths.count)
            return (Meanings){lengths.items + subscripts.count, 1, 1};
        if (values.count == 1 && spec_is_string(fitting->spec, values.items[0]->variable))
            return values;
        if (values.count < 2) return (Meanings){0};
        values.items[0] = expr_number(fitting->arena, (int64_t)values.count);
        return (Meanings){values.items, 1, 1};
    }
    int64_t column = 0;
    if (values.count > 1 && subscripts.count > 1 &&
        str_to_integer(str(subscripts.items[subscripts.count - 1]), &column) &&
        (size_t)column < values.count) {
        values = (Meanings){values.items + column, 1, 1};
        subscripts.count--;
    }
    return has_free_subscripts(fitting, subscripts) ? values : (Meanings){0};
}

static int support_of_arguments(const Statement *statement) {
    int support = 0;
    /* Only records have columns for `edges[i] = [u, v]` to name. */
    for (size_t i = 0; i < statement->terms.count; i++)
        if (statement->terms.items[i].meanings.count == 1) support += FOR_A_MEANING;
    /* Only the rows of a table have a length with a range, as in `1 <= grid[i].length <= 9`. */
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Rule *rule = &statement->facts.items[i].rule;
        const Term *term = statement_term(statement, rule->left);
        if (term && rule->relation != RELATION_EQUAL && term->meanings.count &&
            expr_is_constant(term->meanings.items[0]))
            support -= AGAINST_A_FIXED_LENGTH;
    }
    return support;
}

/* ---- Either kind of layout. */

Fitting fitting_bind(Arena *arena, Statement *statement, InputSpec *spec, SampleTexts samples) {
    Survey survey = survey_make(arena, spec, samples);
    const char **names = NEW(arena, const char *, spec->variables.count);
    Fitting fitting = {arena, statement, spec, survey, survey.observed, .names = names};
    if (!spec->arguments) bind_in_order(&fitting);
    for (size_t i = 0; i < statement->terms.count; i++) {
        Term *term = &statement->terms.items[i];
        term->meanings = (spec->arguments ? argument_meanings : meanings_in_order)(&fitting, term);
        term->is_length = false;
    }
    add_aliases(&fitting);
    fitting.support += spec->arguments ? support_of_arguments(statement)
                                       : support_of_lists(statement, spec->layout, &(size_t){0});
    return fitting;
}

const Term *fitting_nameless_term(const Fitting *fitting, const Fact *fact) {
    const Term *term = fact_subject(fitting->statement, fact);
    return term && !term->name.base && !term->meanings.count ? term : NULL;
}
