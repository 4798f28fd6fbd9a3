package tictactoe.web.element.check;

import org.teavm.jso.dom.events.Event;
import tictactoe.app.check.CodeLanguages;
import tictactoe.check.driver.Language;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.io.LocalFiles;
import tictactoe.web.element.View;
import tictactoe.web.element.check.code.CodePanel;
import tictactoe.web.element.check.files.Picked;
import tictactoe.web.element.check.files.PickedFile;
import tictactoe.web.element.check.files.TextFile;

/** Takes in what the reader pastes, drops or opens: code, whole programs, or a file of answers. */
final class Intake {
  private final View view;
  private final CodePanel codePanel;
  private final Choices choices;
  private final AnswersPanel answersPanel;
  private final ResultPanel resultPanel;

  Intake(
      View view,
      CodePanel codePanel,
      Choices choices,
      AnswersPanel answersPanel,
      ResultPanel resultPanel) {
    this.view = view;
    this.codePanel = codePanel;
    this.choices = choices;
    this.answersPanel = answersPanel;
    this.resultPanel = resultPanel;
    // These capture their events, to come before the editor's own listeners.
    codePanel.element().addEventListener("paste", this::paste, true);
    view.shadow.body.addEventListener("drop", this::drop, true);
    view.shadow.body.addEventListener("dragover", Event::preventDefault);
  }

  /** If a program is in another language and the reader may choose, it becomes that one's code. */
  boolean adoptLanguageOf(String program) {
    Language written = CodeLanguages.of(program, language());
    boolean isOnlyALine = program.trim().indexOf('\n') < 0;
    return !(isOnlyALine && codePanel.hasDraftIn(written)) && adopt(written, program);
  }

  /**
   * One source file becomes the code, and one of text is answers. The rest are checked as files.
   */
  void take(Picked picked) {
    PickedFile file = picked.firstFile();
    boolean fitsTheField = file != null && picked.isOneFile() && !needsUnpacking(file.path());
    if (choices.offersFiles() && !fitsTheField) {
      if (!picked.isEmpty()) {
        resultPanel.checkFiles(picked);
      }
    } else if (file != null) {
      Language language = Language.ofFile(file.path());
      if (language == null) {
        answersPanel.read(file.blob());
      } else {
        TextFile.read(file.blob(), CodePanel.MAX_LENGTH, program -> open(program, language));
      }
    }
  }

  private static boolean needsUnpacking(String name) {
    String stem = name.substring(0, Math.max(0, name.length() - ".txt".length()));
    boolean isAnswers = Text.lowerCase(name).endsWith(".txt") && Language.ofFile(stem) == null;
    return !isAnswers && Language.ofFile(name) == null;
  }

  private boolean adopt(Language written, String program) {
    if (written == language() || !choices.offersLanguages()) {
      return false;
    }
    choices.choose("language", written.code());
    codePanel.replaceWhole(program);
    view.shadow.announce(Sentence.of("check.switched", CodeLanguages.label(written)));
    return true;
  }

  private Language language() {
    return CodeLanguages.ATTRIBUTE.in(view.host.settings);
  }

  private void paste(Event event) {
    if (codePanel.wouldBeReplacedByPaste() && adoptLanguageOf(LocalFiles.pasted(event))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  private void drop(Event event) {
    Picked picked = new Picked(event);
    if (!picked.isEmpty()) {
      event.preventDefault();
      event.stopPropagation();
      take(picked);
    }
  }

  /** A header's name does not say whether it is C or C++, but its text may. */
  private void open(String program, Language named) {
    resultPanel.reset();
    Language written = named == Language.C ? CodeLanguages.of(program, named) : named;
    if (program.length() > CodePanel.MAX_LENGTH) {
      resultPanel.refuse(Sentence.of("check.tooLong"));
    } else if (!adopt(written, program)) {
      codePanel.replaceWhole(program);
    }
  }
}
