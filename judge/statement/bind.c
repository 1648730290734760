/* Decides which variables of a layout the names of a statement stand for. */
#include "statement/fitting.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* ---- Gives a meaning to names that are not in the input, but are said to equal something that is.
 */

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
    return unknown->kind == EXPR_VARIABLE ? unknown : NULL;
}

/* A variable whose name we made up, such as nums_length or edges_0, takes that of the statement. */
static void adopt_name(NameBinding *binding, const Expr *meaning, const char *key, bool is_length) {
    if (meaning->kind != EXPR_VARIABLE || binding->names[meaning->variable] ||
        !binding->spec->variables.items[meaning->variable].part_of)
        return;
    bool has_glued_index = !is_length && key[1] && str_ends(str(key), "i"); /* starti */
    binding->names[meaning->variable] =
        str_copy(binding->arena, (Str){key, strlen(key) - has_glued_index});
}

static void add_alias(NameBinding *binding, const Expr *unknown, const Expr *known) {
    Arena *arena = binding->arena;
    const Terms *terms = &binding->statement->terms;
    if (known->kind != EXPR_VARIABLE || binding->terms[known->variable].count != 1) return;
    const Expr *meaning = binding->terms[known->variable].items[0];
    const Expr *alias = solve(arena, unknown, &meaning);
    if (!alias || binding->terms[alias->variable].count) return;
    const Name *name = &terms->items[alias->variable].name;
    if (!name->base || name->length) return;

    const Term *other = &terms->items[known->variable];
    bool is_length = other->bars || other->name.length || binding->is_length[known->variable];
    const char *key = name_key(arena, name);
    for (size_t i = 0; i < terms->count; i++) {
        const Name *use = &terms->items[i].name;
        if (binding->terms[i].count || !use->base || strcmp(name_key(arena, use), key) != 0)
            continue;
        PUSH(arena, &binding->terms[i], meaning);
        binding->is_length[i] = is_length;
    }
    adopt_name(binding, meaning, key, is_length);
}

/* After `n == nums.length` or `edges[i] = [u, v]`, names that are not in the input mean what the
 * other side does. */
