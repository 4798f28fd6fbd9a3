package tictactoe.web.element.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.check.FileName;
import tictactoe.check.Checks;
import tictactoe.check.Verdict;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.winner.RecordedAnswers;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.submissions.Marker;
import tictactoe.submissions.Roster;
import tictactoe.web.api.check.CheckAttributes;
import tictactoe.web.api.check.JsReports;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Scrolling;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.View;
import tictactoe.web.element.check.classroom.ClassroomView;
import tictactoe.web.element.check.classroom.Uploads;
import tictactoe.web.element.check.code.CodePanel;
import tictactoe.web.element.check.files.OneProgram;
import tictactoe.web.element.check.files.Picked;
import tictactoe.web.element.check.files.PickedFile;
import tictactoe.web.element.check.report.Paragraph;
import tictactoe.web.element.check.report.VerdictView;
import tictactoe.web.element.check.sandbox.Job;
import tictactoe.web.element.check.sandbox.Toolchains;

/** Runs a check, and shows all that comes of it: progress, then a report or the reason for none. */
final class ResultPanel {
  /** The element round the panel. */
  interface Owner {
    /** The reader's files have taken the code's place, or with null have left it. */
    void showFiles(@Nullable List<String> paths);

    /** A check has begun or ended. It may have shown that the program cannot run in this page. */
    void checkChanged(boolean cannotRunHere);
  }

  private final View view;
  private final ShadowTree shadow;
  private final Owner owner;
  private final CodePanel codePanel;
  private final ScriptFolder folder;
  private final Toolchains toolchains;
  private final Element result;
  private final VerdictView report;
  private final Checking checking;
  private final ClassroomView classroom;
  private final VersusView versus;
  private final ConventionView convention;
  private final ConsoleView console;
  private @Nullable Verdict verdict;
  private Language language = Language.JAVASCRIPT;

  /** The code as it was when it was checked, or null if that was files. */
  private @Nullable String checkedCode;

  /** Repeats the last check, or is null if that marked answers, which cannot be asked again. */
  private @Nullable Runnable again;

  ResultPanel(View view, Owner owner, CodePanel codePanel, ScriptFolder folder) {
    this.view = view;
    this.owner = owner;
    this.codePanel = codePanel;
    this.folder = folder;
    shadow = view.shadow;
    toolchains = new Toolchains(shadow.body, folder);
    result = shadow.body.add("div").with("class", "body result");
    report = new VerdictView(view, result);
    checking = new Checking(shadow, result, codePanel.addButton("stop", this::stop), this::refuse);
    classroom = new ClassroomView(view, shadow.body, folder);
    versus = new VersusView(shadow, shadow.body, toolchains);
    convention = new ConventionView(view, shadow.body, this::checkAgain);
    console = new ConsoleView(shadow, shadow.body);
    view.onStop(this::leavePage);
  }

  /** What a check in this language would first have to download, or null. */
  @Nullable Sentence download(Language codeLanguage) {
    return checking.isRunning() ? null : toolchains.download(codeLanguage);
  }

  void checkCode(Language codeLanguage) {
    String code = codePanel.code();
    CheckOptions options = prepare(code, () -> checkCode(codeLanguage));
    if (code.length() > CodePanel.MAX_LENGTH) {
      refuse(Sentence.of("check.tooLong"));
    } else if (code.trim().isEmpty()) {
      refuse(Sentence.of("check.noCode"));
    } else if (options != null) {
      SourceFile file = SourceFile.of(FileName.of(code, codeLanguage), code);
      Program program = Program.of(codeLanguage, file);
      begin(
          job -> {
            Verdict found = Checks.run(toolchains.of(codeLanguage, job), program, options);
            if (!job.isStopped()) {
              conclude(found, program, options);
            }
          });
    }
  }

  void checkFiles(Picked picked) {
    CheckOptions options = prepare(null, () -> checkFiles(picked));
    if (options != null) {
      begin(job -> markFiles(picked.list(job), options, job));
    }
  }

  /** Marks a program's output, with one answer a line. */
  void checkAnswers(String text) {
    CheckOptions options = prepare(codePanel.code(), null);
    try {
      if (options != null) {
        CheckOptions forWinner = options.withTask(CheckOptions.Task.WINNER);
        conclude(Verdict.of(RecordedAnswers.check(text, forWinner), List.of()), null, forWinner);
      }
    } catch (InputException badAnswers) {
      refuse(badAnswers.sentence());
    }
  }

  /** Goes back to before any check. */
  void reset() {
    convention.forgetChanges();
    clear();
    owner.showFiles(null);
    owner.checkChanged(false);
    render();
  }

