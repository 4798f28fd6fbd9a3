package tictactoe.app.page;

import org.jspecify.annotations.Nullable;
import tictactoe.app.game.Opponent;
import tictactoe.app.game.Play;
import tictactoe.app.game.RemoteGame;
import tictactoe.app.saved.HistoryEntry;
import tictactoe.app.saved.KeptGames;
import tictactoe.app.saved.Match;
import tictactoe.app.saved.OpponentLevel;
import tictactoe.app.saved.SavedData;
import tictactoe.app.saved.Store;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Dice;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.notation.internal.link.Unreadable;

/**
 * The game page's one game, from the moment that the page opens: where it comes from, where it is
 * kept, and what follows it. The moves and the opponent are those of the {@link Play}.
 */
public final class GameSession {
  /** Ids stay within the nine digits that the formats read. */
  private static final int ID_COUNT = 1_000_000_000;

  public final SavedData saved;
  public final Scorekeeper score;
  private final Play play;
  private final Address address;
  private final Dice dice;
  private GameKeeper keeper;
  private boolean isInvitation;
  private int id;
  private @Nullable OpponentLevel easiest;
  private @Nullable Sentence trouble;
  private Runnable onNewGame = () -> {};

  public GameSession(Play play, Store store, Address address, Dice dice) {
    this.play = play;
    this.address = address;
    this.dice = dice;
    saved = new SavedData(store);
    score = new Scorekeeper(saved);
    keeper = new StorageKeeper(saved);
  }

  /** Runs an action whenever an empty board has replaced the game. */
  public void onNewGame(Runnable action) {
    onNewGame = action;
  }

  /** Opens the address's link, or with an empty or unreadable one the visitor's own game. */
  public void open() {
    keeper = new StorageKeeper(saved);
    trouble = saved.foundUnreadable() ? Sentence.of("site.setAside") : null;
    Match own = saved.game.get();
    isInvitation = false;
    play.follow(null);
    try {
      if (Invitation.isOne(address.link())) {
        openInvitation(Invitation.read(address.link()));
      } else {
        show(address.link().isEmpty() ? own : openShared(GameLink.read(address.link())));
      }
    } catch (Unreadable unreadable) {
      trouble = Sentence.of("site.link." + unreadable.getMessage());
      // The board under the notice must be ready to play.
      boolean isOver = own.game().result() != Result.OPEN;
      show(isOver ? Match.against(newId(), own.opponent(), own.game().restart()) : own);
    }
  }

  private Match openShared(Game game) {
    HistoryEntry entry = HistoryEntry.read(address.state());
    Match match = Match.against(entry == null ? newId() : entry.id(), Opponent.friend(), game);
    keeper = new AddressKeeper(address, match, entry == null ? KeptGames.none() : entry.kept());
    keeper.keep(match);
    if (entry == null && game.at(game.moves().length).result() != Result.OPEN) {
      score.passOver(match);
    }
    return match;
  }

  /** The board is empty and locked until {@link Play#follow} is given the game. */
  private void openInvitation(Invitation invitation) {
    isInvitation = true;
    Game empty = Game.from(Board.empty(invitation.rules()), Mark.X);
    play.follow(new RemoteGame(empty, false, false, "", cell -> {}));
  }

  /** Whether the game is with a friend on another device. It is not kept or scored here. */
  public boolean isInvitation() {
    return isInvitation;
  }

  public void backToOwnGame() {
    address.leave();
    open();
  }

  public Match match() {
    return new Match(id, play.opponent(), easiest, play.game());
  }

  /** Whether the game came from a link. */
  public boolean isShared() {
    return keeper instanceof AddressKeeper;
  }

  /** Whether a choice of opponent or board would replace a game that the visitor cannot see. */
  public boolean hidesOwnGame() {
    return isShared() && saved.game.get().isUnfinished();
  }

  /** What the visitor should know about the game that was opened. */
  public @Nullable Sentence notice() {
    if (isInvitation) {
      return Sentence.of("site.relays");
    }
    if (trouble != null || !isShared()) {
      return trouble;
    }
    return Sentence.of(play.game().result() == Result.OPEN ? "site.shared" : "site.sharedOver");
  }

