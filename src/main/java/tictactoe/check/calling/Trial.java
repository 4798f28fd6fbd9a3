package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Reply;

/** The replies of one function, called in one way, in each of some situations. */
public final class Trial {
  public final Binding binding;
  public final List<Situation> situations;

  /** Each different reply once, so that thousands of calls need only a few to be read. */
  public final List<Reply> differentReplies = new ArrayList<>();

  private final Map<Reply, Integer> kindsByReply = new HashMap<>();
  private final int[] kinds;
  private int replies;

  /** It starts with no replies. */
  public Trial(Binding binding, List<Situation> situations) {
    this.binding = binding;
    this.situations = situations;
    kinds = new int[situations.size()];
  }

  /** Takes the reply in the next situation. */
  public void add(Reply reply) {
    Integer kind = kindsByReply.get(reply);
    if (kind == null) {
      kind = differentReplies.size();
      kindsByReply.put(reply, kind);
      differentReplies.add(reply);
    }
    kinds[replies++] = kind;
  }

  /** Takes this for the reply in every situation that has none yet. */
  public void fillWith(Reply reply) {
    while (!isComplete()) {
      add(reply);
    }
  }

  int repliesSoFar() {
    return replies;
  }

  boolean isComplete() {
    return replies == kinds.length;
  }

  /** The place among {@link #differentReplies} of the reply in a situation. */
  public int kindAt(int situation) {
    return kinds[situation];
  }

  public Reply replyAt(int situation) {
    return differentReplies.get(kinds[situation]);
  }

  /** The first reply to a call that was stopped, or null if there is none. */
  public @Nullable Reply firstStopped() {
    for (Reply reply : differentReplies) {
      if (reply.ending().wasStopped()) {
        return reply;
      }
    }
    return null;
  }
}
