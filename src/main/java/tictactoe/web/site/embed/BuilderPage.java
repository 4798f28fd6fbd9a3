package tictactoe.web.site.embed;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.app.embed.Snippet;
import tictactoe.app.saved.EmbedDraft;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.web.dom.Element;
import tictactoe.web.element.Embeds;
import tictactoe.web.element.LocalStore;
import tictactoe.web.site.Translator;

/** The Embed page: a board and a view in, a live preview and the text to paste out. */
public final class BuilderPage {
  private final EmbedDraft draft = new EmbedDraft(new TabStore(), new LocalStore());
  private final Fields fields = new Fields();
  private final BoardEditor editor = new BoardEditor();
  private final Element preview = Dom.byId("preview");
  private final Element undo = Dom.byId("undo");
  private final Exports exports;
  private @Nullable Snippet previewed;

  /** The page as it was before the last Clear or Start again. */
  private Map<String, String> discarded = Map.of();

  public BuilderPage(Translator translator) {
    exports = new Exports(translator);
  }

  public void start() {
    Map<String, String> firstVisit = state();
    Map<String, String> saved = draft.fields();
    if (!saved.isEmpty()) {
      restore(saved);
    }
    Element figure = Dom.byId("figure");
    figure.with("open", Fields.anySetIn(figure) ? "" : null);
    Dom.byId("unreadable").setHidden(!draft.foundUnreadable());
    for (Element section : Element.root().all("#form, #take")) {
      section.on("input", this::changed);
      section.on("change", this::changed);
    }
    figure.on("toggle", this::render);
    Dom.byId("clear").on("click", () -> discard(editor::clear));
    Dom.byId("start-again").on("click", () -> discard(() -> restore(firstVisit)));
    undo.on("click", this::bringBack);
    render();
  }

  private Map<String, String> state() {
    Map<String, String> state = new LinkedHashMap<>();
    fields.saveTo(state);
    editor.saveTo(state);
    return state;
  }

  private void restore(Map<String, String> state) {
    fields.restore(state);
    editor.restore(state);
  }

  private void discard(Runnable emptying) {
    Map<String, String> before = state();
    emptying.run();
    if (!before.equals(state())) {
      discarded = before;
      changed();
      undo.setHidden(false);
    }
  }

  private void bringBack() {
    restore(discarded);
    changed();
    Dom.byId("view").focusInPlace();
  }

  private void changed() {
    undo.setHidden(true);
    draft.save(state());
    Dom.byId("unsaved").setHidden(!draft.isUnsaved());
    render();
  }

  private void render() {
    fields.showWhatApplies();
    Element figure = Dom.byId("figure");
    editor.render(Fields.isShown(figure) && figure.hasAttribute("open"));
    boolean takesBoard = Fields.isShown(Dom.byId("editor"));
    Map<String, String> settings = fields.settings();
    if (takesBoard) {
      addBoard(settings, editor.board());
      String usualK = editor.usualK();
      if (usualK != null) {
        settings.putIfAbsent("k", usualK);
      }
    }
    Snippet snippet = new Snippet(settings, takesBoard ? "" : text());
    Element element = show(snippet);
    boolean wrong = Dom.showsError(element) || (takesBoard && editor.showsError());
    Dom.WrittenGame game = wrong || !fields.view().equals("replay") ? null : Dom.game(snippet);
    Dom.byId("reading")
        .setTextContent(takesBoard ? editor.reading() : game == null ? "" : reading(game, snippet));
    String usualK = takesBoard ? editor.usualK() : null;
    Dom.byId("k").with("placeholder", usualK == null ? "usual" : usualK);
    boolean loadsRuntime =
        List.of("python", "c", "cpp").contains(settings.getOrDefault("language", ""));
    Dom.byId("cors").setHidden(!fields.view().equals("check") || !loadsRuntime);
    exports.show(wrong ? null : snippet, element);
  }

  /** How a game was read, and which settings would change that. */
  private static String reading(Dom.WrittenGame game, Snippet snippet) {
    int moves = game.getMoves().getLength();
    String counted =
        switch (snippet.settings().getOrDefault("numbers", "")) {
          case "from-1" -> "Cell numbers count from 1";
          case "keypad" -> "Cell numbers are a keypad’s";
          case "row-column" -> "Rows and columns count from 0";
          default -> "Cell numbers count from 0";
        };
    return "Read as "
        + (moves == 1 ? "1 move" : moves + " moves")
        + " on "
        + game.getSize().replace('x', '×')
        + ", "
        + game.getK()
        + " in a row, begun by "
        + game.getFirst()
        + ". "
        + counted
        + ". If that is not your game, set Size or Number the cells.";
  }

  /** An empty board is given by its size where it can be, so that a puzzle makes up questions. */
  private void addBoard(Map<String, String> settings, Board board) {
    Rules rules = board.rules();
    boolean empty = board.count(Mark.BLANK) == rules.cellCount();
    if (empty && rules.equals(Rules.CLASSIC)) {
      return;
    }
    if (empty && fields.viewTakes("size")) {
      settings.put("size", rules.columns() + "x" + rules.rows());
    } else {
      settings.put("board", board.toString());
    }
  }

  /** The game of a replay, or the starter code of a check. */
  private String text() {
    return Dom.byId(fields.view().equals("replay") ? "game" : "code").getValue().trim();
  }

  /** The preview stores nothing, or it would show old code in place of the starter code. */
  private Element show(Snippet snippet) {
    if (!snippet.equals(previewed)) {
      previewed = snippet;
      Settings unsaved =
          new Settings(name -> name.equals("save") ? null : snippet.settings().get(name));
      preview.empty();
      preview.appendChild(Embeds.create(unsaved, snippet.text()));
    }
    return preview.find("*");
  }
}
