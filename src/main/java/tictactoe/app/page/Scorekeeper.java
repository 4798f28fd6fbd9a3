package tictactoe.app.page;

import org.jspecify.annotations.Nullable;
import tictactoe.app.saved.Match;
import tictactoe.app.saved.OpponentLevel;
import tictactoe.app.saved.SavedData;
import tictactoe.app.saved.Tally;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;

/** Counts each game once, says when a result is not where one would look, and offers levels. */
public final class Scorekeeper {
  /** So many wins or losses in a row suggest another level. */
  private static final int STREAK_FOR_AN_OFFER = 3;

  private final SavedData saved;
  private @Nullable Sentence remark;

  /** The ending that the remark is about, as it is saved. */
  private String remarkedOn = "";

  Scorekeeper(SavedData saved) {
    this.saved = saved;
  }

  /** The score against a match's present opponent, on its board. */
  public Tally tally(Match match) {
    return saved.scores.get().of(match.level(), match.rules());
  }

  /** Scores a game that has just ended. Only its first ending counts. */
  void count(Match match) {
    remarkedOn = match.write();
    if (saved.scores.get().hasCounted(match)) {
      remark = Sentence.of("site.notCounted");
      return;
    }
    boolean isElsewhere = match.credited() != match.level();
    String key = match.credited() == OpponentLevel.FRIEND ? "site.bothSides" : "site.countedFor";
    remark = isElsewhere ? Sentence.of(key, match.credited().label()) : null;
    saved.scores.update(all -> all.count(match));
  }

  /** Makes sure that a game which ended somewhere else never counts here. */
  void passOver(Match match) {
    saved.scores.update(all -> all.passOver(match));
  }

  /** Why the ending on the board did not add to the score that is shown, if it did not. */
  public @Nullable Sentence remark(Match match) {
    return remark != null && match.write().equals(remarkedOn) ? remark : null;
  }

  /** The level to try next, once a game has ended in a run of wins or losses. */
  public @Nullable OpponentLevel offer(Match match) {
    int streak = tally(match).streak();
    if (match.game().result() == Result.OPEN
        || remark(match) != null
        || Math.abs(streak) < STREAK_FOR_AN_OFFER) {
      return null;
    }
    return streak > 0 ? match.level().harder() : match.level().easier();
  }

  /** Clears the score that is shown. It can be brought back until it is next reset. */
  public void reset(Match match) {
    Tally cleared = tally(match);
    if (!cleared.isEmpty()) {
      keepAsReset(match, cleared);
      saved.scores.update(all -> all.set(match.level(), match.rules(), Tally.NONE));
    }
  }

  public boolean canBringBack(Match match) {
    return !lastReset(match).isEmpty();
  }

  /** Adds the score that was last reset to the one that is shown. */
  public void bringBack(Match match) {
    Tally sum = tally(match).plus(lastReset(match));
    saved.scores.update(all -> all.set(match.level(), match.rules(), sum));
    keepAsReset(match, Tally.NONE);
  }

  private Tally lastReset(Match match) {
    return saved.discarded.get().scores().of(match.level(), match.rules());
  }

  private void keepAsReset(Match match, Tally tally) {
    saved.discarded.update(
        old -> old.withScores(old.scores().set(match.level(), match.rules(), tally)));
  }
}
