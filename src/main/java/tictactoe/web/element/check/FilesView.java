package tictactoe.web.element.check;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.element.Button;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.check.code.CodePanel;
import tictactoe.web.element.check.files.Picked;

/** The buttons that open files, and the list of those files, which stands in the field's place. */
final class FilesView {
  private static final int MOST_NAMES = 8;

  private final ShadowTree shadow;
  private final CodePanel codePanel;
  private final Element element;
  private final Element names;
  private final Button openFiles;
  private final Button openFolder;
  private final Button close;
  private @Nullable List<String> paths;

  FilesView(ShadowTree shadow, CodePanel codePanel, Consumer<Picked> take, Runnable leave) {
    this.shadow = shadow;
    this.codePanel = codePanel;
    element = shadow.body.addPart("div", "files");
    codePanel.element().after(element);
    shadow.label(element.add("strong"), "check.files");
    names = element.add("ul");
    shadow.label(element.add("small"), "check.filesAgain");
    Element filesInput = addInput("multiple", take);
    Element folderInput = addInput("webkitdirectory", take);
    openFiles = codePanel.addButton("open-files", filesInput::click);
    openFolder = codePanel.addButton("open-folder", folderInput::click);
    close =
        codePanel.addButton(
            "close-files",
            () -> {
              openFiles.element.focusInPlace();
              leave.run();
            });
    show(null);
  }

  void setOffered(boolean offered) {
    openFiles.element.setHidden(!offered);
    openFolder.element.setHidden(!offered);
  }

  boolean isShown() {
    return paths != null;
  }

  /** Lists these files, or with null brings back the field. */
  void show(@Nullable List<String> newPaths) {
    paths = newPaths;
    element.setHidden(paths == null);
    close.element.setHidden(paths == null);
    codePanel.setFieldHidden(paths != null);
    render();
  }

  void render() {
    names.empty();
    List<String> all = paths == null ? List.of() : paths;
    for (String path : all.subList(0, Math.min(all.size(), MOST_NAMES))) {
      names.add("li").with("class", "name").setTextContent(path);
    }
    if (all.size() > MOST_NAMES) {
      shadow.write(names.add("li"), Sentence.of("check.moreFiles", all.size() - MOST_NAMES));
    }
  }

  private Element addInput(String kind, Consumer<Picked> take) {
    Element input = shadow.body.add("input").with("type", "file").with(kind, "");
    input.setHidden(true);
    input.addEventListener(
        "change",
        event -> {
          take.accept(new Picked(event));
          input.setValue(""); // so that the same files can be chosen again once they are mended
        });
    return input;
  }
}
