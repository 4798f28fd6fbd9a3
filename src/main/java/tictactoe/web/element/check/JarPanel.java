package tictactoe.web.element.check;

import tictactoe.app.check.FileName;
import tictactoe.app.check.JarLine;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.driver.Language;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Platform;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.element.Button;
import tictactoe.web.element.FileSaver;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.check.code.CodePanel;

/** The check on the reader's own computer: for Java, and for whatever cannot run in this page. */
final class JarPanel {
  private final ShadowTree shadow;
  private final CodePanel codePanel;
  private final Element element;
  private final Element saveStep;
  private final Element saveWords;
  private final Element getWords;
  private final Element command;
  private final Button copy;
  private Language language = Language.JAVASCRIPT;
  private CheckOptions options = CheckOptions.fitting(Task.WINNER);
  private boolean isNeeded;
  private boolean isForFiles;

  JarPanel(ShadowTree shadow, CodePanel codePanel, ScriptFolder folder) {
    this.shadow = shadow;
    this.codePanel = codePanel;
    element = shadow.body.addPart("details", "own-computer other-languages").with("open", "");
    shadow.label(element.add("summary"), "check.byHand");
    Element steps = element.add("ol");

    saveStep = steps.add("li");
    saveWords = saveStep.add("p");
    Element saveControls = saveStep.addPart("div", "controls");
    FileSaver saver = new FileSaver(saveControls, shadow::say);
    new Button(shadow, saveControls, "save-code", () -> saver.save(fileName(), codePanel.code()));

    Element getStep = steps.add("li");
    getWords = getStep.add("p");
    Element link = getStep.addPart("div", "controls").addPart("a", "button get-jar");
    shadow.label(link, "check.getJar").with("download", JarLine.JAR);
    link.with("href", folder.addressOf(JarLine.JAR));

    Element runStep = steps.add("li");
    shadow.label(runStep.add("p"), "check.runLine");
    command = runStep.addPart("pre", "code command");
    Element runControls = runStep.addPart("div", "controls");
    copy = new Button(shadow, runControls, "copy-command", this::copy);
  }

  /**
   * Shows the panel if it is needed.
   *
   * @param forFiles whether the program is the reader's own files, which need no saving
   * @param cannotRunHere whether a check has shown that it does not run in this page
   */
  void show(
      Language newLanguage, CheckOptions newOptions, boolean forFiles, boolean cannotRunHere) {
    language = newLanguage;
    options = newOptions;
    isForFiles = forFiles;
    isNeeded = cannotRunHere || (language == Language.JAVA && !forFiles);
    render();
  }

  void render() {
    element.setHidden(!isNeeded);
    saveStep.setHidden(isForFiles);
    if (isNeeded) {
      shadow.write(saveWords, Sentence.of("check.saveAs", fileName()));
      shadow.write(getWords, Sentence.of(isForFiles ? "check.getInFolder" : "check.getStep"));
      String line = isForFiles ? JarLine.ofFolder(options) : JarLine.of(options, fileName());
      command.setTextContent(line);
      shadow.write(copy.element, Sentence.of("button.copy-command"));
    }
  }

  private String fileName() {
    return FileName.of(codePanel.code(), language);
  }

  private void copy() {
    Platform.copy(
        command.getTextContent(),
        worked -> {
          Sentence outcome = Sentence.of(worked ? "check.copied" : "check.notCopied");
          shadow.write(copy.element, outcome);
          shadow.announce(outcome);
        });
  }
}
