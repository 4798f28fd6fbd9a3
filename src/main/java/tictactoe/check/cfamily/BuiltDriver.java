package tictactoe.check.cfamily;

import java.util.List;
import java.util.function.UnaryOperator;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Transcript;

/** A program's two processes as one driver, whose listing also has what the source shows. */
final class BuiltDriver implements Driver {
  private final Driver calls;
  private final Driver plays;
  private final UnaryOperator<Listing> complete;

  BuiltDriver(Driver calls, Driver plays, UnaryOperator<Listing> complete) {
    this.calls = calls;
    this.plays = plays;
    this.complete = complete;
  }

  @Override
  public Listing listing() {
    return complete.apply(calls.listing());
  }

  @Override
  public List<Reply> call(List<Call> requests, int limitMs) {
    return calls.call(requests, limitMs);
  }

  @Override
  public List<Transcript> play(List<Script> scripts, int limitMs) {
    return plays.play(scripts, limitMs);
  }

  @Override
  public void close() {
    try {
      plays.close();
    } finally {
      calls.close();
    }
  }
}
