package tictactoe.web.element.check.code;

import java.util.function.Consumer;
import tictactoe.web.dom.CodeEditor;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.dom.io.ScriptLoader;

/** Loads the editor's script once for all the checks in a page, when the first one asks. */
public final class EditorLoader {
  private final ScriptLoader loader;

  public EditorLoader(ScriptFolder folder) {
    loader = new ScriptLoader(folder, "tic-tac-toe-editor.js");
  }

  /** If the script cannot be had, nothing happens, and the field stays plain. */
  void whenLoaded(Consumer<CodeEditor.Script> action) {
    loader.load(
        element -> {
          CodeEditor.Script script = (CodeEditor.Script) element;
          if (script.canCreateEditors()) {
            action.accept(script);
          }
        },
        () -> {});
  }
}
