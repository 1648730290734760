/* Turns a statement in TeX, Markdown or HTML, or as a browser copied it, into plain text. */
#include "statement/plain.h"

#include <string.h>

#include "base/unicode.h"
#include "base/words.h"
#include "parse/xml.h"

/* ---- Takes the tags out of a page in HTML, or in Markdown with some HTML. */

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

/* ---- Repairs what happens to formulas when a page is copied from a browser. */

#define STROKE "\xee\x80\xa0" /* KaTeX writes it on its own line, before the = of "not equal" */

enum {
    LONGEST_SCRIPT = 16,   /* bytes; N(N-1) with a Unicode minus has 8 */
    LONGEST_FORMULA = 120, /* bytes; it bounds the search for an echo */
};

typedef LIST(Str) Lines;

static Str line_at(Lines lines, size_t at) {
    return at < lines.count ? lines.items[at] : STR("");
}

static bool is_script(Str line) {
    return line.size && line.size <= LONGEST_SCRIPT && !str_contains(line, " ");
}

static bool is_script_end(Str line) {
    return str_is(str_trim(line), ZERO_WIDTH_SPACE);
}

/* "10 ", "5", " and so on": the line after an exponent starts with a space, or is empty. */
static bool is_exponent(Str before, Str line, Str after) {
    Str base = str_trim(before);
    if (!is_script(line) || (after.size && after.data[0] != ' ')) return false;
    bool has_formula = str_contains(base, "≤") || str_contains(base, "<") || str_ends(before, " ");
    return has_formula && (str_ends(base, "10") || str_ends(base, "2"));
}

static void drop_trailing_spaces(Buffer *out) {
    while (out->size && out->data[out->size - 1] == ' ') buffer_resize(out, out->size - 1);
}

/* Appends the script that starts at line `at`. Returns its number of lines: 0 if there is none. */
static size_t add_script(Buffer *out, Lines lines, size_t at) {
    Str first = line_at(lines, at), second = line_at(lines, at + 1);
    if (str_is(first, STROKE)) {
        buffer_byte(out, '!');
        return 1;
    }
    if (is_script(first) && is_script_end(second)) {
        drop_trailing_spaces(out);
        buffer_format(out, "_{%.*s}", STR_ARGS(first));
        return 2;
    }
    if (is_script(first) && is_digit(first.data[0]) && is_script(second) &&
        is_script_end(line_at(lines, at + 2))) {
        buffer_format(out, "\\frac{%.*s}{%.*s}", STR_ARGS(second), STR_ARGS(first));
        return 3;
    }
    if (is_exponent(lines.items[at - 1], first, second)) {
        drop_trailing_spaces(out);
        buffer_format(out, "^{%.*s}", STR_ARGS(first));
        return 1;
    }
    return 0;
}

/* KaTeX puts each exponent, subscript and half of a fraction on a line of its own. This puts them
 * back, in TeX. It also removes carriage returns. */
static Str copied_join_scripts(Arena *arena, Str text) {
    Lines lines = {0};
    for (Str line; str_next_line(&text, &line);)
        PUSH(arena, &lines, str_ends(line, "\r") ? str_slice(line, 0, line.size - 1) : line);

    Buffer out = {.arena = arena};
    for (size_t at = 0; at < lines.count;) {
        buffer_add(&out, lines.items[at]);
        at++;
        size_t taken = add_script(&out, lines, at);
        if (!taken) buffer_byte(&out, '\n');
        at += taken;
    }
    return buffer_str(&out);
}

/* The size of a copy of `formula` at the start of `text`, or 0. It may be from TeX, and so have
 * spaces, powers and subscripts that the formula has lost. */
static size_t copy_size(Str formula, Str text) {
    size_t at = 0, open = 0;
    for (size_t matched = 0; at < text.size && (matched < formula.size || open); at++) {
        char next = text.data[at];
        bool opens = next == '(' && at > 0 && strchr("^_", text.data[at - 1]);
        if (opens || (open && next == ')'))
            open = opens ? open + 1 : open - 1;
        else if (matched < formula.size && next == formula.data[matched])
            matched++;
        else if (at == 0 || !next || !strchr(" ^_", next))
            return 0;
        if (matched == formula.size && !open) return at + 1;
    }
    return 0;
}

/* The size of the longest formula at the start of `text` with all its copies, or 0. `*best` gets
 * the copy that has lost the least. */
