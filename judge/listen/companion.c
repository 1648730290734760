/* Makes a problem out of what the Competitive Companion browser extension sends.
 * Every string in a payload comes from a web page, and is trusted no further than that. */
#include "listen/companion.h"

#include <math.h>
#include <string.h>

#include "base/clean.h"
#include "base/path.h"
#include "base/unicode.h"
#include "language/site.h"
#include "os/fs.h"
#include "parse/yaml.h"
#include "problem/conf.h"

/* ----------------------------------------------------------------------------------------------
 * Names a problem after its address or its title. */

enum { LONGEST_SLUG_BYTES = 60 };

/* The letters of the scripts that titles are written in, without their signs and punctuation. */
static const CodeRange scripts[] = {
    {0x00C0, 0x00D6}, {0x00D8, 0x00F6}, {0x00F8, 0x024F}, {0x1E00, 0x1EFF}, /* accented Latin */
    {0x0391, 0x03CE},                                                       /* Greek */
    {0x0400, 0x052F},                                                       /* Cyrillic */
    {0x05D0, 0x05EA},                                                       /* Hebrew */
    {0x0620, 0x064A}, {0x066E, 0x06D3},                                     /* Arabic */
    {0x0900, 0x0963}, {0x0980, 0x09E3},                                     /* Hindi, Bengali */
    {0x0E01, 0x0E3A}, {0x0E40, 0x0E4E},                                     /* Thai */
    {0x3041, 0x3096}, {0x30A1, 0x30FA}, {0x30FC, 0x30FC},                   /* kana */
    {0x4E00, 0x9FFF},                                                       /* Chinese characters */
    {0xAC00, 0xD7A3},                                                       /* Hangul */
};

/* The start of `text`, with one `joint` for each run of characters that are not kept. */
static const char *squeeze(Arena *arena, Str text, bool (*is_kept)(int32_t), char joint,
                           size_t most) {
    Buffer out = {.arena = arena};
    for (bool gap = false; text.size && out.size < most;) {
        int32_t code = unicode_next(&text);
        if (is_kept(code) && gap && out.size) buffer_byte(&out, joint);
        if (is_kept(code)) unicode_append(&out, code);
        gap = !is_kept(code);
    }
    return buffer_str(&out).data;
}

static bool is_in_word(int32_t code) {
    return is_letter(code) || is_digit(code) || code == '_' ||
           unicode_within(code, scripts, COUNT(scripts));
}

/* "A. Two  Sums!" gives "a-two-sums", and "C. 두 수" gives "c-두-수". */
static const char *slug(Arena *arena, Str text) {
    return squeeze(arena, str(str_lower(arena, text)), is_in_word, '-', LONGEST_SLUG_BYTES);
}

static bool match(Arena *arena, Str pattern, Str path, Words *pieces) {
    for (Str wanted, piece; str_next_piece(&pattern, '/', &wanted);) {
        if (!str_next_piece(&path, '/', &piece) || !piece.size) return false;
        if (str_is(wanted, "*"))
            words_add(arena, pieces, str_lower(arena, piece));
        else if (!str_is(wanted, "?") && !str_equal(wanted, piece))
            return false;
    }
    return true;
}

static bool name_by_site(Arena *arena, SitePage page, ProblemName *found) {
    const Site *site = page.site;
    for (size_t i = 0; site && i < MOST_SITE_ADDRESSES && site->addresses[i].path; i++) {
        Words pieces = {0};
        if (!match(arena, str(site->addresses[i].path), page.path, &pieces)) continue;
        const char *joined = words_join(arena, pieces, site->addresses[i].joint);
        found->name = slug(arena, str(str_format(arena, "%s%s", str(site->prefix).data, joined)));
        found->identity = str_format(arena, "%s/%s", site->name, words_join(arena, pieces, "/"));
        if (*found->name) return true;
    }
    return false;
}

ProblemName companion_name_problem(Arena *arena, Str url, Str title) {
    SitePage page = site_page(url);
    ProblemName found;
    if (name_by_site(arena, page, &found)) return found;

    const char *name = slug(arena, title);
    if (!*name) name = slug(arena, page.path);
    return (ProblemName){*name ? name : "problem", NULL};
}

