package tictactoe.cli.process;

import java.time.Duration;
import java.time.Instant;
import tictactoe.check.driver.CannotCheck;
import tictactoe.internal.Sentence;

/** The time that one submission may take, over all its processes. */
final class Allowance {
  /** How many times its processor time it may take on the clock. */
  private static final int MAX_SLOWDOWN = 10;

  private final Duration inAll;
  private final Instant deadline;
  private long spentMs;

  Allowance(Duration inAll) {
    this.inAll = inAll;
    this.deadline = Instant.now().plus(inAll.multipliedBy(MAX_SLOWDOWN));
  }

  void spend(long ms) {
    spentMs += ms;
  }

  /** Takes what a process that still runs has used. */
  void requireSomeLeft(long runningMs) {
    if (spentMs + runningMs > inAll.toMillis()) {
      throw stopped(inAll.toSeconds() + " s of processor time");
    } else if (Instant.now().isAfter(deadline)) {
      throw stopped(inAll.toSeconds() * MAX_SLOWDOWN + " s on the clock");
    }
  }

  static CannotCheck interrupted() {
    return new CannotCheck("stopped", Sentence.of("text", "The command was interrupted."));
  }

  private static CannotCheck stopped(String after) {
    return new CannotCheck("stopped", Sentence.of("text", "It was stopped after " + after + "."));
  }
}
