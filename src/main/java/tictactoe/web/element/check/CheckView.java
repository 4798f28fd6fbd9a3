package tictactoe.web.element.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.xml.Node;
import tictactoe.app.check.CodeLanguages;
import tictactoe.app.check.Starter;
import tictactoe.app.saved.SavedCode;
import tictactoe.app.settings.Settings;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.driver.Language;
import tictactoe.internal.Assets;
import tictactoe.internal.Text;
import tictactoe.web.api.check.CheckAttributes;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.element.Button;
import tictactoe.web.element.Host;
import tictactoe.web.element.Tag;
import tictactoe.web.element.check.code.CodePanel;
import tictactoe.web.element.check.code.EditorLoader;
import tictactoe.web.element.check.files.Picked;

/** {@code <tic-tac-toe-check>}: tests a learner's own code, and shows where it goes wrong. */
public final class CheckView extends CheckTag.CodeView implements ResultPanel.Owner {
  private final Choices choices = new Choices(this, this::saved);
  private final CodePanel codePanel;
  private final Button run;
  private final Element download;
  private final ResultPanel resultPanel;
  private final FilesView filesView;
  private final JarPanel jarPanel;
  private final AnswersPanel answersPanel;
  private final Intake intake;
  private Language language = Language.JAVASCRIPT;
  private CheckOptions options = CheckOptions.fitting(Task.WINNER);
  private boolean cannotRunHere;

  /** The tag, as {@code tic-tac-toe-check.js} shows it. */
  public static Tag<CheckView> tag() {
    ScriptFolder folder = new ScriptFolder();
    EditorLoader editorLoader = new EditorLoader(folder);
    return CheckTag.of(host -> new CheckView(host, folder, editorLoader))
        .style(Assets.fieldsCss())
        .style(Assets.checkCss())
        .style(Assets.classroomCss());
  }

  private CheckView(Host<?> host, ScriptFolder folder, EditorLoader editorLoader) {
    super(host);
    codePanel = new CodePanel(shadow, editorLoader, this::codeChanged);
    run = codePanel.addButton("run", this::run);
    run.setPrimary(true);
    download = shadow.body.addPart("p", "download legend");
    resultPanel = new ResultPanel(this, this, codePanel, folder);
    filesView = new FilesView(shadow, codePanel, this::take, resultPanel::reset);
    jarPanel = new JarPanel(shadow, codePanel, folder);
    answersPanel = new AnswersPanel(shadow, resultPanel::checkAnswers, resultPanel::reset);
    intake = new Intake(this, codePanel, choices, answersPanel, resultPanel);
    codePanel
        .element()
        .addEventListener("keydown", event -> runOnControlEnter((KeyboardEvent) event));
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {
    options = CheckAttributes.options(settings);
    language = CodeLanguages.ATTRIBUTE.in(settings);
    Choices.CHOOSE.in(settings);
    resultPanel.reset();
  }

  @Override
  protected void render() {
    codePanel.show(CheckTag.SAVE.in(host.settings), language, starter());
    codePanel.dress(CheckTag.EDITOR.in(host.settings), choices.offersFiles());
    filesView.setOffered(choices.offersFiles());
    filesView.render();
    resultPanel.render();
    renderWaysToCheck();
    choices.recall();
  }

  @Override
  public void showFiles(@Nullable List<String> paths) {
    filesView.show(paths);
    renderWaysToCheck();
  }

  @Override
  public void checkChanged(boolean cannotRun) {
    cannotRunHere = cannotRun;
    renderWaysToCheck();
  }

  @Override
  String code() {
    return codePanel.code();
  }

  @Override
  void setCode(String code) {
    codePanel.setByScript(code);
  }

  private void renderWaysToCheck() {
    boolean forFiles = filesView.isShown();
    choices.render(language, options.task(), !forFiles);
    run.element.setHidden(forFiles || language == Language.JAVA);
    shadow.write(download, forFiles || cannotRunHere ? null : resultPanel.download(language));
    jarPanel.show(language, options, forFiles, cannotRunHere);
    answersPanel.setShown(!forFiles && takesAnswers());
  }

  /** An exercise in one language needs no other, unless it is in the default one or cannot run. */
  private boolean takesAnswers() {
    boolean isOpenToAll = language == Language.JAVASCRIPT && !choices.offersLanguages();
    return options.task() == Task.WINNER
        ? isOpenToAll || cannotRunHere
        : options.task() == Task.PROGRAM && choices.offersFiles();
  }

  /** A template for the language, or the element's text, or else one of ours. */
  private String starter() {
    Element template = host.element.findOrNull("template[data-language~=" + language.code() + "]");
    String text =
        template == null ? host.ownText() : Element.writtenText((Node) Js.get(template, "content"));
    boolean inAnotherLanguage =
        template == null
            && text != null
            && choices.offersLanguages()
            && CodeLanguages.of(text, Language.JAVASCRIPT) != language;
    if (text != null && !inAnotherLanguage) {
      return Text.dedent(text.replace("\r", ""));
    }
    boolean awaitsAWholeFile = host.settings.flag("fit", false) && text == null;
    return awaitsAWholeFile ? "" : new Starter(options, shadow.language()).in(language);
  }

  private SavedCode saved() {
    return codePanel.saved();
  }

  private void take(Picked picked) {
    intake.take(picked);
  }

  private void codeChanged() {
    resultPanel.codeChanged();
    jarPanel.render();
  }

  private void run() {
    intake.adoptLanguageOf(codePanel.code());
    if (language != Language.JAVA) {
      resultPanel.checkCode(language);
    }
  }

  private void runOnControlEnter(KeyboardEvent event) {
    if ("Enter".equals(event.getKey()) && (event.isCtrlKey() || event.isMetaKey())) {
      event.preventDefault();
      run();
    }
  }
}