/* ----------------------------------------------------------------------------------------------
 * Reads the message, and stores its problem. */

enum { LONGEST_TITLE = 200, LONGEST_URL = 2000, MOST_NAMESAKES = 1000 };

/* Reading */

static bool is_seen(int32_t code) {
    return code > ' ' && (code < 0x7F || code >= 0xA0) && !unicode_invisible_name(code);
}

/* The start of a member's text, with one blank for each run of anything that cannot be seen. */
static const char *one_line(Arena *arena, const Yaml *object, const char *member, size_t most) {
    return squeeze(arena, str(yaml_text(object, member)), is_seen, ' ', most);
}

static void add_limit(Buffer *conf, Words *notes, const char *sent, const char *key,
                      const char *unit, bool (*parse)(Str, int64_t *, Error *)) {
    double number = 0;
    bool is_positive = str_to_real(str(sent), &number) && number > 0;
    const char *text = str_format(conf->arena, "%.0f%s", ceil(number), unit);
    if (is_positive && parse(str(text), &(int64_t){0}, &(Error){0}))
        buffer_format(conf, "%s = %s\n", key, text);
    else
        words_format(conf->arena, notes, "it came with no usable %s; set one in problem.conf", key);
}

/* `stream` is "input" or "output". */
static void add_file(Buffer *conf, Words *notes, const Yaml *payload, const char *stream) {
    const Yaml *about = yaml_get(payload, stream);
    Str type = str(yaml_text(about, "type"));
    if (!type.size || str_starts(type, "std")) return;
    const char *name = one_line(conf->arena, about, "fileName", LONGEST_TITLE);
    if (str_is(str(yaml_text(about, "fileName")), name) && path_is_plain_name(name) &&
        !strchr(name, '#'))
        buffer_format(conf, "%s_file = %s\n", stream, name);
    else
        words_format(conf->arena, notes,
                     "its %s is a file with no plain name; set %s_file in problem.conf", stream,
                     stream);
}

static bool read_samples(Arena *arena, const Yaml *tests, PageSamples *samples, Error *error) {
    if (!tests || tests->kind != YAML_LIST) return FAIL(error, "it has no list of \"tests\"");
    if (tests->members.count > MOST_SAMPLES)
        return FAIL(error, "it has more than %d tests", MOST_SAMPLES);
    for (size_t i = 0; i < tests->members.count; i++) {
        const Yaml *input = yaml_get(&tests->members.items[i], "input");
        const Yaml *output = yaml_get(&tests->members.items[i], "output");
        if (!input || !output || input->kind != YAML_SCALAR || output->kind != YAML_SCALAR)
            return FAIL(error, "test %zu lacks the text of its \"input\" or \"output\"", i + 1);
        PUSH(arena, samples,
             (PageSample){clean_text(arena, str(input->text)), clean_text(arena, str(output->text)),
                          i + 1});
    }
    return true;
}

/* The extension says nothing of how answers are checked, so we can only point at this sign. */
static bool has_real_answer(PageSamples samples) {
    for (size_t i = 0; i < samples.count; i++)
        for (Str rest = samples.items[i].answer, word; str_next_word(&rest, &word);)
            if (str_after(word, ".").size && str_to_real(word, &(double){0})) return true;
    return false;
}

