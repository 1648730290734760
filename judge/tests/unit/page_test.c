/* Tests what is taken from a pasted page. The problems are invented. */
#include "check.h"
#include "statement/page.h"

/* Its samples as "input=>answer", then its settings and its other facts, each followed by ";". */
static const char *reading_of(Arena *arena, const char *text) {
    ProblemPage page = page_read(arena, str(text));
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < page.samples.count; i++)
        buffer_format(&out, "%s=>%s;", page.samples.items[i].input.data,
                      page.samples.items[i].answer.data);
    for (size_t i = 0; i < page.settings.count; i++)
        buffer_format(&out, "%s %s;", page.settings.items[i].key,
                      page.settings.items[i].value.data);
    buffer_repeat(&out, "unclear;", page.notes.count);
    buffer_repeat(&out, "interactive;", page.is_interactive);
    if (page.alternatives.exist)
        buffer_format(&out, "several%s(%s);", page.alternatives.share_first_word ? " best" : "",
                      words_join(arena, page.alternatives.verdict_words, " "));
    return buffer_str(&out).data;
}

typedef struct {
    const char *page, *reading;
} Row;

static void check_rows(Arena *arena, const char *start, const Row *rows, size_t count) {
    for (size_t i = 0; i < count; i++)
        CHECK_TEXT(reading_of(arena, str_format(arena, "%s%s\n", start, rows[i].page)),
                   rows[i].reading);
}

TEST(page_samples_of_a_browsers_copy) {
    static const Row rows[] = {
        {"time limit per test1.5 seconds\nmemory limit per test64 megabytes\ninput\ninput.txt\n"
         "output\noutput.txt\nInput\nA word.\nOutput\nSay it.\nExamples\nInputCopy\nnote\n\nb\n"
         "OutputCopy\nthe word is\nhide\nInputCopy\n1\nOutputCopy\n2\nCodeforces (c) Copyright",
         "note\n\nb\n=>the word is\nhide\n;1\n=>2\n;site codeforces;time_limit 1.5s;"
         "memory_limit 64MB;input_file input.txt;output_file output.txt;"},
        {"Time Limit: 3 sec / Memory Limit: 1024 MiB\nSample Input 1\nCopy\n2\nSample Output 1\n"
         "Copy\n4\n6\nWe double \n2.\n\nSample Input 2\nCopy\n1\nSample Output 2\nCopy\n2\nA \n1\n"
         "\u200b\n =2 holds.",
         "2\n=>4\n6\n;1\n=>2\n;site atcoder;time_limit 3s;memory_limit 1024MB;"},
        {"実行時間制限: 2 sec / メモリ制限: 256 MB\n入力例 1\nCopy\n5\n出力例 1\nCopy\nYes\n5 は奇数です。",
         "5\n=>Yes\n;site atcoder;time_limit 2s;memory_limit 256MB;"},
        {"시간 제한\t메모리 제한\t제출\n0.5 초 (추가 시간 없음)\t128 MB\t77\n예제 입력 1  복사\n< >\n"
         "예제 출력 1  복사\n  *\n **\n별이 세 개다.\n힌트",
         "< >\n=>  *\n **\n;site boj;time_limit 0.5s;memory_limit 128MB;"},
        {"Example 1:\n\nInput: a = [[1],\n[2]]\nOutput: [1,\n2]\nBoth rows count.\nExample 2:\n"
         "Input\n[\"Box\",\"get\"]\n[[],[]]\nOutput\n[null,0]\n\u00a0\nExplanation\nBox b = new Box();",
         "a = [[1],\n[2]]\n=>[1,\n2]\n;[\"Box\",\"get\"]\n[[],[]]\n=>[null,0]\n;site leetcode;"},
        {"Time limit: 1.00 s Memory limit: 512 MB\nExample\nInput:\n3\n\nOutput:\n1 2\n"
         "Introductory Problems\nFirst Task",
         "3\n=>1 2\n;time_limit 1.00s;memory_limit 512MB;"},
        {"Output\nPrint one integer.\nSample Input 1\tSample Output 1\n2\n7 8\n15",
         "2\n7 8\n=>15\n;"},
        {"Output\nFor each test case, print one line.\nSample Input 1\tSample Output 1\n2\n7\n8\n1\n0",
         "2\n7\n8\n=>1\n0\n;"},
    };
    check_rows(arena, "", rows, COUNT(rows));
}

