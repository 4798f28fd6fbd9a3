package tictactoe.web.element.check;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.xml.Node;
import tictactoe.app.check.CodeLanguage;
import tictactoe.app.check.Starter;
import tictactoe.app.saved.SavedCode;
import tictactoe.app.settings.Settings;
import tictactoe.internal.Assets;
import tictactoe.internal.Text;
import tictactoe.lesson.internal.convention.CheckOptions;
import tictactoe.lesson.internal.convention.CheckOptions.Task;
import tictactoe.web.api.check.CheckAttributes;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.element.Button;
import tictactoe.web.element.Host;
import tictactoe.web.element.Tag;
import tictactoe.web.element.check.code.CodePanel;
import tictactoe.web.element.check.code.EditorLoader;

/** {@code <tic-tac-toe-check>}: tests a learner's own code, and shows where it goes wrong. */
public final class CheckView extends CheckTag.CodeView {

  private final Choices choices = new Choices(this, this::saved);
  private final CodePanel codePanel;
  private final Button run;
  private final DriverPanel driverPanel;
  private final ResultPanel resultPanel;
  private final Intake intake;
  private CodeLanguage language = CodeLanguage.JAVASCRIPT;
  private CheckOptions options = CheckOptions.fitting(Task.WINNER);

  /** The wordings of the last full drawing, or null if one is due. */
  private @Nullable UnaryOperator<String> drawnIn;

  /** The tag, as {@code tic-tac-toe-check.js} shows it. */
  public static Tag<CheckView> tag() {
    ScriptFolder folder = new ScriptFolder();
    EditorLoader editorLoader = new EditorLoader(folder);
    return CheckTag.of(host -> new CheckView(host, folder, editorLoader))
        .style(Assets.fieldsCss())
        .style(Assets.checkCss());
  }

  private CheckView(Host<?> host, ScriptFolder folder, EditorLoader editorLoader) {
    super(host);
    codePanel = new CodePanel(shadow, editorLoader, this::codeChanged);
    run = codePanel.addButton("run", this::run);
    run.setPrimary(true);
    driverPanel = new DriverPanel(shadow, codePanel, this::checkAnswers, this::clear);
    resultPanel = new ResultPanel(this, codePanel, folder, driverPanel::offer);
    codePanel
        .element()
        .addEventListener("keydown", event -> runOnControlEnter((KeyboardEvent) event));
    intake = new Intake(this, codePanel, choices, driverPanel, resultPanel::refuse);
    onStop(() -> drawnIn = null);
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {
    options = CheckAttributes.options(settings);
    language = CodeLanguage.ATTRIBUTE.in(settings);
    Choices.CHOOSE.in(settings);
    drawnIn = null;
    clear();
  }

  @Override
  protected void render() {
    if (drawnIn == shadow.language()) {
      // A replay has taken a step. The reader may be typing, or have a menu open.
      resultPanel.renderReport();
      return;
    }
    drawnIn = shadow.language();
    codePanel.show(
        CheckTag.SAVE.in(host.settings), language, starter(), CheckTag.EDITOR.in(host.settings));
    run.element.setHidden(!language.runsInTheTab());
    choices.render(language, options.task() == Task.PLAYER);
    driverPanel.show(language, options, choices.offersLanguages());
    resultPanel.render();
    choices.recall();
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
            && CodeLanguage.JAVASCRIPT.orThatOf(text) != language;
    if (text != null && !inAnotherLanguage) {
      return Text.dedent(text.replace("\r", ""));
    }
    boolean awaitsAWholeFile = options.fit() && text == null;
    return awaitsAWholeFile ? "" : new Starter(options, shadow.language()).in(language);
  }

  private SavedCode saved() {
    return codePanel.saved();
  }

  @Override
  String code() {
    return codePanel.code();
  }

  @Override
  void setCode(String code) {
    codePanel.setByScript(code);
  }

  private void codeChanged() {
    resultPanel.codeChanged();
  }

  private void run() {
    intake.adoptLanguageOf(codePanel.code());
    if (language.runsInTheTab()) {
      driverPanel.close(); // It stands between the button and the report.
      resultPanel.check(language);
    }
  }

  private void checkAnswers(String answers) {
    resultPanel.checkAnswers(answers);
  }

  private void clear() {
    resultPanel.reset();
  }

  private void runOnControlEnter(KeyboardEvent event) {
    if ("Enter".equals(event.getKey()) && (event.isCtrlKey() || event.isMetaKey())) {
      event.preventDefault();
      run();
    }
  }
}
