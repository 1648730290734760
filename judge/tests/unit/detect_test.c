/* Tests how a signature is read from a solution's source, and which method is chosen. */
#include "function/binding.h"

#include "tests/unit/check.h"

static void add_shape(Buffer *text, Shape shape) {
    buffer_byte(text, "viulLUdbcsNT?"[shape.element]);
    buffer_repeat(text, "]", (size_t)shape.dimensions);
}

/* "i f(i] s)": a letter for each element, and a bracket for each dimension. */
static const char *describe(Arena *arena, const Signature *signature) {
    if (!signature) return "a program";
    if (signature->fault) return signature->fault;
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < driver_call_count(signature); i++) {
        const Signature *call = driver_call(signature, i);
        if (i) buffer_text(&text, "; ");
        add_shape(&text, call->result);
        buffer_format(&text, " %s(", call->name);
        for (size_t j = 0; j < call->arguments.count; j++) {
            if (j) buffer_byte(&text, ' ');
            add_shape(&text, call->arguments.items[j]);
        }
        buffer_byte(&text, ')');
    }
    return text.data;
}

typedef struct {
    const char *source, *input, *expected;
} Row;

static void check_rows(Arena *arena, const Driver *driver, const Row *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Clues clues = {.has_cases = rows[i].input != NULL};
        Str input = str(rows[i].input);
        Arguments example;
        Error error;
        clues.headed = example_take_heading(&input, HEADING_INPUT);
        if (example_read_arguments(arena, input, &example, &error) && example.count)
            PUSH(arena, &clues.examples, example);
        Declarations declarations = driver->declare(arena, str(rows[i].source));
        const char *found = describe(arena, detect_signature(arena, &declarations, &clues));
        CHECK_THAT(str_contains(str(found), rows[i].expected), "%s\ngives %s", rows[i].source,
                   found);
    }
}

#define CPP(members) "class Solution {\npublic:\n" members "\n};"

TEST(detect_reads_cpp) {
    static const Row rows[] = {
        {CPP("vector<vector<vector<int>>> f(const std::vector<std::string> &a, ListNode *b) {}"),
         "[] []", "i]]] f(s] N)"},
        {"using ll = long long; typedef vector<ll> V;\n#define U uint32_t\n" CPP("U f(V &a) {}"),
         "[1]", "u f(L])"},
        {CPP("[[nodiscard]] static auto f(vector<TreeNode*> a) noexcept -> double {}"), "[]",
         "d f(T])"},
        {CPP("Solution() : a{1}, b(2) {} function<int(int)> g; int x = h(3); struct P { int q(int "
             "a); }; bool operator<(const P &p) const {} int f(int a, int depth = 0) {}"),
         "1", "i f(i)"},
        {"template <class T> T twice(T a) {}\n#if 0\n" CPP("int old(int a) {}") "\n#endif\n" CPP(
             "int f(int a);"),
         "1", "i f(i)"},
        {CPP("Node* f(Node* root) {}"), "[1]", "root in f has the type `Node*`, which is not"},
        {CPP("int f() { return hidden(); }"), "n = 1", "f() takes 0 arguments"},
        {"struct Item {}; struct Bag { int get(int i); };", NULL, "v Bag(); i get(i)"},
        {CPP("void f(int a) {}"), "1", "must change its first argument"},
        {"class Solution { int f(int a) {} };", "1", "f is private"},
        {"class Codec { public: string write(TreeNode *t) {} };", "Input: root = [1]",
         "there is no class Solution"},
    };
    check_rows(arena, &driver_cpp, rows, COUNT(rows));
}

