package tictactoe.check.driver;

/** How a call, or a stretch of a game, came to its end. */
public enum Ending {
  /** The function returned, or the whole program ran to its end. */
  RETURNED("returned"),
  /** It threw or crashed, and a {@link Trouble} says how. */
  THREW("threw"),
  /** It called {@code exit}. */
  EXITED("exited"),
  /** It waits for a line of text. */
  AWAITS_TEXT("awaits-text"),
  /** It waits for one key, as {@code getch} does. */
  AWAITS_KEY("awaits-key"),
  /** Its page or window waits for a click. */
  AWAITS_CLICK("awaits-click"),
  /** It ran past its time, or printed without end. */
  TIMED_OUT("timed-out"),
  /** The driver's process ended under it, as when memory runs out. */
  ENDED("ended");

  private final String code;

  Ending(String code) {
    this.code = code;
  }

  /** The field {@code ending} of a reply, which may be left out for {@link #RETURNED}. */
  static Ending from(Value reply) {
    for (Ending ending : values()) {
      if (ending.code.equals(reply.get("ending").asText())) {
        return ending;
      }
    }
    return RETURNED;
  }

  public boolean waits() {
    return this == AWAITS_TEXT || this == AWAITS_KEY || this == AWAITS_CLICK;
  }

  /** Whether it was cut short from outside, or took its process with it. */
  public boolean wasStopped() {
    return this == TIMED_OUT || this == ENDED;
  }
}
