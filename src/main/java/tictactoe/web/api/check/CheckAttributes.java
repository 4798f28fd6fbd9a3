package tictactoe.web.api.check;

import org.jspecify.annotations.Nullable;
import tictactoe.app.settings.Settings;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;
import tictactoe.check.player.PlayerCheck;
import tictactoe.check.winner.WinnerCheck;
import tictactoe.internal.Sentence;

/** The options of the check functions, which are also attributes of the check element. */
public final class CheckAttributes {
  private CheckAttributes() {}

  /**
   * Reads an element's attributes, of which {@code marks} and {@code answers} are JSON.
   *
   * @throws tictactoe.core.InputException if one is bad
   */
  public static CheckOptions options(Settings settings) {
    String marks = settings.text("marks");
    return options(
        task(settings),
        settings,
        marks == null ? null : CellValues.parse(marks),
        answers(settings));
  }

  static CheckOptions options(
      Task task, Settings settings, @Nullable CellValues marks, Value answers) {
    if (task == Task.PLAYER) {
      PlayerCheck.requireReadable(answers);
    } else {
      WinnerCheck.requireReadable(answers);
    }
    return new CheckOptions(
        task,
        settings.flag("fit", false) || task == Task.GAME || task == Task.PROGRAM,
        settings.text("function"),
        BoardShape.ofCode(choiceIfSet(settings, "shape", "flat", "rows", "from-1")),
        marks,
        Question.ofCode(choiceIfSet(settings, "asks", "winner", "has-won", "anyone-won")),
        settings.text("ties") == null ? null : settings.flag("ties", true),
        answers,
        settings.player("plays"),
        settings.player("first"),
        settings.flag("optimal", false));
  }

  private static Task task(Settings settings) {
    String code = settings.choice("task", "winner", "player", "game", "program");
    for (Task task : Task.values()) {
      if (task.code().equals(code)) {
        return task;
      }
    }
    return Task.WINNER;
  }

  private static Value answers(Settings settings) {
    String json = settings.text("answers");
    try {
      return json == null ? Value.NOTHING : Json.read(json);
    } catch (IllegalArgumentException notJson) {
      throw settings.refusal("answers", Sentence.of("text", "JSON"));
    }
  }

  private static @Nullable String choiceIfSet(Settings settings, String name, String... choices) {
    return settings.text(name) == null ? null : settings.choice(name, choices);
  }
}
