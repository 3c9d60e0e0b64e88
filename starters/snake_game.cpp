// LeetCode 353, "Design Snake Game". Check it with: snakeline judge snake_game.cpp
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

class SnakeGame {
    int width;
    int height;
    vector<vector<int>> food;

public:
    // Foods are {row, column}, and appear one at a time.
    SnakeGame(int width, int height, vector<vector<int>>& food)
        : width(width), height(height), food(food) {}

    // Takes "U", "D", "L" or "R". Returns the score, or -1 on a crash.
    int move(string direction) {
        throw logic_error("move(\"" + direction + "\") is not written yet");
    }
};
