package tictactoe.engine.internal.search;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/**
 * Plays games with the present weights, fits new ones to them, and rewrites {@link FittedWeights}.
 * docs/engine.md has the command.
 */
public final class Tuner {
  private static final Path SOURCE =
      Path.of("src/main/java/tictactoe/engine/internal/search/FittedWeights.java");

  private Tuner() {}

  /** The properties {@code games}, {@code nodes} and {@code seed} change the run. */
  public static void main(String[] arguments) throws IOException {
    Random random = new Random(Integer.getInteger("seed", 1));
    SelfPlay selfPlay = new SelfPlay(Weights.FITTED, Integer.getInteger("nodes", 5000));
    TrainingSet samples = new TrainingSet(Weights.FITTED);
    for (int left = Integer.getInteger("games", 2000); left > 0; left--) {
      samples.add(selfPlay.play(SelfPlay.opening(random)));
    }
    Files.writeString(SOURCE, source(samples.fit()));
    System.out.printf("Fitted to %,d positions: %s%n", samples.size(), SOURCE);
  }

  static String source(Weights weights) {
    return """
        package tictactoe.engine.internal.search;

        /** Written by the tuner: docs/engine.md has the command. {@link Weights} explains the lists. */
        final class FittedWeights {
          static final int[] EVALUATION = {
        %s  };

          static final int[] POLICY = {
        %s  };

          private FittedWeights() {}
        }
        """
        .formatted(rows(weights.evaluation, Threat.COUNT), rows(weights.policy, Nearness.COUNT));
  }

  /** The two triangles, then the other weights in rows of a width. */
  private static String rows(int[] list, int width) {
    StringBuilder text = new StringBuilder();
    int start = 0;
    for (int row = 0; start < list.length; row++) {
      int length = start < Weights.OTHERS ? row % Shapes.COUNT + 1 : width;
      int end = Math.min(start + length, list.length);
      String numbers =
          Arrays.stream(list, start, end).mapToObj(String::valueOf).collect(joining(", "));
      text.append("    ").append(numbers).append(", //\n");
      start = end;
    }
    return text.toString();
  }
}
