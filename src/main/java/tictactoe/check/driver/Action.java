package tictactoe.check.driver;

/** One thing that a person does to a running program. */
public sealed interface Action {
  /** Types a line and Enter. A program that waits for one key gets the line without the Enter. */
  record Type(String line) implements Action {}

  /** Clicks one of the nine cells, counted in reading order. */
  record ClickCell(int cell, Manner manner) implements Action {
    public ClickCell(int cell) {
      this(cell, Manner.PLAIN);
    }
  }

  /** How a cell is clicked. */
  enum Manner {
    /** In its middle, once the program is at rest. */
    PLAIN,
    /** A second after the last action, without waiting for timers. */
    HASTY,
    /** Beside any mark that it has, if it is a page's. */
    AT_THE_EDGE
  }

  /** Clicks the control that has this place on the screen before. */
  record Press(int control) implements Action {}

  /** Types into the field that has this place among the controls of the screen before. */
  record Fill(int control, String text) implements Action {}
}
