package tictactoe.web.element.lesson;

import static tictactoe.app.settings.BoardAttributes.BOARD;
import static tictactoe.app.settings.BoardAttributes.FIRST;

import org.teavm.jso.core.JSNumber;
import tictactoe.app.Background;
import tictactoe.app.lesson.OpenBranches;
import tictactoe.app.lesson.TreeSentences;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.internal.Assets;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.teach.GameTree;
import tictactoe.teach.Scoring;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Scrolling;
import tictactoe.web.dom.Timers;
import tictactoe.web.element.Button;
import tictactoe.web.element.Host;
import tictactoe.web.element.Stepper;
import tictactoe.web.element.Tag;
import tictactoe.web.element.View;

/** {@code <tic-tac-toe-tree>}: minimax or alpha-beta, as a diagram and a step at a time. */
public final class TreeView extends View {
  private static final Attribute<String> ALGORITHM =
      Attribute.choice("algorithm", "minimax", "alpha-beta");
  private static final Attribute<Integer> EXPAND = Attribute.of("expand", TreeView::openLevels);
  private static final Attribute<Scoring> SCORES = Attribute.of("scores", TreeView::scoring);
  private static final Attribute<String> MAXIMIZER = Attribute.choice("maximizer", "X", "O");

  /** Counting more positions than this fills one task, so their boards are drawn in the next. */
  private static final int LONG_COUNT = 10_000;

  private final Element explanation = shadow.body.addPart("p", "explanation");
  private final Stepper stepper = new Stepper(this, shadow.body, this::explain);
  private final Button skip = new Button(shadow, stepper.controls, "skip", this::skipBranch);
  private final Element count = shadow.body.addPart("p", "status");
  private final TreeDiagram diagram = new TreeDiagram(shadow, this::toggle);
  private final Element legend = shadow.body.addPart("p", "legend");
  private final Background drawing = new Background(Timers::after);
  private GameTree tree = new GameTree(Board.empty(Rules.of(2, 2)), Mark.X, false, Scoring.ONE);
  private TreeSentences sentences = new TreeSentences(tree, Mark.X);
  private OpenBranches branches = new OpenBranches(tree, 0);
  private int drawnStep;
  private boolean diagramWaits;

  /** The tag's public names. */
  public static Tag<TreeView> tag() {
    return new Tag<TreeView>("tic-tac-toe-tree", TreeView::new)
        .style(Assets.fieldsCss())
        .style(Assets.treeCss())
        .boardAttributes(TreeView::board)
        .attribute(ALGORITHM)
        .attribute(EXPAND)
        .attribute(SCORES)
        .attribute(MAXIMIZER)
        .property("nodes", view -> JSNumber.valueOf(view.tree.root().size()));
  }

  private TreeView(Host<?> host) {
    super(host);
    diagram.frame.on("focusin", stepper::pause);
    // Only a press moves the page. While the search plays by itself, the reader may scroll away.
    stepper.controls.on("click", this::bringDiagramIntoView);
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {
    Game game = Game.from(BOARD.in(settings), FIRST.in(settings));
    boolean prunes = ALGORITHM.in(settings).equals("alpha-beta");
    tree = new GameTree(game.board(), game.toMove(), prunes, SCORES.in(settings));
    sentences = new TreeSentences(tree, MAXIMIZER.in(settings).equals("X") ? Mark.X : Mark.O);
    branches = new OpenBranches(tree, EXPAND.in(settings));
    drawnStep = 0;
    diagram.clear();
    stepper.start(tree.root().stepOut());
    diagramWaits = tree.root().size() > LONG_COUNT;
    drawing.cancel();
    drawing.after(0, this::finishDrawing);
  }

  private void finishDrawing() {
    if (diagramWaits) {
      diagramWaits = false;
      render();
    }
    if (stepper.step() == 0) {
      diagram.showRoot();
    }
  }

  @Override
  protected void render() {
    int step = stepper.step();
    boolean hasStepped = step != drawnStep;
    drawnStep = step;
    if (hasStepped) {
      branches.reveal(tree.at(step));
    }
    if (!diagramWaits) {
      diagram.render(tree, sentences, branches, step);
    }
    shadow.write(explanation, explain());
    shadow.write(count, sentences.count(step));
    shadow.write(legend, sentences.legend());
    stepper.render();
    skip.setEnabled(!stepper.isDone());
    if (hasStepped) {
      diagram.followSearch();
    }
  }

  private void bringDiagramIntoView() {
    if (stepper.step() > 0) {
      Scrolling.intoView(diagram.frame);
    }
  }

  private void toggle(GameTree.Node node) {
    if (!node.children().isEmpty()) {
      branches.toggle(node);
      render();
    }
  }

  /** Comes out of the position that the last step went into, or else that the next one is in. */
  private void skipBranch() {
    int step = stepper.step();
    GameTree.Node node = tree.at(step);
    stepper.jumpTo((step < node.stepOut() ? node : tree.at(step + 1)).stepOut());
  }

  private Sentence explain() {
    return sentences.explain(stepper.step());
  }

  private Board board() {
    return tree.root().board;
  }

  private static int openLevels(Settings settings) {
    String text = settings.text(EXPAND.name());
    if (text == null) {
      return 1;
    }
    int levels = Text.tidy(text).equals("all") ? Integer.MAX_VALUE : Text.wholeNumber(text.trim());
    if (levels < 0) {
      throw settings.refusal(EXPAND.name(), Sentence.of("error.numberOrAll"));
    }
    return levels;
  }

  private static Scoring scoring(Settings settings) {
    return switch (settings.choice(SCORES.name(), "one", "ten", "depth")) {
      case "one" -> Scoring.ONE;
      case "ten" -> Scoring.TEN;
      default -> Scoring.DEPTH;
    };
  }
}
