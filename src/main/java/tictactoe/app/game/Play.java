package tictactoe.app.game;

import static tictactoe.app.settings.BoardAttributes.BOARD;
import static tictactoe.app.settings.BoardAttributes.FIRST;

import org.jspecify.annotations.Nullable;
import tictactoe.app.Background;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.engine.Engine;
import tictactoe.engine.Level;
import tictactoe.engine.Position;
import tictactoe.internal.Dice;
import tictactoe.internal.Sentence;

/**
 * A game against a friend or the computer. Every change goes through {@link #show}, which cancels
 * whatever was being worked out for the position before, so a stale move can never land.
 */
public final class Play {
  /** Long enough to see one's own mark before the reply. */
  private static final int REPLY_PAUSE_MS = 250;

  /** Well over the time that a reply takes. */
  private static final int TWIN_PAUSE_MS = 2000 + Engine.DEFAULT_TIME_MS;

  /** Hears what happens. */
  public interface Listener {
    /** Only the advice has changed. */
    void advised();

    /** The game has changed: by a new move, or else by undo, redo or restart. */
    void changed(Sentence news, boolean byNewMove);
  }

  public final Coach coach;
  private final Background background;
  private final Dice dice;
  private final Commentary commentary;
  private final Listener listener;
  private Game game = Game.classic();
  private Opponent opponent = Opponent.friend();
  private @Nullable RemoteGame remote;
  private boolean running;

  public Play(Background.Timer timer, Dice dice, Commentary commentary, Listener listener) {
    this.background = new Background(timer);
    this.coach = new Coach(timer, listener::advised);
    this.dice = dice;
    this.commentary = commentary;
    this.listener = listener;
  }

  /** Takes new settings. The game goes on, unless they give it another start or set the board. */
  public void configure(Settings settings, boolean boardWasSet) {
    Game fresh = Game.from(BOARD.in(settings), FIRST.in(settings));
    Opponent chosen = PlayAttributes.opponent(settings);
    coach.setAnalysing(PlayAttributes.ANALYSIS.in(settings));
    boolean sameStart = fresh.start().equals(game.start()) && fresh.toMove() == game.moverAt(0);
    if (sameStart && !boardWasSet) {
      setOpponent(chosen);
    } else {
      set(fresh, chosen);
    }
  }

  /** Replaces the game and the opponent in one step. It is not news to anyone. */
  public void set(Game next, Opponent against) {
    opponent = against;
    show(next);
  }

  /**
   * As {@link #set}, for a game that is being played somewhere else too. The computer leaves the
   * reply to its twin there, and steps in only if none comes.
   */
  public void mirror(Game next, Opponent against) {
    opponent = against;
    show(next, TWIN_PAUSE_MS);
  }

  /**
   * Shows a game whose moves are made somewhere else, or with null stops doing so. Until it is over
   * there is no advice and no going back. Afterwards it can be explored as one between friends.
   */
  public void follow(@Nullable RemoteGame next) {
    Board explored = remote != null && remote.isOver() ? remote.game().board() : null;
    remote = next;
    if (next != null && !(next.isOver() && next.game().board().equals(explored))) {
      set(next.game(), Opponent.friend());
    }
  }

  /** The remote game, if the board shows its present position. */
  public @Nullable RemoteGame remote() {
    return remote != null && remote.game().board().equals(game.board()) ? remote : null;
  }

  /** Whether a remote game is going on, in which help and second thoughts would be unfair. */
  public boolean isContest() {
    return remote != null && !remote.isOver();
  }

  /** Play goes on from the same position. */
  public void setOpponent(Opponent chosen) {
    // When the turn passes to the computer, it would not move while there is a move to redo.
    boolean passesTurn = chosen.isToMove(game) && !opponent.isToMove(game);
    set(passesTurn ? withoutUndoneMoves(game) : game, chosen);
  }

  private static Game withoutUndoneMoves(Game game) {
    return game.canUndo() ? game.undo().play(game.lastMove()) : game.restart();
  }

  public void setAnalysing(boolean on) {
    if (on != coach.isAnalysing()) {
      coach.setAnalysing(on);
      show(game);
    }
  }

