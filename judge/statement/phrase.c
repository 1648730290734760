/* What the phrases of statements mean. pattern.h explains how they are written.
 *
 * A word belongs here only if it means the same wherever it stands. A negation or a condition may
 * stand only inside a longer phrase, whose meaning includes it. */
#include "statement/phrase.h"

#include "input/property.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long patterns go on over several lines
/* clang-format off */
#define AND "(,|, and|and|과|와|と|および)"
#define SPAN "K(, F)*,? E,? F"
#define PLACES "(P+(, P+)*(, F)*(,? E,? F)?|I = " SPAN ")"
#define COMPARISONS "(R+|" PLACES ")"
#define TESTS "(test cases?|tests?|cases?|data sets?)"
#define ONE_INPUT "(an?|one|each|the|every)? (single )?(input( file)?|file|test file)"
#define QUERY "(quer(y|ies)|operations?|events?)"
#define ORDINAL "(first|second|third|K (st|nd|rd|th))"
#define LANGUAGE "(english|latin|영어|영문|알파벳|半角)"
#define LETTERS "( " LANGUAGE ")?( (letters?|characters?|alphabets?))?"
#define BIGGER "(more|greater|larger|bigger|longer|higher)"
#define SMALLER "(less|fewer|smaller|shorter|lower)"
#define NOT "(not?|never|n't|cannot|won't)( be)?"
#define NUMBER "(F|one|a single|two|three|한|두|세|하나|一)"
#define TIMES "(once|twice|" NUMBER " times)"
#define OF_VALUE "( (occurrences?|cop(y|ies)) of)?( the)?( (character|letter|cell|square)s?)? Q('?s)?"
#define UNIT "(개|자|글자|자리|文字|個|桁)?"
#define LOOPS "((self )?loops?|自己ループ)"
#define PARALLELS "((multiple|multi|parallel|repeated|double|duplicate) (edges?|roads)|(多|二)重辺)"
#define LACKS "(there (is|are) |(has|have|contains?|with|forms?) )?(no|neither)|without|(does|do) not (have|contain|form)( any| an?)?"
#define NONE_IN_JAPANESE "(は|が|を|も)(存在し|含ま|持た)?(ない|ません|ず)"
/* Korean verbs: a form that goes on, and one that stands before a noun. */
#define ENDING "(다|고|며|으며|는데|ㅂ니다|습니다)"
#define SAME "같(은|으)?"
#define DOES_NOT "(지|지는) 않(는|은)?"

