package tictactoe.web.element.check.code;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;
import tictactoe.app.check.CodeLanguages;
import tictactoe.check.driver.Language;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.CodeEditor;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;

/** The field that holds the code: a plain text area, until an editor takes its place. */
final class CodeField {
  private static final int SPARE_ROWS = 4;
  private static final int MIN_ROWS = 8;
  private static final int MAX_ROWS = 24;

  /** The label around the field, which hears its events. */
  final Element element;

  private final ShadowTree shadow;
  private final EditorLoader loader;
  private final Runnable onChange;
  private final Element plain;
  private final Element editorFrame;
  private final Element keysHint;
  private @Nullable CodeEditor editor;
  private boolean wantsEditor;
  private Sentence placeholder = Sentence.of("check.placeholder");
  private Language language = Language.JAVASCRIPT;

  CodeField(ShadowTree shadow, EditorLoader loader, Runnable onChange) {
    this.shadow = shadow;
    this.loader = loader;
    this.onChange = onChange;
    plain = shadow.addField(shadow.body, "textarea", "source");
    plain.on("input", onChange);
    element = Objects.requireNonNull(plain.parentOrHost());
    editorFrame = Element.create("div").with("part", "source editor").with("class", "source");
    keysHint = shadow.label(element.add("small").with("id", "keys"), "check.keys");
    keysHint.setHidden(true);
  }

  String text() {
    return editor == null ? plain.getValue() : editor.text();
  }

  /** Shows another text, which is no change to the last one. */
  void open(String text, Language newLanguage) {
    language = newLanguage;
    if (editor == null) {
      int rows = Math.max(Text.split(text, '\n').size() + SPARE_ROWS, MIN_ROWS);
      plain.with("rows", String.valueOf(Math.min(rows, MAX_ROWS))).setValue(text);
    } else {
      editor.open(text, language.code());
    }
  }

  /** Changes the text as the reader might. */
  void replace(String text) {
    if (editor == null) {
      open(text, language);
      onChange.run();
    } else {
      editor.replace(text);
    }
  }

  /** Says whether it could: a plain text area cannot. */
  boolean markLine(int line, String message) {
    if (editor != null) {
      editor.markLine(line, message);
    }
    return editor != null;
  }

  /** What a paste would leave of the text. */
  String unselectedText() {
    if (editor != null) {
      return editor.unselectedText();
    }
    HTMLTextAreaElement area = (HTMLTextAreaElement) (HTMLElement) plain;
    return text().substring(0, area.getSelectionStart()) + text().substring(area.getSelectionEnd());
  }

  void useEditor(boolean wanted) {
    if (wanted != wantsEditor) {
      wantsEditor = wanted;
      if (wanted) {
        loader.whenLoaded(this::bringInEditor);
      } else if (editor != null) {
        swapTo(null);
      }
    }
  }

  void render(Sentence placeholder) {
    this.placeholder = placeholder;
    render();
  }

  private void render() {
    Sentence name =
        language == Language.JAVASCRIPT
            ? Sentence.of("field.source")
            : Sentence.of("check.yourCode", CodeLanguages.label(language));
    String whenEmpty = shadow.say(placeholder);
    shadow.write(element.find("span"), name);
    plain.with("placeholder", whenEmpty);
    if (editor != null) {
      editor.restyle();
      editor.label(shadow.say(name), whenEmpty);
    }
  }

  private void bringInEditor(CodeEditor.Script script) {
    if (wantsEditor && editor == null) {
      boolean hadFocus = plain.matches(":focus");
      plain.replaceWith(editorFrame);
      CodeEditor made = script.createEditor(editorFrame, onChange::run);
      swapTo(made);
      if (hadFocus) {
        made.focus();
      }
    }
  }

  private void swapTo(@Nullable CodeEditor next) {
    String text = text();
    editor = next;
    if (next == null) {
      editorFrame.replaceWith(plain);
      editorFrame.empty();
    }
    keysHint.setHidden(next == null);
    open(text, language);
    render();
  }
}
