#!/bin/sh
# Installs from the source archive and from a git URL, deletes the source, and judges a new problem
# in an empty folder. Start it from the top of a git checkout.
set -eu

root=$PWD
top=$(mktemp -d "${TMPDIR:-/tmp}/judge-install.XXXXXX")
trap 'rm -rf "$top"' EXIT
unset MAKEFLAGS MAKELEVEL JUDGE_CACHE_DIR
export XDG_CACHE_HOME="$top/cache" XDG_CONFIG_HOME="$top/config"

# try NAME: with the source in $top/source. -O0 only saves time.
try() {
    prefix="$top/$1 prefix"
    make -s -C "$top/source" install PREFIX="$prefix" CFLAGS=-O0
    make -s -C "$top/source" install DESTDIR="$top/staged" PREFIX=/usr CFLAGS=-O0
    test -x "$top/staged/usr/bin/judge"
    make -s -C "$top/source" uninstall DESTDIR="$top/staged" PREFIX=/usr
    test -z "$(find "$top/staged" -type f)"
    mv "$top/source/build" "$top/built from $1"
    rm -rf "$top/source"

    MANWIDTH=80 man --warnings -l "$prefix/share/man/man1/judge.1" 2>"$top/warnings" | grep -q stress
    test ! -s "$top/warnings"
    bash -n "$prefix/share/bash-completion/completions/judge"
    # shellcheck disable=SC2016 # for zsh, where _describe gets the name of the list to offer
    PATH="$prefix/bin:$PATH" zsh -fc '_describe() { print -l ${(P)2} }
        words=(judge su) CURRENT=2; offer() { source $1 }; offer $0' \
        "$prefix/share/zsh/site-functions/_judge" | grep -q '^suggest:'

    mkdir "$top/$1" && cd "$top/$1"
    "$prefix/bin/judge" new sum
    echo 3 >answer
    echo 1 2 | "$prefix/bin/judge" add sum --output answer
    status=0
    "$prefix/bin/judge" run sum -q >/dev/null || status=$?
    [ $status -eq 1 ] || { echo "the empty template gave exit status $status, not 1" && exit 1; }
    cp "$root/judge/bench/runner/sum.c" solutions/sum.c
    "$prefix/bin/judge" run sum -q
    cd "$root"
    echo "ok   installed from $1"
}

make -s dist BUILD="$top/dist"
tar -xzf "$top"/dist/judge-*.tar.gz -C "$top"
mv "$top"/judge-* "$top/source"
try archive

git clone -q "file://$root" "$top/source"
# The same sources need no second compile. A file that git lacks still stops the build.
mkdir "$top/source/build"
cp -R "$top/built from archive/flags" "$top/built from archive/objects" "$top/source/build"
touch -t 202001010000 "$top/source/build/flags"
rm "$top/source/build/objects/embedded.o"
try git
