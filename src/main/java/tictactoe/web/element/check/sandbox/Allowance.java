package tictactoe.web.element.check.sandbox;

import org.teavm.jso.browser.Performance;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.findings.NotChecked;
import tictactoe.internal.Sentence;

/** The minute that one program may run for, in all of its sandboxes together. */
final class Allowance {
  private static final int LIMIT_MS = 60_000;

  /** A longer gap between two readings of the clock means that the device was asleep. */
  private static final int LONGEST_GAP_MS = 10_000;

  private double spentMs;
  private double lastReading;

  /** The program runs from now on. */
  void resume() {
    lastReading = Performance.now();
  }

  /** Counts the time since the last reading. */
  void count() {
    double now = Performance.now();
    spentMs += Math.min(now - lastReading, LONGEST_GAP_MS);
    lastReading = now;
  }

  boolean isUsedUp() {
    return spentMs > LIMIT_MS;
  }

  void requireSomeLeft() {
    if (isUsedUp()) {
      throw new CannotCheck(NotChecked.STOPPED, Sentence.of("check.overAMinute"));
    }
  }
}