bool companion_read(Arena *arena, Str payload, ImportedProblem *imported, Error *error) {
    Yaml sent;
    if (!yaml_parse(arena, "request", clean_text(arena, payload), &sent, error))
        return FAIL(error, "it is not JSON: %s", error->message);
    *imported = (ImportedProblem){.title = one_line(arena, &sent, "name", LONGEST_TITLE),
                                  .url = one_line(arena, &sent, "url", LONGEST_URL)};
    if (!*imported->title && !*imported->url)
        return FAIL(error, "it has no \"name\" and no \"url\"");
    if (!read_samples(arena, yaml_get(&sent, "tests"), &imported->samples, error)) return false;
    imported->name = companion_name_problem(arena, str(imported->url), str(imported->title)).name;

    const Site *site = site_of_url(str(imported->url));
    Buffer conf = {.arena = arena};
    Words *notes = &imported->notes;
    buffer_format(&conf, "format = %d\n", CONF_FORMAT);
    if (*imported->title) buffer_format(&conf, "title = %s\n", imported->title);
    if (*imported->url) buffer_format(&conf, "url = %s\n", imported->url);
    if (site) buffer_format(&conf, "site = %s\n", site->name);
    add_limit(&conf, notes, yaml_text(&sent, "timeLimit"), "time_limit", "ms", duration_parse);
    add_limit(&conf, notes, yaml_text(&sent, "memoryLimit"), "memory_limit", "MB", size_parse);
    add_file(&conf, notes, &sent, "input");
    add_file(&conf, notes, &sent, "output");
    if (str_is(str(yaml_text(&sent, "interactive")), "true")) {
        imported->samples.count = 0;
        buffer_text(&conf, "\n# Interactive: it needs programs/interactor.*, and cases for "
                           "that to read.\n");
        words_add(arena, notes,
                  "it is interactive, so its samples are conversations and were not saved; write "
                  "programs/interactor.* in any language, and cases for it to read");
    } else if (has_real_answer(imported->samples)) {
        words_add(
            arena, notes,
            "its answers have decimals; if the statement allows an error, set tolerance in problem.conf");
    } else if (!imported->samples.count) {
        words_add(arena, notes, "it came with no samples; give it a case with `judge add`");
    }
    imported->conf = buffer_str(&conf);
    return true;
}

/* Storing */

static Str setting(Settings settings, const char *key) {
    const Setting *found = ini_find(&settings, key);
    return found ? found->value : STR("");
}

/* Whether `folder` is free, or is this very problem's. */
static bool is_home(Arena *arena, const ImportedProblem *imported, const char *folder,
                    bool first_choice, bool *home, Error *error) {
    FileKind kind = fs_kind(folder);
    *home = kind == FILE_MISSING;
    const char *conf = fs_find_in(arena, folder, "problem.conf");
    if (kind != FILE_FOLDER || (!conf && problem_is_marked(arena, folder))) return true;

    Str text = {0};
    Settings settings;
    if (conf && !fs_read_text(arena, conf, LARGEST_SETTINGS_FILE, &text, error)) return false;
    if (!ini_parse(arena, conf, text, &settings, error)) return false;
    Str url = setting(settings, "url"), title = setting(settings, "title");
    const char *ours =
        companion_name_problem(arena, str(imported->url), str(imported->title)).identity;
    const char *theirs = companion_name_problem(arena, url, title).identity;
    if (!ours) /* on some sites, a whole contest has one address */
        *home = str_is(url, imported->url) && str_is(title, imported->title);
    else if (url.size)
        *home = theirs && strcmp(ours, theirs) == 0;
    else /* whoever made boj1008 without saying where it is from meant BOJ 1008 */
        *home = first_choice;
    return true;
}

static bool choose_name(const Workspace *workspace, const ImportedProblem *imported,
                        const char **name, Error *error) {
    Arena *arena = workspace->arena;
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        *name = number == 1 ? imported->name : str_format(arena, "%s-%d", imported->name, number);
        const char *folder = path_join(arena, workspace->testdata, *name);
        bool home;
        if (!is_home(arena, imported, folder, number == 1, &home, error)) return false;
        if (home) return true;
    }
    return FAIL(error, "%d problems are called %s already; rename some", MOST_NAMESAKES,
                imported->name);
}

bool companion_store(const Workspace *workspace, const ImportedProblem *imported,
                     const Language *language, Receipt *receipt, Error *error) {
    const char *name;
    if (!choose_name(workspace, imported, &name, error)) return false;
    const char *conf =
        str_format(workspace->arena, "%s/%s/problem.conf", workspace->testdata, name);
    *receipt = (Receipt){.had_conf = fs_kind(conf) != FILE_MISSING};
    return workspace_add_problem(workspace, name, imported->conf, &receipt->folder, error) &&
           workspace_add_samples(workspace, receipt->folder, imported->samples,
                                 &receipt->new_samples, error) &&
           workspace_add_solution(workspace, name, language, true, site_of_url(str(imported->url)),
                                  &receipt->solution, error);
}