  /** The computer and the analysis work only while this is on. */
  public void setRunning(boolean run) {
    if (run != running) {
      running = run;
      show(game);
    }
  }

  public Game game() {
    return game;
  }

  public Opponent opponent() {
    return opponent;
  }

  /** Whether a person may move now. */
  public boolean isPersonsTurn() {
    RemoteGame shown = remote();
    if (shown != null) {
      return shown.isPersonsTurn();
    }
    return game.result() == Result.OPEN && !opponent.plays(game.toMove());
  }

  /** The computer does not move in a position that is only being looked back at. */
  public boolean isThinking() {
    return opponent.isToMove(game) && !game.canRedo();
  }

  /** The coach's advice, or why no one can move in a position that is being looked back at. */
  public @Nullable Sentence advice() {
    return opponent.isToMove(game) && game.canRedo()
        ? Sentence.of("game.lookingBack")
        : coach.advice();
  }

  public Sentence status() {
    return commentary.status(this);
  }

  /** Makes a person's move, and says whether it could be made. */
  public boolean play(int cell) {
    boolean allowed = isPersonsTurn() && game.canPlay(cell);
    RemoteGame shown = remote();
    if (allowed && shown != null) {
      shown.onMove().accept(cell);
    } else if (allowed) {
      move(cell);
    }
    return allowed;
  }

  public boolean canUndo() {
    return !isContest()
        && game.canUndo()
        && (game.cursor() > 1 || !opponent.plays(game.moverAt(0)));
  }

  /** Goes back to the person's last turn. */
  public void undo() {
    if (canUndo()) {
      Game earlier = game.undo();
      jump(opponent.isToMove(earlier) ? earlier.undo() : earlier, "game.undone");
    }
  }

  /** Goes forward to the person's next turn. */
  public void redo() {
    if (game.canRedo()) {
      Game later = game.redo();
      jump(opponent.isToMove(later) ? later.redo() : later, "game.atMove");
    }
  }

  public void restart() {
    jump(game.restart(), "game.restarted");
  }

  /** Leaves only so many of the moves on the board, and says whether there are that many. */
  public boolean goTo(int count) {
    boolean exists = !isContest() && count >= 0 && count <= game.moves().length;
    if (exists) {
      jump(game.at(count), "game.atMove");
    }
    return exists;
  }

  /** Replaces the moves, if they are a legal game from the start. It is not news to anyone. */
  public boolean load(int[] moves) {
    if (isContest()) {
      return false;
    }
    Game loaded = game.restart();
    for (int cell : moves) {
      if (!loaded.canPlay(cell)) {
        return false;
      }
      loaded = loaded.play(cell);
    }
    show(loaded);
    return true;
  }

  public boolean canHint() {
    return isPersonsTurn() && !isContest();
  }

  public void hint() {
    if (canHint()) {
      coach.hint(game, dice.nextInt());
    }
  }

  /** Whether a person has just lost, after a move of their own. */
  public boolean canReview() {
    boolean won = game.result() == Result.X || game.result() == Result.O;
    return won && game.cursor() >= 2 && !opponent.plays(game.toMove());
  }

  /** Goes back to just before the move that lost. */
  public void review() {
    if (canReview()) {
      coach.findLosingMove(game, this::goTo);
    }
  }

  private void move(int cell) {
    show(game.play(cell));
    listener.changed(commentary.lastMove(this), true);
  }

  private void jump(Game target, String newsKey) {
    show(target);
    listener.changed(Sentence.of(newsKey, status(), game.cursor()), false);
  }

  private void show(Game next) {
    show(next, REPLY_PAUSE_MS);
  }

  private void show(Game next, int pauseBeforeReplyMs) {
    game = next;
    background.cancel();
    coach.reset();
    Level level = opponent.level();
    if (running && level != null && isThinking()) {
      background.after(pauseBeforeReplyMs, () -> reply(level));
    } else if (running && game.result() == Result.OPEN && !isContest()) {
      coach.analyse(game);
    }
  }

  private void reply(Level level) {
    background.run(
        Engine.bestMove(Position.of(game), level, dice.nextInt(), Engine.DEFAULT_TIME_MS),
        this::move);
  }
}
