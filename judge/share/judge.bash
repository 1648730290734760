# shellcheck shell=bash
# Completion of judge for bash. Commands and options are read from its help, so they stay in step.

_judge_testdata() {
    local folder=$PWD
    while [[ -n $folder && ! -d $folder/testdata ]]; do folder=${folder%/*}; done
    printf '%s\n' "$folder/testdata"
}

_judge_problems() {
    local folder
    for folder in "$(_judge_testdata)"/*/; do
        [[ -d $folder ]] && basename "$folder"
    done
}

_judge_cases() {
    local word file testdata
    testdata=$(_judge_testdata)
    for word in "${COMP_WORDS[@]:1}"; do
        word=${word##*/}
        for file in "$testdata/${word%%.*}"/*.{in,gen}; do
            [[ -f $file ]] && basename "${file%.*}"
        done
    done
}

_judge_options() {
    local help
    help=$("$1" "$2" --help)
    [[ $help == *"options of \`judge run\`"* ]] && help+=$("$1" run --help)
    grep -oE -e '--[a-z-]+' <<<"$help --help" | sort -u
}

_judge() {
    local current=$2 choices word command='' commands
    commands=$("$1" --help | sed -n '/^  judge/!s/^  \([a-z]*\) .*/\1/p')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]] && command=$word
    done
    case $3 in
    --format) choices=$'text\njson\njunit\nhtml' ;;
    --color) choices=$'auto\nalways\nnever' ;;
    --compare) choices=$'lines\ntokens\nexact\nfirst-word\nfirst-line' ;;
    --site) choices=$'boj\nleetcode\ncodeforces\natcoder\nnone' ;;
    --size) choices=$'small\nmax' ;;
    --protocol) choices=$'testlib\nicpc' ;;
    --language) choices=$'c\ncpp\npython\npypy\njava\nkotlin\nrust\ngo\njavascript' ;;
    -c | --case) choices=$(_judge_cases) ;;
    -p | --problem) choices=$(_judge_problems) ;;
    --checker | --interactor | --reference | --generator | --validator | --input | --output | --from | --statement | --spec) ;;
    *)
        if [[ $current == -* ]]; then
            choices=$(_judge_options "$1" "${command:-run}")
        elif [[ -z $command ]]; then
            choices=$commands
        else
            choices=$(_judge_problems)
        fi
        ;;
    esac
    COMPREPLY=()
    while IFS= read -r word; do
        [[ -n $word && $word == "$current"* ]] && COMPREPLY+=("$word")
    done <<<"$choices"
    return 0
}

complete -o default -o filenames -F _judge judge
