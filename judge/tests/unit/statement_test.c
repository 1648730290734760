/* Tests the reading of statements, from the pasted text to the spec. The problems are invented. */
#include "check.h"
#include "input/print.h"
#include "statement/derive.h"
#include "statement/plain.h"

typedef struct {
    const char *statement, *sample;
    /* Lines that the spec or its warnings must have, or must not have, separated by ";". A guessed
     * rule ends in "?". An open question is "open: SENTENCE", and a promise about the answer is
     * "answer: SENTENCE". */
    const char *present, *absent;
} Row;

static void add_quoted(Buffer *lines, const char *label, Words questions) {
    for (size_t i = 0; i < questions.count; i++) {
        Str text = str(questions.items[i]);
        if (str_contains(text, "says \""))
            text = str_before(str_after(text, "says \""), "\", which judge");
        buffer_format(lines, "%s: %.*s;", label, STR_ARGS(text));
    }
}

/* The lines of the best spec and its warnings, each between semicolons. */
static const char *derived_lines(Arena *arena, const char *statement, const char *sample_text) {
    const Str sample = str(sample_text);
    const SpecEvidence evidence = {&sample, 1, str(statement), "s.txt", NULL};
    const DerivedSpecs derived = derive_specs(arena, &evidence);
    Buffer lines = {.arena = arena};
    buffer_byte(&lines, ';');
    const InputSpec *spec = &derived.candidates.items[0].spec;
    add_quoted(&lines, "open", spec->questions);
    add_quoted(&lines, "answer", spec->answer_promises);
    for (Str rest = spec_print(arena, spec), line; str_next_line(&rest, &line);) {
        if (str_starts(line, "#")) continue;
        const Str rule = str_trim(str_before(line, "# guessed"));
        buffer_format(&lines, "%.*s%s;", STR_ARGS(rule),
                      str_contains(line, "# guessed") ? "?" : "");
    }
    for (size_t i = 0; i < derived.warnings.count; i++)
        buffer_format(&lines, "%s;", derived.warnings.items[i]);
    return lines.data;
}

static void check_rows(Arena *arena, const Row *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *lines = derived_lines(arena, rows[i].statement, rows[i].sample);
        for (Str rest = str(rows[i].present), line; str_next_piece(&rest, ';', &line);)
            CHECK_THAT(str_contains(str(lines), str_format(arena, ";%.*s;", STR_ARGS(line))),
                       "row %zu lacks \"%.*s\": %s", i, STR_ARGS(line), lines);
        for (Str rest = str(rows[i].absent), part; str_next_piece(&rest, ';', &part);)
            CHECK_THAT(!str_contains(str(lines), str_copy(arena, part)), "row %zu has \"%.*s\": %s",
                       i, STR_ARGS(part), lines);
    }
}

