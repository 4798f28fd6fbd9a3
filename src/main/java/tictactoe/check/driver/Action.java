package tictactoe.check.driver;

/** One thing that a person does to a running program. */
public sealed interface Action {
  /** Types a line and Enter. A program that waits for one key gets the line without the Enter. */
  record Type(String line) implements Action {}

  /**
   * Clicks one of the nine cells, counted in reading order.
   *
   * @param isHasty whether it comes a second after the last action, and does not wait for timers
   */
  record ClickCell(int cell, boolean isHasty) implements Action {
    public ClickCell(int cell) {
      this(cell, false);
    }
  }

  /** Clicks the control that has this place on the screen before. */
  record Press(int control) implements Action {}

  /** Types into the field that has this place among the controls of the screen before. */
  record Fill(int control, String text) implements Action {}
}