TEST(detect_chooses_among_methods) {
    static const Row rows[] = {
        {CPP("int g(int a) {} int f(int b) { return g(b); }"), "a = 1", "i f(i)"},
        {CPP("int g(int a) {} int f(int a, int b) {}"), "1 2", "i f(i i)"},
        {CPP("int g(int a) {} int f(int b) {}"), "b = 1", "i f(i)"},
        {CPP("int g(int a) {} int f(string a) {}"), "\"x\"", "i f(s)"},
        {CPP("int f(int a) {} private: int g(int a) {}"), "1", "i f(i)"},
        {CPP("int f(int a, int b) {} int f(int a) { return f(a, 0); }"), "1", "i f(i)"},
        {CPP("bool less(int a, int b) {} int f(int a, int b) { use(less); }"), "1 2", "i f(i i)"},
        {CPP("int f(int a) { g(a); } int g(int a) {} void test() { f(1); }"), "1", "i f(i)"},
        {CPP("int g(int a) {} int f(int a) {}"), "a = 1", "g(a), f(a); name one in problem.conf"},
        {CPP("bool g(ListNode *a, int b) {} bool f(ListNode *head) { g(head, 0); }"),
         "head = [1], pos = 0", "f(head) takes 1 argument, but the cases give 2: head, pos"},
    };
    check_rows(arena, &driver_cpp, rows, COUNT(rows));
}

TEST(detect_leaves_programs_alone) {
    static const Row cpp[] = {
        {CPP("int f(int a) {}") "int main() {}", "1", "a program"},
        {CPP("int f(int a) {}") "int main() {}", "a = 1", "i f(i)"},
        {"#include \"runner.h\"\n" CPP("int f(int a) {}"), "1", "a program"},
        {"int f(int a) {}", "1", "a program"},
    };
    static const Row c[] = {
        {"int f(int a) {} int main(void) {}", "a = 1", "a program"},
        {"int f(int a) {} int main(void) { f(1); }", "Input: a = 1", "i f(i)"},
        {"int f(int a) {}", "(((", "a program"},
        {"int f(int a) {}", NULL, "i f(i)"},
        {"int mian(void) {}", "1", "a program"},
        {"int f(int a) {}", "three words here", "a program"},
    };
    static const Row java[] = {
        {"public class Solution { static int f(int a) {} public static void main(String[] a) {} }",
         "1", "a program"},
    };
#define PY_CLASS "class Solution:\n def f(self, a: int) -> int: pass\n"
    static const Row python[] = {
        {PY_CLASS "print(Solution().f(int(input())))", "a = 1", "a program"},
        {PY_CLASS "def main(): input()\nmain()", "a = 1", "a program"},
        {PY_CLASS "if __name__ == '__main__': input()", "1", "a program"},
        {PY_CLASS "if __name__ == '__main__': input()", "a = 1", "L f(L)"},
        {PY_CLASS "print(Solution().f(1))", "a = 1", "L f(L)"},
        {"class Solution:\n def input(self, a: int): return self.input(a)", "1", "? input(L)"},
        {"print(3)", "Input: a = 1", "a program"},
    };
    check_rows(arena, &driver_cpp, cpp, COUNT(cpp));
    check_rows(arena, &driver_c, c, COUNT(c));
    check_rows(arena, &driver_java, java, COUNT(java));
    check_rows(arena, &driver_python, python, COUNT(python));
}

TEST(detect_reads_c_and_java) {
    static const Row c[] = {
        {"typedef long long ll; static inline int cmp(const void *a, const void *b) {}\n"
         "ll* f(int* a, int aSize, int* returnSize) { qsort(a, aSize, 4, cmp); }",
         "[1]", "L] f(i])"},
        {"typedef struct { int n; } Bag;\nBag* bagCreate(int n) {}\nint help(int a) {}\n"
         "int* bagAll(Bag* obj, int* retSize) {}\nvoid bagFree(Bag* obj) {}",
         "[\"Bag\",\"all\"] [[1],[]]", "v Bag(i); i] All(); v Free()"},
    };
    static const Row java[] = {
        {"class Solution { int[] dx = {1, f(2)}; @SuppressWarnings(\"all\")\n"
         "public List<List<Long>> f(final char[][] a, int b[], List<String>[] c) throws E {} }",
         "[] [] []", "L]] f(c]] i] s]])"},
        {"class Solution { public int f(Map<Integer, Integer> a) {} }", "[]", "not supported"},
        {"class Bag { private int at(int i) {} Bag(int[] a) {} public boolean has(int x) {} }",
         "[\"Bag\",\"has\"] [[[1]],[2]]", "v Bag(i]); b has(i)"},
    };
    check_rows(arena, &driver_c, c, COUNT(c));
    check_rows(arena, &driver_java, java, COUNT(java));
}

