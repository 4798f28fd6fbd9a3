package tictactoe.web.element.check.code;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tictactoe.app.saved.SavedCode;
import tictactoe.check.driver.Language;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Timers;
import tictactoe.web.element.Button;
import tictactoe.web.element.LocalStore;
import tictactoe.web.element.ShadowTree;

/**
 * The reader's code: a draft for each language, kept as it is typed. A draft that is still the
 * starter is kept as nothing, so that it follows the starter.
 */
public final class CodePanel {
  /** Longer code is refused. */
  public static final int MAX_LENGTH = 200_000;

  /** After a language's name, the entry for code that was replaced, until the next change. */
  private static final String GIVEN_UP = "-given-up";

  private final ShadowTree shadow;
  private final CodeField field;
  private final Element notice;
  private final Element controls;
  private final Runnable onChange;
  private final Button startOver;
  private SavedCode saved = new SavedCode(new LocalStore(), null);
  private Language language = Language.JAVASCRIPT;
  private String starter = "";

  /** The draft as this element last read or wrote it. */
  private String draft = "";

  /** A script may set the code first, and say only afterwards what language it is. */
  private boolean justSetByScript;

  public CodePanel(ShadowTree shadow, EditorLoader loader, Runnable onChange) {
    this.shadow = shadow;
    this.onChange = onChange;
    field = new CodeField(shadow, loader, this::changed);
    notice = shadow.body.addPart("p", "notice").with("role", "status");
    controls = shadow.body.addPart("div", "controls");
    startOver = new Button(shadow, controls, "start-over", this::startOver);
    field.element.on("focusin", this::catchUpWithOtherTabs);
  }

  /** Adds a button before Start over. */
  public Button addButton(String name, Runnable action) {
    Button button = new Button(shadow, controls, name, action);
    controls.appendChild(startOver.element);
    return button;
  }

  /** The field, for its key and paste events. */
  public Element element() {
    return field.element;
  }

  public SavedCode saved() {
    return saved;
  }

  public String code() {
    return field.text();
  }

  /** Replaces the code. Until the next change, the reader can bring their own back. */
  public void replaceWhole(String code) {
    String own = code().equals(starter) ? givenUp() : code();
    field.replace(code);
    if (!own.equals(code()) && own.length() <= MAX_LENGTH) {
      saved.put(language.code() + GIVEN_UP, own);
    }
    render();
  }

  /** Whether a paste would leave nothing of the reader's own in the field. */
  public boolean wouldBeReplacedByPaste() {
    return code().equals(starter) || field.unselectedText().trim().isEmpty();
  }

  public boolean hasDraftIn(Language other) {
    return !saved.get(other.code()).trim().isEmpty();
  }

  public void setByScript(String code) {
    field.replace(code);
    justSetByScript = true;
    Timers.after(0, () -> justSetByScript = false);
  }

  /** Marks a line, counted from 1, or with 0 none. Says whether the field can show that. */
  public boolean markLine(int line, String message) {
    return field.markLine(line, message);
  }

  /** While the reader's files are checked in place of the code, the field is out of the way. */
  public void setFieldHidden(boolean hidden) {
    field.element.setHidden(hidden);
    render();
  }

  /** Shows the draft of this name and language, or else the starter. Nothing typed is lost. */
  public void show(@Nullable String name, Language newLanguage, String newStarter) {
    String shown = code();
    boolean untouched = shown.equals(starter);
    boolean renamed = !Objects.equals(name, saved.name());
    boolean reopen =
        renamed || newLanguage != language || (untouched && !newStarter.equals(starter));
    boolean takeAlong = !untouched && (justSetByScript || (renamed && saved.name() == null));
    saved = renamed ? new SavedCode(new LocalStore(), name) : saved;
    language = newLanguage;
    starter = newStarter;
    if (reopen) {
      if (takeAlong) {
        saved.put(language.code(), shown);
      }
      draft = saved.get(language.code());
      field.open(draft.isEmpty() ? starter : draft, language);
    }
    render();
  }

  /** Makes the field an editor or a plain one, and says what an empty one takes. */
  public void dress(boolean useEditor, boolean takesFiles) {
    field.useEditor(useEditor);
    field.render(Sentence.of(takesFiles ? "check.filesPlaceholder" : "check.placeholder"));
  }

  private void changed() {
    String code = code();
    saved.put(language.code() + GIVEN_UP, "");
    if (code.length() <= MAX_LENGTH) {
      draft = code.equals(starter) ? "" : code;
      saved.put(language.code(), draft);
    }
    render();
    onChange.run();
  }

  /** Otherwise the first key pressed in an old tab would overwrite what a newer one has saved. */
  private void catchUpWithOtherTabs() {
    String latest = saved.get(language.code());
    if (!latest.equals(draft)) {
      String givenUp = givenUp();
      field.replace(latest.isEmpty() ? starter : latest);
      saved.put(language.code() + GIVEN_UP, givenUp);
      render();
    }
  }

  private void startOver() {
    replaceWhole(givenUp().isEmpty() ? starter : givenUp());
  }

  private String givenUp() {
    return saved.get(language.code() + GIVEN_UP);
  }

  private void render() {
    shadow.write(notice, warning());
    boolean canBringBack = !givenUp().isEmpty();
    startOver.element.setHidden(
        field.element.isHidden() || (saved.name() == null && !canBringBack));
    startOver.setEnabled(canBringBack || !code().equals(starter));
    shadow.write(
        startOver.element, Sentence.of(canBringBack ? "check.bringBack" : "button.start-over"));
  }

  private @Nullable Sentence warning() {
    if (code().length() > MAX_LENGTH) {
      return Sentence.of("check.tooLong");
    }
    if (saved.wasRefused()) {
      return Sentence.of("check.notSaved");
    }
    return saved.foundUnreadable(language.code()) ? Sentence.of("check.setAside") : null;
  }
}
