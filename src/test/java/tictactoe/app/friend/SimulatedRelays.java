package tictactoe.app.friend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import tictactoe.app.Background;

/** Relays for one seat, and a clock that runs only when a test says so. */
final class SimulatedRelays implements Network, Background.Timer {
  enum Mode {
    UP,
    DOWN,
    REFUSING,
    SILENT
  }

  /** One relay, and the times at which it was asked things. */
  static final class Host {
    final List<Integer> connections = new ArrayList<>();
    final List<Integer> events = new ArrayList<>();
    Mode mode = Mode.UP;
    String held = "";
  }

  private record Task(int dueMs, int order, Runnable action) {}

  private static final int TRIP_MS = 50;

  private final Map<String, Host> hosts = new HashMap<>();
  private final PriorityQueue<Task> tasks =
      new PriorityQueue<>(Comparator.comparingInt(Task::dueMs).thenComparingInt(Task::order));
  private final String sender;
  private int nowMs;
  private int tasksMade;

  SimulatedRelays(String sender) {
    this.sender = sender;
  }

  Host at(String address) {
    return hosts.computeIfAbsent(address, same -> new Host());
  }

  void pass(int milliseconds) {
    int end = nowMs + milliseconds;
    while (!tasks.isEmpty() && tasks.peek().dueMs() <= end) {
      Task task = tasks.remove();
      nowMs = task.dueMs();
      task.action().run();
    }
    nowMs = end;
  }

  @Override
  public void after(int milliseconds, Runnable action) {
    tasks.add(new Task(nowMs + milliseconds, tasksMade++, action));
  }

  @Override
  public Connection connect(String address, Listener listener) {
    Host host = at(address);
    Background line = new Background(this);
    host.connections.add(nowMs);
    line.after(TRIP_MS, () -> greet(host, listener));
    return new Connection() {
      @Override
      public void publish(String message) {
        host.events.add(nowMs);
        line.after(TRIP_MS, () -> answer(host, message, listener));
      }

      @Override
      public void close() {
        line.cancel();
      }
    };
  }

  private void greet(Host host, Listener listener) {
    if (host.mode == Mode.DOWN) {
      listener.lost();
    } else if (host.mode != Mode.SILENT) {
      if (!host.held.isEmpty()) {
        listener.heard(sender, host.held);
      }
      listener.caughtUp();
    }
  }

  private static void answer(Host host, String message, Listener listener) {
    if (host.mode == Mode.UP) {
      host.held = message;
      listener.answered(true);
    } else if (host.mode == Mode.REFUSING) {
      listener.answered(false);
    }
  }
}
