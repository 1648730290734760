/* Gives a problem what its pasted page says: samples, limits and the way to compare. */
#include "problem/pasted_page.h"

#include "function/value.h"
#include "os/fs.h"
#include "problem/case_store.h"
#include "problem/conf.h"

/* The same for two inputs that differ only in their spacing, or in the names of arguments. */
static const char *essence_of(Arena *arena, Str input) {
    Buffer essence = {.arena = arena};
    Arguments arguments;
    if (words_occur_in(WORDS("=", "[", "Input"), input) &&
        example_read_arguments(arena, input, &arguments, &(Error){0})) {
        for (size_t i = 0; i < arguments.count; i++) {
            value_write(&essence, arguments.items[i].value);
            buffer_byte(&essence, ' ');
        }
    } else {
        for (Str word; str_next_word(&input, &word);)
            buffer_format(&essence, "%.*s ", STR_ARGS(word));
    }
    return buffer_str(&essence).data;
}

PageSamples pasted_page_new_samples(Arena *arena, const Problem *problem, PageSamples samples) {
    enum { ROOM_FOR_NAMES = 200 };
    size_t largest = 0;
    for (size_t i = 0; i < samples.count; i++) largest = MAX(largest, samples.items[i].input.size);
    Words known = {0};
    for (size_t i = 0; i < problem->cases.count && samples.count; i++) {
        const char *path = problem->cases.items[i].input;
        Str text;
        if (path && problem->cases.items[i].answer &&
            fs_read_text(arena, path, 4 * (int64_t)largest + ROOM_FOR_NAMES, &text, &(Error){0}))
            words_add(arena, &known, essence_of(arena, text));
    }
    PageSamples fresh = {0};
    for (size_t i = 0; i < samples.count; i++) {
        bool is_known = words_contain(known, essence_of(arena, samples.items[i].input));
        for (size_t j = 0; j < i; j++)
            is_known |= str_equal(samples.items[i].input, samples.items[j].input);
        if (!is_known) PUSH(arena, &fresh, samples.items[i]);
    }
    return fresh;
}

/* They come first, as on the site. */
static bool add_samples(Arena *arena, Problem *problem, PageSamples samples, Error *error) {
    Cases own = problem->cases;
    problem->cases = (Cases){0};
    for (size_t i = 0; i < samples.count; i++) {
        const PageSample *sample = &samples.items[i];
        const char *name = str_format(arena, "page-%zu", sample->number);
        while (store_find_name(&(Problem){.cases = own}, name))
            name = str_format(arena, "%s+", name);
        if (!store_add_temporary(arena, problem, name, sample->input, sample->answer, error))
            return false;
    }
    PUSH_ALL(arena, &problem->cases, own);
    return true;
}

static void take_settings(Arena *arena, const ProblemPage *page, Problem *problem, Words *taken) {
    for (size_t i = 0; i < page->settings.count; i++) {
        const Setting *setting = &page->settings.items[i];
        const char *name = str_replace(arena, str(setting->key), "_", " ");
        if (!conf_suggest(arena, setting, problem)) continue;
        if (str_ends(str(name), " limit") || str_is(setting->value, "yes"))
            words_add(arena, taken, name);
        else
            words_format(arena, taken, "%s %s", name, setting->value.data);
    }
    problem->comparison.order_matters =
        !words_occur_in(WORDS("order", "順", "순서", "顺序", "порядк"), problem->statement);
    problem->has_no_extra_time = page->has_no_extra_time;
    if (page->compares_tokens && !words_contain(problem->chosen_keys, "site") &&
        conf_suggest(arena, &(Setting){.key = "compare", .value = STR("tokens")}, problem))
        words_add(arena, taken, "any spacing");

    Alternatives *alternatives = &problem->comparison.alternatives;
    *alternatives = page->alternatives;
    if (words_contain(problem->chosen_keys, "compare") || problem->checkers.count ||
        problem->interactive ||
        (page->only_order_is_open && words_contain(problem->chosen_keys, "any_order")))
        alternatives->exist = false;
    if (alternatives->exist) words_add(arena, taken, "several right answers");
    if (page->is_interactive) words_add(arena, taken, "interactive");
    problem->interactive |= page->is_interactive;
}

bool pasted_page_apply(Arena *arena, Problem *problem, bool with_samples, Error *error) {
    if (!problem->statement_is_pasted || problem->policy.is_package) return true;
    if (!problem->statement.data &&
        !fs_read_text(arena, problem->statement_path, LARGEST_SETTINGS_FILE, &problem->statement,
                      error))
        return false;
    ProblemPage page = page_read(arena, problem->statement);
    if (problem->interactive || !with_samples) page.samples.count = page.notes.count = 0;
    PageSamples fresh = pasted_page_new_samples(arena, problem, page.samples);
    /* In a contest's folder, a page with none of this source's cases is another problem's. */
    if (problem->policy.has_neighbours && fresh.count && fresh.count == page.samples.count)
        return true;

    Words taken = {0};
    if (fresh.count) words_format(arena, &taken, "%zu sample%s", fresh.count, plural(fresh.count));
    /* Once the user has stored as many other cases as were left out, the note has done its work. */
    if (problem->cases.count < page.samples.count - fresh.count + page.notes.count)
        for (size_t i = 0; i < page.notes.count; i++)
            words_format(arena, &problem->notes, "%s: %s", problem->statement_path,
                         page.notes.items[i]);
    take_settings(arena, &page, problem, &taken);
    if (taken.count) problem->from_page = words_join(arena, taken, ", ");
    return add_samples(arena, problem, fresh, error);
}
