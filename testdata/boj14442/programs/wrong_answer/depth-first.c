/* Searches depth first, and takes the first path that it finds for the shortest. */
#include "../common.h"

int main(void) {
    read_grid();
    push(start);
    while (tail > 0) {
        const State from = queue[--tail];
        if (at_goal(from)) return answer(from.length);
        State to;
        for (int way = 3; way >= 0; way--) /* so that right and down are tried first */
            if (move(from, way, &to) && first_visit(to)) push(to);
    }
    return answer(-1);
}
