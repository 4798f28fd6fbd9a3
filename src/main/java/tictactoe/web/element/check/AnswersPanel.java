package tictactoe.web.element.check;

import java.util.function.Consumer;
import org.teavm.jso.file.Blob;
import tictactoe.web.api.check.BoardList;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.io.LocalFiles;
import tictactoe.web.element.Button;
import tictactoe.web.element.FileSaver;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.check.files.TextFile;

/**
 * The check for a winner function in any language: the boards go out, and the answers come back.
 */
final class AnswersPanel {
  /** The checker refuses more, so no more is read. */
  private static final int MAX_LENGTH = 1_000_000;

  private final Consumer<String> check;
  private final Element element;

  AnswersPanel(ShadowTree shadow, Consumer<String> check, Runnable clear) {
    this.check = check;
    element = shadow.body.addPart("details", "answers other-languages");
    shadow.label(element.add("summary"), "check.anyLanguage");
    Element steps = element.add("ol");

    Element first = steps.add("li");
    shadow.label(first.add("p"), "check.boardsStep");
    Element buttons = first.addPart("div", "controls");
    FileSaver saver = new FileSaver(buttons, shadow::say);
    new Button(shadow, buttons, "save-boards", () -> saver.save("boards.txt", boards()));

    shadow.label(steps.add("li").add("p"), "check.printStep");
    addFields(shadow, steps.add("li"), clear);
  }

  void setShown(boolean shown) {
    element.setHidden(!shown);
  }

  void read(Blob answers) {
    TextFile.read(answers, MAX_LENGTH, check);
  }

  private void addFields(ShadowTree shadow, Element step, Runnable clear) {
    Element output = shadow.addField(step, "textarea", "output").with("rows", "2");
    output.on(
        "input",
        () -> {
          if (output.getValue().isEmpty()) {
            clear.run();
          } else {
            check.accept(output.getValue());
          }
        });
    Element picker = shadow.addField(step, "input", "file").with("type", "file");
    picker.addEventListener(
        "change",
        event -> {
          Blob file = (Blob) LocalFiles.chosen(event);
          if (file != null) {
            read(file);
          }
          picker.setValue(""); // so that the same file can be chosen again once it is mended
        });
  }

  private static String boards() {
    return String.join("\n", BoardList.texts()) + "\n";
  }
}
