package tictactoe.site;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.support.Browser;

/**
 * Times a move from the click to the frame after it is drawn in the friend's browser, beside the
 * same event's way through a relay between two bare sockets. Both browsers read one machine's
 * clock. It prints a table and judges nothing. Run it with {@code mvn -Ppage-bench}.
 */
class FriendBenchmark extends FriendTestBase {
  private static final int MOVES = 24;
  private static final String WATCH =
      """
      addEventListener('click', () => window.clickedAt = Date.now(), true);
      window.nextMove = () => window.drawnAt = new Promise(done => game.addEventListener('move',
        () => requestAnimationFrame(() => setTimeout(() => done(Date.now()))), {once: true}));
      """;
  private static final String BARE_TRIP =
      """
      const [address, json] = arguments;
      const event = JSON.parse(json);
      const next = (socket, type) => new Promise(done => socket.addEventListener(type, done, {once: true}));
      return (async () => {
        const [from, to] = [new WebSocket(address), new WebSocket(address)];
        await Promise.all([next(from, 'open'), next(to, 'open')]);
        to.send(JSON.stringify(['REQ', 'bare', {ids: [event.id]}]));
        await next(to, 'message');
        const start = performance.now();
        from.send(JSON.stringify(['EVENT', event]));
        await next(to, 'message');
        const time = performance.now() - start;
        [from, to].forEach(socket => socket.close());
        return time;
      })();
      """;

  @Test
  void aClickToTheFriendsScreen() throws IOException {
    System.out.printf(
        "%n| Median of %d moves (ms) | A click to the friend's screen | The relay alone |%n|---|---|---|%n",
        MOVES);
    for (int side : new int[] {6, 15}) {
      String relay = software.start();
      Friend x = friend(Browser.shared(), List.of(relay));
      Friend o = friend(Browser.second(), List.of(relay));
      String link = x.invite(side == 6 ? "6x6k4" : "15x15k5");
      o.open(link).awaitStatus("Your friend’s move");
      List<Double> ours = timeMoves(x, o, side);
      System.out.printf(
          "| %d×%d | %.0f | %.0f |%n", side, side, median(ours), median(timeBareTrips(relay)));
    }
  }

  private static List<Double> timeMoves(Friend x, Friend o, int side) {
    x.browser.run(WATCH);
    o.browser.run(WATCH);
    List<Double> times = new ArrayList<>();
    for (int move = 0; move < MOVES; move++) {
      Friend mover = move % 2 == 0 ? x : o;
      Friend other = move % 2 == 0 ? o : x;
      other.browser.run("nextMove()");
      mover.play(cellWithNoLine(move, side));
      double drawnAt = Double.parseDouble(other.browser.json("drawnAt"));
      times.add(drawnAt - Double.parseDouble(mover.browser.json("clickedAt")));
    }
    return times;
  }

  /** Six cells of a row, with the marks swapped in every second pair of rows. */
  private static int cellWithNoLine(int move, int side) {
    int row = move / 6;
    return row * side + ((move % 6) ^ (row / 2 % 2));
  }

  /** Sends the game's own events through a relay that has not seen them. */
  private List<Double> timeBareTrips(String played) {
    String fresh = software.start();
    return software.events(played).stream()
        .map(event -> host.browser.run(BARE_TRIP, fresh, event.toString()))
        .map(time -> ((Number) time).doubleValue())
        .toList();
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }
}
