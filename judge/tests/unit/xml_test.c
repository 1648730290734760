/* The XML reader: what it reads, what it refuses, and that escaped text comes back whole. */
#include "parse/xml.h"

#include "base/str.h"
#include "tests/unit/check.h"

static const char *fault_in(Arena *arena, Str text) {
    Yaml root;
    Error error;
    return xml_parse(arena, "f", text, &root, &error) ? "" : str_copy(arena, str(error.message));
}

TEST(xml_reads_a_tree) {
    Yaml root;
    Error error;
    Str text = STR("<?xml version=\"1.0\"?>\n<!DOCTYPE p>\n<!-- <a> -->\n"
                   "<p id = 'a\"b' note=\"&lt;&#65;&#xe9;&quot;>\">\n"
                   "  <set><limit> 10<!-- x -->00 </limit></set>\n"
                   "  <t n='1'/><other/><t n='2' ></t >\n"
                   "  <raw><![CDATA[<&>]]></raw>\n"
                   "</p>\n");
    if (!CHECK_THAT(xml_parse(arena, "f", text, &root, &error), "%s", error.message)) return;
    CHECK_TEXT(xml_text(&root, "id"), "a\"b");
    CHECK_TEXT(xml_text(&root, "note"), "<A\xc3\xa9\">");
    CHECK_TEXT(xml_find(&root, "set/limit")->text, "1000");
    CHECK_TEXT(xml_text(&root, "raw"), "<&>");
    const Yaml *second = xml_next(&root, "t", xml_next(&root, "t", NULL));
    CHECK_TEXT(xml_text(second, "n"), "2");
    CHECK(second->line == 6 && !xml_next(&root, "t", second));
    CHECK(!xml_find(&root, "limit") && !xml_find(&root, "none/limit") &&
          !xml_next(NULL, "t", NULL));
    CHECK_TEXT(xml_text(NULL, "n"), "");
}

TEST(xml_refuses_by_line) {
    static const char *const rows[][2] = {
        {"", "f:1: expected a tag"},
        {"<a>\n<b>\n</a>", "f:3: expected </b>, to close the tag on line 2"},
        {"<a>\n<b/>\n", "f:1: <a> is never closed"},
        {"<a\nb=1/>", "f:2: the attribute b needs a value in quotes"},
        {"<a b=\"1><c/></a>", "f:1: the value of b is never closed"},
        {"<a>&x;</a>", "f:1: &x is not a known entity"},
        {"<a>&#0;</a>", "not a known entity"},
        {"<a/>\n<b/>", "f:2: text follows </a>"},
        {"<a><!-- </a>", "\"-->\" that ends this is missing"},
        {"<a><![CDATA[1</a>", "f:1: <a> is never closed"},
        {"<!DOCTYPE a [<!ENTITY x \"y\">]><a>&x;</a>", "DOCTYPE with definitions"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_CONTAINS(fault_in(arena, str(rows[i][0])), rows[i][1]);
    Buffer deep = {.arena = arena};
    buffer_repeat(&deep, "<a>", 100000);
    CHECK_CONTAINS(fault_in(arena, buffer_str(&deep)), "nested too deeply");
}

TEST(xml_round_trips_and_refuses_every_prefix) {
    static const char *const pieces[][2] = {{"<", "&lt;"},   {"&", "&amp;"}, {"\"", "&#34;"},
                                            {"'", "&apos;"}, {">", ">"},     {"a b", "a b"}};
    for (uint64_t seed = 1; seed <= 100; seed++) {
        uint64_t state = seed;
        Buffer plain = {.arena = arena}, escaped = {.arena = arena};
        for (size_t count = 1 + check_random(&state, 8); count; count--) {
            const char *const *piece = pieces[check_random(&state, COUNT(pieces))];
            buffer_text(&plain, piece[0]);
            buffer_text(&escaped, piece[1]);
        }
        Str text = str(str_format(arena, "<a v=\"%s\">%s</a>", escaped.data, escaped.data));
        Yaml root;
        Error error;
        CHECK_THAT(xml_parse(arena, "f", text, &root, &error) &&
                       str_is(str(root.text), plain.data) &&
                       str_is(str(xml_text(&root, "v")), plain.data),
                   "seed %d", (int)seed);
        for (size_t size = 0; size < text.size; size++)
            CHECK_THAT(*fault_in(arena, str_slice(text, 0, size)), "seed %d, %zu bytes", (int)seed,
                       size);
    }
}
