package tictactoe.web.element.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tictactoe.app.check.CodeLanguages;
import tictactoe.app.saved.SavedCode;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.Settings;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.driver.Language;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.Element;
import tictactoe.web.element.View;

/** The reader's choice of language and task. Each is written to the attribute of its name. */
final class Choices {
  /** What the reader may change. {@code files} lets them check files in place of the code. */
  static final Attribute<List<String>> CHOOSE = Attribute.of("choose", Choices::read);

  private static final List<String> NAMES = List.of("language", "task", "files");

  private final View view;
  private final Supplier<SavedCode> saved;
  private final Element row;
  private final Menu languageMenu;
  private final Menu taskMenu;
  private boolean recalled;

  Choices(View view, Supplier<SavedCode> saved) {
    this.view = view;
    this.saved = saved;
    row = view.shadow.body.addPart("div", "choices");
    languageMenu = new Menu(view.shadow, row, "source-language", code -> choose("language", code));
    taskMenu = new Menu(view.shadow, row, "task", code -> choose("task", code));
  }

  boolean offersLanguages() {
    return offered().contains("language");
  }

  boolean offersFiles() {
    return offered().contains("files");
  }

  void choose(String attribute, String value) {
    saved.get().put(attribute, value);
    view.host.element.with(attribute, value);
  }

  void render(Language language, Task task, boolean hasCode) {
    boolean showsLanguages = hasCode && offersLanguages();
    row.setHidden(!showsLanguages && !offered().contains("task"));
    languageMenu.reset(showsLanguages);
    for (Language each : Language.values()) {
      // A page is a whole game, and never one function.
      if (each != Language.HTML || each == language || isWhole(task)) {
        languageMenu.add(each.code(), CodeLanguages.label(each));
      }
    }
    languageMenu.select(language.code());
    taskMenu.reset(offered().contains("task"));
    for (Task each : Task.values()) {
      taskMenu.add(each.code(), Sentence.of("check.task-" + each.code()));
    }
    taskMenu.select(task.code());
  }

  private static boolean isWhole(Task task) {
    return task == Task.GAME || task == Task.PROGRAM;
  }

  /** Makes the choices of the last visit again, the first time that it is called. */
  void recall() {
    if (!recalled) {
      recalled = true;
      for (String attribute : offered()) {
        String value = saved.get().get(attribute);
        if (attribute.equals("task") ? taskMenu.has(value) : isLanguage(value)) {
          view.host.element.with(attribute, value);
        }
      }
    }
  }

  private static boolean isLanguage(String code) {
    for (Language language : Language.values()) {
      if (language.code().equals(code)) {
        return true;
      }
    }
    return false;
  }

  private List<String> offered() {
    return CHOOSE.in(view.host.settings);
  }

  private static List<String> read(Settings settings) {
    List<String> names = new ArrayList<>();
    String text = settings.text("choose");
    for (String word : Text.split(text == null ? "" : Text.tidy(text).replace(',', ' '), ' ')) {
      if (NAMES.contains(word)) {
        names.add(word);
      } else if (!word.isEmpty()) {
        throw settings.refusal("choose", Sentence.of("error.oneOf", "language, task, files"));
      }
    }
    return names;
  }
}
