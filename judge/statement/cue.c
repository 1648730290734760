/* The words that show how a statement is built, in English, Korean and Japanese. */
#include "statement/cue.h"

#include "base/unicode.h"
#include "statement/pattern.h"

enum { LONGEST_CUE = 24 }; /* symbols */

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long lists go on over several lines
static const char *const PATTERNS[CUE_COUNT] = {
    [CUE_NONE] = "",
    [CUE_ADJECTIVE] =
        "positive|natural|non negative|non empty|distinct|different|unique|real|binary|lower case|"
        "upper case|capital|small (latin|english)|(single )?space separated|total number|even if|"
        "(is|are) given|and/or|합(니|쳐|치)|개수|갯수|경우의 수|문자가 주어|자연수|場合の数|個数",
    [CUE_LIMIT] = "at (most|least)|up to|exceeds?|than|equal to|between|from|range",

    [CUE_LENGTH] = "lengths?|길이|자릿수|長さ",
    [CUE_SUM] = "sums?|total|합|총합|総和|合計|の和",
    [CUE_ABSOLUTE] = "absolute values?|magnitude|절댓값|절대값|絶対値",
    [CUE_NODES] = "number of (the )?nodes",
    [CUE_RESULT] = "answers?|results?|output|print(ed)?|출력|정답|답은|답이|결과|答え|出力",

    [CUE_LINES] = "lines?|rows|줄|개의? 줄|개의 행|行",
    [CUE_ITEMS] = "integers|numbers|values|elements|words|pairs|queries|edges|개|個",
    [CUE_CHARACTERS] = "characters?|chars|symbols?|글자|자|자리|개의 (문자|글자)|文字",
    [CUE_LETTERS] = "letters?|대소문자|알파벳|英字",
    [CUE_DIGITS] = "digits?|숫자(로|만|와)|数字",
    [CUE_TESTS] = "test cases?|tests?|cases|data sets?|테스트|テストケース|ケース",
    [CUE_STRING] = "strings?|word|(개의 )?문자열|단어|文字列",

    [CUE_DIRECTED] = "directed|one way|단방향|방향 그래프|有向",
    [CUE_CONSISTS] = "consist(s|ing)?|composed|made up|either|one of",
    [CUE_IS] = "is|are|will be|in|equals|은|는|は",
    [CUE_AND] = "and|과|와|と|および",
    [CUE_OR] = "or|또는|혹은|または|あるいは|もしくは",
    [CUE_TO] = "to|through|부터|에서|から",
    [CUE_EACH] = "each|every|all|각|모든|모두|各|すべて|全て",
    [CUE_IF] = ("if|when|unless|otherwise|means|denotes|represents|경우|라면|이면|일 때|ならば?|"
                "の(とき|時)|場合"),
};
// NOLINTEND(bugprone-suspicious-missing-comma)

Cue cue_at(Str text, size_t *size) {
    Symbol start[LONGEST_CUE];
    Symbols symbols = {start, 0, LONGEST_CUE};
    Str rest = text;
    for (int32_t code = 0; str_skip_space(rest).size && symbols.count < LONGEST_CUE;) {
        bool spaced = is_space(rest.data[0]);
        int32_t previous = code;
        rest = str_skip_space(rest);
        code = unicode_next(&rest);
        if (is_letter(code)) code = (unsigned char)to_lower((char)code);
        start[symbols.count++] = symbol_after(previous, spaced, code, text.size - rest.size);
    }
    Cue found = CUE_NONE;
    size_t longest = 0;
    for (Cue cue = CUE_NONE; cue < CUE_COUNT; cue++) {
        size_t matched = pattern_match(PATTERNS[cue], symbols, 0);
        if (matched > longest) found = cue;
        longest = MAX(longest, matched);
    }
    *size = longest ? start[longest - 1].origin : 0;
    return found;
}
