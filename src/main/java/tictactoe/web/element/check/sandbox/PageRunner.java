package tictactoe.web.element.check.sandbox;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import tictactoe.check.driver.CannotCheck;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.dom.io.ScriptLoader;

/** The script that plays a page from inside it. It holds jQuery, so it is loaded when needed. */
final class PageRunner {
  private static final String FILE = "tic-tac-toe-page.js";

  private final ScriptLoader loader;

  PageRunner(ScriptFolder folder) {
    loader = new ScriptLoader(folder, FILE);
  }

  /** Throws {@link CannotCheck} if the host does not have the file. */
  String text(Job job) {
    JSObject text =
        job.await(
            new JSPromise<@Nullable JSObject>(
                (resolve, reject) ->
                    loader.load(
                        script -> resolve.accept(Js.get(script, "bundle")),
                        () -> resolve.accept(null))));
    if (Js.isMissing(text)) {
      throw new CannotCheck(Toolchains.MISSING_TOOL, Sentence.of("referee.lacks", FILE));
    }
    return Js.text(text);
  }
}