static void add_aliases(NameBinding *binding) {
    const Statement *statement = binding->statement;
    for (size_t round = 0; round < ALIAS_ROUNDS; round++) {
        for (size_t i = 0; i < statement->facts.count; i++) {
            const Rule *rule = &statement->facts.items[i].rule;
            if (rule->kind != RULE_COMPARE || rule->relation != RELATION_EQUAL) continue;
            add_alias(binding, rule->left, rule->right);
            add_alias(binding, rule->right, rule->left);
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

/* What the facts say about one mention. */
typedef struct {
    double least, most; /* its constant bounds */
    bool has_facts, is_string;
    bool has_digits; /* "x has n digits", "a string of length n" */
} Profile;

static void note_fact(Profile *profile, const Rule *rule, const Term *term, Cues cues) {
    profile->has_facts = true;
    if (rule->kind == RULE_ALPHABET) profile->is_string |= !rule->words.count && !rule->guessed;
    if (rule->kind != RULE_COMPARE || rule->relation == RELATION_UNEQUAL) return;
    bool is_upper = relation_ascends(rule->relation);
    /* `|x| <= 9` may be an absolute value, but `1 <= |x|` is a length. */
    profile->is_string |= term->bars && !is_upper &&
                          !(expr_is_constant(rule->right) && formula_value(rule->right) <= 0);
    profile->has_digits |= term->name.length && (cues & (CUE_DIGITS | CUE_CHARACTERS | CUE_STRING));
    if (!expr_is_constant(rule->right) || term->bars || term->name.length) return;
    double bound = fmin(formula_value(rule->right), DBL_MAX);
    if (is_upper)
        profile->most = fmin(profile->most, bound);
    else if (rule->relation != RELATION_EQUAL)
        profile->least = fmax(profile->least, bound);
}

static void make_profiles(const NameBinding *binding, Profile *profiles) {
    const Statement *statement = binding->statement;
    for (size_t i = 0; i < statement->mentions.count; i++)
        profiles[i] =
            (Profile){-INFINITY, INFINITY, .is_string = statement->mentions.items[i].is_string};
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Fact *fact = &statement->facts.items[i];
        const Sentence *sentence = &statement->sentences.items[fact->sentence];
        bool has_subject = fact->rule.subject_count || statement_term(statement, fact->rule.left);
        if (!has_subject || fact->is_sign || sentence->section == SECTION_STORY) continue;
        const Term *term = fact_subject(statement, fact);
        for (MentionSet set = mentions_of_term(binding->arena, statement, term); set;
             set &= set - 1)
            note_fact(&profiles[__builtin_ctzll(set)], &fact->rule, term, sentence->cues);
    }
}

static int support_of_values(const Profile *profile, const Observed *seen, int decimals) {
    bool is_string = seen->symbols;
    bool has_bounds = isfinite(profile->least) || isfinite(profile->most);
    if (profile->is_string)
        return is_string ? FOR_AGREEMENT : seen->site->is_count ? -AGAINST_BROKEN_BOUND : 0;
    if (is_string)
        return has_bounds && profile->most <= LARGEST_INTEGER ? -AGAINST_BROKEN_BOUND : 0;
    if (!seen->values) return 0;
    double unit = pow(10, decimals);
    bool keeps = (double)seen->range.low / unit >= profile->least &&
                 (double)seen->range.high / unit <= profile->most;
    return keeps ? 0 : -AGAINST_BROKEN_BOUND;
}

static int support_of_match(const NameBinding *binding, const Profile *profile, size_t index,
                            size_t variable) {
    const Mention *mention = &binding->statement->mentions.items[index];
    const Observed *seen = &binding->observed[variable];
    bool is_unwritten = seen->site->unwritten;
    if ((is_unwritten && !mention->is_count) || (mention->again && !seen->site->in_choice))
        return IMPOSSIBLE;
    int support =
        FOR_A_MATCH +
        support_of_values(profile, seen, binding->spec->variables.items[variable].decimals);

    bool is_string = seen->symbols;
    bool is_symbol = is_string && !mention->key[1] && seen->symbols[(unsigned char)mention->key[0]];
    if (is_symbol && !profile->has_facts && !mention->is_string)
        return IMPOSSIBLE; /* "X is a wall" */
    if (mention->in_test && !seen->site->rows) support -= AGAINST_DISAGREEMENT;
    bool is_listed = seen->site->count || seen->site->rows || is_string;
    if (mention->indexed)
        support += is_listed ? FOR_AGREEMENT : -AGAINST_LIST_AS_VALUE;
    else if (seen->site->count && !mention->count)
        support -= AGAINST_DISAGREEMENT;

    if (is_unwritten) support -= FOR_A_MATCH + FOR_AGREEMENT; /* a written count is likelier */
    if (mention->is_count) support += seen->site->is_count ? FOR_AGREEMENT : -AGAINST_DISAGREEMENT;

    bool starts_line = seen->site->line->items.items[0].variable == variable;
    if (mention->follows) support += starts_line ? -AGAINST_DISAGREEMENT : FOR_AGREEMENT;
    return support;
}

/* best[i][v] is the most support for the mentions from i on with the variables from v on. */
static void align(NameBinding *binding, const Profile *profiles) {
    size_t mentions = binding->statement->mentions.count;
    size_t variables = binding->spec->variables.count, width = variables + 1;
    int *best = NEW(binding->arena, int, (mentions + 1) * width);
    for (size_t v = 0; v < variables; v++)
        best[mentions * width + v] = -AGAINST_NAMELESS * (int)(variables - v);
    for (size_t i = mentions; i-- > 0;) {
        bool is_missed = profiles[i].has_facts && !binding->statement->mentions.items[i].again;
        for (size_t v = width; v-- > 0;) {
            int *here = &best[i * width + v];
            *here = here[width] - (is_missed ? AGAINST_UNUSED_BOUNDS : 0);
            if (v == variables) continue;
            int matched = here[width + 1] + support_of_match(binding, &profiles[i], i, v);
            *here = MAX(*here, here[1] - AGAINST_NAMELESS);
            *here = MAX(*here, matched);
        }
    }
    binding->support = best[0];
    for (size_t i = 0, v = 0; i < mentions && v < variables;) {
        const int *here = &best[i * width + v];
        if (*here == here[width + 1] + support_of_match(binding, &profiles[i], i, v))
            binding->variables[i++] = v++;
        else if (*here == here[1] - AGAINST_NAMELESS)
            v++;
        else
            i++;
    }
}

/* Whether `said`, in terms, is `count`, in variables. */
static bool is_same_count(const NameBinding *binding, const Expr *said, const Expr *count) {
    if (said->kind == EXPR_VARIABLE) {
        Meanings meanings = binding->terms[said->variable];
        return meanings.count && expr_equal(meanings.items[0], count);
    }
    if (!said->left || said->kind != count->kind) return expr_equal(said, count);
    return is_same_count(binding, said->left, count->left) &&
           is_same_count(binding, said->right, count->right);
}

static int support_of_list(const NameBinding *binding, const Expr *count, size_t *next) {
    const Statement *statement = binding->statement;
    for (size_t i = *next; count && i < statement->counts.count; i++) {
        if (!is_same_count(binding, statement->counts.items[i], count)) continue;
        *next = i + 1;
        return FOR_A_LIST;
    }
    return 0;
}

/* Lists with no name still have their counts said in order: "n lines follow, and then m lines". */
static int support_of_lists(const NameBinding *binding, Block block, size_t *next) {
    int support = 0;
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        support += support_of_list(binding, node->count, next);
        support += support_of_lists(binding, node->body, next);
        for (size_t j = 0; j < node->items.count; j++)
            support += support_of_list(binding, node->items.items[j].count, next);
    }
    return support;
}

static bool add_variable(const NameBinding *binding, Meanings *meanings, size_t variable) {
    if (variable != NO_VARIABLE)
        PUSH(binding->arena, meanings, expr_variable(binding->arena, variable));
    return variable != NO_VARIABLE;
}

/* After "in a query of type 2", x is not the x of another type. */
static bool is_in_other_option(const VariableSite *site, int64_t option) {
    const char *word = site->in_choice ? site->line->items.items[0].word : NULL;
    int64_t own = 0;
    return option && str_to_integer(str(word), &own) && own != option;
}

static Meanings meanings_of(const NameBinding *binding, MentionSet set, int64_t option) {
    Meanings meanings = {0};
    for (; set; set &= set - 1) {
        size_t variable = binding->variables[__builtin_ctzll(set)];
        if (variable != NO_VARIABLE &&
            !is_in_other_option(binding->observed[variable].site, option))
            add_variable(binding, &meanings, variable);
    }
    return meanings;
}

/* HW is H*W, if there is no name HW. */
static void add_product(const NameBinding *binding, const char *letters, Meanings *meanings) {
    Arena *arena = binding->arena;
    const Expr *factors[2];
    for (size_t i = 0; i < COUNT(factors); i++) {
        Name name = {.base = str_copy(arena, (Str){letters + i, 1})};
        Meanings factor = meanings_of(binding, mentions_of(arena, binding->statement, &name), 0);
        if (factor.count != 1) return;
        factors[i] = factor.items[0];
    }
    PUSH(arena, meanings, expr_binary(arena, EXPR_MULTIPLY, factors[0], factors[1]));
}

/* "Its length is n" has no name for the string, but there may be only one. */
static void add_only_string(NameBinding *binding) {
    const Statement *statement = binding->statement;
    const InputSpec *spec = binding->spec;
    size_t strings = 0, last = 0;
    for (size_t v = 0; v < spec->variables.count; v++) {
        strings += spec_is_string(spec, v);
        if (spec_is_string(spec, v)) last = v;
    }
    for (size_t i = 0; strings == 1 && i < statement->facts.count; i++) {
        const Rule *rule = &statement->facts.items[i].rule;
        if (rule->kind != RULE_COMPARE || rule->relation != RELATION_EQUAL ||
            rule->left->kind != EXPR_VARIABLE || expr_is_constant(rule->right))
            continue;
        const Name *name = &statement->terms.items[rule->left->variable].name;
        if (!name->base && name->length)
            add_variable(binding, &binding->terms[rule->left->variable], last);
    }
}

static bool needs_string(const Profile *profile, const Observed *seen) {
    bool is_long_number =
        profile->least >= 0 && isfinite(profile->most) && profile->most > LARGEST_INTEGER;
    return seen->type != TYPE_REAL && !seen->site->is_count &&
           (profile->is_string || is_long_number || (profile->has_digits && !seen->site->count));
}

static void bind_in_order(NameBinding *binding) {
    const Statement *statement = binding->statement;
    Profile profiles[MOST_MENTIONS];
    make_profiles(binding, profiles);
    align(binding, profiles);

    for (size_t i = 0; i < statement->mentions.count; i++) {
        size_t variable = binding->variables[i];
        if (variable == NO_VARIABLE) continue;
        binding->names[variable] = statement->mentions.items[i].key;
        binding->is_string[variable] = needs_string(&profiles[i], &binding->observed[variable]);
    }

    for (size_t i = 0; i < statement->terms.count; i++) {
        const Term *term = &statement->terms.items[i];
        MentionSet mentions = mentions_of_term(binding->arena, statement, term);
        binding->terms[i] =
            meanings_of(binding, mentions, statement->sentences.items[term->sentence].option);
        if (!binding->terms[i].count && str(term->name.base).size == 2)
            add_product(binding, term->name.base, &binding->terms[i]);
    }
    add_only_string(binding);
    add_aliases(binding);
    size_t next_count = 0;
    binding->support += support_of_lists(binding, binding->spec->layout, &next_count);
    for (size_t v = 0; v < binding->spec->variables.count; v++)
        if (binding->names[v] && binding->observed[v].site->unwritten)
            binding->support -= AGAINST_UNWRITTEN;
}

/* ---- Binds `nums.length`, `grid[i][j]` and the like to the variables of a function's arguments.
 *
 * infer/arguments.c names the variables of an argument x. Its values are x, or x_0, x_1... if they
 * come in records. Its lengths, from the outside in, are x_length, x_width and x_depth. */

static const char *const LENGTHS[] = {"length", "width", "depth"};

enum { FOR_A_MEANING = 10, AGAINST_A_FIXED_LENGTH = 40 }; /* in the unit of Candidate.cost */

Words bind_argument_names(Arena *arena, const InputSpec *spec) {
    Words names = {0};
    for (size_t i = 0; i < spec->variables.count; i++) {
        const Variable *variable = &spec->variables.items[i];
        words_add_new(arena, &names, variable->part_of ? variable->part_of : variable->name);
    }
    return names;
}

static size_t find_part(const NameBinding *binding, const char *argument, const char *part) {
    return spec_find_variable(binding->spec,
                              str(str_format(binding->arena, "%s_%s", argument, part)));
}

static size_t find_column(const NameBinding *binding, const char *argument, size_t column) {
    return find_part(binding, argument, str_format(binding->arena, "%zu", column));
}

/* Whether each subscript stands for any place, as the r of grid[r] does and the k of a[k] may not.
 */
static bool has_free_subscripts(const NameBinding *binding, Words subscripts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *subscript = subscripts.items[i];
        bool is_free = is_letter(subscript[0]) && !subscript[1] &&
                       spec_find_variable(binding->spec, str(subscript)) == NO_VARIABLE;
        if (!is_free && !subscript_is_index(subscript)) return false;
    }
    return true;
}

