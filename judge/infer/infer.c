/* Ranks the layouts that fit the samples, and completes the best ones with rules and names. */
#include "infer/infer.h"

#include "infer/draft.h"
#include "infer/survey.h"
#include "input/print.h"

/* ---- Chooses a name for each variable by what it is for. */

static bool is_vertex(const InputSpec *spec, size_t variable) {
    for (size_t i = 0; i < spec->rules.count; i++)
        if (spec->rules.items[i].kind == RULE_GRAPH &&
            rule_is_about(&spec->rules.items[i], variable))
            return true;
    return false;
}

/* Letters that suit the variable, the best first. */
static const char *letters_for(const InputSpec *spec, const VariableSite *sites, size_t variable) {
    const VariableSite *site = &sites[variable];
    if (site->counts_tests) return "t";
    if (spec_is_string(spec, variable)) return "swpgh";
    if (is_vertex(spec, variable)) return "uvij";
    if (site->is_size) return "nmqkh";
    if (site->count) return "abcdefg";
    if (is_vertex(spec, site->left) && site->list_count) return "wcd";
    if (site->list_count) return "xyzwcdefgh";
    const bool follows_size = site->left != NO_VARIABLE && sites[site->left].is_count;
    return follows_size ? "kxyzpqr" : "xyzpqrcdefgh";
}

/* Each name comes from the variable's place in the layout, and from the rules about it. */
static void naming_apply(Arena *arena, InputSpec *spec) {
    const Outline outline = outline_make(arena, spec);
    for (size_t i = 0; i < spec->variables.count; i++) spec->variables.items[i].name = "";
    for (size_t i = 0; i < spec->variables.count; i++) {
        const char *letters = letters_for(spec, outline.sites, i), *letter = letters;
        while (*letter && spec_find_variable(spec, (Str){letter, 1}) != NO_VARIABLE) letter++;
        spec_rename(arena, spec, i, str_copy(arena, (Str){*letter ? letter : letters, 1}));
    }
}

/* ---- Finds the layouts, and ranks them. */

enum {
    /* The values are only roughly modelled, so their cost counts for less than the layout's. */
    VALUE_COST_DIVISOR = 3,
    HIGHEST_VALUE_COST = 25,
    CANDIDATE_MARGIN = 50, /* a layout that costs this much more than the best is left out */
    CHOICE_MARGIN = 10,    /* up to this, it is worth a note */
    /* Each draft or candidate reads all samples again. So long samples, which leave little doubt
     * anyway, get fewer of them: this many bytes are read in all. */
    BYTES_FOR_DRAFTS = 2 << 20,
    BYTES_FOR_CANDIDATES = 256 << 10,
};

void candidates_sort(Candidates candidates) {
    for (size_t i = 1; i < candidates.count; i++) {
        const Candidate candidate = candidates.items[i];
        size_t at = i;
        for (; at > 0 && candidates.items[at - 1].cost > candidate.cost; at--)
            candidates.items[at] = candidates.items[at - 1];
        candidates.items[at] = candidate;
    }
}

/* Searches in a few samples of all sizes. The others are checked later. */
static Drafts find_drafts(Arena *arena, SampleTexts texts) {
    SplitSample samples[MOST_MATCHED_SAMPLES];
    size_t matched = 0;
    for (; matched < texts.count && matched < MOST_MATCHED_SAMPLES; matched++) {
        const size_t spread = matched * (texts.count - 1) / (MOST_MATCHED_SAMPLES - 1);
        samples[matched] = sample_split(arena, texts.items[MAX(matched, spread)]);
    }
    return draft_search(arena, samples, matched);
}

static int64_t cost_of_values(const InputSpec *spec, SampleTexts texts) {
    Arena scratch = {0};
    const Survey survey = survey_make(&scratch, spec, texts);
    const int64_t cost = survey.samples.count == texts.count ? survey_cost(&survey) : UNBOUNDED;
    arena_free(&scratch);
    return cost;
}

