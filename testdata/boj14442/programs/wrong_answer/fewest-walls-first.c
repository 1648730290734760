/* Finds the path with the fewest walls, and so leaves unused the breaks that would shorten it. */
#include "../common.h"

static int length[MAX_SIDE][MAX_SIDE];

/* Walks all the floor that the queue leads to, and lists the walls around it. */
static void settle(State *walls, size_t *count) {
    for (State from, to; pop(&from);)
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || length[to.row][to.column]) continue;
            length[to.row][to.column] = to.length;
            if (to.broken == from.broken)
                push(to);
            else
                walls[(*count)++] = to;
        }
}

int main(void) {
    static State walls[MAX_SIDE * MAX_SIDE];
    read_grid();
    length[0][0] = 1;
    walls[0] = start;
    for (size_t count = 1; count > 0;) {
        for (size_t i = 0; i < count; i++) push(walls[i]);
        count = 0;
        settle(walls, &count);
    }
    const int found = length[rows - 1][columns - 1];
    return answer(found ? found : -1);
}