static void add_length(const NameBinding *binding, const char *argument, size_t depth,
                       Meanings *meanings) {
    if (depth < COUNT(LENGTHS) &&
        add_variable(binding, meanings, find_part(binding, argument, LENGTHS[depth])))
        return;
    size_t columns = 0;
    while (find_column(binding, argument, columns) != NO_VARIABLE) columns++;
    size_t own = spec_find_variable(binding->spec, str(argument));
    if (columns)
        PUSH(binding->arena, meanings, expr_number(binding->arena, (int64_t)columns));
    else if (own != NO_VARIABLE && spec_is_string(binding->spec, own))
        add_variable(binding, meanings, own);
}

static void add_argument_meanings(const NameBinding *binding, const Term *term,
                                  Meanings *meanings) {
    const char *argument = term->name.base;
    Words subscripts = term->name.subscripts;
    const char *key = name_key(binding->arena, &term->name);
    if (subscripts.count && spec_find_variable(binding->spec, str(key)) != NO_VARIABLE &&
        is_digit(subscripts.items[0][0])) { /* l1 is no place in l */
        argument = key;
        subscripts = (Words){subscripts.items + 1, subscripts.count - 1, 0};
    }
    if (term->name.length) {
        add_length(binding, argument, subscripts.count, meanings);
        return;
    }
    if (subscripts.count > 1 && has_free_subscripts(binding, subscripts, subscripts.count - 1) &&
        add_variable(binding, meanings,
                     find_part(binding, argument, subscripts.items[subscripts.count - 1])))
        return;
    if (!has_free_subscripts(binding, subscripts, subscripts.count)) return;
    add_variable(binding, meanings, spec_find_variable(binding->spec, str(argument)));
    for (size_t column = 0;
         add_variable(binding, meanings, find_column(binding, argument, column));)
        column++;
}

