// Lets "snakeline judge" check your class SnakeGame. Put it beside SnakeGame.java, which needs its
// own "import java.util.*;", then:
//   javac Adapter.java SnakeGame.java && snakeline judge -- java Adapter
import java.util.Scanner;

public class Adapter {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            int width = in.nextInt();
            int height = in.nextInt();
            int[][] food = new int[in.nextInt()][];
            for (int i = 0; i < food.length; i++) food[i] = new int[] {in.nextInt(), in.nextInt()};
            String moves = in.next();

            StringBuilder answer = new StringBuilder("@scores");
            try {
                SnakeGame game = new SnakeGame(width, height, food);
                for (char move : moves.toCharArray()) {
                    int score = game.move(String.valueOf(move));
                    answer.append(' ').append(score);
                }
            } catch (Throwable error) {
                answer.append(" ! ").append(describe(error).replaceAll("\\s+", " "));
            }
            System.out.println(answer);
            System.out.flush();
        }
    }

    private static String describe(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getClassName().startsWith("SnakeGame")) return error + " at " + frame;
        }
        return error.toString();
    }
}
