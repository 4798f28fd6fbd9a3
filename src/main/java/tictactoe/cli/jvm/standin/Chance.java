package tictactoe.cli.jvm.standin;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Takes the place of {@code ThreadLocalRandom} and {@code SecureRandom}, and seeds the rest. */
public class Chance extends Random {
  public Chance() {
    super(seed());
  }

  public static Chance current() {
    return new Chance();
  }

  /** What is passed to a generator's constructor where the program passes nothing. */
  public static long seed() {
    return Run.current().dice.nextLong();
  }

  @Replaces(Math.class)
  public static double random() {
    return Run.current().dice.nextDouble();
  }

  @Replaces(Collections.class)
  public static void shuffle(List<?> list) {
    Collections.shuffle(list, Run.current().dice);
  }
}
