/* Finds out whether a state is new by reading through all the states so far. */
#include "../common.h"

static bool is_listed(State s) {
    for (size_t i = 0; i < tail; i++)
        if (queue[i].row == s.row && queue[i].column == s.column && queue[i].keys == s.keys)
            return true;
    return false;
}

int main(void) {
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && !is_listed(to)) push(to);
    }
    return answer(-1);
}
