// A typical contest solution: Dijkstra's algorithm, with the whole standard library included.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> edges(n);
    for (int a, b, cost; m-- && cin >> a >> b >> cost;) edges[a].emplace_back(b, cost);
    vector<long long> best(n, -1);
    priority_queue<pair<long long, int>> queue;
    for (queue.emplace(0, 0); !queue.empty();) {
        auto [cost, at] = queue.top();
        queue.pop();
        if (best[at] >= 0) continue;
        best[at] = -cost;
        for (auto [to, step] : edges[at]) queue.emplace(cost - step, to);
    }
    cout << best[n - 1] << '\n';
}
