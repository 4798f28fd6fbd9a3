package tictactoe.cli.jvm.standin;

import java.awt.Component;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Value;

/** A run's windows, with the events and timers that Swing would run on a thread of its own. */
final class Desktop {
  private static final int MAX_VIEWS = 50;

  private record Event(long dueMs, int order, Runnable work) {}

  private final Run run;
  private final List<Window> shown = new CopyOnWriteArrayList<>();
  private final List<Value> views = new ArrayList<>();
  private final Queue<Event> events =
      new PriorityQueue<>(Comparator.comparingLong(Event::dueMs).thenComparingInt(Event::order));
  private List<Component> grid = List.of();
  private List<Component> controls = List.of();
  private List<String> dialogChoices = List.of();
  private String dialogText = "";
  private int eventsPosted;
  private volatile int listenersRunning;

  Desktop(Run run) {
    this.run = run;
  }

  boolean showsAWindow() {
    return !shown.isEmpty();
  }

  boolean isInAListener() {
    return listenersRunning > 0;
  }

  void show(Window window) {
    shown.remove(window);
    shown.add(window);
    while (window.isModal() && shown.contains(window)) {
      takeAClick();
    }
  }

  void hide(Window window) {
    if (shown.contains(window)) {
      look();
      shown.remove(window);
    }
  }

  void post(long delayMs, Runnable work) {
    synchronized (events) {
      events.add(new Event(run.clock.now() + delayMs, eventsPosted++, work));
    }
  }

  void takeClicksWhileShown() {
    for (runEvents(); showsAWindow(); runEvents()) {
      takeAClick();
    }
  }

  /** Waits for one action, and does it. */
  void takeAClick() {
    runEvents();
    Value action = run.await(Ending.AWAITS_CLICK, "cell", "press", "fill");
    if (!action.get("cell").isNothing()) {
      Component cell = chosen(grid, action.get("cell"));
      if (usable().stream().anyMatch(window -> window.isAncestorOf(cell))) {
        dispatch(() -> Mouse.click(cell));
      }
    } else if (!action.get("press").isNothing()) {
      Component control = chosen(controls, action.get("press"));
      dispatch(() -> Mouse.click(control));
    } else if (chosen(controls, action.get("fill")) instanceof JTextField field) {
      dispatch(() -> field.setText(action.get("text").asText()));
    }
  }

  /** Shows a dialog that only tells. With no window, it stands for the console. */
  void tell(String text) {
    if (showsAWindow()) {
      dialogText = text;
      look();
      dialogText = "";
    } else {
      System.out.println(text);
    }
  }

  String ask(String question) {
    dialogText = question;
    if (!showsAWindow()) {
      System.out.println(question);
    }
    String answer = Keyboard.awaitLine();
    dialogText = "";
    return answer;
  }

  /** The place of the choice that is pressed. The dialog covers the cells. */
  int offer(String question, List<String> choices) {
    dialogText = question;
    dialogChoices = choices;
    Value pressed = Value.NOTHING;
    while (pressed.isNothing()) {
      pressed = run.await(Ending.AWAITS_CLICK, "cell", "press").get("press");
    }
    dialogText = "";
    dialogChoices = List.of();
    return Math.min(pressed.asInt(), choices.size() - 1);
  }

  /** Adds a view, if anything looks different. */
  synchronized void look() {
    if (!showsAWindow() && dialogChoices.isEmpty()) {
      return;
    }
    List<Component> visible = Looks.visibleIn(shown);
    if (grid.isEmpty() || !visible.containsAll(grid)) {
      grid = Grid.in(shown);
    }
    List<String> lines = new ArrayList<>();
    for (Component component : visible) {
      if (grid.stream().noneMatch(cell -> SwingUtilities.isDescendingFrom(component, cell))) {
        lines.add(Looks.textOf(component));
      }
    }
    lines.add(dialogText);
    lines.removeIf(String::isBlank);
    Value view =
        Value.object("cells", Value.listOf(grid, Looks::ofCell))
            .with("text", Value.of(String.join("\n", lines)));
    if (views.size() == MAX_VIEWS) {
      views.remove(MAX_VIEWS - 1);
    }
    if (views.isEmpty() || !views.get(views.size() - 1).equals(view)) {
      views.add(view);
    }
  }

  Value addViewsTo(Value screen) {
    look();
    controls =
        Looks.visibleIn(usable()).stream()
            .filter(each -> Looks.isAControl(each) && !grid.contains(each))
            .toList();
    Value offered =
        dialogChoices.isEmpty()
            ? Value.listOf(controls, Looks::ofControl)
            : Value.listOf(dialogChoices, label -> Value.object("label", Value.of(label)));
    Value seen = screen.with("views", new Value.Items(List.copyOf(views)));
    views.clear();
    return seen.with("controls", offered);
  }

  /** A modal dialog covers all other windows. */
  private List<Window> usable() {
    Window top = shown.isEmpty() ? null : shown.get(shown.size() - 1);
    return top != null && top.isModal() ? List.of(top) : shown;
  }

  private Component chosen(List<Component> components, Value place) {
    if (place.asInt() < 0 || place.asInt() >= components.size()) {
      throw run.abandon();
    }
    return components.get(place.asInt());
  }

  private void runEvents() {
    run.letThreadsSettle();
    for (Event event = nextEvent(); event != null; event = nextEvent()) {
      run.clock.moveTo(event.dueMs());
      dispatch(event.work());
      run.letThreadsSettle();
    }
  }

  private @Nullable Event nextEvent() {
    long clickTime = run.isHasty() ? run.clock.hasteTime() : run.clock.idleTime();
    long horizon = Math.max(clickTime, run.clock.now());
    synchronized (events) {
      Event next = events.peek();
      return next != null && next.dueMs() <= horizon ? events.poll() : null;
    }
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the run's main thread changes it.
  private void dispatch(Runnable listener) {
    listenersRunning++;
    run.attempt(listener::run);
    listenersRunning--;
    run.requireRunning();
    look();
  }
}
