/* Takes the tags out of a page in HTML, or in Markdown with some HTML. */
#include "statement/html.h"

#include <string.h>

#include "base/unicode.h"
#include "base/words.h"
#include "parse/xml.h"

enum { LONGEST_ENTITY = 12 };

static const struct {
    const char *plain, *in_block, *names;
} TAGS[] = {
    {"^(", "^(", "sup"},
    {"_(", "_(", "sub"},
    {")", ")", "/sup /sub"},
    {"`", "", "code /code tt /tt"},
    {"\n- ", "", "li"},
    {"\n", "\n", "br /div"},
    {"\n", "", "p /p div ul /ul ol /ol h1 /h1 h2 /h2 h3 /h3 h4 /h4 section /section /tr hr pre"},
    {"\t", "", "/td /th"},
    {"", "", "/li var /var strong /strong em /em b /b i /i u /u span /span font /font img a /a"},
};

typedef struct {
    Buffer out;
    Str rest;
    bool is_source, in_block;
} Untagger;

bool html_is_source(Str page) {
    return words_occur_in(WORDS("</pre", "</strong>", "</h2>", "</div>"), page);
}

static void skip_past(Untagger *untagger, const char *mark) {
    untagger->rest = str_after(untagger->rest, mark);
}

static void end_line(Buffer *out) {
    if (out->size && out->data[out->size - 1] != '\n') buffer_byte(out, '\n');
}

/* A line feed right after <pre> does not count. */
static void write_fence(Untagger *untagger, bool opens) {
    end_line(&untagger->out);
    buffer_text(&untagger->out, FENCE "\n");
    untagger->in_block = opens;
    if (opens && str_starts(untagger->rest, "\n")) skip_past(untagger, "\n");
}

static bool take_tag(Untagger *untagger) {
    Str after = str_skip(untagger->rest, 1), tag = str_before(str_before(after, "<"), ">"), word;
    Str attributes = str_ends(tag, "/") ? str_slice(tag, 0, tag.size - 1) : tag;
    if (!str_starts(str_skip(after, tag.size), ">") || !str_next_word(&attributes, &word) ||
        word.data != tag.data || (str_trim(attributes).size && !str_contains(attributes, "\"")))
        return false;
    const char *name = str_lower(untagger->out.arena, word), *plain = NULL;
    for (size_t i = 0; i < COUNT(TAGS) && !plain; i++)
        if (str_has_word(str(TAGS[i].names), name))
            plain = untagger->in_block ? TAGS[i].in_block : TAGS[i].plain;
    if (!plain && !(untagger->is_source && is_letter(name[name[0] == '/']))) return false;

    untagger->rest = str_skip(after, tag.size + 1);
    if (str_has_word(STR("pre /pre"), name))
        write_fence(untagger, name[0] != '/');
    else if (str_has_word(STR("script style"), name) && !str_contains(attributes, "math/"))
        skip_past(untagger, str_format(untagger->out.arena, "</%s>", name));
    else if (untagger->in_block && strcmp(name, "/div") == 0)
        end_line(&untagger->out);
    else if (plain)
        buffer_text(&untagger->out, plain);
    return true;
}

static bool take_entity(Untagger *untagger) {
    Str name = str_before(str_slice(untagger->rest, 1, LONGEST_ENTITY), ";");
    int32_t code = str_is(name, "nbsp") ? ' ' : xml_entity(str_copy(untagger->out.arena, name));
    if (!code || !str_starts(str_skip(untagger->rest, name.size + 1), ";")) return false;
    unicode_append(&untagger->out, code);
    skip_past(untagger, ";");
    return true;
}

Str html_untag(Arena *arena, Str page) {
    Untagger untagger = {{.arena = arena}, page, .is_source = html_is_source(page)};
    while (untagger.rest.size) {
        Str rest = untagger.rest;
        size_t size = 1;
        if (untagger.is_source && str_starts(rest, "<!--")) {
            skip_past(&untagger, "-->");
            continue;
        }
        if ((rest.data[0] == '<' && take_tag(&untagger)) ||
            (rest.data[0] == '&' && take_entity(&untagger)))
            continue;
        if (str_starts(rest, "\n" FENCE))
            size = 2 * strlen("\n" FENCE) + str_before(str_skip(rest, 4), "\n" FENCE).size;
        buffer_add(&untagger.out, str_slice(rest, 0, size));
        untagger.rest = str_skip(rest, size);
    }
    return buffer_str(&untagger.out);
}
