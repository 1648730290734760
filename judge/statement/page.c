/* Reads how a problem is judged from its page: the samples, the limits and the comparison.
 *
 * A setting that loosens the comparison can hide a bug, so it needs a sentence with no unknown
 * word, apart from those that name what is to be printed. pattern.h explains the patterns. */
#include "statement/page.h"

#include <string.h>

#include "language/site.h"
#include "statement/plain.h"
#include "statement/sentence.h"

/* clang-format off */
#define PRINT "(print|output|return|display|list|report)(ing|t?ed|s)?"
#define PRINTS PRINT "|출력|出力"
#define ANSWERS "(answers?|solutions?|outputs?)"

static const char ALLOWS_ERROR[] = "errors?|precision|accuracy|within|오차|誤差";
static const char ALLOWS_CASE[] = "in (any|arbitrary|either) (letter )?(case|register)|case insensitive|"
    "大文字と英?小文字を区別(せず|しない|しません)|대소문자(를|는)? (구분|구별)하지 않";
static const char ALLOWS_ORDER[] = "in (an |any )?(any|arbitrary) order|order @* (does not|doesn't|do not) matter|"
    "(순서|순서는|순서에) (상관|관계) ?없|아무 순서|(任意|好き|どのよう|どん)(の|な)順|順(番|序)は(問|任意)";

/* The words that may stand around those three. */
static const char HARMLESS[] =
    "(you|your|the|an?|its?|this|that|each|every|all|both|of|in|with|to|from|and|or|be|is|are|will|would|"
    "can|may|must|should|shall|as|has|have|also|note|notice|allowed|free|them|their|so|want|like|" PRINT ")|"
    ANSWERS "|results?|values?|numbers?|letters?|characters?|words?|strings?|lines?|(upper|lower|capital|small) ?(case)?|"
    "without( the)? quotes|considered|judged|treated|regarded|deemed|accepted|acceptable|correct|right|valid|"
    "(if|when|provided|as long as|if and only if) (its?|the|their|they|absolute|relative)|absolute(ly)?|relative(ly)?|either|"
    "(do|does|should|must|will|is|would)? (not?|n't|won't) (be )?(exceed(s|ing)?|(more|greater|larger|higher|bigger) than)|"
    "at (most|least)|up to|(less|smaller) than( or equal to)?|(jury|judge)('?s)?|true|actual|exact|expected|our|real|"
    "compared|between|one|permitted|tolerated|iff|mixed|when printing|for|roots?|area|coordinates?|distance|length|Q|"
    "절대|상대|절댓값|정답|실제|출력(값|한 값|값의)?|답|값|또는|혹은|이하|이내|미만|허용(한|된)|인정(한|된)|처리(한|된)|"
    "까지|이?면|이다|인 경우|일 때|으?로|과의?|와의?|은|는|이|가|의|를|을|다|해도 (된|좋)|"
    "なお|ただし|各|について|出力(された|した)?|絶対|相対|または|あるいは|もしくは|以下|以内|未満|想定解答?|真の|正しい|ジャッジ|正誤判定器|"
    "正解|正答|答え?|解答?|値|との|であれば|であるとき|ならば?|の(とき|時|場合)|として|(判定|扱わ|みな|見な|許容)さ?れ(る|ます)|"
    "とな(る|ります)|どちらも受理(する|します)|あなたの|英|は|が|の|と|に|を|ても(よい|構いません)|しても";
/* What follows one of these only says the same again. */
static const char RESTATES[] = "for example|e\\.g\\.|formally|i\\.e\\.|that is|namely|in other words";
static const char HEDGES[] = "not?|_'t|never|cannot|except|only|but|unless|input|given|first|second|sorted|"
    "않|없|입력|ない|ません|入力";
/* The output has parts, so what is said of one may not hold for all. */
static const char HAS_PARTS[] = "then|first|second|next|follow(s|ed|ing)?|(each|every) (test|case|query|data)|"
    "첫째|둘째|다음|각|行目|続";