TEST(page_samples_of_markdown_and_html) {
    static const Row rows[] = {
        {"| 시간 제한 | 메모리 제한 |\n|---|---|\n| 2 초 | 1 GB |\n## 예제 입력 1\n<pre>a &lt; b\n</pre>\n"
         "## 예제 출력 1\n<pre></pre>",
         "a < b\n=>;site boj;time_limit 2s;memory_limit 1GB;"},
        {"```input1\n<b>\n```\n```input2\nOutput\n```\n```output1\n1\n```\n```output2\n2\n```",
         "<b>\n=>1\n;Output\n=>2\n;"},
        {"<script>x = '<div>Example</div>'</script><div>Input<div>Copy</div></div><pre id=\"a\">"
         "<div class=\"l\">1</div><div class=\"l\">2</div></pre><div>Output<div>Copy</div></div>"
         "<pre>\n3<br/>4</pre>",
         "1\n2\n=>3\n4\n;"},
        {"<table><tr>\n<th>Sample Input 1</th>\n<th>Sample Output 1</th></tr><tr><td><pre>1\n2\n"
         "</pre></td><td><pre>3\n4\n</pre></td></tr></table>",
         "1\n2\n=>3\n4\n;"},
        {"**Example:**\n\n**Input:** a = \\[1\\]\n**Output:** `2`", "a = [1]\n=>2\n;"},
    };
    check_rows(arena, "", rows, COUNT(rows));
}

TEST(page_makes_no_sample_of_what_is_unclear) {
    static const Row rows[] = {
        {"Output\nPrint the rows.\nSample Input 1\tSample Output 1\n2\nab\ncd\nba\ndc", "unclear;"},
        {"Sample Input 1\n3\nSample Output 1\nThere is nothing to print here.", "unclear;"},
        {"Sample Input 1\n3\nSample Output 1\n4\n2\n is the half.", "unclear;"},
        {"Example\nInput\n3\nOutput\n4\nHere we add one.", "unclear;"},
        {"Sample Input 1\n3", "unclear;"},
        {"Example\nInput: 2\nOutput: 1\n2", "unclear;"},
        {"Example\nA story.\nInput\nThe first line has n.\nOutput\nPrint the sum.", ""},
        {"The game has a time limit of 9 seconds.", ""},
        {"This is an interactive problem.\nExample\nInputCopy\n3\nOutputCopy\n? 1",
         "site codeforces;interactive;"},
        {"This is not an interactive problem.", ""},
    };
    check_rows(arena, "", rows, COUNT(rows));
}

TEST(page_loosens_only_what_it_wholly_understands) {
    static const Row rows[] = {
        {"Print the area with an absolute or relative error of at most $10^{-9}$.",
         "tolerance 1e-9;"},
        {"The absolute error must not exceed 0.001.", "tolerance 0.001 absolute;"},
        {"Your answer is correct if its relative error doesn't exceed 10−4.",
         "tolerance 1e-4 relative;"},
        {"절대/상대 오차는 10-2까지 허용한다.", "tolerance 1e-2;"},
        {"真の値との絶対誤差または相対誤差が 10^{-6} 以下であれば正解となります。",
         "tolerance 1e-6;"},
        {"An absolute error of 0.1 or a relative error of 0.001 is accepted.", ""},
        {"An error of 5 * 10^-4 is accepted.", ""},
        {"No error is allowed, not even 0.001.", ""},
        {"Print how many scales have an error of 0.01 or worse.", ""},
        {"You may print each letter in any case (for example, yEs is fine).", "ignore_case yes;"},
        {"Print OK (case insensitive) if it fits.", "ignore_case yes;"},
        {"You may not print it in any case.", ""},
        {"You can't print it in any case.", ""},
        {"In any case, print the number.", ""},
        {"Print the names, one per line, in any order.", "any_order yes;"},
        {"Print the divisors in any order.", "any_order nested;"},
        {"First print their number. Then print the names in any order.", "several();"},
        {"Print the count and the items in any order.\nExample\nInput\n2\nOutput\n2\n1 2",
         "2\n=>2\n1 2\n;several();"},
        {"Do not print them in any order.", ""},
    };
    check_rows(arena, "Output\n", rows, COUNT(rows));
    CHECK_TEXT(reading_of(arena, "Input\nThe answers come in any order and in any case.\n"), "");
    CHECK_TEXT(reading_of(arena, "You may return the answer in any order.\n"), "any_order yes;");
}

TEST(page_tells_of_several_answers) {
    static const Row rows[] = {
        {"Print a path, or -1 if there is none. If there are several, print any.", "several(-1);"},
        {"Print \"Bad luck\" if it is impossible. Any valid way will be accepted.",
         "several(bad luck);"},
        {"Print the minimum number of moves. Then print any list of them.", "several best();"},
        {"Print a word of minimum length. Print any of them.", "several();"},
        {"Print the least number of moves that you found. You don't have to minimize it. Print any.",
         "several();"},
        {"답이 여러 가지면 아무거나 출력한다.", "several();"},
        {"If there are several answers, print the smallest.", ""},
        {"An error of 0.1 is accepted. 2.55 would also be accepted.", "tolerance 0.1 absolute;"},
        {"Do not print any spaces.", ""},
    };
    check_rows(arena, "Output\n", rows, COUNT(rows));
}
