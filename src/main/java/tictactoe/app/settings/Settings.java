package tictactoe.app.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tictactoe.core.InputException;
import tictactoe.core.Mark;
import tictactoe.engine.Level;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/** Checks named settings, whether they are an element's attributes or a function's options. */
public final class Settings {
  private final Function<String, @Nullable String> source;

  /** The source gives each name's text, or null if it is not set. */
  public Settings(Function<String, @Nullable String> source) {
    this.source = source;
  }

  /** A setting as it was written. */
  public @Nullable String text(String name) {
    return source.apply(name);
  }

  /** A flag is on when it is set to anything but {@code false}. */
  public boolean flag(String name, boolean ifUnset) {
    String text = text(name);
    return text == null ? ifUnset : !Text.tidy(text).equals("false");
  }

  /** One of the choices, which may be written in either case. The first is the default. */
  public String choice(String name, String... choices) {
    String text = text(name);
    if (text == null) {
      return choices[0];
    }
    StringBuilder listed = new StringBuilder();
    for (String choice : choices) {
      if (Text.tidy(choice).equals(Text.tidy(text))) {
        return choice;
      }
      listed.append(listed.length() == 0 ? "" : ", ").append(choice);
    }
    throw refusal(name, Sentence.of("error.oneOf", listed));
  }

  /** The level that is named, or null if the setting is {@code ifUnset} and that is no level. */
  public @Nullable Level level(String name, String ifUnset) {
    List<Level> weakestFirst =
        List.of(Level.BEGINNER, Level.EASY, Level.MEDIUM, Level.HARD, Level.BEST);
    List<String> choices = new ArrayList<>(List.of(ifUnset));
    for (Level level : weakestFirst) {
      if (!level.code().equals(ifUnset)) {
        choices.add(level.code());
      }
    }
    String code = choice(name, choices.toArray(new String[0]));
    for (Level level : weakestFirst) {
      if (level.code().equals(code)) {
        return level;
      }
    }
    return null;
  }

  /** X or O, or null if it is not set. */
  public @Nullable Mark player(String name) {
    if (text(name) == null) {
      return null;
    }
    return choice(name, "X", "O").equals("X") ? Mark.X : Mark.O;
  }

  /** A whole number, or null if it is not set. */
  public @Nullable Integer wholeNumber(String name) {
    String text = text(name);
    if (text == null) {
      return null;
    }
    int number = Text.wholeNumber(text.trim());
    if (number < 0) {
      throw refusal(name, Sentence.of("error.wholeNumber"));
    }
    return number;
  }

  /** The error for a setting that is not what it must be. */
  public InputException refusal(String name, Sentence mustBe) {
    return InputException.badOption(
        "error.option", name, mustBe, Text.excerpt(String.valueOf(text(name))));
  }
}
