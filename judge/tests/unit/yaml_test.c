/* The YAML reader: what it reads, what it refuses, and that both styles give the same tree. */
#include "parse/yaml.h"

#include "base/str.h"
#include "tests/unit/check.h"

/* Writes a tree as {key:value,...}, [item,...], <text> and ~. */
static void show(Buffer *out, const Yaml *value) {
    if (value->key) buffer_format(out, "%s:", value->key);
    if (value->kind == YAML_NULL) buffer_byte(out, '~');
    if (value->kind == YAML_SCALAR) buffer_format(out, "<%s>", value->text);
    if (value->kind != YAML_LIST && value->kind != YAML_MAP) return;
    buffer_byte(out, value->kind == YAML_MAP ? '{' : '[');
    for (size_t i = 0; i < value->members.count; i++) {
        if (i) buffer_byte(out, ',');
        show(out, &value->members.items[i]);
    }
    buffer_byte(out, value->kind == YAML_MAP ? '}' : ']');
}

/* The tree, or the error. */
static const char *parsed(Arena *arena, Str text) {
    Yaml document;
    Error error;
    Buffer out = {.arena = arena};
    if (!yaml_parse(arena, "f", text, &document, &error))
        return str_copy(arena, str(error.message));
    show(&out, &document);
    return out.data;
}

