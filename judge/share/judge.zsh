#compdef judge
# Completion of judge for zsh. Commands and options are read from its help, so they stay in step.

local program=${words[1]} folder=$PWD command help line word
local -a commands options problems cases

while [[ -n $folder && ! -d $folder/testdata ]]; do folder=${folder%/*}; done
problems=($folder/testdata/*(N-/:t))
commands=(${(f)"$($program --help | sed -n '/^  judge/!s/^  \([a-z]*\) .*  \([a-z].*\)/\1:\2/p')"})
for word in ${words[2,CURRENT-1]}; do
    [[ -z $command && -n ${commands[(r)${(b)word}:*]} ]] && command=$word
    cases+=($folder/testdata/${${word:t}%%.*}/*.(in|gen)(N:t:r))
done

case ${words[CURRENT-1]} in
--format) compadd text json junit html ;;
--color) compadd auto always never ;;
--compare) compadd lines tokens exact first-word first-line ;;
--site) compadd boj leetcode codeforces atcoder none ;;
--size) compadd small max ;;
--protocol) compadd testlib icpc ;;
--language) compadd c cpp python pypy java kotlin rust go javascript ;;
-c | --case) compadd -a cases ;;
-p | --problem) _alternative 'problems:problem:compadd -a problems' 'folders:folder:_files -/' ;;
--checker | --interactor | --reference | --generator | --validator | --input | --output | --from | --statement | --spec) _files ;;
*)
    if [[ $PREFIX == -* ]]; then
        help=$($program ${command:-run} --help)
        [[ $help == *'options of `judge run`'* ]] && help+=$'\n'$($program run --help)
        for line in ${(f)help}; do
            [[ $line == '  '????'--'* ]] && options+=("${${line:6}%% *}:${line:27}")
        done
        _describe option options ||
            compadd -- ${(f)"$(print -r -- $help | grep -oE -e '--[a-z-]+')"}
    elif [[ -z $command ]]; then
        _describe command commands || _files
    else
        _alternative 'problems:problem:compadd -a problems' 'files:source:_files'
    fi
    ;;
esac