static const char ALLOWS_SEVERAL[] =
    "(" PRINT "|find|construct)( out)?( the _ of)? (any|an arbitrary|one (example|possible|such|valid))|(\\(|and|then|by) any (such|valid|possible|suitable)|"
    "(" PRINT "|find|construct) one(\\.| of (them|the _ " ANSWERS "))|"
    "any( one)?( of (them|these|those|the _( _)?)| _( _)?( _)?)? (will|would|is|can|may)( be)? (accepted|acceptable|"
    "(considered|judged|regarded)( as)? correct|" PRINT "|fine|do)|(" ANSWERS "|which one) (is|are) not unique|"
    "(also|another|other _) (be )?(accepted|considered correct|(an? )?(valid|correct|acceptable) " ANSWERS ")|"
    "(is|are|be) (also )?accepted (too|as well)|"
    "아무(거나| 것이나| @@?나| 하나)@* 출력|그 중(에서)? (하나|한 가지)(를|만) 출력|어느 것을 출력|"
    "(どれ|いずれ|どの@*)を(出力し|答え)ても|(ひと|一|1) つ (を )?(求め|構成|構築|示し|見つけ|挙げ)|一例を(出力|示し(て|な)|示せ)|(出力|など)も正解";
static const char NOT_SEVERAL[] = "(not|_'t|never|without|cannot|will) (" PRINT "|find) any|any (spaces?|extra|blank|leading|order)";
static const char BREAKS_TIES[] = "lexicographically|사전 ?순|辞書順";

static const char SAYS_NONE[] = "there (is|are) no(ne|t)?|no (such|" ANSWERS "|way|valid)|impossible|"
    "(not|_'t) (possible|exist)|cannot|_'t|otherwise|없|불가능|存在し(ない|なけ)|不可能|できない|そうでな";
static const char GIVES_BEST[] =
    "(minimum|maximum|minimal|maximal|smallest|largest|least|shortest|longest|optimal)( _)?( _)? "
    "(number|length|cost|value|sum|size|amount|total|time|distance|score|count|weight)|"
    "(number|length) of( _)?( _)? (in|of|on) the (shortest|longest|optimal)|number of required|"
    "최(솟값|댓값|소값|대값)|최(소|대|단) @*(수|비용|시간|길이|거리)|가장 (긴|짧은) @*길이|最(小|大)値";
static const char NAMES_ANOTHER[] = "any|(with|of|having|has|making|gives?|giving|achieves?|in|to|is)( the)? (min|max|small|larg|lea|short|long|opt)_";
static const char NEEDS_NO_BEST[] = "(not|_'t|no) (have|need|required|necessary|asked)( for you)? to (be )?(min|max)_|"
    "not necessarily( the)? (min|max|opt)_|최소일 필요|必要は(ない|ありません)";

static const char IS_INTERACTIVE[] = "(this|it|the)( problem| task)? is( an| made as)? interactive|"
    "インタラクティブ(な|問題)|인터랙티브|это интерактивная";
static const char ONE_VALUE[] = "(single|one) (line|integer|number|word|real|_ number)|an integer|"
    "(number|sum|length|cost|amount|size|area) of|" PRINT " (the word )?Q";
static const char MORE_LINES[] = "lines|rows|then|follow(s|ed|ing)?|next|second|first|list|as well";
static const char FOR_EACH_TEST[] = "(each|every|per) (test case|test|case|data set)";
/* clang-format on */

/* ---- The site and the limits. */

static void set(Arena *arena, ProblemPage *page, const char *key, const char *value) {
    if (value && !ini_find(&page->settings, key))
        PUSH(arena, &page->settings, (Setting){.key = key, .value = str(value)});
}

static size_t span_of(Str text, const char *bytes) {
    size_t size = 0;
    while (size < text.size && text.data[size] && strchr(bytes, text.data[size])) size++;
    return size;
}

typedef struct {
    const char *key, *labels, *units;
} LimitWords;

/* In each unit, what follows the = is how problem.conf writes it. */
static const LimitWords LIMITS[] = {
    {"time_limit", "time limit|実行時間制限|시간 제한|ограничение по времени",
     "ms=ms millisecond=ms s=s 초=s 秒=s секунд=s"},
    {"memory_limit", "memory limit|メモリ制限|메모리 제한|ограничение по памяти",
     "mb=MB mib=MB megabyte=MB мегабайт=MB gb=GB gib=GB gigabyte=GB kb=KB kib=KB"},
};

/* The first amount after a label. In a table other cells come between, but never a sentence. */
static const char *amount_after(Arena *arena, Str text, const char *units) {
    enum { REACH = 300 };
    for (Str rest = str_slice(text, 0, REACH); rest.size;) {
        Str number = str_slice(rest, 0, is_digit(rest.data[0]) ? span_of(rest, "0123456789.") : 0);
        Str word = str_slice(rest, 0, span_of(rest, "abcdefghijklmnopqrstuvwxyz"));
        rest = str_skip(rest, MAX(number.size + word.size, 1));
        for (Str all = str(units), unit; number.size && str_next_word(&all, &unit);)
            if (str_starts(str_skip_space(rest), str_copy(arena, str_before(unit, "="))))
                return str_format(arena, "%.*s%.*s", STR_ARGS(number),
                                  STR_ARGS(str_after(unit, "=")));
        if (word.size &&
            !str_has_word(STR("per test memory limit s sec second seconds"), str_copy(arena, word)))
            break;
    }
    return NULL;
}