  /** Takes up the game as another tab has left it, and says whether there was anything to take. */
  public boolean catchUp() {
    Match newer = isInvitation ? null : keeper.changedElsewhere();
    if (newer != null) {
      adopt(newer);
      play.mirror(newer.game(), newer.opponent());
    }
    return newer != null;
  }

  /**
   * Keeps and scores a change on the board. Says false if it was made to a position that another
   * tab had already left, in which case that tab's game stands.
   */
  public boolean recordChange(boolean byNewMove) {
    if (isInvitation) {
      return true;
    }
    if (catchUp()) {
      return false;
    }
    if (byNewMove) {
      adopt(match().afterMove(newId()));
    }
    keep();
    if (byNewMove && play.game().result() != Result.OPEN) {
      score.count(match());
      if (discarded().isOffered()) {
        keeper.setDiscarded(discarded().withoutOffer());
      }
    }
    return true;
  }

  public void newGame() {
    catchUp();
    begin(play.opponent(), match().rules());
  }

  /**
   * Play goes on from the same position. After the end a new game begins, and so it does before a
   * person's first move, so that the opening is the new opponent's own.
   */
  public void chooseOpponent(Opponent opponent) {
    takeAsOwn();
    if (play.game().result() != Result.OPEN) {
      begin(opponent, match().rules());
    } else if (match().showsAPersonsMove()) {
      if (opponent.mark() != play.opponent().mark()) {
        easiest = OpponentLevel.FRIEND; // A person has played the side that is now the computer's.
      }
      play.setOpponent(opponent);
      keep();
    } else {
      begin(opponent, play.game().restart());
    }
  }

  public void chooseBoard(Rules rules) {
    if (!rules.equals(match().rules())) {
      takeAsOwn();
      begin(play.opponent(), rules);
    }
  }

  /** Chooses who begins from now on, and in this game too if no person has moved in it. */
  public void chooseOpener(@Nullable Mark opener) {
    saved.preferences.update(old -> old.withOpener(opener));
    if (opener != null && opener != play.game().moverAt(0) && !match().hasBegun()) {
      newGame();
    }
  }

  /** The unfinished games that can be brought back. */
  public KeptGames discarded() {
    return keeper.discarded();
  }

  /** Returns to one of the {@link #discarded} games. An unfinished one on the board joins them. */
  public void bringBack(int index) {
    catchUp();
    KeptGames kept = discarded();
    if (index < kept.games().size()) {
      keeper.setDiscarded(kept.without(index));
      replaceWith(kept.games().get(index));
    }
  }

  private void begin(Opponent opponent, Rules rules) {
    Mark opener = saved.preferences.get().opener();
    if (opener == null) {
      opener = play.game().moverAt(match().hasBegun() ? 1 : 0);
    }
    begin(opponent, Game.from(Board.empty(rules), opener));
  }

  private void begin(Opponent opponent, Game empty) {
    if (!isInvitation) {
      trouble = null;
      replaceWith(Match.against(newId(), opponent, empty));
      onNewGame.run();
    }
  }

  private void replaceWith(Match next) {
    if (match().isUnfinished()) {
      keeper.setDiscarded(discarded().with(match()));
    }
    show(next);
    keep();
  }

  /**
   * A shared game becomes the visitor's own. The browser's Back returns to it as it was, so there
   * are now two games, and each may count unless the one had already ended.
   */
  private void takeAsOwn() {
    if (isShared()) {
      if (!saved.scores.get().hasCounted(match())) {
        id = newId();
      }
      address.leave();
      keeper = new StorageKeeper(saved);
    }
    catchUp();
  }

  private void show(Match match) {
    adopt(match);
    play.set(match.game(), match.opponent());
  }

  /** Takes over the parts of a match that the {@link Play} does not hold. */
  private void adopt(Match match) {
    id = match.id();
    easiest = match.easiest();
  }

  private void keep() {
    if (!isShared() && !address.link().isEmpty()) {
      address.replace("", ""); // The link could not be read, and is not what is being played.
    }
    keeper.keep(match());
  }

  private int newId() {
    return dice.roll(ID_COUNT);
  }
}
