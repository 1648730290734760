/* Turns a statement in TeX, Markdown or HTML, or as a browser copied it, into plain text. */
#include "statement/plain.h"

#include <string.h>

#include "base/unicode.h"
#include "statement/copied.h"

enum {
    DEEPEST_GROUP = 16, /* of braces; deeper ones are copied as they are */
    LONGEST_TAG = 300,  /* bytes of an HTML tag with its attributes */
};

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
    {"<", "\\lt &lt;"},
    {">", "\\gt &gt;"},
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
    {"\"", "“ ” « » 「 」 '' &quot;"},
    {"'", "‘ ’ &#39;"},
    {",", "、 {,}"},
    {". ", "。 ．"},
    {"_", "\\_"},
    {"#", "\\#"},
    {"%", "\\%"},
    {"$", "\\$"},
    {"&", "\\& &amp;"},
    {"\n", "\\\\ \\par \\newline"},
    {"\n- ", "• \\item"},
    {" ", "\\, \\; \\: \\quad \\qquad &nbsp; &thinsp; \u00a0 \u202f \u3000"},
    {"", "\\( \\) \\[ \\] \\! \\left \\right \\big \\Big \\displaystyle \\limits \\rm \\bf \\it "
         "\\tt \\noindent \u200b \u2061 \u2062 \ufeff"},
};

/* TeX commands with arguments in braces. In `plain`, each # stands for the next argument. */
static const Markup COMMANDS[] = {
    {"((#)/(#))", "\\frac \\dfrac \\tfrac"},
    {"\"#\"", "\\texttt \\mathtt \\t"},
    {"\n#\n", "\\section \\section* \\subsection \\subsection* \\paragraph"},
    {"#", "\\text \\textrm \\textbf \\textit \\emph \\mathrm \\mathit \\mathbf \\mathcal \\mbox "
          "\\operatorname \\underline \\num \\numprint"},
    {"\nInput\n", "\\InputFile"},
    {"\nOutput\n", "\\OutputFile"},
};

/* These and their first argument give no text. */
static const char DROPPED_COMMANDS[] = "\\begin \\end \\label \\hspace \\vspace \\includegraphics";

static const Markup TAGS[] = {
    {"^(", "sup"},
    {"_(", "sub"},
    {")", "/sup /sub"},
    {"`", "code /code tt /tt"},
    {"\n- ", "li"},
    {"\n", "p /p br br/ div /div pre /pre ul /ul ol /ol h2 /h2 h3 /h3 h4 /h4 section /section"},
    {"", "/li var /var strong /strong em /em b /b i /i u /u span /span font /font img a /a"},
};

static const char SUPERSCRIPTS[] = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻", SUPERSCRIPTS_PLAIN[] = "0123456789-";
static const char SUBSCRIPTS[] = "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₘₙ", SUBSCRIPTS_PLAIN[] = "0123456789ijkmn";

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
    if (str_has_word(str(DROPPED_COMMANDS), command)) {
        take_argument(rest);
    } else if (size > 1) { /* one that we do not know becomes a word, or a call: binom(n,k) */
        buffer_format(&converter->out, " %s", command + 1);
        bool is_call = str_starts(*rest, "{");
        for (const char *part = "(#"; str_starts(*rest, "{"); part = ",#")
            expand(converter, part, rest, depth);
        buffer_text(&converter->out, is_call ? ")" : " ");
    }
    return true;
}

static bool convert_tag(Converter *converter, Str *rest) {
    if (!str_starts(*rest, "<")) return false;
    Str window = str_slice(*rest, 1, LONGEST_TAG);
    Str tag = str_before(window, ">");
    Str name = str_before(tag, " ");
    bool is_formula = name.size < tag.size && !str_contains(tag, "=\"") && !str_ends(tag, "/");
    if (tag.size == window.size || is_formula) return false;
    const char *plain = take_spelling(&name, TAGS, COUNT(TAGS));
    if (!plain || name.size) return false;
    buffer_text(&converter->out, plain);
    *rest = str_skip(*rest, tag.size + 2);
    return true;
}

/* The place of `code` among the characters of `list`, or NOT_FOUND. */
static size_t place_in(const char *list, int32_t code) {
    Str rest = str(list);
    for (size_t place = 0; rest.size; place++)
        if (unicode_next(&rest) == code) return place;
    return NOT_FOUND;
}

/* A run of raised or lowered characters. */
static bool convert_script(Buffer *out, Str *rest, char mark, const char *list, const char *plain) {
    size_t count = 0;
    for (Str next = *rest; next.size; count++) {
        size_t place = place_in(list, unicode_next(&next));
        if (place == NOT_FOUND) break;
        if (count == 0) buffer_format(out, "%c(", mark);
        buffer_byte(out, plain[place]);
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
    return plain || convert_script(out, rest, '^', SUPERSCRIPTS, SUPERSCRIPTS_PLAIN) ||
           convert_script(out, rest, '_', SUBSCRIPTS, SUBSCRIPTS_PLAIN);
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
                     convert_tag(converter, &text) || convert_markup(converter, &text, depth))) {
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
    convert(&converter, copied_join_scripts(arena, pasted), 0);
    Str plain = buffer_str(&converter.out);
    if (!converter.is_tex && backquotes_mark_formulas(plain))
        plain = str(str_replace(arena, plain, "`", ""));
    return copied_drop_echoes(arena, plain);
}