static size_t echo_size(Str text, size_t copies, Str *best) {
    size_t run = 0;
    while (run < text.size && run < LONGEST_FORMULA && !is_space(text.data[run])) run++;
    for (size_t size = run; size > 0; size--) {
        size_t end = size, found = 1;
        *best = str_slice(text, 0, size);
        for (size_t more; found < copies; found++, end += more) {
            more = copy_size(str_slice(text, 0, size), str_skip(text, end));
            if (!more) break;
            if (more > best->size) *best = str_slice(text, end, end + more);
        }
        if (found == copies && (end == text.size || !is_letter(text.data[end]))) return end;
    }
    return 0;
}

static bool starts_formula(Str text, size_t at) {
    return at == 0 || is_space(text.data[at - 1]) || text.data[at - 1] == '(';
}

/* An echo of "1" may as well be eleven, and "<<" a sample, so only that of a bound is proof. */
static bool has_echoes(Str text, size_t copies) {
    Str formula;
    for (size_t at = 0; at < text.size; at++)
        if (starts_formula(text, at) && echo_size(str_skip(text, at), copies, &formula) &&
            str_contains(formula, "<") && is_digit(formula.data[formula.size - 1]))
            return true;
    return false;
}

/* MathJax may give each formula twice, as in `nn (1<=n<=501<=n<=50)`, and KaTeX three times. This
 * keeps one. */
static Str copied_drop_echoes(Arena *arena, Str plain) {
    size_t copies = has_echoes(plain, 3) ? 3 : has_echoes(plain, 2) ? 2 : 1;
    if (copies == 1) return plain;
    Buffer out = {.arena = arena};
    for (size_t at = 0; at < plain.size;) {
        Str kept;
        size_t size = starts_formula(plain, at) ? echo_size(str_skip(plain, at), copies, &kept) : 0;
        buffer_add(&out, size ? kept : str_slice(plain, at, at + 1));
        at += MAX(size, 1);
    }
    return buffer_str(&out);
}

/* ---- Markup. */

enum { DEEPEST_GROUP = 16 }; /* of braces; deeper ones are copied as they are */

/* Each of the spellings, which spaces separate, means `plain`. */
typedef struct {
    const char *plain, *spellings;
} Markup;

static const char SUM[] = " sum ";

/* Signs, as characters, TeX commands and HTML entities. */
static const Markup SIGNS[] = {
    {"<=", "≤ ≦ ⩽ \\le \\leq \\leqq \\leqslant &le; &leq;"},
    {">=", "≥ ≧ ⩾ \\ge \\geq \\geqq \\geqslant &ge; &geq;"},
    {"!=", "≠ \\ne \\neq \\not= &ne;"},
    {"<", "\\lt"},
    {">", "\\gt"},
    {"*", "× ⋅ · ∙ ∗ \\times \\cdot \\ast \\* &times; &middot;"},
    {"/", "÷ \\div \\over"},
    {"-", "− – ‐ ‑ &minus;"},
    {" -- ", "— --- &mdash;"},
    {"...", "… ⋯ ⋮ ‥ ・・・ \\dots \\ldots \\cdots \\vdots \\ddots \\dotsc \\dotsb &hellip;"},
    {"|", "∣ \\vert \\lvert \\rvert \\mid \\|"},
    {"(", "⌊ \\lfloor"},
    {")", "⌋ \\rfloor"},
    {"{", "\\{ \\lbrace"},
    {"}", "\\} \\rbrace"},
    {"~", "〜 ∼ \\sim"},
    {SUM, "∑ Σ \\sum"},
    {" in ", "∈ \\in"},
    {"min", "\\min"},
    {"max", "\\max"},
    {"l", "ℓ \\ell"},
    {"\"", "“ ” « » 「 」 ''"},
    {"'", "‘ ’"},
    {",", "、 {,}"},
    {". ", "。 ．"},
    {"_", "\\_"},
    {"#", "\\#"},
    {"%", "\\%"},
    {"$", "\\$"},
    {"&", "\\&"},
    {"\n", "\\\\ \\par \\newline"},
    {"\n- ", "• \\item"},
    {" ", "\\, \\; \\: \\quad \\qquad &thinsp; \u00a0 \u202f \u3000"},
    {"", "\\( \\) \\[ \\] \\! \\left \\right \\big \\Big \\displaystyle \\limits \\rm \\bf \\it "
         "\\tt \\noindent \u200b \u2061 \u2062 \ufeff"},
};

/* TeX commands with arguments in braces. In `plain`, each # stands for the next argument, and a ?
 * drops it. */
static const Markup COMMANDS[] = {
    {"((#)/(#))", "\\frac \\dfrac \\tfrac"},
    {"\"#\"", "\\texttt \\mathtt \\t"},
    {"\n#\n", "\\section \\section* \\subsection \\subsection* \\paragraph"},
    {"#", "\\text \\textrm \\textbf \\textit \\emph \\mathrm \\mathit \\mathbf \\mathcal \\mbox "
          "\\operatorname \\underline \\num \\numprint"},
    {"\nInput\n", "\\InputFile"},
    {"\nOutput\n", "\\OutputFile"},
    {"?", "\\begin \\end \\label \\hspace \\vspace \\includegraphics"},
};

