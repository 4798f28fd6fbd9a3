package tictactoe.check.driver;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A driver at the other end of a channel, which takes and gives a line of JSON at a time. */
public final class JsonDriver implements Driver {
  private static final int TIME_TO_LOAD_MS = 20_000;
  private static final String LOAD = "{\"load\":true}";

  private final Channel channel;

  /** Null until the process that now runs has loaded the program. */
  private @Nullable Listing listing;

  public JsonDriver(Channel channel) {
    this.channel = channel;
  }

  @Override
  public Listing listing() {
    if (listing == null) {
      Value reply = exchange(List.of(LOAD), TIME_TO_LOAD_MS).get(0);
      Ending ending = Ending.from(reply);
      if (ending != Ending.RETURNED) {
        throw Trouble.from(reply.get("trouble")).whileLoading(ending);
      }
      listing = Listing.from(reply);
    }
    return listing;
  }

  @Override
  public List<Reply> call(List<Call> calls, int limitMs) {
    listing();
    List<String> requests = new ArrayList<>();
    for (Call call : calls) {
      requests.add(Json.write(call.toJson()));
    }
    return new Value.Items(exchange(requests, limitMs)).asListOf(Reply::from);
  }

  @Override
  public List<Transcript> play(List<Script> scripts, int limitMs) {
    List<String> requests = new ArrayList<>();
    for (Script script : scripts) {
      requests.add(Json.write(script.toJson()));
    }
    return new Value.Items(exchange(requests, limitMs)).asListOf(Transcript::from);
  }

  @Override
  public void close() {
    channel.close();
  }

  private List<Value> exchange(List<String> requests, int limitMs) {
    List<Value> replies = new ArrayList<>();
    for (String line : channel.exchange(requests, limitMs)) {
      replies.add(Json.read(line));
      if (line.equals(Channel.TIMED_OUT) || line.equals(Channel.ENDED)) {
        listing = null;
      }
    }
    return replies;
  }
}