/* Codeforces names the files above the story, each after the word "input" or "output". */
static void read_file_name(Arena *arena, Str text, const char *stream, ProblemPage *page) {
    Str after = str_after(str_after(text, "megabytes"), stream), name = {0};
    if (str_next_word(&after, &name) && str_is(name, str_format(arena, "%s.txt", stream)))
        set(arena, page, str_format(arena, "%s_file", stream), str_copy(arena, name));
}

static void read_head(Arena *arena, Str text, ProblemPage *page) {
    Str lower = str(str_lower(arena, text));
    const Site *site = site_of_page(arena, lower);
    if (site && site->languages) set(arena, page, "site", site->name);
    page->compares_tokens = site && site->compares_tokens;
    page->has_no_extra_time = str_contains(lower, "(추가 시간 없음)");
    for (size_t i = 0; i < COUNT(LIMITS); i++)
        for (Str labels = str(LIMITS[i].labels), label; str_next_piece(&labels, '|', &label);)
            for (Str rest = lower; (rest = str_after(rest, str_copy(arena, label))).size;)
                set(arena, page, LIMITS[i].key, amount_after(arena, rest, LIMITS[i].units));
    read_file_name(arena, lower, "input", page);
    read_file_name(arena, lower, "output", page);
}

/* ---- Sentences. */

/* Text that is to be printed as it stands: it is in quotes, or it has capitals, like YES or No. */
static bool is_literal(Tokens tokens, size_t at) {
    Str text = tokens.items[at].text;
    bool has_capital = false;
    for (size_t i = at == 0; i < text.size; i++)
        has_capital |= to_lower(text.data[i]) != text.data[i];
    return tokens.items[at].kind == TOKEN_QUOTED ||
           (has_capital && text.size > 1 && is_letter(text.data[1]));
}

static Symbols symbols_of(Arena *arena, Tokens tokens) {
    char *slots = NEW(arena, char, tokens.count);
    for (size_t at = 0; at < tokens.count; at++)
        slots[at] = is_literal(tokens, at) ? 'Q' : SLOT_TEXT;
    return tokens_spell(arena, tokens, slots);
}

static bool says(const Sentence *sentence, const char *pattern) {
    return pattern_occurs(pattern, sentence->symbols);
}

static bool output_says(Sentences sentences, const char *pattern) {
    for (size_t i = 0; i < sentences.count; i++)
        if (sentences.items[i].section == SECTION_OUTPUT && says(&sentences.items[i], pattern))
            return true;
    return false;
}

/* Whether the sentence grants what `grant` matches, and says no more. Between "print" and the
 * grant, any words may name the thing, unless they restrict it. */
static bool is_granted(const Sentence *sentence, const char *grant) {
    Symbols text = sentence->symbols;
    bool is_naming = false, has_grant = false;
    for (size_t at = 0, size; at < text.count; at += MAX(size, 1)) {
        int32_t code = text.items[at].code;
        if (has_grant && pattern_match(RESTATES, text, at)) break;
        size_t aside = code == '(' ? pattern_match(grant, text, at + 1) : 0;
        if (aside && is_naming && pattern_match("\\)", text, at + 1 + aside)) return true;
        size_t granting = pattern_match(grant, text, at),
               harmless = pattern_match(HARMLESS, text, at);
        size = MAX(granting, harmless);
        if (pattern_match(HEDGES, text, at) > size) return false;
        has_grant |= granting > 0;
        is_naming = !has_grant && (is_naming || pattern_match(PRINT, text, at));
        if (size || (code < 128 && !symbol_is_latin(code))) continue;
        size = MAX(pattern_match("_", text, at), 1);
        bool is_name = size == 1 && symbol_is_latin(code);
        if (!is_name && !is_naming) return false;
    }
    return has_grant;
}

