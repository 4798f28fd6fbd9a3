package tictactoe.web.site.embed;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.app.embed.Folder;
import tictactoe.app.embed.Snippet;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.Platform;
import tictactoe.web.element.FileSaver;
import tictactoe.web.site.Translator;

/** The code to copy and the picture to save. While something is wrong, there are none. */
final class Exports {
  /** A frame's padding, and a line or two more of text. What grows past that scrolls. */
  private static final int FRAME_SPARE_PX = 64;

  private final Element folder = Dom.byId("folder");
  private final Element theme = Dom.byId("theme");
  private final Translator translator;
  private final FileSaver saver;
  private @Nullable Snippet snippet;
  private @Nullable Element previewed;

  Exports(Translator translator) {
    this.translator = translator;
    saver = new FileSaver(Dom.byId("picture"), translator::say);
    Dom.byId("local").setHidden(!Folder.isLocal(Platform.folder()));
    Dom.byId("save-svg").on("click", this::saveSvg);
    for (Element button : Element.root().all("[data-copy]")) {
      button.on("click", () -> copy(button.getAttribute("data-copy")));
    }
  }

  /** Offers this element, or with null nothing. */
  void show(@Nullable Snippet offered, Element preview) {
    snippet = offered;
    previewed = preview;
    int frameHeight = preview.getOffsetHeight() + FRAME_SPARE_PX;
    boolean asked = Fields.isShown(folder) && !folder.getValue().trim().isEmpty();
    String address = asked ? Folder.meantBy(folder.getValue()) : Platform.folder();
    boolean fitsFrame =
        offered != null && offered.fragment(theme.getValue()).length() <= Snippet.MAX_FRAGMENT;
    offer("tag", offered == null ? "" : offered.tag(address + script(offered)));
    offer("block", offered == null ? "" : offered.codeBlock());
    offer(
        "iframe",
        offered != null && fitsFrame ? offered.iframe(address, theme.getValue(), frameHeight) : "");
    Dom.byId("save-svg").setState("aria-disabled", offered == null);
    Dom.byId("error-first").setHidden(offered != null);
    Dom.byId("too-long").setHidden(offered == null || fitsFrame);
    for (Element outcome : Element.root().all(".copied")) {
      outcome.empty();
    }
  }

  /** The smaller script has no engine. */
  private static String script(Snippet offered) {
    Element small = Dom.byId("small-script");
    boolean enough = Fields.isShown(small) && !offered.settings().containsKey("analysis");
    small.with("disabled", enough ? null : "");
    return enough && small.isChecked() ? "tic-tac-toe-board.js" : "tic-tac-toe.js";
  }

  private static void offer(String id, String code) {
    Dom.byId(id).setTextContent(code);
    Element.root().find("[data-copy=" + id + "]").setState("aria-disabled", code.isEmpty());
  }

  private void copy(String id) {
    String code = Dom.byId(id).getTextContent();
    Element outcome = Dom.byId(id + "-copied");
    if (code.isEmpty()) {
      refuse(outcome);
      return;
    }
    Platform.copy(
        code,
        copied ->
            outcome.setTextContent(translator.say(copied ? "site.copied" : "site.copyByHand")));
  }

  /** The picture is of the board that the preview shows now, as at one move of a replay. */
  private void saveSvg() {
    if (snippet == null || previewed == null) {
      refuse(Dom.byId("svg-saved"));
      return;
    }
    Map<String, String> settings = new HashMap<>(snippet.settings());
    String board = Js.text(Js.get(previewed, "board"));
    if ("replay".equals(settings.get("view"))) {
      addReplay(settings, Dom.game(snippet), board);
    }
    saver.save("board.svg", Dom.library().format(board, "svg", Dom.options(settings)));
  }

  /** A link has rules of its own, and a replay lights its last move. */
  private static void addReplay(Map<String, String> settings, Dom.WrittenGame game, String board) {
    settings.put("k", String.valueOf(game.getK()));
    settings.put("first", game.getFirst());
    int played = board.replace(".", "").replace("/", "").length();
    if (played > 0) {
      int lastMove = game.getMoves().get(played - 1).intValue();
      settings.put("highlight", settings.getOrDefault("highlight", "") + "; " + lastMove);
    }
  }

  private void refuse(Element outcome) {
    outcome.setTextContent(Dom.byId(snippet == null ? "error-first" : "too-long").getTextContent());
  }
}
