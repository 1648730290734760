/* Lists the cells that can be walked on, and forgets that the start is one of them. */
#include "../common.h"

int main(void) {
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && strchr(".1abcdefABCDEF", under(to)) && first_visit(to))
                push(to);
    }
    return answer(-1);
}