#define PY(methods) "class Solution:\n" methods

TEST(detect_reads_python) {
    static const Row rows[] = {
        {PY("    def f(\n        self, a: List[List[str]],  # rows\n        b: 'TreeNode',\n"
            "    ) -> Optional[ListNode]:\n        '''def g(self): #'''\n"),
         "[] []", "N f(s]] T)"},
        {PY("  def f(self, a: list[ListNode | None], memo={}) -> None: pass"), "[]", "v f(N])"},
        {PY("  def f(self, a, b):\n    \"\"\"\n    :type a: TreeNode\n    :type b: List[int]\n"
            "    :rtype: bool\n    \"\"\"\n"),
         "[] []", "b f(T L])"},
        {PY("  def f(self, a, k): return a.next"), "[] 1", "? f(N ?)"},
        {PY("  def f(self, root):\n    def go(t): return go(t.left)\n    go(root)"), "[]",
         "v f(T)"},
        {PY("  def f(self, a):\n    if a:\n      return \"\"\n"), "[]", "? f(?)"},
        {PY("  def f(self, all): return [one.val for one in all]"), "[]", "add type hints"},
        {PY("  def old(self, a): return 1\n") PY("  def f(self, a): return 1"), "1", "? f(?)"},
        {PY("  def f(self, a: 'Node') -> int: pass"), "[]", "not supported"},
        {"class Bag:\n  def __init__(self, n: int): pass\n  def _at(self): pass\n"
         "  def put(self, x): self.x = x",
         "[\"Bag\",\"put\"] [[1],[2]]", "v Bag(L); v put(?)"},
    };
    check_rows(arena, &driver_python, rows, COUNT(rows));
}

TEST(binding_follows_a_stated_signature) {
    static const struct {
        const char *language, *source;
        BindingKind kind;
    } rows[] = {
        {"c", "int\nf /* x */ (int (a)) // y\n{", BINDING_CALL},
        {"c", "#error don't\nint f(int a) {} int main() {}", BINDING_CALL},
        {"c", "int f(int a); int main(void) { if (f(1)) { return f(2); } }", BINDING_PROGRAM},
        {"c", "// a \\\nint f(int a) {}\nint main() {}", BINDING_PROGRAM},
        {"cpp", CPP("long f(long a) {}") "int main() {}", BINDING_CALL},
        {"cpp", CPP("int f(string line) {}") "int main() {}", BINDING_PROGRAM},
        {"cpp", CPP("int f(string line) {}"), BINDING_MISSING},
        {"cpp", CPP("int g(int a) {}"), BINDING_MISSING},
        {"cpp", CPP("int f(short a) {}"), BINDING_REFUSED},
        {"java", "public class Solution { public static void main(String[] a) {} }",
         BINDING_PROGRAM},
        {"python", PY_CLASS "print(Solution().f(int(input())))", BINDING_PROGRAM},
        {"python", PY("  def f(self, a): return a"), BINDING_CALL},
        {"rust", "struct Solution; fn main() {}", BINDING_PROGRAM},
        {"rust", "impl Solution {}", BINDING_REFUSED},
    };
    Signature wanted;
    Error error;
    Languages languages = language_defaults(arena);
    if (!CHECK(driver_read_signature(arena, STR("int f(int a)"), &wanted, &error))) return;
    for (size_t i = 0; i < COUNT(rows); i++) {
        const Language *language = language_named(&languages, rows[i].language);
        CHECK_THAT(binding_find(arena, language, str(rows[i].source), &wanted).kind == rows[i].kind,
                   "%s", rows[i].source);
    }
}
