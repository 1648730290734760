#!/bin/sh
# Checks that includes point down the layers, and that the pure ones do no I/O: check-includes.sh DIR
set -u
cd "$1" || exit 2
status=0

# layer NAME BELOW...: NAME may include itself and those below it.
layer() {
    allowed=$(echo "$*" | tr ' ' '|')
    if grep -rnE '^#include "' "$1" | grep -vE "#include \"($allowed)/"; then
        echo "$1/ may include only: $*"
        status=1
    fi
}

layer base
layer core base
layer os core base
layer problem os core base
layer grade problem os core base
layer report core base
layer stress grade problem os core base
layer cli stress report grade problem os core base

if grep -rnE '^#include <(unistd|fcntl|dirent|time|poll|sys/.*)\.h>' core report; then
    echo "core/ and report/ must not use files, clocks or processes"
    status=1
fi
exit $status