/* A linked list has no `.length` and no `[i]`. */
static bool is_called_array(const NameBinding *binding, size_t variable) {
    for (size_t i = 0; i < binding->statement->terms.count; i++) {
        const Name *name = &binding->statement->terms.items[i].name;
        if ((name->length || name->subscripts.count) &&
            str_is(str(name->base), binding->spec->variables.items[variable].name))
            return true;
    }
    return false;
}

/* `Node.val` is every value of every tree and linked list. */
static void add_node_values(const NameBinding *binding, Meanings *meanings) {
    bool has_tree = false;
    for (size_t v = 0; v < binding->spec->variables.count; v++)
        has_tree |= spec_rule_about(binding->spec, RULE_BINARY_TREE, v) != NULL;
    for (size_t v = 0; v < binding->spec->variables.count; v++)
        if (has_tree ? spec_rule_about(binding->spec, RULE_BINARY_TREE, v) != NULL
                     : binding->observed[v].site->count && !is_called_array(binding, v))
            add_variable(binding, meanings, v);
}

static void bind_arguments(NameBinding *binding) {
    const Statement *statement = binding->statement;
    Meanings *all = binding->terms;
    for (size_t i = 0; i < statement->terms.count; i++) {
        const Term *term = &statement->terms.items[i];
        if (term->name.base && str_has_word(STR("node Node TreeNode ListNode"), term->name.base)) {
            add_node_values(binding, &all[i]);
        } else if (term->cues & CUE_NODES) {
            Meanings lists = {0};
            add_node_values(binding, &lists);
            for (size_t j = 0; j < lists.count; j++)
                PUSH(binding->arena, &all[i],
                     binding->observed[lists.items[j]->variable].site->count);
        } else if (term->name.base) {
            add_argument_meanings(binding, term, &all[i]);
        }
    }
    add_aliases(binding);
    /* Only records have columns for `edges[i] = [u, v]` to name. */
    for (size_t i = 0; i < statement->terms.count; i++)
        if (all[i].count == 1) binding->support += FOR_A_MEANING;
    /* Only the rows of a table have a length with a range, as in `1 <= grid[i].length <= 9`. */
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Rule *rule = &statement->facts.items[i].rule;
        if (rule->kind != RULE_COMPARE || rule->relation == RELATION_EQUAL ||
            rule->left->kind != EXPR_VARIABLE)
            continue;
        Meanings meanings = all[rule->left->variable];
        if (meanings.count && expr_is_constant(meanings.items[0]))
            binding->support -= AGAINST_A_FIXED_LENGTH;
    }
}