TEST(statement_markup_becomes_plain_text) {
    static const struct {
        const char *pasted, *plain;
    } rows[] = {
        {"$$$1 \\le n \\leq 2 \\cdot 10^{5}$$$", "1 <= n <= 2 * 10^(5)"},
        {"1≤n≤2⋅10⁵, a₁≠aᵢ", "1<=n<=2*10^(5), a_(1)!=a_(i)"},
        {"$m \\le \\frac{n(n-1)}{2}$", "m <= ((n(n-1))/(2))"},
        {"\\(x \\lt 100\\,000\\) or $1{,}000$", "x < 100 000 or 1,000"},
        {"<var>a<sub>i</sub></var> &le; 10<sup>9</sup>, 1<i<n", "a_(i) <= 10^(9), 1<i<n"},
        {"`1 <= nums[i] <= 9` and `k`", "1 <= nums[i] <= 9 and k"},
        {"\\texttt{.} and '$'", "\".\" and '$'"},
        {"$\\binom{n}{k} \\le 9$", "binom(n,k) <= 9"},
        {"𝑛 ≦ ５０", "n <= 50"},
        {"1≤A \r\ni\r\n\u200b\r\n ≤10 \r\n9\r\n ", "1<=A_(i) <=10^(9)"},
        {"nn (1≤n≤501≤n≤50)", "n (1<=n<=50)"},
        {"11 boxes, 1≤n≤11", "11 boxes, 1<=n<=11"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_TEXT(str_copy(arena, str_trim(plain_text(arena, str(rows[i].pasted)))),
                   rows[i].plain);
}

TEST(statement_bounds_in_signs) {
    static const Row rows[] = {
        {"Two integers n and k (1 ≤ k ≤ n ≤ 1,000).", "7 2\n", "n k;n <= 1000;1 <= k <= n", "?"},
        {"w, h (1 <= w, h <= 1e9, w != h)", "7 2\n", "1 <= w <= 10^9;1 <= h <= 10^9;w != h", "?"},
        {"p q (1≤p≤10,100≤q≤200 000)", "7 150\n", "1 <= p <= 10;100 <= q <= 2*10^5", "?"},
        {"One number x (|x| ≤ 10^6).", "-4\n", "-10^6 <= x <= 10^6", "?"},
        {"R C (1 ≤ R, C, RC ≤ 5000)", "2 3\n", "1 <= R*C <= 5000", "open:"},
        {"n and m (1 ≤ n, m ≤ 99, nm ≤ 500). Then a and b (1 ≤ a, b ≤ n).", "2 3\n1 2\n",
         "a b;n*m <= 500", "open:"},
        {"x and y (0 ≤ x, y ≤ 9, (x, y) ≠ (0, 0))", "2 3\n", "x^2+y^2 != 0", "open:"},
        {"n (1 ≤ n ≤ 9). Then a_1 < a_2 < ... < a_n (0 ≤ a_i ≤ 50).", "3\n1 5 8\n",
         "a: increasing;0 <= a <= 50", "?"},
        {"n (2 ≤ n ≤ 99). Then p_2, ..., p_n (1 ≤ p_i < i).", "4\n1 1 3\n",
         "p[n-1];1 <= p < index+1", NULL},
        {"Liczba Z (1 <= Z <= 10). W wierszu liczby W i K (1 <= W, K <= 700).", "2\n5 6\n8 9\n",
         "repeat Z;W K;1 <= Z <= 10", NULL},
        {"An integer n (1 ≤ n ≤ 10^{100}).", "25\n", "1 <= |n| <= 100?;n: string of \"0-9\"?",
         "open:"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_bounds_and_rules_in_words) {
    static const Row rows[] = {
        {"A positive integer n, which does not exceed 2 million.", "5\n", "1 <= n <= 2*10^6", NULL},
        {"n is an odd integer between 3 and 99.", "5\n", "3 <= n <= 99;n % 2 = 1", "?"},
        {"k (5 ≤ k ≤ 500). k is a multiple of 5.", "15\n", "k % 5 = 0", "?"},
        {"The count n (1 ≤ n ≤ 9). Then n integers, each at most 700.", "3\n4 9 2\n", "a <= 700",
         "n <= 700"},
        {"A string s of 1-20 lowercase letters.", "cab\n", "1 <= |s| <= 20;s: string of \"a-z\"",
         "?"},
        {"n (1 ≤ n ≤ 50). A string s of length n, consisting of '0' and '1'.", "3\n101\n",
         "|s| = n;s: string of \"01\"", "?"},
        {"n (1 ≤ n ≤ 50). A permutation p_1, ..., p_n (1 ≤ p_i ≤ n).", "2\n2 1\n",
         "p: permutation of 1..n", "?"},
        {"n (1 ≤ n ≤ 50). Then a_1, ..., a_n (1 ≤ a_i ≤ 99), not necessarily distinct.",
         "5\n1 2 3 4 5\n", "1 <= a <= 99", "?;distinct"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_whole_page_in_prose) {
    static const Row rows[] = {
        {"C. Lanterns\ntime limit per test\n2 seconds\ninput\nstandard input\noutput\nstandard output\n"
         "A town has n squares. Each day at most 3 different lanterns go out.\n"
         "Input\nThe first line has t\n (1≤t≤104\n) — the number of test cases.\n"
         "The first line of each test case has n\n (2≤n≤2⋅105\n).\n"
         "The next line has n\n integers h1,h2,…,hn\n (1≤hi≤109\n).\n"
         "Each of the next n−1\n lines has u\n and v\n (1≤u,v≤n\n). These edges form a tree.\n"
         "It is guaranteed that the sum of n\n over all test cases does not exceed 2⋅105\n.\n"
         "Output\nPrint k (0≤k≤5).\nExample\nInput\n1\nNote\nHere n ≤ 3.\n",
         "1\n3\n4 5 6\n1 2\n2 3\n",
         "repeat t;h[n];repeat n-1;1 <= t <= 10^4;2 <= n <= 2*10^5;sum n <= 2*10^5;1 <= h <= 10^9;"
         "u v: tree on 1..n;"
         "s.txt: read 104 as 10^4, 105 as 10^5, 109 as 10^9; a copy may change numbers, so check the page",
         "?;open:"},
        {"\\problemname{Rain}\n% 1 <= N <= 5\n\\section*{Input}\nA line with $N$~($1 \\leq N\n\\leq 1\\,000$).\n"
         "The next $N$ lines have a real number $r$~($0 < r \\leq 2.5$) and a letter\n$c$, which is \\texttt{L} or \\texttt{R}.\n\\section*{Output}\n",
         "2\n0.5 L\n1.5 L\n", "1 <= N <= 1000;0 < r <= 2.5;c: string of \"LR\"", "open:"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_settles_what_the_samples_leave_open) {
    static const Row rows[] = {
        {"A string s (1 ≤ |s| ≤ 9). Then a string t (1 ≤ |t| ≤ 50).",
         "25\nwe go on and on to the end\n", "1 <= |t| <= 50", "t: string"},
        {"n and m (1 ≤ n, m ≤ 9). The next line has b_1, ..., b_m (1 ≤ b_i ≤ 9).", "3 3\n4 1 2\n",
         "b[m]", NULL},
        {"Count the gaps of size d between a_i and a_j.\nThe first line has n and d (2 ≤ n ≤ 99, 1 ≤ d ≤ 500).\nThe second line has n integers a_1, ..., a_n (1 ≤ a_i ≤ 500).\n",
         "4 5\n1 2 3 4\n", "n d;a[n];1 <= a <= 500", "?"},
        {"n and m (1 ≤ n, m ≤ 9). The next line has b_1, ..., b_n (1 ≤ b_i ≤ 9).", "3 3\n4 1 2\n",
         "b[n]", NULL},
        {"Input\nOne integer n (n ≤ 1000).", "4\n", "1 <= n?;n <= 1000", NULL},
        {"Input\nThe first line has n and m (1 ≤ n, m ≤ 99). The next n lines hold the points. The next m lines hold the links.",
         "4 1\n1 1\n3 1\n2 3\n4 3\n1 4\n", "repeat n;repeat m", "n+m"},
        {"The first line has a (1 ≤ a ≤ 5). The second line has b (1 ≤ b ≤ 60). The third line has c (1 ≤ c ≤ 700).",
         "2\n3\n4\n", "a;b;c;1 <= c <= 700", "repeat;?"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_types_of_query) {
    static const Row rows[] = {
        {"The first line has n and q (1 ≤ n, q ≤ 40). Each of the next q lines is one of:\n- \"1 p x\" — paint (1 ≤ p ≤ n, 0 ≤ x ≤ 900).\n- \"2 p x\" — ask (1 ≤ p ≤ x ≤ n).\n",
         "5 2\n1 2 30\n2 1 4\n", "repeat q;one of;1 p x;2 p2 x2;0 <= x <= 900;1 <= p2 <= x2 <= n",
         "?;open:"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_format_blocks) {
    static const Row rows[] = {
        {"## Constraints\n- $1 \\leq H, W \\leq 40$\n- $S_{i,j}$ is `#` or `.`.\n- All values are integers.\n"
         "## Input\nThe format is:\n> $H$ $W$\n> $S_{1,1} \\dots S_{1,W}$\n> $\\vdots$\n> $S_{H,1} \\dots S_{H,W}$\n",
         "2 2\n..\n..\n", "repeat H;|S| = W;S: string of \"#.\";1 <= W <= 40", "open:"},
        {"制約\n1≤T≤100\nN は 2 以上 500 以下の整数\n1≤X \ni\n\u200b\n ≤10 \n9\n \nX \ni\n\u200b\n  は相異なる\n入力は全て整数\n"
         "入力\n以下の形式で与えられる。\nT\ncase \n1\n\u200b\n \n⋮\ncase \nT\n\u200b\n \n各ケースは次の形式である。\nN\nX \n1\n\u200b\n  … X \nN\n\u200b\n \n出力\n",
         "1\n2\n1 2\n", "repeat T;X[N];2 <= N <= 500;1 <= X <= 10^9;X: distinct", "?;open:"},
        {"Constraints\n2 ≤ N, Q ≤ 9\n1 ≤ A_i ≤ 9\nFor each query,- - 1 ≤ i ≤ N-1\nInput\nN Q\nA_1 ... A_N\nquery_1\n:\nquery_Q\nEach query is in the following format:\n1 i\n",
         "2 2\n4 5\n1 1\n1 1\n", "1 <= i <= N-1", "open:"},
        {"Constraints\nS consists of digits.\nInput\nN M S\n", "7 2 0\n", "S: string of \"0-9\"",
         "|S| = 0"},
        {"Input\nN\nA_1 ... A_N\n", "3\n4567891\n", NULL, "|A| = N"},
        {"Constraints\n1 ≤ Q ≤ 50\n1 ≤ x ≤ 800\n1 ≤ l ≤ r ≤ 30\nInput\nQ\nquery_1\n:\nquery_Q\nA query is one of:\n1 x\n2 l r\n",
         "1\n1 5\n", "one of;1 x;2 l r;1 <= l <= r <= 30", "?"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_in_korean) {
    static const Row rows[] = {
        {"입력\n첫째 줄에 화분의 개수 N(1 ≤ N ≤ 100,000)이 주어진다. 둘째 줄에 화분의 높이가 주어진다. 높이는 -50보다 크거나 같고, 10억보다 작거나 같은 정수이다.\n출력\n",
         "3\n5 8 2\n", "1 <= N <= 10^5;-50 <= a <= 10^9", "?"},
        {"첫째 줄에 K와 S가 주어진다. K는 3 이상 40 미만이다. S는 알파벳 대문자로만 이루어져 있고, 길이는 50을 넘지 않는다.",
         "5 AB\n", "3 <= K < 40;|S| <= 50;S: string of \"A-Z\"", "open:"},
        {"첫째 줄에 배열 B의 크기 M이 주어진다. (1 ≤ M ≤ 9) 둘째 줄에 B1, B2, ..., BM이 주어진다. (0 ≤ Bi ≤ 77)",
         "2\n5 6\n", "B[M];0 <= B <= 77", "?"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_of_a_function) {
    static const Row rows[] = {
        {"Example 1:\nInput: piles = [3,4], k = 1\nOutput: 4\nConstraints:\n1 <= piles.length <= 105\n-231 <= piles[i] <= 231 - 1\n1 <= k <= piles.length\npiles is sorted in non-decreasing order.\n",
         "piles = [3,4], k = 1",
         "1 <= piles_length <= 10^5;-2^31 <= piles <= 2^31-1;1 <= k <= piles_length;piles: non-decreasing",
         "?"},
        {"Constraints:\nm == field.length\nn == field[i].length\n1 <= m, n <= 30\nfield[i][j] is either 0 or 1.\n",
         "field = [[0,1],[1,1]]", "repeat m;field[n];1 <= n <= 30;field: one of 0 1", "open:"},
        {"Constraints:\n2 <= n <= 900\nroads.length == n - 1\nroads[i] = [fromi, toi]\n0 <= fromi, toi < n\nroads represents a valid tree.\n",
         "n = 3, roads = [[0,1],[1,2]]", "from to;0 <= to < n;from to: tree on 0..n-1", "open:"},
        {"Constraints:\nn == tag.length\n1 <= n <= 60\ntag consists of lowercase English letters and '*'.\n",
         "tag = \"ab\"", "1 <= |tag| <= 60;tag: string of \"*a-z\"", "?;open:"},
        {"Constraints:\nThe number of nodes in the tree is in the range [0, 500].\n-8 <= Node.val <= 8\n",
         "root = [2,1,null,3]", "0 <= root_length <= 500;-8 <= root <= 8;root: binary tree",
         "open:"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_warns_of_what_it_does_not_use) {
    static const Row rows[] = {
        {"n (1 ≤ n ≤ 5)", "7\n", "s.txt: not used, because a sample breaks it: n <= 5", NULL},
        {"Constraints\n1 ≤ n ≤ 50\nThe answer fits in 32 bits.\n", "7\n",
         "1 <= n <= 50;answer: The answer fits in 32 bits.", NULL},
        {"Constraints\n1 ≤ a, b ≤ 50\ngcd(a, b) < a\n", "7 2\n", "open: gcd(a, b) < a", NULL},
        {"Constraints\n1 ≤ a, b ≤ 50\nsqrt(a) ≤ 8\n", "7 2\n", "open: sqrt(a) <= 8", NULL},
        {"Constraints\n1 ≤ a, b ≤ 50\n0 ≤ a mod b ≤ 9\n", "7 2\n", "open: 0 <= a mod b <= 9", NULL},
        {"Constraints\n1 ≤ a, b ≤ 50\n$a \\oplus b \\le 7$\n", "7 2\n", "open: a oplus b <= 7",
         NULL},
        {"Constraints\n1 ≤ D, K ≤ 9\n$1 \\le X \\le \\sum_{i=0}^{D} K^i \\le 10^{18}$\nInput\nD K X\n",
         "2 2 3\n", "open: 1 <= X <= sum K^i <= 10^(18)", NULL},
        {"", "7\n",
         "open: judge found no bounds in the statement, so all rules are guessed from the samples",
         NULL},
        {"Add the numbers.", "7\n",
         "open: judge found no bounds in the statement, so all rules are guessed from the samples",
         NULL},
    };
    check_rows(arena, rows, COUNT(rows));
}

#define LIST_OF_N                                                                                  \
    "Input\nThe first line has n (1 ≤ n ≤ 50). The second line has a_1, ..., a_n (0 ≤ a_i ≤ 99).\n"

TEST(statement_states_no_rule_that_a_negation_or_a_condition_turns) {
    static const Row rows[] = {
        {LIST_OF_N "The a_i need not be distinct.", "3\n1 5 3\n", NULL, "distinct;open:"},
        {LIST_OF_N "It is not known whether n is prime.", "3\n1 5 3\n", NULL, "prime"},
        {LIST_OF_N "At least one a_i is odd.", "3\n1 5 3\n", "open: At least one a_i is odd.",
         "a % 2 = 1"},
        {LIST_OF_N "The a_i are seldom distinct.", "3\n1 5 3\n",
         "open: The a_i are seldom distinct.;a: distinct?", NULL},
        {LIST_OF_N "If n is odd, then a is increasing.", "3\n1 3 5\n",
         "open: If n is odd, then a is increasing.;a: non-decreasing?", "n % 2 = 1"},
        {"Input\nThe first line has n and m (2 ≤ n, m ≤ 50). Each of the next m lines has an edge u v (1 ≤ u, v ≤ n). Multiple edges are allowed.",
         "4 3\n1 2\n2 3\n2 4\n", "1 <= u <= n", "simple;tree;open:"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_promises_count_in_every_section) {
    static const Row rows[] = {
        {LIST_OF_N "You may assume that a is strictly increasing.", "3\n1 3 5\n", "a: increasing",
         "open:"},
        {"You may assume that all a_i are distinct.\n" LIST_OF_N, "3\n1 5 3\n", "a: distinct",
         "open:"},
        {LIST_OF_N "Output\nPrint the cost. It is guaranteed that no three a_i add up to 7.",
         "3\n1 5 3\n", "open: It is guaranteed that no three a_i add up to 7.", NULL},
        {"Walk to the exit. The exit can be reached.\n" LIST_OF_N, "3\n1 5 3\n",
         "answer: The exit can be reached.", "open:"},
        {LIST_OF_N "Output\nNote that the answer may not fit in 32 bits.", "3\n1 5 3\n", NULL,
         "open:;answer:"},
        {"입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.\n출력\n항상 답이 존재하는 입력만 주어진다.",
         "3\n", "answer: 항상 답이 존재하는 입력만 주어진다.", NULL},
        {"입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 키가 작은 것부터 주어진다.",
         "2\n4 5\n", "open: 둘째 줄에 키가 작은 것부터 주어진다.", NULL},
        {"Every name ends with a vowel.\nInput\nA name s (1 ≤ |s| ≤ 9).", "ana\n",
         "open: Every name ends with a vowel.", NULL},
        {"Every name ends with a vowel.\nInput\nA name s (1 ≤ |s| ≤ 9).\n## Constraints\n\n## Output",
         "ana\n", "open: Every name ends with a vowel.", NULL},
        {"입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄의 맨 끝에는 항상 0이 주어진다.",
         "2\n5 0\n", "open: 둘째 줄의 맨 끝에는 항상 0이 주어진다.", NULL},
        {"制約\n1 ≤ N ≤ 9\nN は平方数ではない\n入力\nN\n", "3\n", "open: N は平方数ではない", NULL},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_common_promises_become_rules) {
    static const Row rows[] = {
        {LIST_OF_N "The last element of a is 0.", "3\n4 5 0\n", "a: last is 0", "open:"},
        {"Constraints\n1 ≤ N ≤ 9\n0 ≤ A_i ≤ 9\nA_N = 0\nInput\nN\nA_1 ... A_N\n", "3\n4 5 0\n",
         "A: last is 0", "open:"},
        {"Constraints\n1 ≤ K ≤ N ≤ 9\n0 ≤ A_i ≤ 9\nA_K = 0\nInput\nN K\nA_1 ... A_N\n",
         "3 3\n4 5 0\n", "open: A_K = 0", "last is"},
        {"Input\nA string s (2 ≤ |s| ≤ 9). s consists of '.' and 'P'. s contains exactly two 'P'.",
         "P..P\n", "s: exactly 2 of \"P\"", "open:"},
        {"Constraints\n1 ≤ N ≤ 9\n1 ≤ x_i, y_i ≤ 9\n(x_i, y_i) ≠ (x_j, y_j) if i ≠ j\nInput\nN\nx_1 y_1\n:\nx_N y_N\n",
         "2\n1 2\n1 3\n", "x y: distinct", "open:"},
        {"Constraints\n1 ≤ N ≤ 9\n1 ≤ p, q, x_i, y_i ≤ 9\n(p, q) ≠ (x_i, y_i)\nInput\nN p q\nx_1 y_1\n:\nx_N y_N\n",
         "2 5 5\n1 2\n4 3\n", "(p-x)^2+(q-y)^2 != 0", "distinct;open:"},
        {"Constraints\n1 ≤ H, W, Q ≤ 9\n1 ≤ t_i ≤ 2\n1 ≤ x_i ≤ H if t_i = 1\n1 ≤ x_i ≤ W for each i such that t_i = 2\nInput\nH W Q\nt_1 x_1\n:\nt_Q x_Q\n",
         "2 5 2\n1 2\n2 5\n", "one of;1 x;2 x2;1 <= x <= H;1 <= x2 <= W", "open:;x <= W"},
        {"Constraints\n1 ≤ N, M ≤ 9\nS is a string containing exactly N `D`s and M-1 `R`s.\nInput\nN M\nS\n",
         "2 2\nDRD\n", "S: exactly N of \"D\";S: exactly M-1 of \"R\"", "open:"},
        {"Input\nTwo strings s and t (1 ≤ |s|, |t| ≤ 9). s and t have the same length.", "ab\ncd\n",
         "|t| = |s|", "open:"},
        {"Constraints\n1 ≤ K ≤ 9\nS is UP or DOWN.\nInput\nK S\n", "2 UP\n",
         "S: one of \"UP\" \"DOWN\"", "open:"},
        {"Input\nThe first line has n and m (2 ≤ n, m ≤ 50). Each of the next m lines has an edge u v (1 ≤ u, v ≤ n). The graph has no cycles.",
         "5 2\n1 2\n2 3\n", NULL, "open:"},
        {"Constraints\n1 ≤ N ≤ 9\nS and T are strings of length N consisting of 0 and 1.\nInput\nN\nS\nT\n",
         "3\n101\n110\n", "S: string of \"01\";|T| = N", "open:"},
        {"Constraints\n1 ≤ N, Q ≤ 9\nFor each query of type 1, 1 ≤ x ≤ N.\nFor each query of type 2, 0 ≤ x ≤ 500.\nInput\nN Q\nquery_1\n:\nquery_Q\nEach query is in one of the following formats:\n1 x\n2 x\n",
         "3 2\n1 2\n2 70\n", "1 <= x <= N;0 <= x2 <= 500", "open:"},
    };
    check_rows(arena, rows, COUNT(rows));
}

TEST(statement_bounds_as_copies_spell_them) {
    static const Row rows[] = {
        {"Print it modulo 10^9 + 7.\nInput\nn (1 ≤ n ≤ 3 * 104), and m (1 ≤ m ≤ 109)", "7 2\n",
         "1 <= n <= 3*10^4;1 <= m <= 10^9", NULL},
        {"n (1 ≤ n ≤ 104), and m (1 ≤ m ≤ 10^3)", "7 2\n",
         "1 <= n <= 104;s.txt: read 104 as it stands and not as 10^4", NULL},
        {"n (1 ≤ n ≤ 2×10 5), and m (1 ≤ m ≤ 10 9)", "7 2\n",
         "1 <= n <= 2*10^5;1 <= m <= 10^9;s.txt: read 10 5 as 10^5, 10 9 as 10^9", NULL},
        {"Constraints\n1 ≤ n ≤ 10 3 ≤ m ≤ 9\nInput\nn m", "7 4\n", NULL, "1000;10^3"},
        {"n (1 ≤ n ≤ 200.000), and m (1 ≤ m ≤ 1.000.000)", "7 2\n",
         "1 <= n <= 2*10^5;1 <= m <= 10^6;s.txt: read 200.000 as 200000, 1.000.000 as 1000000",
         NULL},
        {"Input\nThe line has n (1 ≤ n ≤ 55).\nOutput\nA word such as <<< or <><>.", "3\n",
         "1 <= n <= 55", NULL},
        {"A real x (0.001 ≤ x ≤ 200.000)", "7.125\n", NULL, "10^5"},
        {"n (1 ≤ n ≤ 200'000), and m (1 ≤ m ≤ 1_000_000)", "7 2\n",
         "1 <= n <= 2*10^5;1 <= m <= 10^6", "s.txt"},
        {"Input\nThe line has nn (1≤n≤2⋅1051 \\le n \\le 2 \\cdot 10^5).", "7\n",
         "1 <= n <= 2*10^5", "open"},
        {"Constraints\n1≤N≤1001 \\leq N \\leq 1001≤N≤100\n"
         "1≤Ai≤1091 \\leq A_i \\leq 10^{9}1≤Ai≤109\nInput\nNNN\nA1A_1A1 …\\ldots… ANA_NAN",
         "2\n5 3\n", "1 <= N <= 100;1 <= A <= 10^9", "open;s.txt"},
    };
    check_rows(arena, rows, COUNT(rows));

    Buffer page = {.arena = arena};
    buffer_repeat(&page, "Once there was a long story.\n", 3000);
    buffer_text(&page, "Input\nThe line has n (1 ≤ n ≤ 77).");
    check_rows(arena,
               &(Row){page.data, "7\n",
                      "1 <= n <= 77;open: the statement is too long, and a part was not read",
                      NULL},
               1);
}

TEST(statement_guesses_do_not_narrow_it) {
    static const Row rows[] = {
        {"Input\nThe first line has x and y (0 ≤ x ≤ 30, -9 ≤ y ≤ 9).\n"
         "The second line has z (1 ≤ z ≤ 99). z is a lucky number.",
         "2 5\n7\n", "open: z is a lucky number.", "x < y"},
        {"Input\nThe line has l and r (1 ≤ l ≤ r ≤ 30). The gates are never jammed.", "2 5\n",
         "1 <= l <= r <= 30", "l < r"},
        {"Constraints\nS_{i} は # または . である\n1 ≤ N ≤ 9\nInput\nN\nS_1 S_2 ... S_N",
         "2\n. .\n", "S: string of \"#.\"", "open"},
        {"Constraints:\n1 <= s.length <= 9\ns consists of printable ASCII characters.",
         "s = \"Hi\"\n", NULL, "open;\"Hi\""},
        {"Constraints:\nThe number of nodes in the list is n.\n1 <= n <= 70\n0 <= Node.val < n\n"
         "1 <= keys.length <= n",
         "head = [2,0,1], keys = [1]\n", "1 <= n <= 70;0 <= head < n", "open"},
    };
    check_rows(arena, rows, COUNT(rows));
}
