package tictactoe.cli.jvm.standin;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.concurrent.TimeUnit;
import tictactoe.check.driver.Ending;

/** A clock that moves only when the program pauses or looks at it. */
public final class Clock {
  /** After so long with no wait for a person, a window's timers and pauses count as idle. */
  static final int IDLE_AFTER_MS = 10_000;

  private static final int HASTE_MS = 1_000;
  private static final long START_MS = 1_700_000_000_000L;
  private static final int STILL_READINGS = 2_000_000;
  private static final int PAUSES_OF_A_POLL = 200;

  private long nowMs;
  private long lastWaitMs;
  private int pausesSinceWait;
  private long readings;

  Clock(int offsetMs) {
    nowMs = START_MS + offsetMs;
    lastWaitMs = nowMs;
  }

  long now() {
    return nowMs;
  }

  long hasteTime() {
    return lastWaitMs + HASTE_MS;
  }

  long idleTime() {
    return lastWaitMs + IDLE_AFTER_MS;
  }

  void moveTo(long timeMs) {
    nowMs = Math.max(nowMs, timeMs);
  }

  void noteAWait() {
    lastWaitMs = nowMs;
    pausesSinceWait = 0;
    readings = 0;
  }

  /** Time stands still for a search that watches it, and then moves on for a loop that waits. */
  @Replaces(System.class)
  public static long currentTimeMillis() {
    Clock clock = Run.current().clock;
    return ++clock.readings > STILL_READINGS ? ++clock.nowMs : clock.nowMs;
  }

  @Replaces(System.class)
  public static long nanoTime() {
    return TimeUnit.MILLISECONDS.toNanos(currentTimeMillis());
  }

  /** A thread that pauses again and again beside a window is waiting for a click. */
  @Replaces(Thread.class)
  public static void sleep(long milliseconds) {
    Run run = Run.current();
    if (run.showsAWindow() && !run.isOnMainThread()) {
      run.letTheMainThreadFinish();
    }
    run.clock.nowMs += milliseconds;
    if (!run.showsAWindow() || run.desktop().isInAListener()) {
      return;
    }
    run.desktop().look();
    if (++run.clock.pausesSinceWait > PAUSES_OF_A_POLL) {
      if (!run.isOnMainThread()) {
        throw run.stop(Ending.THREW, Faults.lacking(Run.THREADS));
      }
      run.desktop().takeAClick();
    }
  }

  @Replaces(Thread.class)
  public static void sleep(long milliseconds, int nanoseconds) {
    sleep(milliseconds);
  }

  @Replaces(Thread.class)
  public static void sleep(Duration duration) {
    sleep(duration.toMillis());
  }

  @Replaces(TimeUnit.class)
  public static void sleep(TimeUnit unit, long time) {
    sleep(unit.toMillis(time));
  }

  /**
   * Each kind of {@code now()} needs a class of its own, since they differ only in their result.
   */
  public static final class OfInstant {
    private OfInstant() {}

    @Replaces(Instant.class)
    public static Instant now() {
      return Instant.ofEpochMilli(currentTimeMillis());
    }
  }

  /** See {@link OfInstant}. */
  public static final class OfDateAndTime {
    private OfDateAndTime() {}

    @Replaces(LocalDateTime.class)
    public static LocalDateTime now() {
      return LocalDateTime.ofInstant(OfInstant.now(), ZoneOffset.UTC);
    }
  }

  /** See {@link OfInstant}. */
  public static final class OfTime {
    private OfTime() {}

    @Replaces(LocalTime.class)
    public static LocalTime now() {
      return OfDateAndTime.now().toLocalTime();
    }
  }
}