/* Each raised or lowered character, and then its plain one. */
static const char SUPERSCRIPTS[] = "⁰0¹1²2³3⁴4⁵5⁶6⁷7⁸8⁹9⁻-";
static const char SUBSCRIPTS[] = "₀0₁1₂2₃3₄4₅5₆6₇7₈8₉9ᵢiⱼjₖkₘmₙn";

typedef struct {
    Buffer out;
    bool is_tex;  /* a whole document, where % starts a comment and ~ is a space */
    bool in_math; /* between dollars */
} Converter;

static void convert(Converter *converter, Str text, int depth);

/* Takes the longest spelling off the front of `rest`, and gives its meaning; or gives NULL. */
static const char *take_spelling(Str *rest, const Markup *table, size_t count) {
    const char *plain = NULL;
    size_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        Str spellings = str(table[i].spellings);
        for (Str word; str_next_word(&spellings, &word);) {
            if (word.size <= longest || !str_equal(str_slice(*rest, 0, word.size), word)) continue;
            bool splits_command = is_letter(word.data[word.size - 1]) && word.size < rest->size &&
                                  is_letter(rest->data[word.size]);
            if (splits_command) continue;
            plain = table[i].plain;
            longest = word.size;
        }
    }
    *rest = str_skip(*rest, longest);
    return plain;
}

/* Takes `{...}`, or else one character, off the front of `rest`. */
static Str take_argument(Str *rest) {
    while (str_starts(*rest, " ")) *rest = str_skip(*rest, 1);
    Str all = *rest;
    if (!str_starts(all, "{")) {
        if (all.size) unicode_next(rest);
        return str_slice(all, 0, all.size - rest->size);
    }
    size_t end = 1;
    for (int open = 1; end < all.size; end++) {
        if (all.data[end] == '\\')
            end++;
        else if (all.data[end] == '{')
            open++;
        else if (all.data[end] == '}')
            open--;
        if (open == 0) break;
    }
    *rest = str_skip(all, end + 1);
    return str_slice(all, 1, end);
}

static bool ends_in_quote(const Buffer *out) {
    return out->size && strchr("\"'`", out->data[out->size - 1]);
}

static void expand(Converter *converter, const char *pattern, Str *rest, int depth) {
    if (pattern[0] == '"' && ends_in_quote(&converter->out)) pattern = "#";
    for (; *pattern; pattern++) {
        if (*pattern == '#')
            convert(converter, take_argument(rest), depth + 1);
        else if (*pattern == '?')
            take_argument(rest);
        else
            buffer_byte(&converter->out, *pattern);
    }
}

static bool convert_command(Converter *converter, Str *rest, int depth) {
    if (!str_starts(*rest, "\\")) return false;
    const char *pattern = take_spelling(rest, COMMANDS, COUNT(COMMANDS));
    if (pattern) {
        expand(converter, pattern, rest, depth);
        return true;
    }
    size_t size = 1;
    while (size < rest->size && is_letter(rest->data[size])) size++;
    char *command = str_copy(converter->out.arena, str_slice(*rest, 0, size));
    *rest = str_skip(*rest, size);
    if (size > 1) { /* one that we do not know becomes a word, or a call: binom(n,k) */
        buffer_format(&converter->out, " %s", command + 1);
        bool is_call = str_starts(*rest, "{");
        for (const char *part = "(#"; str_starts(*rest, "{"); part = ",#")
            expand(converter, part, rest, depth);
        buffer_text(&converter->out, is_call ? ")" : " ");
    }
    return true;
}

/* A run of raised or lowered characters. */
static bool convert_script(Buffer *out, Str *rest, char mark, const char *pairs) {
    size_t count = 0;
    for (Str next = *rest; next.size && unicode_next(&next) > 0x7f; count++) {
        Str plain = str_after(str(pairs),
                              str_copy(out->arena, str_slice(*rest, 0, rest->size - next.size)));
        if (!plain.size) break;
        if (count == 0) buffer_format(out, "%c(", mark);
        buffer_byte(out, plain.data[0]);
        *rest = next;
    }
    if (count) buffer_byte(out, ')');
    return count > 0;
}