static const Phrase PHRASES[] = {
    {PART_FILLER, .pattern = "the|an?|each( of)?|every|all( of)?|both|its?|their|they|them|th(is|ese|ose)|given|"
        "also|then|next|finally|here|i\\.e\\.|that is|in other words|note that|respectively|only|"
        "single|two|three|four|following|\\(?inclusive(ly)?\\)?|pairwise|mutually|with|having|always|"
        "satisf(y|ies|ying)|such that|do(es)?|will|undirected|directed|weighted|rooted|valid|"
        "(single )?space separated|separated (by|with)( an?)?( single)? (spaces?|commas?)|"
        "(without|with no) (any )?(spaces?|quotes)|in (any|arbitrary|no particular|this|that) order|"
        "(in|of|with|has|have)( one of)? the( following)?( _)? form(at)?s?( below)?|as follows|"
        "numbered (from )?F (to|through) F|number of (distinct|different)|I '?th|holds?|"
        "(it is|it's) (also )?guaranteed( that)?|you (may|can) (safely )?assume( that)?|"
        "(is|are) guaranteed to|(in|from|as) (the )?(standard )?input|in " ONE_INPUT "|"
        "(over|across|in|for|of) (all|each|every|the|an?)( of)?( the)?( C)? (" TESTS "|" QUERY ")|"
        "for " ONE_INPUT "|(if|when|whenever|where|for)( (all|each|every|any))?( (integers?|pairs?))?"
        "( I(, I)*( (such that|with|satisfying))?)? \\(?" PLACES "\\)?(,? then)?|for (all|each|every|any) I|"
        PLACES " (rightarrow|implies|⇒)|with F (vertices|nodes)( and F edges)?|further(more)?|moreover|"
        "(with|has|have|(is representable )?using)( at most| exactly)? (F|_) (digits? after the decimal point|decimal (places?|digits))|"
        "\\.|-|\"|'|\\*|#|\\{|\\}"},
    {PART_FILLER, .pattern = "각|각각|각각의|모든|모두|그|이|그리고|또한|단,|즉|여기서|이때|항상|언제나|총|둘 다|역시|"
        "(이|가|을|를|의|으?로|에|에서|도|들|인|한|씩)$|에는|에서는|(이|인|는|한)?다$|입니다|있(다|는)?|되어(져)?|"
        "(하|되|내|가|오|주|보|드|쓰|걸리|이루|어지|나오)는$|입력으로|주어(지는|진)|입력되는|가(진|지)|범위|"
        "다음과 같(이|은|다)|아래와 같(이|은|다)|(순서|차례)(대로|로)|(공백|빈 칸|띄어쓰기)( 문자)?( 하나)? 없이|"
        "(하나 이상의 )?(공백|빈 칸)( 문자| 한 칸| 하나)?(으로|로|을|를) (구분|사이에 두)(되|하|고|지)?(어|여|어서|어져|된)?|"
        PLACES " (에 대(해|하여)서?|이면|일 때)|이어서|다음|차례|"
        "(음|임|것)이 보장된|(이?라|다)고 가정(해도 좋|해도 된|한|하자)|을 만족(한|하는|하)|를 만족(한|하는|하)"},
    {PART_FILLER, .pattern = "の|が|を|で|に|も|な|(すべ|全)て|全|いずれも|どちらも|それぞれ|各|互いに|ともに|これら|それら|"
        "である|です|となる|(与えら|入力さ|含ま)れる|入力(で|中|に|が表す)|のみ|だけ|のうち|(いずれ|どれ|どちら)か|"
        "ただし|なお|ここで|すなわち|つまり|そして|また|を(満|み)たす|であるような|なる|をなす|無向|有向|以下の|次の|"
        "(が|ことが)保証され(る|ます|ている)|(F|ひと|一) (つ|個)の(入力|ファイル|入力ファイル)|"
        "(テストケース|ケース|クエリ|I)?(について|において|における|に対する|に対して|につき|にわたる)|"
        "\\(?" PLACES "\\)? (ならば?|のとき)"},
    {PART_OF, .pattern = "of|in|among"},
    {PART_NOUN, .pattern = "integers?|(whole |real )?numbers?|values?|elements?|strings?|words?|characters?|"
        "symbols?|sequences?|arrays?|pairs?|coordinates?|graphs?|edges|grid|matrix|"
        "정수|실수|수|숫자|값|원소|문자열?|글자|단어|수열|배열|좌표|쌍|그래프|"
        "整数|実数|数値?|値|要素|文字列?|数列|記号|組|座標|グラフ|辺|テストケース|ケース"},
    {PART_LINE, .pattern = "(the (first|last) )?(lines?|rows?)|inputs?|줄|입력|入力|(F|_) (번째|째)( 줄)?부터( F (번째|째) 줄까지)?|行目?"},
    {PART_QUANTITY, .pattern = "(total )?number of|(개|갯)수|의 수|個数"},
    {PART_HEDGE, .pattern = "no|not|n't|never|none|neither|nor|without|if|when|whenever|unless|except|otherwise|"
        "all but|some|one of|either|at (least|most)|exactly|than|forms?|forming|must|can(not)?|exists?|"
        "there (is|are)|same|equal|convex|order|sorted|uniquely|once|whose|power of|coprime|palindrome|"
        "(first|last) (of|one|integer)|may (not|only)|X|<|>|!|%|"
        "always (contains?|has) V|(항상|언제나) V|(작은|큰|증가하는|감소하는) @? (부터|순서)|않|없|아니|아닌|못|경우|(으|이|라|다|하)면$|만$|제외|적어도|최소한|정확히|반드시|오직|유일|존재|만족|"
        "같은|다르|이상|이하|합이|정렬|한 번|순으로|꼴|제곱|거듭|ない|ません|とき|場合|ならば|以外|除く|ある"},

    {PART_JOINT, .pattern = AND "|かつ"},
    {PART_OR, .pattern = "(, )?(or( N =)?|또는|혹은|이?거나|이?나$|または( N =)?|あるいは|もしくは|か)"},
    {PART_STOP, .pattern = ";|:|\\(|\\)|\\[|\\]|,? (where|which|each of which|that|but)|(이|으|하)?(고|며)$|(이|는|인)데$|であり"},

    {PART_IS, .pattern = "(is|are|will be|be|must be)( (either|one of|exactly|equal to))?|equals?|=|in \\{|"
        "(은|는)$|には?は|は"},
    {PART_CONSISTS, .pattern = "(consists?|(is|are) (composed|made( up)?))( only)? of|only contains?|contains? only"},
    {PART_MADE_OF, .pattern = "(consisting|composed|made( up)?|formed)( only)? of|containing only|"
        "(으?로만?|만으로)? (이루어(져|진|지)|구성(되어|된|되)|되어)( 있)?|중의? 하나|から(な|成)(る|り)(ます)?"},
    {PART_GIVES, .pattern = "contains?|containing|ha(s|ve)|follows?|followed by|(is|are|be) given|gives?|"
        "there (is|are|will be) C|(starts?|begins?) with|(is|are) (in|of) the( following)? form(at)?|"
        "(has|have|is|are|be)( in| of)? one of( the)?( _)?( _)? (form(at)?s|types|kinds)|"
        "(is|are) (as follows|one of the following)|(is|are) in one of( the)? following|"
        "(주어(진|지|집)|입력(된|되|받는)|들어(온|오)|포함되어 있)" ENDING "|표준 입력을 사용한다|"
        "(与えられ|入力され)(る|ます)\\.?$|続く|続きます|形式(である|です)|(通り|とおり)(である|です)"},
    {PART_EXPLAINS, .pattern = "(N = V )?(denot|represent|describ|indicat|specify|stand)(e?s?|ing)|means?|meaning|--|"
        "(is|are) the (number|length|size|index|type|I '?th|_ of)|"
        "(의미|뜻|말)(하|한|이)" ENDING "|나타(내|낸)" ENDING "|(이?라는|다는) (뜻|의미|소리)|"
        "의 (_ )?(개수|수|크기|번호|무게|위치|정보)(,|이?" ENDING ")|を(表|意味|示)(す|し|する)"},
    {PART_ALLOWS, .pattern = "may|might|need(s)? not|not (necessarily|guaranteed|known|have to|need to)|possibly|"
        "(is|are) (allowed|possible|permitted)|can (be (equal|the same|multiple|empty)|contain|repeat|coincide)|"
        "\"?K N+|(input|line)s? (ends?|is terminated|terminates)|"
        "last line( of( the)? input)? (is|contains|has)( a single)? (K|zero)|"
        "수도 (있|없)|보장(이|은) 없어?서?|(사용할|나타낼|있을|없을|아닐|같을|다를|중복될|들어올|주어질) 수 있|끝난다|종료(한|된)다|입력의 (끝|마지막)@*|"
        "とは限(らない|りません)|こともあ(る|ります)|可能性があ(る|ります)"},
    {PART_CODE, .pattern = "V (is|for|if|otherwise|:|-|(은|는|이?면)$|일 (때|경우)|인 경우|は|ならば?|のとき)"},
    {PART_CASE, .pattern = "(for|in) (each |an? |the |all |every )?(" QUERY " of (type K|the " ORDINAL " (type|kind|format))|"
        "type K " QUERY ")|(タイプ K の|K (種類目|番目の(形式|種類))の)(クエリ|操作)(において|について)|"
        "K 번 (쿼리|명령|연산)(에서|의 경우)"},
    {PART_CASE, .pattern = "(if|when|for (each|all|every) I (such that|with)) T = K(,? then)?|T = K (のとき|ならば?)"},

    {PART_NAMES, .pattern = "N(" AND " N)*"},
    {PART_TUPLE, .pattern = "\\(N(, N)+\\)"},
    {PART_COUNT, .pattern = "C"},
    {PART_VALUE, .pattern = "V('?s)?( \\(_( _)?\\))?"},
    {PART_CHAIN, .pattern = "R+(, R+)*"},
    {PART_BOUNDS, .pattern = "\\(" COMPARISONS "((,|;|and|, and) " COMPARISONS ")*\\)|" PLACES},
    {PART_MEASURE, .pattern = "lengths?|길이|자릿수|長さ", .measure = CUE_LENGTH},
    {PART_MEASURE, .pattern = "number of (the )?nodes( in (the|each|both) (trees?|lists?))?", .measure = CUE_NODES},
    {PART_MEASURE, .pattern = "(total )?sums?|total|총?합|総和|合計|和", .measure = CUE_SUM},
    {PART_MEASURE, .pattern = "absolute values?|magnitudes?|절(댓|대)값|絶対値", .measure = CUE_ABSOLUTE},

    {PART_LIMIT, .pattern = "(at most|up to|(does|do)? " NOT " exceed(s|ing)?|" NOT " " BIGGER " than|"
        SMALLER " (than or equal to|or equal (to|than))|a maximum of|<=|최대|길어야|많아야|高々) F|F or " SMALLER "|"
        "F " UNIT " (이하|이내|보다 (작거나 " SAME "|같거나 작은?|크" DOES_NOT ")|(을|를)? (넘|넘어가|초과하)" DOES_NOT "|"
        "以下|を超え(ない|ません))", {.relation = RELATION_AT_MOST}},
    {PART_LIMIT, .pattern = "(strictly )?(" SMALLER " than|<) F|F " UNIT " (미만|보다는? 작(은|으)?|未満|より小さい)",
        {.relation = RELATION_LESS}},
    {PART_LIMIT, .pattern = "(at least|" NOT " " SMALLER " than|" BIGGER " (than or|or) equal to|>=|적어도|최소) F|"
        "F or " BIGGER "|F " UNIT " (이상|보다 (크거나 " SAME "|같거나 (크|큰)|작" DOES_NOT ")|以上)",
        {.relation = RELATION_AT_LEAST}},
    {PART_LIMIT, .pattern = "(strictly )?(" BIGGER " than|>) F|F " UNIT " (초과|보다는? (크|큰)|より大きい)",
        {.relation = RELATION_GREATER}},
    {PART_RANGE, .pattern = "(in the range )?(between F and F|(from )?F (to|through) F|\\[F, F\\])|F ~ F|K - (K|C)|" SPAN "|"
        "F (부터|에서) F (까지|사이)|F (과|와) F 사이|F から F まで", {.relation = RELATION_AT_MOST}},
    {PART_RANGE, .pattern = "(in the range )?\\[F, F\\)", {.relation = RELATION_LESS}},
    {PART_SIGN, .pattern = "(strictly )?positive|natural|자연수|양의|양수|正の?|自然数", {.relation = RELATION_GREATER}},
    {PART_SIGN, .pattern = "non negative|(음|음수)(이|가) 아닌|(자연수|양의 정수) (또는|이거나) K|K 또는 (자연수|양의 정수)|非負",
        {.relation = RELATION_AT_LEAST}},
    {PART_SIGN, .pattern = "(non|not) empty|空でない", {.relation = RELATION_GREATER}, CUE_LENGTH},
    {PART_REMAINDER, .pattern = "even|(multiples? of|divisible by) F|짝수|F 의 배수|偶数|F の倍数", {.relation = RELATION_EQUAL}},
    {PART_REMAINDER, .pattern = "odd|홀수|奇数", {.relation = RELATION_EQUAL}, .remainder = 1},
    {PART_REMAINDER, .pattern = "not (a multiple of|divisible by) F|F の倍数では?ない", {.relation = RELATION_UNEQUAL}},
    {PART_SAME_LENGTH, .pattern = "(have|has|of) (the same|equal) lengths?|길이(가|는) (서로 )?같|長さは等しい",
        .measure = CUE_LENGTH},
    {PART_SAME_LENGTH, .pattern = "are (equal|the same)"},

    {PART_RULE, .pattern = "distinct|different( from each other)?|unique|(has|have|contains?) no duplicates?|"
        "(서로|모두) (다르|다른)|중복되(어 주어지)?" DOES_NOT "|중복 없이|相?異な(る|り|ります)|重複しない",
        {.kind = RULE_DISTINCT}},
#define SORTED(direction) "(sorted )?(in )?" direction "( order)?"
    {PART_RULE, .pattern = SORTED("strictly (increasing|ascending)") "|狭義単調増加", {RULE_ORDER, .relation = RELATION_LESS}},
    {PART_RULE, .pattern = SORTED("strictly (decreasing|descending)") "|狭義単調減少", {RULE_ORDER, .relation = RELATION_GREATER}},
    {PART_RULE, .pattern = SORTED("(non (decreasing|descending)|increasing|ascending)") "|昇順|(비내림|오름)차순(으로 정렬)?|감소하지 않는|広義単調増加",
        {RULE_ORDER, .relation = RELATION_AT_MOST}},
    {PART_RULE, .pattern = SORTED("(non (increasing|ascending)|decreasing|descending)") "|降順|(비오름|내림)차순(으로 정렬)?|증가하지 않는|広義単調減少",
        {RULE_ORDER, .relation = RELATION_AT_LEAST}},

    {PART_RULE, .pattern = "(there (is|are) |(contains?|has|have) )?exactly " NUMBER OF_VALUE "|"
        "(V|N) (always )?(occurs|appears) (exactly )?" TIMES "|"
        "(V|N) (은|는|이|가|의 개수는) (항상 )?(정확히 |단 )?(" NUMBER " (개|번)|하나)만?( (있|주어진|등장한))?|"
        "(containing |formed of )?(exactly )?F Q'?s|"
        "Q (は|が)(マス目全体に)?ちょうど " NUMBER " (個|つ|回)(存在する|含まれる|現れる)",
        {RULE_COUNT, .relation = RELATION_EQUAL}},
    {PART_RULE, .pattern = "(there (is|are) |(contains?|has|have) )?at least " NUMBER OF_VALUE "|"
        "V (은|는|이|가) (적어도 " NUMBER " 개|" NUMBER " 개? 이상)( (있|주어진))?|"
        "Q (が|を) " NUMBER " (個|つ|文字)以上含(む|まれる)|少なくとも " NUMBER " つの Q が含まれる",
        {RULE_COUNT, .relation = RELATION_AT_LEAST}},
    {PART_RULE, .pattern = "(starts?|begins?) with Q", {RULE_CELLS, .cells = CELLS_FIRST}},
    {PART_RULE, .pattern = "ends? with V|V 으?로 끝난|末尾は V", {RULE_CELLS, .cells = CELLS_LAST}},
    {PART_MEASURE, .pattern = "first (element|number|character|value)|첫 (번째 )?(원소|문자|글자)|(先頭|最初)の(要素|文字)",
        {RULE_CELLS, .cells = CELLS_FIRST}},
    {PART_MEASURE, .pattern = "last (element|number|character|value)|마지막 (원소|문자|글자|수)|(末尾|最後)の(要素|文字)",
        {RULE_CELLS, .cells = CELLS_LAST}},
    {PART_RULE, .pattern = "(" LACKS ") leading (zero(e?s)?|V'?s?)|K 으로 시작하" DOES_NOT,
        {RULE_CELLS, .symbols = "123456789", .cells = CELLS_FIRST}},

    {PART_RULE, .pattern = "((forms?|represents?) (an? )?(valid )?)?trees?|트리|木", {RULE_GRAPH, .graph = GRAPH_TREE}},
    {PART_RULE, .pattern = "connected|연결 그래프|連結|(one can|you can|it is possible to) (travel|get|go|move) "
        "(between (any|every) (two|pair of) _|from (any|every) _ to (any|every) other( _)?)"
        "( (by|via|using|along)( _)? (some|the)( number of)? (roads|edges))?",
        {RULE_GRAPH, .graph = GRAPH_CONNECTED}},
    {PART_RULE, .pattern = "simple|単純|(" LACKS ") (" LOOPS " (or|nor|and no) " PARALLELS "|" PARALLELS " (or|nor|and no) " LOOPS ")|"
        "(" LOOPS "(や|と|も)" PARALLELS "|" PARALLELS "(や|と|も)" LOOPS ")" NONE_IN_JAPANESE,
        {RULE_GRAPH, .graph = GRAPH_SIMPLE}},
    {PART_RULE, .pattern = "(" LACKS ") (" LOOPS "|" PARALLELS ")|(" LOOPS "|" PARALLELS ")" NONE_IN_JAPANESE "|"
        "(there is )?at most one (edge|road) (between|connects) (any|each|every) (two|pair of) _|"
        "(임의의 )?(두|한 쌍의) @* (간선|도로|길)(이|은|가|는) (최대|많아야|많아봐야) (K 개|하나|한 개)만?( 존재한)?|"
        "(시작|출발) @?@?(과|와) (끝|도착) @?@?(이|가) 같은 (경우|도로|간선)(는|은) 없",
        {RULE_GRAPH, .guessed = true, .graph = GRAPH_SIMPLE}},
    {PART_RULE, .pattern = "acyclic|dag|(" LACKS ") (directed )?cycles?|사이클(이|은) (없|존재하지 않)는?|閉路" NONE_IN_JAPANESE,
        {RULE_GRAPH, .graph = GRAPH_ACYCLIC}},

    {PART_SYMBOLS, .pattern = "(" LANGUAGE " )?(lower case|small (latin|english|letters?)|소문자|英?小文字)" LETTERS, {.symbols = "az"}},
    {PART_SYMBOLS, .pattern = "(" LANGUAGE " )?(upper case|capital|대문자|英?大文字)" LETTERS, {.symbols = "AZ"}},
    {PART_SYMBOLS, .pattern = "(" LANGUAGE " )?(letters?|대소문자|알파벳|英字|英大小文字)", {.symbols = "azAZ"}},
    {PART_SYMBOLS, .pattern = "(decimal )?digits?|숫자(로만?|만|와)|数字", {.symbols = "09"}},
    {PART_SYMBOLS, .pattern = "binary|zeroe?s and ones|이진", {.symbols = "01"}},
    {PART_SYMBOLS, .pattern = "(printable ascii|ascii printable|printable)( characters?)?", {.symbols = " ~"}},
    {PART_SYMBOLS, .pattern = "spaces|공백", {.symbols = "  "}},
    {PART_SYMBOLS, .pattern = "(from )?Q (-|~|to|through|부터|から) Q( (까지|まで))?"},
};

