package tictactoe.check.convention;

import org.jspecify.annotations.Nullable;

/** What a function that looks for a win is asked. */
public enum Question {
  /** Who has won? */
  WINNER("winner"),
  /** Has the side with this mark won? */
  HAS_WON("has-won"),
  /** Has anyone won? */
  ANYONE_WON("anyone-won");

  private final String code;

  Question(String code) {
    this.code = code;
  }

  /** The question of this name, or null. */
  public static @Nullable Question ofCode(@Nullable String code) {
    for (Question question : values()) {
      if (question.code.equals(code)) {
        return question;
      }
    }
    return null;
  }

  /** This question's name in the option {@code asks}. */
  public String code() {
    return code;
  }
}
