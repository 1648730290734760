#!/bin/sh
# Holds the sources to DIR/folders.txt: every folder is listed, includes point one way, and the pure
# folders do no I/O. No modules may include each other in a circle: check-includes.sh DIR
#
# A module is x.h with x.c. A source with no header of its own belongs to the header that declares
# what it defines.
set -u
cd "$1" || exit 2
[ -f folders.txt ] || { echo "$1/folders.txt is missing" && exit 2; }

# Tests, benchmarks and the run-time support of other programs are not part of the judge.
# shellcheck disable=SC2016 # the $ signs are awk's
find . -name '*.[ch]' ! -path './tests/*' ! -path './bench/*' ! -path '*/support/*' | sort |
    sed 's|^\./||' | xargs awk '
function fault(text) { print FILENAME ":" FNR ": " text; failed = 1 }

function module_of(file,    stem, names, count, i) {
    stem = substr(file, 1, length(file) - 2)
    if ((stem ".h") in sources) return stem
    count = split(defines[file], names, " ")
    for (i = 1; i <= count; i++)
        if (names[i] in declared_in) return module_of(declared_in[names[i]])
    return stem
}

# A depth-first search. `path` holds the modules that led here, and `step` the include of each.
function find_circles(module, depth,    count, targets, i, j) {
    if (module in finished) return
    if (module in path) {
        print "these includes form a circle:"
        for (j = path[module]; j < depth; j++) print "  " step[j]
        failed = 1
        return
    }
    path[module] = depth
    count = split(needs[module], targets, " ")
    for (i = 1; i <= count; i++) {
        step[depth] = reason[module, targets[i]]
        find_circles(targets[i], depth + 1)
    }
    delete path[module]
    finished[module] = 1
}

FILENAME == "folders.txt" {
    if (/^#/ || !NF) next
    allowed[$1] = " base " $1 " "
    pure[$1] = $2 == "pure"
    for (i = 3; i <= NF; i++) {
        if ($i in allowed) allowed[$1] = allowed[$1] allowed[$i]
        else fault($i " must have a row above this one")
    }
    next
}

FNR == 1 {
    sources[FILENAME] = 1
    folder = FILENAME
    sub(/\/.*/, "", folder)
    if (!(folder in allowed)) fault(folder " has no row in folders.txt")
}

/^[ \t]*#[ \t]*include[ \t]*"/ && (folder in allowed) {
    split($0, quoted, "\"")
    split(quoted[2], parts, "/")
    if (!index(allowed[folder], " " parts[1] " ") || index(quoted[2], ".."))
        fault(folder "/ may not include " quoted[2])
    includer[++includes] = FILENAME
    included[includes] = quoted[2]
    place[includes] = FILENAME ":" FNR
}

# The public names that a header declares. An extern may name several, on several lines.
FILENAME ~ /\.h$/ && (/^extern / || in_extern) {
    in_extern = !/;/
    for (i = split($0, words, /[^a-z0-9_]+/); i > 0; i--) declared_in[words[i]] = FILENAME
}

# A public function where it is declared or defined, or a constant where it is defined.
/^[A-Za-z]/ && !/^(static|extern|typedef|enum) / && match($0, /[a-z][a-z0-9_]*(\(|\[| =)/) {
    name = substr($0, RSTART, RLENGTH)
    sub(/[^a-z0-9_]+$/, "", name)
    if (FILENAME ~ /\.h$/) declared_in[name] = FILENAME
    else defines[FILENAME] = defines[FILENAME] " " name
}

/^[ \t]*#[ \t]*include[ \t]*<(unistd|fcntl|dirent|time|poll|spawn|sys\/(stat|wait|time|socket|resource|file|ioctl|syscall))\.h>/ && pure[folder] {
    fault(folder "/ is pure: it must not use files, clocks or processes")
}

END {
    for (i = 1; i <= includes; i++) {
        from = module_of(includer[i])
        to = module_of(included[i])
        if (from == to || (from, to) in reason) continue
        needs[from] = needs[from] " " to
        reason[from, to] = place[i] ": " included[i]
    }
    for (i = 1; i <= includes; i++) find_circles(module_of(includer[i]), 0)
    exit failed
}' folders.txt || exit 1
