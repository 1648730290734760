/* The words of statements that tell us something, in English, Korean and Japanese. */
#include "statement/cue.h"

#include <string.h>

#include "input/property.h"

/* Phrases are separated by |. A space matches any spaces and hyphens, or none. A ? makes the letter
 * before it optional. An English phrase ends where a word ends; the others may end anywhere. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma): long lists go on over several lines
static const char *const PHRASES[CUE_COUNT] = {
    [CUE_NOISE] =
        "total number|even if|even though|binary tree|binary search|real time|is given|"
        "are given|in order to|space separated|separated by spaces?|single spaces?|"
        "separated by a space|separated by single spaces?|separated with spaces?|"
        "without spaces?|no spaces?|without quotes|and/or|집합|조합|합니|합쳐|합치|적합|"
        "개수|갯수|소수점|소수 부분|소수 첫|소수 둘|최대공약수|최소공배수|중복되는|중복될|"
        "경우의 수|문자가 주어|場合の数|個数|最大公約数|最小公倍数",

    [CUE_AT_MOST] = "at most|up to|not exceeds?|not exceeding|never exceeds?|doesn't exceed|"
                    "don't exceed|won't exceed|cannot exceed|no more than|not more than|"
                    "not greater than|no greater than|not larger than|no larger than|"
                    "not bigger than|no bigger than|not longer than|no longer than|"
                    "not be more than|not be greater than|not be larger than|not be longer than|"
                    "less than or equal to|less or equal to|less or equal than|"
                    "smaller than or equal to|a maximum of|maximum of|maximum|최대|高々|最大",
    [CUE_BELOW] = "less than|smaller than|fewer than|shorter than",
    [CUE_AT_LEAST] = "at least|no less than|not less than|no fewer than|not smaller than|"
                     "no smaller than|greater than or equal to|greater or equal to|"
                     "larger than or equal to|적어도|최소|少なくとも",
    [CUE_ABOVE] = "greater than|larger than|bigger than|more than|longer than",
    [CUE_EXACTLY] = "exactly|precisely|정확히|ちょうど",
    [CUE_SAME] = "same|are equal|같다|같은|같으며|같고|等しい",
    [CUE_BETWEEN] = "between|from|range|range of|range from|interval",
    [CUE_OR_LESS] = "or less|or fewer|이하|이내|보다 작거나 같|보다 같거나 작|보다 크지 않|"
                    "보다 크지는 않|을 넘지|를 넘지|을 넘어가지|를 넘어가지|을 초과하지|"
                    "를 초과하지|넘지|以下|を超えない|を超えません",
    [CUE_AND_BELOW] = "미만|보다 작|보다는 작|未満|より小さ",
    [CUE_OR_MORE] = "or more|or greater|이상|보다 크거나 같|보다 같거나 크|보다 작지 않|以上",
    [CUE_AND_ABOVE] = "보다 크|보다 큰|보다는 크|より大き",
    [CUE_POSITIVE] = "positive|natural|자연수|양의 정수|양수|正の整数|正整数|自然数",
    [CUE_NON_NEGATIVE] = "non negative|음이 아닌|음수가 아닌|자연수 또는 0|자연수이거나 0|"
                         "0 또는 자연수|양의 정수 또는 0|0 또는 양의 정수|非負",
    [CUE_NON_EMPTY] = "non empty|not empty|空でない",

    [CUE_LENGTH] = "lengths?|길이|자릿수|長さ",
    [CUE_SUM] = "sums?|total|합|총합|総和|合計|の和",
    [CUE_ABSOLUTE] = "absolute values?|magnitude|절댓값|절대값|絶対値",
    [CUE_NODES] = "number of nodes|number of the nodes",
    [CUE_RESULT] = "answers?|results?|output|print|출력|정답|답은|답이|결과|答え",

    [CUE_LINES] = "lines?|rows|줄|개의 줄|개 줄|개의 행|行",
    [CUE_ITEMS] = "integers|numbers|values|elements|words|pairs|queries|edges|개|個",
    [CUE_CHARACTERS] = "characters?|chars|symbols?|글자|자|자리|개의 문자|개의 글자|文字",
    [CUE_TESTS] = "test cases?|tests|cases|data sets?|테스트|テストケース|ケース",

    [CUE_STRING] = "strings?|word|문자열|단어|개의 문자열|文字列",
    [CUE_REAL] = "real|floating point|실수|実数",

    [CUE_DISTINCT] = "distinct|different|unique|no duplicates?|no two|서로 다르|서로 다른|"
                     "모두 다르|모두 다른|중복되지|중복 없|중복은 없|같은 경우는 없|"
                     "두 번 이상|相異な|異な",

    [CUE_SORTED] = "sorted|chronological|정렬",
    [CUE_EVEN] = "even|짝수|偶数",
    [CUE_ODD] = "odd|홀수|奇数",
    [CUE_MULTIPLE] = "multiples? of|divisible by|의 배수|の倍数",

    [CUE_SYMMETRIC] = "symmetric|adjacency matrix|대칭|인접 행렬|対称",
    [CUE_TREE] = "trees?|트리|木",
    [CUE_CONNECTED] = "connected|reachable|연결 그래프|연결되어 있|連結",
    [CUE_SIMPLE] =
        "simple|multiple edges|multi edges|parallel edges|repeated edges|"
        "double edges|duplicate edges|at most one edge|at most one road|중복 간선|중복된 간선|"
        "같은 간선|単純|多重辺",
    [CUE_NO_LOOPS] = "self loops?|loops|自己ループ",
    [CUE_ACYCLIC] = "acyclic|dag|cycles?|사이클|閉路",
    [CUE_DIRECTED] = "directed|one way|단방향|방향 그래프|有向",

    [CUE_LOWERCASE] = "lower case|small latin|small english|small letters?|소문자|小文字",
    [CUE_UPPERCASE] = "upper case|capital|대문자|大文字",
    [CUE_LETTERS] = "letters?|대소문자|알파벳|英字",
    [CUE_DIGITS] = "digits?|숫자로|숫자만|숫자와|数字",
    [CUE_BINARY] = "binary|zeroe?s and ones|이진수|이진 문자열",
    [CUE_SPACES] = "spaces|and space|공백으로 이루어|공백으로만|띄어쓰기로 이루어",
    [CUE_CONSISTS] = "consists?|consisting|composed|made up|only contains?|contains? only|"
                     "containing only|either|one of|이루어|구성|중 하나|からな|から成|いずれか|"
                     "どれか|構成",

    [CUE_IS] = "is|are|will be|in|equals|equal to|은|는|は",
    [CUE_AND] = "and|과|와|と|および",
    [CUE_OR] = "or|또는|혹은|または|あるいは",
    [CUE_TO] = "to|through|부터|에서|から",
    [CUE_UNTIL] = "까지|사이|まで|の間",
    [CUE_EACH] = "each|every|all|각|모든|모두|各|すべて|全て",
    [CUE_IF] = "if|when|unless|otherwise|means|denotes|represents|terminated|terminates|ends with|"
               "경우|라면|이면|일 때|ならば|なら|のとき|の時|場合",
    [CUE_NOT] =
        "not necessarily|not a multiple|not divisible|may|might|can|could|possibly|not guaranteed|수도 있|수 있|"
        "とは限|こともあ|の倍数でない|의 배수가 아",
    [CUE_GUARANTEED] = "guaranteed?|guarantees|assume|leading zero|leading zeroe?s|보장|항상|保証",
};

// NOLINTEND(bugprone-suspicious-missing-comma)

static const struct {
    const char *phrases;
    Relation relation;
    bool often_strict;
} ORDERS[] = {
    {"strictly increasing|strictly ascending|狭義単調増加", RELATION_LESS, false},
    {"strictly decreasing|strictly descending|狭義単調減少", RELATION_GREATER, false},
    {"non decreasing|non descending|비내림차순|감소하지 않|広義単調増加", RELATION_AT_MOST, false},
    {"non increasing|non ascending|비오름차순|증가하지 않|広義単調減少", RELATION_AT_LEAST, false},
    {"ascending|increasing|오름차순|증가하는|昇順", RELATION_AT_MOST, true},
    {"descending|decreasing|내림차순|감소하는|降順", RELATION_AT_LEAST, true},
};

static bool is_gap(char c) {
    return c == ' ' || c == '-' || c == '\n';
}

/* How many bytes of `text` the phrase matches: 0 if it does not. It ends at | or NUL. */
static size_t matched_size(Str text, const char *phrase) {
    size_t at = 0;
    for (; *phrase && *phrase != '|'; phrase++) {
        if (*phrase == ' ') {
            while (at < text.size && is_gap(text.data[at])) at++;
        } else if (at < text.size && to_lower(text.data[at]) == *phrase) {
            at++;
        } else if (*phrase != '?' && phrase[1] != '?') {
            return 0;
        }
    }
    bool splits_word = at && at < text.size && is_letter(text.data[at - 1]) &&
                       (is_letter(text.data[at]) || strchr("_[", text.data[at]));
    return splits_word ? 0 : at;
}

/* Whether one of the phrases matches more than `*size` bytes, which it then updates. */
static bool matches_more(Str text, const char *phrases, size_t *size) {
    size_t before = *size;
    for (const char *phrase = phrases; phrase;) {
        size_t matched = matched_size(text, phrase);
        *size = MAX(*size, matched);
        phrase = strchr(phrase, '|');
        if (phrase) phrase++;
    }
    return *size > before;
}

Wording wording_at(Str text, size_t *size) {
    Wording found = {.cue = CUE_NONE};
    *size = 0;
    for (Cue cue = CUE_NOISE; cue < CUE_COUNT; cue++)
        if (matches_more(text, PHRASES[cue], size)) found = (Wording){.cue = cue};
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++)
        if (matches_more(text, property_of(kind)->wordings, size))
            found = (Wording){.cue = CUE_PROPERTY, .kind = kind};
    for (size_t i = 0; i < COUNT(ORDERS); i++)
        if (matches_more(text, ORDERS[i].phrases, size))
            found = (Wording){CUE_PROPERTY, RULE_ORDER, ORDERS[i].relation, ORDERS[i].often_strict};
    return found;
}
