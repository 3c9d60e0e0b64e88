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
    // The snake starts as one cell at row 0, column 0. Foods are {row, column}, one at a time.
    SnakeGame(int width, int height, vector<vector<int>>& food)
        : width(width), height(height), food(food) {}

    // Moves "U", "D", "L" or "R". Returns the score, or -1 if the snake hits an edge or itself.
    int move(string direction) {
        throw logic_error("move(\"" + direction + "\") is not written yet");
    }
};
