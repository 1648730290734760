# shellcheck shell=sh
# Each language is built, run, limited and traced.

sum_case() {
    pair 1 '1 2\n' '3\n'
}

# A toolchain may be on PATH and still not start, as a version manager's shim does.
need_working() {
    "$@" >/dev/null 2>&1 || missing "$1 is not installed"
}

test_c_saved_on_windows() {
    sum_case
    put bom.c '\357\273\277#include <stdio.h>\r\nint main(void) { puts("3"); }\r\n'
    verdict AC bom.c
    need iconv
    iconv -f UTF-8 -t UTF-16LE <bom.c >wide.c
    verdict AC wide.c
}

test_cpp() {
    need_working c++ --version
    sum_case
    put a.cpp '#include <iostream>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b + BIAS; }\n'
    CXXFLAGS=-DBIAS=0 verdict AC a.cpp
    CXX=no-such-c++ verdict JE a.cpp
    out_has no-such-c++
}

test_python() {
    need_working python3 --version
    sum_case
    put helper.py 'def add(a, b):\n    return a + b\n'
    put a.py '\357\273\277from helper import add\r\nprint(add(*map(int, input().split())))\r\n'
    verdict AC a.py
    same "$(find . -name __pycache__)" ''
    put a.py 'print(3\n'
    verdict CE a.py
    out_has SyntaxError
    put a.py 'import json\ndef f():\n    return json.loads("{")\nf()\n'
    verdict RE a.py
    out_has 'a.py:3: json.decoder.JSONDecodeError' 'return json.loads'
    put a.py 'import threading\nthreading.Thread(target=lambda: [][0]).start()\n'
    verdict WA a.py
    out_has 'a.py:2: IndexError'
    put a.py 'x = b"x" * (300 << 20)\n'
    verdict MLE a.py -m 64MB
}

test_a_python_generators_modules_count() {
    need_working python3 --version
    put p/programs/generator.py 'from lib.numbers import PAIR\nprint(PAIR)\n'
    put p/programs/lib/numbers.py 'PAIR = "1 2"\n'
    put p/1.gen 'any\n'
    put p/1.out '3\n'
    verdict AC "$PROGRAMS/adds.c" -p p/
    put p/programs/lib/numbers.py 'PAIR = "2 20"\n'
    verdict WA "$PROGRAMS/adds.c" -p p/ --no-explain
}

test_python_as_the_host_has_it() {
    PATH=$BUILD:$HOST_PATH
    need_working python3 --version
    sum_case
    put a.py 'import json\nprint(sum(map(json.loads, input().split())))\n'
    verdict AC a.py
}

# The sandbox would not let the script read its setting, so it must be asked for the real program.
test_python_behind_a_version_managers_script() {
    need_working python3 --version
    sum_case
    command -v python3 >version
    put shims/python3 "#!/bin/sh\nexec \"\$(cat '$PWD/version')\" \"\$@\"\n"
    chmod +x shims/python3
    put a.py 'print(3)\n'
    PATH=$PWD/shims:$PATH verdict AC a.py
}

test_python_from_a_virtual_environment() {
    need_working python3 -m venv --without-pip venv
    sum_case
    put "$(echo venv/lib/python*/site-packages)/only_here.py" 'N = 3\n'
    put a.py 'import only_here\nprint(only_here.N)\n'
    PATH=$PWD/venv/bin:$PATH verdict AC a.py
    verdict RE a.py
}

test_java() {
    need_working javac -version
    sum_case
    put my-try.java '\357\273\277// public class Decoy\r\npublic class Main { public static void main(String[] a) {\r\n
        int[] big = new int[12000000]; System.out.println(3 + big[7]); } }\r\n'
    verdict AC my-try.java -m 64MB -t 10s
    verdict MLE my-try.java -m 32MB -t 10s
    put b.java 'class Solver {\n  public static void main(String[] a) {\n    Integer.parseInt("x");\n  }\n}\n'
    verdict RE b.java -t 10s
    out_has 'b.java:3: java.lang.NumberFormatException'
    put b.java 'public class Main { oops }\n'
    verdict CE b.java
    out_has 'b.java:1'
}

test_rust() {
    need_working rustc --version
    sum_case
    put part.rs 'pub const N: usize = 0;\n'
    put a-1.x.rs 'mod part;\nfn main() {\n    let v = vec![3];\n    println!("{}", v[part::N]);\n}\n'
    verdict AC a-1.x.rs
    put part.rs 'pub const N: usize = 5;\n'
    verdict RE a-1.x.rs
    out_has 'a-1.x.rs:4: index out of bounds'
}

test_users_add_and_change_languages() {
    sum_case
    # shellcheck disable=SC2016
    put a.sh 'read a b\r\necho $((a + b))\r\n'
    verdict JE a.sh
    out_has languages.conf
    put "$XDG_CONFIG_HOME/judge/languages.conf" '[shell]\nextensions = sh\nrun = sh {main}\n[c]\nflags = -DN=4\n'
    verdict AC a.sh
    put a.c '#include <stdio.h>\nint main(void) { printf("%%d\\n", N); }\n'
    verdict WA a.c --no-explain
    put .judge/languages.conf '[c]\nflags = -DN=3\n'
    verdict AC a.c
    put .judge/languages.conf '[c]\nrun = {exeutable}\n'
    run 2 judge a.c
    err_has 'languages.conf:2' '{executable}'
}

test_sites_set_flags_and_allowances() {
    sum_case
    put a.c '#include <stdio.h>\nint main(void) {\n#if defined ONLINE_JUDGE && defined BOJ\nputs("3");\n#endif\n}\n'
    verdict AC a.c --site boj
    verdict WA a.c --site codeforces --no-explain
    put old-cc "#!/bin/sh\ncase \"\$*\" in *gnu23* | *gnu2x* | *-static*) exit 1 ;; esac\nexec $CC \"\$@\"\n"
    chmod +x old-cc
    CC=$PWD/old-cc verdict WA a.c --site atcoder --no-explain
    err_has 'AtCoder compiles with -std=gnu23' 'using -std=gnu17'
    need_working python3 --version
    put a.py 'print(3)\n'
    verdict AC a.py --site boj -t 1s -m 128MB
    out_has '"time_ms": 5000, "memory_kib": 294912'
}