/* Unicode has ASCII again in full width, and its letters in the styles of mathematics. */
static int32_t plain_character(int32_t code) {
    enum { WIDE_FIRST = 0xff01, WIDE_LAST = 0xff5e, MATH_FIRST = 0x1d400, MATH_LAST = 0x1d6a3 };
    enum { SPACES_FIRST = 0x2000, SPACES_LAST = 0x200a, ITALIC_H = 0x210e, LETTERS = 26 };
    if (code >= SPACES_FIRST && code <= SPACES_LAST) return ' ';
    if (code >= WIDE_FIRST && code <= WIDE_LAST) return code - WIDE_FIRST + '!';
    if (code >= MATH_FIRST && code <= MATH_LAST) {
        int32_t letter = (code - MATH_FIRST) % (2 * LETTERS);
        return letter < LETTERS ? 'A' + letter : 'a' + letter - LETTERS;
    }
    if (code == ITALIC_H) return 'h';
    return code == UNICODE_INVALID || (code < ' ' && code != '\n') ? ' ' : code;
}

/* `'$'` and the like: a sign in quotes is no markup. */
static bool is_quoted_sign(Str rest) {
    return rest.size >= 3 && rest.data[0] && strchr("\"'`", rest.data[0]) &&
           rest.data[2] == rest.data[0] && rest.data[1] > ' ';
}

/* The characters that mean something to TeX or Markdown. Returns false for any other. */
static bool convert_markup(Converter *converter, Str *rest, int depth) {
    Buffer *out = &converter->out;
    char first = rest->data[0];
    Str after = str_skip(*rest, 1);
    if (first == '$') {
        while (str_starts(after, "$")) after = str_skip(after, 1);
        bool joins_two = converter->in_math && rest->size - after.size == 2; /* $N$$M$ */
        converter->in_math = !converter->in_math;
        if (joins_two) buffer_byte(out, ' ');
    } else if ((first == '_' || first == '^') && str_starts(str_trim(after), "{")) {
        expand(converter, first == '_' ? "_(#)" : "^(#)", &after, depth);
    } else if (first == '{' && (converter->in_math || converter->is_tex)) {
        after = *rest;
        convert(converter, take_argument(&after), depth + 1);
    } else if (first == '~' && (converter->in_math || converter->is_tex)) {
        buffer_byte(out, ' ');
    } else if ((first == '%' && converter->is_tex) || str_starts(*rest, "```")) {
        after = str_skip(after, str_before(after, "\n").size);
    } else if (str_starts(*rest, "``")) {
        buffer_byte(out, '"');
        after = str_skip(after, 1);
    } else if (str_starts(*rest, "**") && !(after.size > 1 && is_digit(after.data[1]))) {
        after = str_skip(after, 1);
    } else {
        return false;
    }
    *rest = after;
    return true;
}

static bool convert_sign(Buffer *out, Str *rest) {
    const char *plain = take_spelling(rest, SIGNS, COUNT(SIGNS));
    if (plain) buffer_text(out, plain);
    while (plain == SUM && (str_starts(*rest, "_") || str_starts(*rest, "^"))) {
        *rest = str_skip(*rest, 1);
        take_argument(rest); /* the limits of the sum */
    }
    return plain || convert_script(out, rest, '^', SUPERSCRIPTS) ||
           convert_script(out, rest, '_', SUBSCRIPTS);
}

static void convert(Converter *converter, Str text, int depth) {
    Buffer *out = &converter->out;
    while (text.size) {
        char first = text.data[0];
        if (is_letter(first) || is_digit(first) || first == ' ') {
            buffer_byte(out, first);
            text = str_skip(text, 1);
        } else if (is_quoted_sign(text)) {
            buffer_add(out, str_slice(text, 0, 3));
            text = str_skip(text, 3);
        } else if (depth > DEEPEST_GROUP ||
                   !(convert_sign(out, &text) || convert_command(converter, &text, depth) ||
                     convert_markup(converter, &text, depth))) {
            unicode_append(out, plain_character(unicode_next(&text)));
        }
    }
}

/* Backquotes mark symbols on AtCoder, but whole formulas and names on LeetCode. */
static bool backquotes_mark_formulas(Str text) {
    bool inside = false;
    for (Str piece; str_next_piece(&text, '`', &piece); inside = !inside)
        if (inside && str_contains(piece, " <= ") && !str_contains(piece, "\n")) return true;
    return false;
}

Str plain_text(Arena *arena, Str pasted) {
    Converter converter = {.out = {.arena = arena}};
    converter.is_tex = str_contains(pasted, "\\section") || str_contains(pasted, "\\InputFile");
    convert(&converter, copied_join_scripts(arena, html_untag(arena, pasted)), 0);
    Str plain = buffer_str(&converter.out);
    if (!converter.is_tex && backquotes_mark_formulas(plain))
        plain = str(str_replace(arena, plain, "`", ""));
    return copied_drop_echoes(arena, plain);
}