/* ---- The binding as a whole. */

NameBinding binding_make(Arena *arena, const Statement *statement, const InputSpec *spec,
                         SampleTexts samples) {
    Survey survey = survey_make(arena, spec, samples);
    NameBinding binding = {arena,
                           statement,
                           spec,
                           survey,
                           survey.observed,
                           .terms = NEW(arena, Meanings, statement->terms.count),
                           .is_length = NEW(arena, bool, statement->terms.count),
                           .variables = NEW(arena, size_t, statement->mentions.count),
                           .names = NEW(arena, const char *, spec->variables.count),
                           .is_string = NEW(arena, bool, spec->variables.count)};
    for (size_t i = 0; i < statement->mentions.count; i++) binding.variables[i] = NO_VARIABLE;
    (spec->arguments ? bind_arguments : bind_in_order)(&binding);
    return binding;
}

const Term *binding_nameless_term(const NameBinding *binding, size_t fact) {
    const Statement *statement = binding->statement;
    const Term *term = fact_subject(statement, &statement->facts.items[fact]);
    return term && !term->name.base && !binding->terms[term - statement->terms.items].count ? term
                                                                                            : NULL;
}

bool binding_is_index(const NameBinding *binding, const Expr *expr) {
    const Term *term = statement_term(binding->statement, expr);
    return term && !binding->terms[expr->variable].count &&
           name_is_index(binding->statement, &term->name);
}
