/* The text of --help. Each page fits a screen of 24 lines by 80, and leads with examples. */
#include "cli/help.h"

static const char overview[] =
    "judge: compile solutions, run them on test cases, and explain what fails\n"
    "\n"
    "  judge                          judge every solution in solutions/\n"
    "  judge a.cpp                    judge a file on the cases beside it\n"
    "  judge stress a.cpp             find an input on which it fails\n"
    "\n"
    "  run [TARGET...]      judge problems or source files; --watch: on every save\n"
    "  add PROBLEM [CASE]   add a case from files, a pipe or a paste\n"
    "  stress TARGET        find a wrong answer, a crash or a time-out\n"
    "  suggest TARGET       find a small edit with which it passes\n"
    "  prepare TARGET       check it as its site would, and print the text to submit\n"
    "  new PROBLEM          start a problem and a solution\n"
    "  exec TARGET          run it once, as by hand\n"
    "  debug TARGET         open a debugger on the case that failed\n"
    "  listen               receive problems from Competitive Companion\n"
    "  shrink TARGET        make a failing case small\n"
    "  spec TARGET          print the format and the rules of the input\n"
    "  gen TARGET           print a random input, or add random cases\n"
    "  verify [PROBLEM...]  check the test data of a problem\n"
    "\n"
    "Exit status: 0 all is well, 1 a solution failed, 2 it could not be judged,\n"
    "3 stress found a failure on an input that may be invalid.\n"
    "See `judge COMMAND --help`, `judge --version` and `man judge`.\n";

#define RUN_OPTIONS_APPLY "The options of `judge run` for limits, checking and output apply too.\n"

static const struct {
    const char *opening, *closing;
} pages[COMMAND_COUNT] = {
    [COMMAND_RUN] =
        {"judge run [TARGET...]: judge problems by name, or source files\n"
         "  judge run boj1194 -c 'big*'    some cases of one problem\n"
         "  judge run my.cpp -p DIR -t 1s  any folder of cases, or a contest's package\n",
         ""},
    [COMMAND_EXEC] =
        {"judge exec TARGET [ARGUMENT...]: build a solution and run it once, as by hand\n\n"
         "  judge exec a.cpp               type the input, or pipe it in\n"
         "  judge exec a.cpp -c 3          the input of a case\n"
         "  judge exec two-sum.py '[2,7]' 9   call a function\n",
         "LOCAL is defined, and ONLINE_JUDGE is not. There are no limits and no sandbox.\n"
         "-p, --site, --sanitize and --no-explain work as in `judge run`.\n"},
    [COMMAND_DEBUG] =
        {"judge debug TARGET: open gdb, lldb, pdb or jdb, with stdin on a case\n\n"
         "  judge debug a.cpp              the case that failed last; then type `run`\n"
         "  judge debug a.py -c 3          another case\n",
         "LOCAL is defined, and ONLINE_JUDGE is not. -p and --site work as in `judge run`.\n"},
    [COMMAND_NEW] =
        {"judge new PROBLEM: start a problem and a solution\n\n"
         "  judge new boj1000              testdata/boj1000/ and solutions/boj1000.c\n"
         "  judge new cf4a.py --statement -   paste the page: samples, limits and all\n"
         "  judge new abc096_a.cpp -t 2s -m 256MB --site atcoder\n",
         "Limits, --site and ways to compare go into problem.conf. Your own template is\n"
         "template.c (or .cpp, .py, ...) in .judge/ or ~/.config/judge/.\n"},
    [COMMAND_ADD] =
        {"judge add PROBLEM [CASE]: add a case from files, a pipe or a paste\n\n"
         "  judge add boj1194              paste examples; or an input, then its answer\n"
         "  judge add boj1194 maze --input maze.txt --output answer.txt\n"
         "  ./gen 7 | judge add boj1194    the reference gives the answer\n"
         "  judge add boj1194 --from tests.zip\n",
         "The validator sees the input first. --force also allows a duplicate input.\n"},
    [COMMAND_LISTEN] =
        {"judge listen: receive problems from the Competitive Companion extension\n\n"
         "  judge listen                   then click the extension's green plus\n"
         "  judge listen --language cpp\n",
         "It listens on this machine only, overwrites nothing, and ends with Ctrl-C.\n"},
    [COMMAND_VERIFY] =
        {"judge verify [PROBLEM...]: check that test data is valid, right and strong\n\n"
         "  judge verify                   every problem in testdata/\n"
         "  judge verify nwerc/            a package, or a folder or zip file of them\n"
         "  judge verify --shard 2/8       one part, for a CI matrix\n",
         RUN_OPTIONS_APPLY},
    [COMMAND_STRESS] =
        {"judge stress TARGET: find an input on which a solution fails\n\n"
         "  judge stress a.cpp                         crashes, overflows and time-outs\n"
         "  judge stress a.cpp --reference slow.py     wrong answers too\n",
         "The inputs come from the samples and statement.txt, or from a generator.\n"
         "A failing input is made small and shown. If the finding is certain, it is saved.\n" RUN_OPTIONS_APPLY},
    [COMMAND_SUGGEST] = {"judge suggest TARGET: find a small edit with which a solution passes\n\n"
                         "  judge suggest a.cpp --reference slow.py\n"
                         "  judge suggest my.c -p boj1194    ten cases or more need no reference\n",
                         "For C, C++ and Python. It never changes your file.\n" RUN_OPTIONS_APPLY},
    [COMMAND_SPEC] =
        {"judge spec TARGET: print the format and the rules of a problem's input\n\n"
         "  judge spec a.cpp               from the samples and statement.txt\n"
         "  judge spec a.cpp --save        write input.spec, which you can correct\n",
         "`stress` and `gen` make inputs from it. A saved spec also validates new cases.\n"},
    [COMMAND_GEN] =
        {"judge gen TARGET: print a random input, from the problem's generator or spec\n\n"
         "  judge gen a.cpp --size max | judge exec a.cpp\n"
         "  judge gen boj1194 --count 20 --save   add cases with the reference's answers\n",
         "The same seed gives the same input. --size always uses the spec.\n"},
    [COMMAND_SHRINK] = {"judge shrink TARGET --case CASE: make a failing case small\n\n"
                        "  judge shrink boj14442 --case big-maze\n"
                        "  judge shrink a.cpp --case 7 --reference slow.py --save small\n",
                        "Ctrl-C keeps the best so far.\n" RUN_OPTIONS_APPLY},
    [COMMAND_PREPARE] =
        {"judge prepare TARGET: check it as its site would, and print the text to paste\n\n"
         "  judge prepare boj1194 | pbcopy   or xclip -selection clipboard, or wl-copy\n"
         "  judge prepare a.cpp --site codeforces >submit.cpp\n",
         "Local headers are inlined. The text is judged with the site's flags, and again\n"
         "under sanitizers. Only if all passes does it go to stdout.\n" RUN_OPTIONS_APPLY},
};

Str help_text(Arena *arena, const Options *options) {
    if (!options->command_given) return str(overview);
    Buffer list = {.arena = arena};
    options_describe(&list, options->command);
    const char *closing = pages[options->command].closing;
    return str(str_format(arena, "%s%s%s%s%s", pages[options->command].opening,
                          list.size ? "\n" : "", buffer_str(&list).data, *closing ? "\n" : "",
                          closing));
}
