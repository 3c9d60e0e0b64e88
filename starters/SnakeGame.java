// LeetCode 353, "Design Snake Game". Check it with: snakeline judge SnakeGame.java
import java.util.*;

class SnakeGame {
    private final int width;
    private final int height;
    private final int[][] food;

    /** The snake starts as one cell at row 0, column 0. Foods are {row, column}, one at a time. */
    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    /** Moves "U", "D", "L" or "R". Returns the score, or -1 if the snake hits an edge or itself. */
    public int move(String direction) {
        throw new UnsupportedOperationException("move(\"" + direction + "\") is not written yet");
    }
}
