// LeetCode 353, "Design Snake Game". Check it with: snakeline judge SnakeGame.java
import java.util.*;

class SnakeGame {
    private final int width;
    private final int height;
    private final int[][] food;

    /** Foods are {row, column}, and appear one at a time. */
    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    /** Takes "U", "D", "L" or "R". Returns the score, or -1 on a crash. */
    public int move(String direction) {
        throw new UnsupportedOperationException("move(\"" + direction + "\") is not written yet");
    }
}
