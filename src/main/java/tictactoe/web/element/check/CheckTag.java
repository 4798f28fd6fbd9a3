package tictactoe.web.element.check;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;
import tictactoe.app.settings.Attribute;
import tictactoe.web.dom.Js;
import tictactoe.web.element.Host;
import tictactoe.web.element.Tag;
import tictactoe.web.element.View;

/**
 * The public names of {@code <tic-tac-toe-check>}, which both of its scripts declare. The values
 * are plain text here, since their parsers would bring the checker into {@code tic-tac-toe.js}.
 */
public final class CheckTag {
  public static final String NAME = "tic-tac-toe-check";

  static final String CODE = "code";
  static final Attribute<@Nullable String> SAVE = Attribute.text("save");
  static final Attribute<Boolean> EDITOR = Attribute.flag("editor", false);

  /** A view that has the property {@code code}. */
  abstract static class CodeView extends View {
    CodeView(Host<?> host) {
      super(host);
    }

    abstract String code();

    abstract void setCode(String code);
  }

  private CheckTag() {}

  static <V extends CodeView> Tag<V> of(Function<Host<?>, V> newView) {
    return new Tag<V>(NAME, newView)
        .attribute(Attribute.text("task"))
        .json(Attribute.text("marks"))
        .flag(Attribute.flag("ties", true))
        .attribute(Attribute.text("shape"))
        .attribute(Attribute.text("asks"))
        .json(Attribute.text("answers"))
        .attribute(Attribute.text("plays"))
        .attribute(Attribute.text("first"))
        .flag(Attribute.flag("optimal", false))
        .flag(Attribute.flag("fit", false))
        .attribute(Attribute.text("function"))
        .attribute(Attribute.text("language"))
        .attribute(Attribute.text("choose"))
        .attribute(SAVE)
        .flag(EDITOR)
        .property(
            CODE,
            view -> JSString.valueOf(view.code()),
            (view, code) -> view.setCode(Js.isMissing(code) ? "" : Js.text(code)));
  }
}