TEST(yaml_reads_what_packages_use) {
    static const char *const rows[][2] = {
        {"", "~"},
        {"# only a comment\n", "~"},
        {"---\na: 1\n...\n", "{a:<1>}"},
        {"%YAML 1.2\n--- # start\na: 1", "{a:<1>}"},
        {"a: b c # note\nd: e#f\n", "{a:<b c>,d:<e#f>}"},
        {"url: https://x.org/a?b=c\n", "{url:<https://x.org/a?b=c>}"},
        {"a:\nb: ~\nc: null\nd: ''\n", "{a:~,b:~,c:~,d:<>}"},
        {"limits:\n#  memory: 1\n    time: 2\nnext: 3\n", "{limits:{time:<2>},next:<3>}"},
        {"a:\t1\n\t\nb : 2\n", "{a:<1>,b:<2>}"},
        {"range: -inf +inf\n", "{range:<-inf +inf>}"},
        {"a:\n- 1\n- 2\nb:\n  - 3\n", "{a:[<1>,<2>],b:[<3>]}"},
        {"- a: 1\n  b: 2\n- - x\n  - y\n-\n", "[{a:<1>,b:<2>},[<x>,<y>],~]"},
        {"a: [x, 'y, z', [1],\n  w, ] # end\n", "{a:[<x>,<y, z>,[<1>],<w>]}"},
        {"a: {en: Hi there, \"b\":2, c}\n", "{a:{en:<Hi there>,b:<2>,c:~}}"},
        {"a: [\n  x: 1\n]\nb: {}\n", "{a:[{x:<1>}],b:{}}"},
        {"a: one\n  two\n\n  three\nb: 1\n", "{a:<one two\nthree>,b:<1>}"},
        {"a:\n  one\n  two\n", "{a:<one two>}"},
        {"a: Ann <a@x.org>, Bo [x]\n", "{a:<Ann <a@x.org>, Bo [x]>}"},
        {"a: 'it''s \\ # here'\n", "{a:<it's \\ # here>}"},
        {"a: \"\\u00e9\\x41\\t\\\"\\\n   b\n  c\"\n", "{a:<\xc3\xa9"
                                                      "A\t\"b c>}"},
        {"a: |\n  x\n   y: 1\n\n  # z\n\nb: 1\n", "{a:<x\n y: 1\n\n# z\n>,b:<1>}"},
        {"a: >-\n  x\n  y\n\n  z\n", "{a:<x y\nz>}"},
        {"a: |+ # keep\n  x\n\nb: |\nc: |2\n    y\n", "{a:<x\n\n>,b:<>,c:<  y\n>}"},
        {"a: |+\n\nb: 1\n", "{a:<\n>,b:<1>}"},
        {" {\"a\":[1,-2.5e1,true,null,{}],\r\n\t\"s\" : \"null\"\n}",
         "{a:[<1>,<-2.5e1>,<true>,~,{}],s:<null>}"},
        {"[\"\\\\\\/ \\n\\uD83D\\ude00\\ud800\\_\"]", "[<\\/ \n😀\xEF\xBF\xBD\xC2\xA0>]"},
        {"'*': 1\naccepted/{a,b}*.py: 2\n", "{*:<1>,accepted/{a,b}*.py:<2>}"},
        {"a: &x [1]\nb: *x\nc: !!str 2\n", "{a:[<1>],b:[<1>],c:<2>}"},
        {"a: &x\n  k: 1\nb:\n  j: 2\n  <<: *x\n", "{a:{k:<1>},b:{k:<1>,j:<2>}}"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) CHECK_TEXT(parsed(arena, str(rows[i][0])), rows[i][1]);
}

TEST(yaml_refuses_by_line) {
    static const char *const rows[][2] = {
        {"a: 1\nb: c: d\n", "f:2: a key is not allowed here"},
        {"a: 1\n  b: 2\n", "f:2: a key is not allowed here"},
        {"a:\n    b: 1\n  c: 2\n", "f:3: this line's indentation"},
        {"a:\n\tb: 1\n", "f:2: a tab"},
        {"a: 1\nb:2\n", "f:2: expected \"key: value\""},
        {"a: 1\nb: 'x\nc: 2\n", "f:2: this quote is never closed"},
        {"a: [1, 2\nb: 3\n", "f:1: this bracket is never closed"},
        {"a: 'x' y\n", "f:1: text follows"},
        {"a: \"\\q\"\n", "f:1: unknown escape"},
        {"a: \"\\u12\"\n", "f:1: unknown escape"},
        {"[\"\\u0000\"]", "f:1: a text cannot hold a NUL"},
        {"{\"tests\": [", "f:1: this bracket is never closed"},
        {"a: *b\n", "f:1: this alias names no anchor"},
        {"a: | x\n", "f:1: the text after |"},
        {"? a\n: b\n", "f:1: keys after"},
        {"<<: 1\n", "merges a map"},
        {"a: 1\n---\nb: 2\n", "f:3: a second document"},
        {"- 1\na: 2\n", "f:2: this does not continue"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_CONTAINS(parsed(arena, str(rows[i][0])), rows[i][1]);
    CHECK_CONTAINS(parsed(arena, STR("a: 1\nb: \0")), "f:2: YAML does not allow a NUL");
}

TEST(yaml_bounds_its_work) {
    Buffer brackets = {.arena = arena}, dashes = {.arena = arena}, merges = {.arena = arena};
    buffer_repeat(&brackets, "[", 100000);
    buffer_repeat(&dashes, "- ", 100000);
    buffer_text(&merges, "a: &a {k: 1}\n");
    buffer_repeat(&merges, "a: &a {<<: [*a, *a]}\n", 60);
    CHECK_CONTAINS(parsed(arena, buffer_str(&brackets)), "nested too deeply");
    CHECK_CONTAINS(parsed(arena, buffer_str(&dashes)), "nested too deeply");
    CHECK_CONTAINS(parsed(arena, buffer_str(&merges)), "too many values");
}

TEST(yaml_get_takes_the_last_and_passes_over_null) {
    Yaml map;
    Error error;
    if (!CHECK(yaml_parse(arena, "f", STR("a: 1\nb:\na: 2\n"), &map, &error))) return;
    CHECK_TEXT(yaml_get(&map, "a")->text, "2");
    CHECK(yaml_get(&map, "a")->line == 3);
    CHECK(!yaml_get(&map, "b") && !yaml_get(NULL, "a") && !yaml_get(yaml_get(&map, "a"), "a"));
}

/* Writes one random value in block style and in flow style. */
static void write_random(uint64_t *state, size_t indent, Buffer *block, Buffer *flow) {
    static const char *const scalars[] = {"x", "two words", "'a: b'", "\"#\\n\"", "-1", "a:b"};
    size_t shape = indent > 8 ? 0 : check_random(state, 3);
    if (shape == 0) {
        const char *scalar = scalars[check_random(state, COUNT(scalars))];
        buffer_format(block, " %s%s\n", scalar, check_random(state, 4) ? "" : " # note\n");
        buffer_text(flow, scalar);
        return;
    }
    buffer_byte(block, '\n');
    buffer_byte(flow, shape == 1 ? '[' : '{');
    for (size_t i = 0, count = 1 + check_random(state, 3); i < count; i++) {
        buffer_repeat(block, " ", indent);
        buffer_format(block, shape == 1 ? "-" : "k%zu:", i);
        if (shape == 2) buffer_format(flow, "k%zu: ", i);
        write_random(state, indent + 1 + check_random(state, 4), block, flow);
        buffer_text(flow, i + 1 < count ? ",\n" : shape == 1 ? "]" : "}");
    }
}

TEST(yaml_styles_agree) {
    for (uint64_t seed = 1; seed <= 500; seed++) {
        uint64_t state = seed;
        Buffer block = {.arena = arena}, flow = {.arena = arena};
        write_random(&state, 0, &block, &flow);
        const char *one = parsed(arena, buffer_str(&block));
        CHECK_THAT(one[0] != 'f' && str_is(str(one), parsed(arena, buffer_str(&flow))),
                   "seed %d: %s", (int)seed, one);
    }
}
