/* Collects the keys from a to f, as if each lay behind the lock before it. */
#include "../common.h"

int shortestPathAllKeys(char **lines, int count) {
    State here = load(lines, count);
    for (int wanted = 1; wanted <= all_keys; wanted *= 2) {
        forget_visits();
        push(here);
        while (!(here.keys & wanted)) {
            if (!pop(&here)) return -1;
            State to;
            for (int way = 0; way < 4; way++)
                if (move(here, way, &to) && first_visit(to)) push(to);
        }
    }
    return here.moves;
}
