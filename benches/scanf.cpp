// A plain C++ solution for the `counted` form, which `process.sh` times against `solve`.
#include <cstdio>
#include <queue>
#include <vector>

int main() {
    int n, k;
    if (std::scanf("%d %d", &n, &k) != 2) return 2;
    std::vector<int> end(n + 1), dist(n + 1, -1);
    for (int from, to; k > 0 && std::scanf("%d %d", &from, &to) == 2; k--) end[from] = to;

    std::queue<int> queue;
    queue.push(1);
    dist[1] = 0;
    for (; !queue.empty() && dist[n] < 0; queue.pop()) {
        int square = queue.front();
        for (int landed = square + 1; landed <= square + 6 && landed <= n; landed++) {
            int next = end[landed] ? end[landed] : landed;
            if (dist[next] >= 0) continue;
            dist[next] = dist[square] + 1;
            queue.push(next);
        }
    }
    std::printf("%d\n", dist[n]);
}