/* The one small number of a sentence, as "1e-6". A copy may have lost the raising of 10^-6. */
static const char *small_number(Arena *arena, Str sentence) {
    Buffer tight = {.arena = arena};
    for (size_t i = 0; i < sentence.size; i++)
        if (!strchr(" \n^()`", sentence.data[i])) buffer_byte(&tight, to_lower(sentence.data[i]));
    const char *found = NULL;
    for (Str rest = buffer_str(&tight); rest.size;) {
        size_t size = is_digit(rest.data[0]) ? span_of(rest, "0123456789.e-") : 0;
        Str number = str_slice(rest, 0, size);
        bool is_factor = str_starts(str_skip(rest, size), "*");
        rest = str_skip(rest, MAX(size, 1));
        while (number.size && !is_digit(number.data[number.size - 1])) number.size--;
        if (str_starts(number, "10-"))
            number =
                str(str_format(arena, "1e-%.*s", STR_ARGS(str_before(str_skip(number, 3), "10-"))));
        double value;
        if (is_factor) return NULL;
        if (!str_to_real(number, &value) || value <= 0 || value >= 1) continue;
        if (found && !str_is(number, found)) return NULL;
        found = str_copy(arena, number);
    }
    return found;
}

static void read_tolerance(Arena *arena, const Sentence *sentence, ProblemPage *page) {
    const char *error = small_number(arena, sentence->text);
    if (!error || !is_granted(sentence, ALLOWS_ERROR)) return;
    bool absolute = says(sentence, "absolute(ly)?|절대|絶対");
    bool relative = says(sentence, "relative(ly)?|상대|相対");
    const Setting *site = ini_find(&page->settings, "site");
    if (site && str_is(site->value, "leetcode"))
        absolute = relative = true; /* as for any function */
    set(arena, page, "tolerance",
        str_format(arena, "%s%s", error,
                   !relative  ? " absolute"
                   : absolute ? ""
                              : " relative"));
}

/* any_order frees all lines, or all elements of a function's result. Any other order that is free
 * only makes for several right answers. */
static void read_order(Arena *arena, Sentences sentences, const Sentence *sentence,
                       ProblemPage *page) {
    if (page->only_order_is_open ||
        (page->alternatives.exist && ini_find(&page->settings, "any_order")))
        return;
    bool is_result = says(sentence, "return(ed)?"), has_parts = output_says(sentences, HAS_PARTS);
    bool is_one_line = !output_says(sentences, "lines|per line|(each|own|separate|new) line");
    for (size_t i = 0; i < page->samples.count; i++) {
        Str answer = str_trim(page->samples.items[i].answer), first = str_before(answer, "\n");
        is_one_line &= first.size == answer.size;
        for (Str line; str_next_line(&answer, &line);)
            has_parts |= str_count(str_trim(line), ' ') != str_count(str_trim(first), ' ');
    }
    if (!is_result && ini_find(&page->settings, "any_order"))
        page->alternatives.exist = true; /* a second order, such as that inside each line */
    else if (is_granted(sentence, ALLOWS_ORDER) && (is_result || !has_parts))
        set(arena, page, "any_order", is_one_line && !is_result ? "nested" : "yes");
    else
        page->only_order_is_open = true;
}

/* The words of "print -1 if there is none". With "no" goes "yes". */
static void read_verdict_words(Arena *arena, const Sentence *sentence, Words *words) {
    Tokens tokens = sentence->tokens;
    if (says(sentence, "empty (array|list|string|matrix|2 d array)"))
        words_add_all(arena, words, WORDS("[]", "\"\""));
    for (size_t at = 0; at < tokens.count; at++) {
        Str text = tokens.items[at].text;
        if (token_is_mark(&tokens.items[at], "-") && str_is(token_at(tokens, at + 1)->text, "1") &&
            (token_at(tokens, at - 1)->text.size != 1 ||
             !is_letter(tokens.items[at - 1].text.data[0])))
            words_add_new(arena, words, "-1");
        if (!is_literal(tokens, at) || text.size < 2 || !is_letter(text.data[0])) continue;
        Words lower = words_split(arena, str(str_lower(arena, text)));
        if (tokens.items[at].kind == TOKEN_QUOTED ||
            text.data[1] < 'a' || /* or else it is a name */
            str_has_word(STR("no impossible"), lower.items[0]))
            words_add_all(arena, words, lower);
    }
    if (words_contain(*words, "no")) words_add_new(arena, words, "yes");
}

/* The answers start with a number, and more follows; the page calls that number the best. */
static bool starts_with_best(Sentences sentences, PageSamples samples) {
    bool has_more = samples.count == 0;
    double number;
    for (size_t i = 0; i < samples.count; i++) {
        Str answer = str_trim(samples.items[i].answer);
        if (!str_contains(answer, "\n")) continue;
        if (!str_to_real(str_trim(str_before(answer, "\n")), &number)) return false;
        has_more = true;
    }
    const Sentence *first = NULL;
    for (size_t i = 0; i < sentences.count; i++) {
        const Sentence *sentence = &sentences.items[i];
        if (says(sentence, NEEDS_NO_BEST)) return false;
        if (!first && sentence->section == SECTION_OUTPUT && says(sentence, PRINTS "|contains?") &&
            (says(sentence, GIVES_BEST) || !says(sentence, SAYS_NONE)))
            first = sentence;
    }
    return has_more && first && says(first, GIVES_BEST) && !says(first, NAMES_ANOTHER);
}