static const char *const NUMBER_WORDS[] = {
    "one|once|single|first|한|하나|一", "two|twice|second|두", "three|third|세",
};

#define AN_ANSWER "(answer|solution|way|path|route)"
static const char *const TONES[] = {
    [TONE_PROMISE] = "guarantee(d|s)?|(may|can) (safely )?assume|promised|"
        "(inputs?|tests?|test cases) (is|are) (given|generated|chosen|made)( in)? (so|such)|"
        "보장(된|되|한|하|합|됩)|가정해도|(입력|데이터)만|경우만 (입력|주어)|입력(으로|은|이)는? 주어지지 않|주어지는 (경우|일)(는|은) 없|"
        "保証|仮定して(よ|良)|入力(のみ|しか)",
    [TONE_CLAIM] = "(" LACKS ") (directed )?cycles?|acyclic|always (exists?|possible|reachable|(be )?reach(ed)?)|"
        "there (is|are|will) always|always (has|is) (an?|at least one) " AN_ANSWER "|"
        "(goal|exit|target|destination|end) (can be reached|is reachable)|"
        "(reach|travel|get|go|reached|reachable) (from|between|to) (any|every)|"
        "사이클(이|은) (없|존재하지 않)|(항상|언제나|반드시) (_ )?(_ )?(존재|가능|수 있)|閉路" NONE_IN_JAPANESE "|必ず存在",
    [TONE_HINT] = "no two|(are|is) (all |pairwise )?(distinct|different|sorted)|(there is|has) exactly one|"
        "(all|every|each) @* (starts?|begins?|ends?) with|모든 @*으?로 (시작|끝)|"
        "(서로|모두) 다르다|중복되지 않는다|(일|경우|것)(은|는) 없다|유일하다|(하나|한 개)(뿐|만 (있|존재))|相異なる",
    [TONE_TASK] = "if|whether|when|find|print|output|determine|return|must|may|might|note that there|wants?|should|(so|such) that|called|"
        "\\?|구하|구해|출력|작성|면$|려고|(어|여|해|아)야|求め|出力|判定|とき|ならば|場合|ように",
    [TONE_LEAD] = "following format|format is|(以下|次)の形式|following (is|are|holds?) guaranteed",
    [TONE_OPENS_INPUT] = "(first|only|single|one|input|첫|첫째|번째|1) (lines?|rows|줄|行)",
    [TONE_THEOREM] = "(can|may) be (proved?n?|shown)|can (prove|show)|(under|from|by) (the|these|those)( given)? constraints|constraints( of this problem)? guarantee|"
        "증명|証明|示せ|制約(下|の(もと|下|範囲)|から|より)",
    [TONE_ANSWER_EXISTS] = AN_ANSWER "s? (always )?exists?|there (always )?(is|exists) (always )?(an?|at least one)( _)? " AN_ANSWER "|"
        "always (possible|has an? " AN_ANSWER ")|be reached|reachable|it is possible to|"
        "at least one " QUERY " of|at least one( _)?( _)?( _)? " QUERY "|"
        "(답|해|방법|경로)(이|가|은|는) (항상 |반드시 )?존재|(수 있는|가능한) (경우|입력|데이터)만|(答え|解|方法)(が|は)(必ず)?存在",
    [TONE_ANSWER_IS_UNIQUE] = "unique(ly)?|exactly one|only one|유일|하나|一意|ただ",
    [TONE_ANSWER_FITS] = "(answer|result)s?( _)?( _)?( _)? (fits?|at most|not greater than|not exceed|n't exceed|less than|within)|"
        "(정답|답|결과|결과값)(은|는|이|가) @*(보다 작|이하|넘지|범위)|答えは @*(以下|未満|超えな)",
};
/* clang-format on */
// NOLINTEND(bugprone-suspicious-missing-comma)

static void take_if_longer(Phrase phrase, Symbols symbols, size_t at, Phrase *best, size_t *size) {
    size_t matched = phrase.pattern ? pattern_match(phrase.pattern, symbols, at) : 0;
    if (matched > *size) *best = phrase;
    *size = MAX(*size, matched);
}

Phrase phrase_at(Symbols symbols, size_t at, size_t *size) {
    Phrase best = {.part = PART_UNKNOWN};
    *size = 0;
    for (size_t i = 0; i < COUNT(PHRASES); i++)
        take_if_longer(PHRASES[i], symbols, at, &best, size);
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++)
        take_if_longer((Phrase){PART_RULE, property_of(kind)->wordings, .rule.kind = kind}, symbols,
                       at, &best, size);
    return best;
}

int phrase_spelled_number(Symbols symbols) {
    for (size_t i = 0; i < COUNT(NUMBER_WORDS); i++)
        if (pattern_occurs(NUMBER_WORDS[i], symbols)) return (int)i + 1;
    return 0;
}

bool phrase_has_tone(Symbols symbols, Tone tone) {
    return pattern_occurs(TONES[tone], symbols);
}
