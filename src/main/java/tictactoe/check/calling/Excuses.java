package tictactoe.check.calling;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Trouble;
import tictactoe.check.findings.NotChecked;
import tictactoe.internal.Sentence;

/** The failures that are no wrong answer, and leave a function unchecked. */
public final class Excuses {
  private Excuses() {}

  /** Why a function that gave these replies cannot be marked, or null if it can. */
  public static @Nullable NotChecked forAny(List<Reply> replies, Binding binding, Listing listing) {
    for (Reply reply : replies) {
      if (reply.ending().wasStopped() || reply.ending().waits()) {
        return stopped(reply, binding);
      }
      Trouble trouble = reply.trouble();
      for (Trouble warning : listing.warnings()) {
        // A line that could not run while the program loaded leaves its names undefined.
        trouble = !warning.isProgramsOwn() && Replies.isUnknownName(reply) ? warning : trouble;
      }
      if (!trouble.isProgramsOwn()) {
        Sentence headline = Sentence.of("finding.notChecked");
        List<Sentence> advice = List.of(trouble.sentence());
        return new NotChecked(
            NotChecked.UNSUPPORTED, headline, advice, trouble.file(), trouble.line());
      }
    }
    return null;
  }

  private static NotChecked stopped(Reply reply, Binding binding) {
    String key = reply.ending().waits() ? "finding.waits" : "finding.ended";
    Sentence cause =
        Sentence.of(
            reply.ending() == Ending.TIMED_OUT ? "finding.endless" : key, binding.function());
    Trouble place = reply.trouble();
    cause = place.line() == 0 ? cause : Sentence.of("check.error", place.line(), cause);
    List<Sentence> advice = List.of(cause, binding.describe());
    return new NotChecked(
        NotChecked.STOPPED, Sentence.of("finding.stopped"), advice, place.file(), place.line());
  }
}
