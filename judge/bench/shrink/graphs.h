/* Planted bugs in problems about graphs, trees and grids. */
#include "planted.h"

enum { MOST_VERTICES = 2000, MOST_EDGES = 5000, WIDEST = 1000, FAR = 1000000000 };
static Number edges[MOST_EDGES][3];

static void read_edges(int vertices, int count, bool weighted) {
    for (int i = 0; i < count; i++) {
        edges[i][0] = read_number(1, vertices);
        edges[i][1] = read_number(1, vertices);
        edges[i][2] = weighted ? read_number(1, 1000) : 1;
        read_mark("\n");
        require(edges[i][0] != edges[i][1]);
    }
}

/* Distances from one vertex, by relaxing every edge both ways. With `once`, a vertex keeps the
 * first distance that it gets. Returns the farthest vertex. */
static int find_distances(int vertices, int count, int from, bool once, Number *distances) {
    for (int i = 1; i <= vertices; i++) distances[i] = i == from ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 2 * count; i++) {
            const Number *edge = edges[i / 2], distance = distances[edge[i % 2]] + edge[2];
            Number *end = &distances[edge[1 - i % 2]];
            if (distance >= *end || (once && *end < FAR)) continue;
            *end = distance;
            changed = true;
        }
    }
    int farthest = from;
    for (int i = 1; i <= vertices; i++)
        if (distances[i] > distances[farthest]) farthest = i;
    return farthest;
}

static void route_generate(void) {
    puts("1000 3000");
    for (int i = 0; i < 3000; i++) {
        const Number from = random_in(1, 1000), to = (from + random_in(0, 998)) % 1000 + 1;
        printf("%lld %lld %lld\n", from, to, random_in(1, 1000));
    }
}

/* The shortest way from the first vertex to the last. The bug never improves a distance. */
static void route_solve(bool buggy) {
    Number distances[MOST_VERTICES + 1];
    const int vertices = (int)read_number(2, MOST_VERTICES), count = read_count(1, MOST_EDGES);
    read_edges(vertices, count, true);
    find_distances(vertices, count, 1, buggy, distances);
    answer(distances[vertices]);
}

static void diameter_generate(void) {
    puts("2000");
    for (int i = 2; i <= 2000; i++) printf("%lld %d\n", random_in(1, i - 1), i);
}

/* The longest path in a tree. The bug takes it to start at the first vertex. */
static void diameter_solve(bool buggy) {
    Number distances[MOST_VERTICES + 1];
    const int vertices = read_count(1, MOST_VERTICES);
    read_edges(vertices, vertices - 1, false);
    int end = find_distances(vertices, vertices - 1, 1, false, distances);
    require(distances[end] < FAR);
    if (!buggy) end = find_distances(vertices, vertices - 1, end, false, distances);
    answer(distances[end]);
}

static void ancestor_generate(void) {
    puts("1000 300");
    for (int i = 2; i <= 1000; i++) printf("%lld%c", random_in(1, i - 1), " \n"[i == 1000]);
    for (int i = 0; i < 300; i++) print_numbers(2, 1, 1000);
}

/* Lowest common ancestors, given the parents of 2 to n. The bug climbs at most three steps. */
static void ancestor_solve(bool buggy) {
    Number parents[MOST_VERTICES + 1] = {0};
    const int vertices = (int)read_number(2, MOST_VERTICES);
    int queries = read_count(1, 1000);
    for (int i = 2; i <= vertices; i++) parents[i] = read_number(1, i - 1);
    read_mark("\n");
    while (queries--) {
        Number pair[2];
        read_numbers(pair, 2, 1, vertices);
        for (int steps = 0; pair[0] != pair[1] && !(buggy && steps == 3); steps++) {
            Number *deeper = &pair[pair[1] > pair[0]];
            *deeper = parents[*deeper];
        }
        answer(pair[0] > pair[1] ? pair[0] : pair[1]);
    }
}

static void floyd_generate(void) {
    puts("40");
    for (int i = 0; i < 40; i++)
        for (int j = 0; j < 40; j++)
            printf("%lld%c", i == j ? 0 : random_in(1, 999), " \n"[j == 39]);
}

/* The sum of all shortest distances in a matrix. The bug has the middle vertex's loop innermost. */
static void floyd_solve(bool buggy) {
    Number matrix[40][40], sum = 0;
    const int size = read_count(1, 40);
    for (int i = 0; i < size; i++) {
        read_numbers(matrix[i], size, 0, 999);
        for (int j = 0; j < size; j++) require((matrix[i][j] == 0) == (i == j));
    }
    for (int step = 0; step < size * size * size; step++) {
        const int outer = step / size / size, middle = step / size % size, inner = step % size;
        const int i = buggy ? outer : middle, j = buggy ? middle : inner, k = buggy ? inner : outer;
        if (matrix[i][j] > matrix[i][k] + matrix[k][j]) matrix[i][j] = matrix[i][k] + matrix[k][j];
    }
    for (int i = 0; i < size * size; i++) sum += matrix[i / size][i % size];
    answer(sum);
}

static void corners_generate(void) {
    puts("1000 1000");
    for (int i = 0; i < 1000; i++) print_word(1000, "..#");
}

/* How many walls touch no other, even at a corner. The bug forgets one diagonal. */
static void corners_solve(bool buggy) {
    static char grid[WIDEST][WIDEST + 1];
    const int rows = (int)read_number(1, WIDEST), columns = read_count(1, WIDEST);
    for (int row = 0; row < rows; row++) {
        read_word(grid[row], columns, columns, ".#");
        read_mark("\n");
    }
    int lonely = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
        int walls = 0;
        for (int i = buggy; i < 9 && grid[cell / columns][cell % columns] == '#'; i++) {
            const int row = cell / columns + i / 3 - 1, column = cell % columns + i % 3 - 1;
            if (row >= 0 && row < rows && column >= 0 && column < columns)
                walls += grid[row][column] == '#';
        }
        lonely += walls == 1;
    }
    answer(lonely);
}
