package tictactoe.web.element.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;
import tictactoe.app.settings.Settings;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.CustomElements.Behaviour;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.dom.io.ScriptLoader;
import tictactoe.web.element.ConnectedElements;
import tictactoe.web.element.Handover;
import tictactoe.web.element.Host;

/** All that {@code tic-tac-toe.js} has of the check: it loads {@code tic-tac-toe-check.js}. */
public final class StandInView extends CheckTag.CodeView {
  private static final List<String> CHOICES = List.of("language", "task");

  private final Map<String, @Nullable String> firstChoices = new HashMap<>();
  private final Map<String, @Nullable String> changedChoices = new HashMap<>();
  private final ScriptLoader loader;
  private final Element waiting;
  private @Nullable String code;
  private boolean hasAsked;
  private boolean isMissing;

  public static void define(ConnectedElements page) {
    ScriptLoader loader = new ScriptLoader(new ScriptFolder(), "tic-tac-toe-check.js");
    new Handover<>(page, CheckTag.of(host -> new StandInView(host, loader)), StandInView::passOn)
        .define(CheckTag.NAME);
  }

  private StandInView(Host<?> host, ScriptLoader loader) {
    super(host);
    this.loader = loader;
    waiting = shadow.label(shadow.body.add("p"), "check.loading");
    onStop(() -> hasAsked = false);
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {
    for (String name : CHOICES) {
      String value = settings.text(name);
      if (!firstChoices.containsKey(name)) {
        firstChoices.put(name, value);
      } else if (changedChoices.containsKey(name)
          || !Objects.equals(value, firstChoices.get(name))) {
        changedChoices.put(name, value);
      }
    }
  }

  @Override
  protected void render() {
    if (!hasAsked && host.element.isInDocument()) {
      hasAsked = true;
      isMissing = false;
      // By the time that the real script has run, it has put this view out of the page.
      loader.load(script -> giveUp(), this::giveUp);
    }
    waiting.setHidden(isMissing);
    shadow.body.setState("aria-busy", !isMissing);
    shadow.showError(isMissing ? Sentence.of("check.noScript") : null);
  }

  @Override
  String code() {
    String starter = host.ownText();
    return code != null ? code : starter == null ? "" : Text.dedent(starter);
  }

  @Override
  void setCode(String newCode) {
    code = newCode;
  }

  private void giveUp() {
    isMissing = true;
    if (waiting.isInDocument()) {
      render();
    }
  }

  /** The real view makes a reader's saved choices again, but a script's later word counts more. */
  private void passOn(Behaviour successor) {
    changedChoices.forEach(host.element::with);
    if (code != null) {
      successor.write(CheckTag.CODE, JSString.valueOf(code));
    }
  }
}
