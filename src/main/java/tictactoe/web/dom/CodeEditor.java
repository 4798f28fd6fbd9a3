package tictactoe.web.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;

/** An editor that {@code tic-tac-toe-editor.js} made: see {@code src/main/bundles/site}. */
public interface CodeEditor extends JSObject {
  /** The script element that loads the editor. Once it has run, it can make editors. */
  abstract class Script extends Element {
    /** False if the address held something else, such as a host's page for "not found". */
    @JSBody(script = "return 'createEditor' in this;")
    public final native boolean canCreateEditors();

    public abstract CodeEditor createEditor(Element parent, TimerHandler onChange);
  }

  @JSMethod("getText")
  String text();

  /** Opens another text, with a history of its own. */
  void open(String text, String language);

  /** Replaces the text in one step, which the reader can undo. */
  void replace(String text);

  void label(String name, String whenEmpty);

  /** Marks a line, counted from 1, or with 0 none, and writes any message under it. */
  void markLine(int line, String message);

  String unselectedText();

  /** Gives the shadow root the editor's style sheet again. */
  void restyle();

  void focus();
}
