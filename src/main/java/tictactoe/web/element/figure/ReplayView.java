package tictactoe.web.element.figure;

import static tictactoe.app.settings.BoardAttributes.FIRST;
import static tictactoe.app.settings.BoardAttributes.K;
import static tictactoe.app.settings.BoardAttributes.SIZE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.GameAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Game;
import tictactoe.core.InputException;
import tictactoe.internal.Assets;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.notation.internal.Numbering;
import tictactoe.notation.internal.game.AnnotatedGame;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Scrolling;
import tictactoe.web.element.Host;
import tictactoe.web.element.Stepper;
import tictactoe.web.element.Tag;
import tictactoe.web.element.View;

/** {@code <tic-tac-toe-replay>}: a written game, a move at a time, with its comments. */
public final class ReplayView extends View {
  private static final Attribute<@Nullable String> GAME = Attribute.text("game");
  private static final Attribute<@Nullable Integer> MOVE =
      Attribute.<@Nullable Integer>of("move", settings -> settings.wholeNumber("move"));

  private final FigureView figure = new FigureView(this, this::render);
  private final Stepper stepper = new Stepper(this, shadow.body, this::explain);
  private final Element comments = shadow.body.add("div").with("class", "comments");
  private final Element comment = comments.addPart("p", "comment").with("dir", "auto");
  private final Element moveList = shadow.body.addPart("ol", "moves");
  private final List<Element> moveButtons = new ArrayList<>();
  private AnnotatedGame record = new AnnotatedGame(Game.classic(), List.of());
  private @Nullable Integer openingMove;

  /** The tag's public names. */
  public static Tag<ReplayView> tag() {
    return FigureView.declare(new Tag<ReplayView>("tic-tac-toe-replay", ReplayView::new))
        .style(Assets.replayCss())
        .attribute(GAME)
        .attribute(SIZE)
        .attribute(K)
        .attribute(FIRST)
        .attribute(MOVE)
        .property("board", view -> JSString.valueOf(view.game().board().toString()));
  }

  private ReplayView(Host<?> host) {
    super(host);
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {
    String text = GAME.in(settings);
    text = text != null ? text : host.ownText();
    AnnotatedGame read = GameAttributes.read(text != null ? text : "", settings);
    int moveCount = read.game().cursor();
    Integer move = MOVE.in(settings);
    if (move != null && move > moveCount) {
      throw InputException.badOption("error.noSuchMove", move, moveCount);
    }
    figure.configure(read.game().board().rules(), settings);
    // A page may change the arrows or the caption at each step. That must not rewind the game.
    boolean isSameReplay =
        Arrays.equals(read.game().moves(), record.game().moves())
            && Objects.equals(move, openingMove);
    if (!isSameReplay) {
      stepper.start(moveCount, move == null ? 0 : move);
      addMoveButtons(moveCount);
    }
    record = read;
    openingMove = move;
    labelMoves(GameAttributes.NUMBERS.in(settings));
  }

  private void addMoveButtons(int count) {
    moveList.empty();
    moveButtons.clear();
    for (int i = 0; i < count; i++) {
      int step = i + 1;
      Element button = moveList.add("li").addPart("button", "move");
      button.on("click", () -> stepper.jumpTo(step));
      moveButtons.add(button);
    }
  }

  /** Moves are written as the cells are numbered, or else by their coordinates. */
  private void labelMoves(@Nullable Numbering numbering) {
    Numbering names = numbering != null ? numbering : Numbering.COORDINATES;
    Game game = record.game();
    int[] moves = game.moves();
    boolean hasComments = false;
    comments.empty();
    comments.appendChild(comment);
    for (int i = 0; i < moves.length; i++) {
      String remark = record.comments().get(i);
      if (remark != null) {
        hasComments = true;
        comments.addPart("p", "comment").with("data-room-for", remark);
      }
      moveButtons
          .get(i)
          .with("title", remark)
          .setTextContent(game.moverAt(i) + " " + names.nameOf(game.board().rules(), moves[i]));
    }
    comments.setHidden(!hasComments);
    moveList.setClassName(hasComments ? "moves commented" : "moves");
  }

  @Override
  protected void render() {
    Game game = game();
    figure.render(game.board(), game.moverAt(0), game.lastMove(), BoardSentences.status(game));
    comment.setTextContent(commentNow());
    stepper.render();
    for (int i = 0; i < moveButtons.size(); i++) {
      boolean isCurrent = i + 1 == stepper.step();
      moveButtons.get(i).with("aria-current", isCurrent ? "step" : null);
      // The list is one tab stop, however long the game. Back and Next reach every move.
      moveButtons.get(i).setTabIndex(i + 1 == Math.max(1, stepper.step()) ? 0 : -1);
      if (isCurrent) {
        Scrolling.within(moveList, moveButtons.get(i));
      }
    }
  }

  /** The game at the move that is shown. */
  private Game game() {
    return record.game().at(stepper.step());
  }

  private String commentNow() {
    String remark = stepper.step() == 0 ? null : record.comments().get(stepper.step() - 1);
    return remark == null ? "" : remark;
  }

  private Sentence explain() {
    Sentence rest = Sentence.of("text", (commentNow() + " " + figure.status()).trim());
    return stepper.step() == 0
        ? Sentence.of("replay.start", rest)
        : BoardSentences.lastMove(game(), rest);
  }
}
