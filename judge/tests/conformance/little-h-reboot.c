/* The shortest way between two points that enters none of up to 200 rectangles. It bends only at
 * corners, so this is Dijkstra's algorithm on them. With WRONG, it walks through the rectangles. */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum { MOST_BOXES = 200, MOST_POINTS = 4 * MOST_BOXES + 2 };

typedef struct {
    double x, y;
} Point;

static Point points[MOST_POINTS]; /* the corners, then the start and the goal */

static double turn(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* A segment misses the inside of a box if its own line, or one of the box's sides, parts them. */
static bool enters(Point from, Point to, const Point *box) {
    double inward = turn(box[0], box[1], box[2]);
    bool left = false, right = false;
    for (int i = 0; i < 4; i++) {
        Point a = box[i], b = box[(i + 1) % 4];
        if (turn(a, b, from) * inward <= 0 && turn(a, b, to) * inward <= 0) return false;
        left = left || turn(from, to, a) > 0;
        right = right || turn(from, to, a) < 0;
    }
    return left && right;
}

static bool is_clear(Point from, Point to, int boxes) {
    for (int i = 0; i < boxes; i++)
        if (enters(from, to, &points[4 * i])) return false;
    return true;
}

int main(void) {
    static double distance[MOST_POINTS];
    static bool done[MOST_POINTS];
    int boxes;
    if (scanf("%d", &boxes) != 1 || boxes < 0 || boxes > MOST_BOXES) return 1;
    const int start = 4 * boxes, goal = start + 1;
    for (int i = 0; i <= goal; i++) {
        if (scanf("%lf %lf", &points[i].x, &points[i].y) != 2) return 1;
        distance[i] = i == start ? 0 : INFINITY;
    }
#ifdef WRONG
    boxes = 0;
#endif
    for (int at = start; at != goal;) {
        int next = goal;
        done[at] = true;
        for (int i = goal; i >= 0; i--) {
            if (done[i]) continue;
            double through =
                distance[at] + hypot(points[i].x - points[at].x, points[i].y - points[at].y);
            if (through < distance[i] && is_clear(points[at], points[i], boxes))
                distance[i] = through;
            if (distance[i] < distance[next]) next = i;
        }
        at = next;
    }
    printf("%.6f\n", distance[goal]);
    return 0;
}
