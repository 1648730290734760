/* Picks up a key with + in place of |, so a second a turns into a b. */
#include "../common.h"

int main(void) {
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        for (int way = 0; way < 4; way++) {
            if (!step(from, way, &to)) continue;
            const char symbol = under(to);
            if (is_door(symbol) && !(to.keys & bit_of(symbol))) continue;
            if (is_key(symbol)) to.keys = (to.keys + bit_of(symbol)) % KEY_SETS;
            if (first_visit(to)) push(to);
        }
    }
    return answer(-1);
}