static void read_sentences(Arena *arena, Sentences sentences, ProblemPage *page) {
    Alternatives *alternatives = &page->alternatives;
    bool is_special = false, breaks_ties = false;
    for (size_t i = 0; i < sentences.count; i++) {
        const Sentence *sentence = &sentences.items[i];
        bool is_output = sentence->section == SECTION_OUTPUT;
        is_special |= str_contains(sentence->text, "스페셜 저지");
        if (sentence->section == SECTION_INPUT || sentence->section == SECTION_SUBTASKS) continue;
        bool is_on_output = is_output || says(sentence, PRINTS "|" ANSWERS);
        bool opens_output = is_output && (i == 0 || sentence[-1].section != SECTION_OUTPUT);
        breaks_ties |= is_output && says(sentence, BREAKS_TIES);
        /* An explanation may show another output only to show the error that is allowed. */
        bool may_be_rounded =
            ini_find(&page->settings, "tolerance") && says(sentence, "also|too|as well|も正解");
        alternatives->exist |=
            (says(sentence, ALLOWS_SEVERAL) && !says(sentence, NOT_SEVERAL) && !may_be_rounded &&
             !says(sentence, ALLOWS_CASE) && !says(sentence, ALLOWS_ERROR)) ||
            (opens_output && pattern_match("any", sentence->symbols, 0));
        if (!is_on_output || sentence->section == SECTION_SAMPLES) continue;
        if (says(sentence, SAYS_NONE))
            read_verdict_words(arena, sentence, &alternatives->verdict_words);
        read_tolerance(arena, sentence, page);
        if (is_granted(sentence, ALLOWS_CASE) &&
            !pattern_match("in any case", sentence->symbols, 0))
            set(arena, page, "ignore_case", "yes");
        if (says(sentence, ALLOWS_ORDER) && (is_output || says(sentence, PRINT "|順番?で出力")) &&
            !says(sentence, "(not|_'t|cannot)( be)? " PRINT) && !says(sentence, BREAKS_TIES))
            read_order(arena, sentences, sentence, page);
    }
    alternatives->exist |= is_special && !breaks_ties && !output_says(sentences, ALLOWS_ERROR) &&
                           !ini_find(&page->settings, "any_order");
    page->only_order_is_open &= !alternatives->exist;
    alternatives->exist |= page->only_order_is_open;
    alternatives->share_first_word =
        alternatives->exist && starts_with_best(sentences, page->samples);
}

static AnswerShape shape_of(Sentences sentences) {
    if (!output_says(sentences, ONE_VALUE) || output_says(sentences, MORE_LINES))
        return ANSWER_ANY_LINES;
    return output_says(sentences, FOR_EACH_TEST)      ? ANSWER_LINE_PER_TEST
           : output_says(sentences, "each|every|per") ? ANSWER_ANY_LINES
                                                      : ANSWER_ONE_LINE;
}

ProblemPage page_read(Arena *arena, Str text) {
    Str plain = plain_text(arena, text);
    ProblemPage page = {
        .is_interactive = words_occur_in(WORDS("\nInteraction\n", "# Interaction\n",
                                               "\nSample Interaction 1", "\tSample Interaction 1"),
                                         plain)};
    Sentences sentences = sentences_of_page(arena, plain);
    for (size_t i = 0; i < sentences.count; i++) {
        page.is_interactive |= says(&sentences.items[i], IS_INTERACTIVE);
        sentences.items[i].symbols = symbols_of(arena, sentences.items[i].tokens);
    }
    Str untagged = html_is_source(text) ? html_untag(arena, text) : text;
    read_head(arena, untagged, &page);
    if (page.is_interactive) return page; /* its samples are conversations */
    page.samples = samples_read(arena, untagged, shape_of(sentences), &page.notes);
    if (page.samples.count && str_contains(text, "Example 1:") && !page.compares_tokens &&
        (str_contains(page.samples.items[0].input, " = ") ||
         str_starts(page.samples.items[0].answer, "[null")))
        set(arena, &page, "site", "leetcode");
    read_sentences(arena, sentences, &page);
    return page;
}
