package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Replies;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;

/**
 * Where in a reply the answer is.
 *
 * @param inEffects whether it is in what the call printed or set, and not in what it returned
 * @param field the key or index that holds it; null if it is the whole value
 */
record AnswerSource(boolean inEffects, @Nullable String field) {
  static final AnswerSource VALUE = new AnswerSource(false, null);

  private static final int MAX_SOURCES = 8;

  /** The places worth trying, given a function's different replies. */
  static List<AnswerSource> candidates(List<Reply> differentReplies) {
    List<Reply> replies = new ArrayList<>(differentReplies);
    replies.removeIf(reply -> !Replies.answered(reply));
    Set<Value> values = new HashSet<>();
    boolean hasEffects = false;
    for (Reply reply : replies) {
      values.add(Replies.valueOf(reply));
      hasEffects |= !reply.printed().isEmpty() || !reply.assigned().parts().isEmpty();
    }
    values.remove(Replies.INTERRUPTED);
    List<AnswerSource> sources = new ArrayList<>(List.of(VALUE));
    AnswerSource whole = new AnswerSource(hasEffects && values.size() == 1, null);
    if (whole.inEffects) {
      sources.add(whole);
    }
    for (Reply reply : replies) {
      for (String field : whole.wholeOf(reply).parts().keySet()) {
        AnswerSource source = new AnswerSource(whole.inEffects, field);
        if (sources.size() < MAX_SOURCES && !sources.contains(source)) {
          sources.add(source);
        }
      }
    }
    return sources;
  }

  /** The answer. A function may give an object for a win and a plain value for the rest. */
  Value in(Reply reply) {
    Value whole = wholeOf(reply);
    return field == null || whole.isPlain()
        ? whole
        : whole.parts().getOrDefault(field, Value.NOTHING);
  }

  /** The value that holds the answer. */
  Value wholeOf(Reply reply) {
    return inEffects ? Replies.effectsOf(reply) : Replies.valueOf(reply);
  }
}