/* Drops the candidates that do not fit, and orders the others by their cost and their values'. */
static Candidates rank(Arena *arena, Candidates candidates, SampleTexts texts) {
    int64_t *costs = NEW(arena, int64_t, candidates.count), least = UNBOUNDED;
    for (size_t i = 0; i < candidates.count; i++) {
        costs[i] = cost_of_values(&candidates.items[i].spec, texts);
        least = MIN(least, costs[i]);
    }
    Candidates ranked = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        Candidate candidate = candidates.items[i];
        if (costs[i] == UNBOUNDED) continue;
        if (!candidate.spec.arguments)
            candidate.cost += (int)MIN((costs[i] - least) / VALUE_COST_DIVISOR, HIGHEST_VALUE_COST);
        PUSH(arena, &ranked, candidate);
    }
    candidates_sort(ranked);
    return ranked;
}

static const char NO_LAYOUT[] = "No layout was found in the samples, so they are read as lines of "
                                "text. Write the real layout here.";

static Candidates infer_lines(Arena *arena, SampleTexts texts, size_t most) {
    Arena scratch = {0};
    const Drafts drafts = find_drafts(&scratch, texts);
    Candidates candidates = {0};
    for (size_t i = 0; i < drafts.count && candidates.count < most; i++) {
        const Draft *draft = &drafts.items[i];
        const bool is_last_resort = i + 1 == drafts.count;
        if (is_last_resort && candidates.count > 0) break;
        Candidate candidate = {.cost = draft->cost, .is_last_resort = is_last_resort};
        if (!draft_to_spec(arena, draft, texts, &candidate.spec)) continue;
        if (is_last_resort) words_add(arena, &candidate.spec.notes, NO_LAYOUT);
        PUSH(arena, &candidates, candidate);
    }
    arena_free(&scratch);
    return candidates;
}

Candidates infer_specs(Arena *arena, const Str *samples, size_t count, const Signature *signature) {
    const SampleTexts texts = sample_sort(arena, samples, count);
    if (texts.count == 0) return (Candidates){0};
    size_t bytes = 0;
    for (size_t i = 0; i < texts.count; i++) bytes += texts.items[i].size;

    Candidates candidates = {0};
    if (!infer_arguments(arena, texts, signature, &candidates))
        candidates = infer_lines(arena, texts, 1 + BYTES_FOR_DRAFTS / bytes);
    candidates = rank(arena, candidates, texts);
    const size_t most = MIN(1 + BYTES_FOR_CANDIDATES / bytes, MOST_CANDIDATES);
    for (size_t i = 0; i < candidates.count; i++) {
        Candidate *candidate = &candidates.items[i];
        if (i == most || candidate->cost > candidates.items[0].cost + CANDIDATE_MARGIN) {
            candidates.count = i;
            break;
        }
        guess_rules(arena, &candidate->spec, texts);
        if (!candidate->spec.arguments) naming_apply(arena, &candidate->spec);
    }
    return candidates;
}

/* "n m / repeat n / u v" */
static const char *layout_in_one_line(Arena *arena, const InputSpec *spec) {
    const InputSpec bare = {
        .arguments = spec->arguments, .variables = spec->variables, .layout = spec->layout};
    Words lines = {0};
    for (Str rest = spec_print(arena, &bare), line; str_next_line(&rest, &line) && line.size > 0;)
        words_add(arena, &lines, str_copy(arena, str_trim(line)));
    return words_join(arena, lines, " / ");
}

void infer_note_choices(Arena *arena, Candidates candidates) {
    for (size_t i = 1; i < candidates.count; i++) {
        Candidate *best = &candidates.items[0];
        if (candidates.items[i].cost > best->cost + CHOICE_MARGIN) continue;
        const char *layout = layout_in_one_line(arena, &candidates.items[i].spec);
        words_add_new(arena, &best->spec.notes,
                      str_format(arena, "The samples also fit this layout: %s", layout));
    }
}