  void codeChanged() {
    report.setOld(checkedCode != null && !codePanel.code().equals(checkedCode));
  }

  void render() {
    report.render();
    codeChanged();
    classroom.render();
    versus.render();
    if (!checking.isRunning()) {
      convention.render(functionFindings(), language, again != null);
    }
  }

  /** Says why there is no report. */
  void refuse(Sentence cause) {
    checking.end();
    owner.checkChanged(false);
    report.showRefusal(cause);
    render();
    tell(cause);
  }

  /** The reader's changes to the convention may not go together, and then there are no options. */
  private @Nullable CheckOptions prepare(@Nullable String code, @Nullable Runnable repeat) {
    clear();
    checkedCode = code;
    again = repeat;
    owner.showFiles(code == null ? List.of() : null);
    try {
      return CheckAttributes.options(convention.settings());
    } catch (InputException conflict) {
      convention.forgetChanges();
      refuse(conflict.sentence());
      return null;
    }
  }

  private void begin(Job.Work work) {
    checking.begin(work);
    owner.checkChanged(false);
    report.showStatus(Sentence.of("analysis.working"));
    Scrolling.intoView(result);
  }

  private void markFiles(List<PickedFile> files, CheckOptions options, Job job) {
    List<String> paths = new ArrayList<>();
    files.forEach(file -> paths.add(file.path()));
    owner.showFiles(paths);
    Roster roster = Uploads.read(files, job, toolchains, folder);
    Marker marker = new Marker(roster, each -> toolchains.of(each, job), options, List.of());
    OneProgram one = OneProgram.check(roster, marker);
    if (one == null && !job.isStopped()) {
      job.hideSteps();
      classroom.mark(roster, options, job, toolchains);
    }
    if (job.isStopped()) {
      return;
    }
    if (one == null) {
      finish(null);
    } else {
      owner.showFiles(one.files().isEmpty() ? paths : one.files());
      conclude(one.verdict(), one.program(), options);
    }
  }

  private void conclude(Verdict found, @Nullable Program program, CheckOptions options) {
    checking.end();
    Findings deciding = found.deciding();
    if (deciding instanceof NotChecked none
        && none.foundNoFunction()
        && convention.forgetChanges()) {
      checkAgain(); // They were meant for a function that is gone.
      return;
    }
    verdict = found;
    language = program == null ? language : program.language();
    owner.checkChanged(Toolchains.MISSING_TOOL.equals(found.mistake()));
    boolean quotesTheLine = program != null && !markInTheEditor(found);
    report.show(found, program != null && quotesTheLine ? program.files() : List.of());
    versus.offer(player(found), program);
    console.show(found);
    render();
    tell(VerdictView.spoken(found));
    if (!found.checked().isEmpty()) {
      view.host.element.emit("checked", JsReports.of(found, options));
    }
  }

  private boolean markInTheEditor(Verdict found) {
    Findings deciding = found.deciding();
    String message = found.checked().isEmpty() ? shadow.say(Paragraph.of(deciding.advice())) : "";
    String lineNumber = shadow.say(Sentence.of("check.error", deciding.line(), ""));
    return codePanel.code().equals(checkedCode)
        && codePanel.markLine(deciding.line(), message.replace(lineNumber, ""));
  }

  /** The function that the report is chiefly about. A game that was played speaks for itself. */
  private @Nullable Findings functionFindings() {
    return verdict == null || verdict.game() != null ? null : verdict.deciding();
  }

  private static @Nullable PlayerFindings player(Verdict found) {
    for (Findings findings : found.findings()) {
      if (findings instanceof PlayerFindings player) {
        return player;
      }
    }
    return null;
  }

  private void tell(Sentence outcome) {
    shadow.announce(outcome);
    Scrolling.intoView(result);
  }

  private void checkAgain() {
    if (again != null) {
      again.run();
    }
  }

  private void stop() {
    finish(Sentence.of("check.stopped"));
    shadow.announce(Sentence.of("check.stopped"));
  }

  private void finish(@Nullable Sentence status) {
    checking.end();
    owner.checkChanged(false);
    report.showStatus(status);
    render();
  }

  private void leavePage() {
    if (checking.isRunning()) {
      checking.end();
      report.showStatus(null);
    }
    versus.abandon();
    toolchains.stopAll();
  }

  private void clear() {
    checking.end();
    verdict = null;
    report.showStatus(null);
    versus.offer(null, null);
    console.show(null);
    if (!classroom.hasUnsavedResults()) {
      classroom.clear();
    }
    codePanel.markLine(0, "");
  }
}
