package tictactoe.cli.jvm.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Value;
import tictactoe.internal.Text;

/** One run of a program, or one call into it: its script, its screens, its dice and its clock. */
public final class Run {
  /** The name of a program's class loader, which tells its lines in a stack trace. */
  public static final String LOADER = "program";

  static final String THREADS = "threads that wait for each other or for a click";

  private static final int MAX_PRINTED = 100_000;
  private static final int KEPT_OF_A_FLOOD = 4_000;
  private static final int STEPS_BETWEEN_LOOKS = 1 << 16;
  private static final int LOOKS_WHILE_SPINNING = 5_000;
  private static final int POLL_MS = 50;
  private static final int POLLS_WHILE_BLOCKED = 60;
  private static final int TIME_TO_UNWIND_MS = 1_000;

  private static volatile Run current = between();
  private static int stepsUntilLook;

  /** A stretch of the program's code. */
  @FunctionalInterface
  public interface Task {
    void run() throws ReflectiveOperationException;
  }

  /** Unwinds the threads of a run that is over. To catch it is no use: see {@link #step}. */
  public static final class Over extends Error {
    Over() {
      super(null, null, false, false);
    }
  }

  final Random dice;
  final Clock clock;
  final Keyboard keyboard = new Keyboard();
  final Faults faults;

  private final Deque<Value> actions;
  private final List<Value> screens = new ArrayList<>();
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final CountDownLatch end = new CountDownLatch(1);
  private @Nullable Desktop desktop;
  private @Nullable Thread mainThread;
  private Value trouble = Value.NOTHING;
  private Ending lastEnding = Ending.RETURNED;
  private boolean isBrief;
  private int looksSinceScreen;

  private Run(List<Value> actions, Random dice, Map<String, String> fileOfClass) {
    this.actions = new ArrayDeque<>(actions);
    this.dice = dice;
    this.clock = new Clock(dice.nextInt(Integer.MAX_VALUE));
    this.faults = new Faults(fileOfClass);
  }

  /** Makes a new run the one that every stand-in serves. */
  public static Run begin(List<Value> actions, Random dice, Map<String, String> fileOfClass) {
    current = new Run(actions, dice, fileOfClass);
    return current;
  }

  /** What serves between runs, when setting a button's text may call the program's listener. */
  private static Run between() {
    return new Run(List.of(), new Random(0), Map.of());
  }

  static Run current() {
    return current;
  }

  /** Gives the standard streams to whichever run is current. A program may have closed them. */
  public static void takeStandardStreams() {
    PrintStream screen = new PrintStream(new ScreenStream(), true, UTF_8);
    System.setIn(new Keyboard.Bytes());
    System.setOut(screen);
    System.setErr(screen);
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> current.outlive(error));
  }

  /** Comes before each method and each turn of a loop, so that any code can be stopped. */
  public static void step() {
    if (--stepsUntilLook < 0) {
      current.look();
    }
  }

  /** Runs a program until it ends, or waits with no action left. */
  public void play(Task main, ClassLoader loader) throws InterruptedException {
    Thread thread = new Thread(() -> runToTheEnd(main), "main");
    mainThread = thread;
    thread.setContextClassLoader(loader);
    thread.start();
    for (int blocked = 0; !end.await(POLL_MS, TimeUnit.MILLISECONDS); ) {
      blocked = thread.getState() == Thread.State.WAITING && !isAThreadBusy() ? blocked + 1 : 0;
      if (blocked == POLLS_WHILE_BLOCKED) {
        finish(Ending.THREW, Faults.lacking(THREADS));
      }
    }
    threads.add(thread);
    for (Thread each : threads) {
      each.interrupt();
      each.join(TIME_TO_UNWIND_MS);
    }
    current = between();
  }

  /** The same, but a long loop ends the run too. */
  public void playBriefly(Task main, ClassLoader loader) throws InterruptedException {
    isBrief = true;
    play(main, loader);
  }

  /** Runs some of a program on this thread, and gives the one screen of that. */
  public Value call(Task task) {
    mainThread = Thread.currentThread();
    attempt(task);
    finishAsItStands();
    current = between();
    return screens.get(0);
  }

  /** The same, but a long loop ends the call too. */
  public Value callBriefly(Task task) {
    isBrief = true;
    return call(task);
  }

  public synchronized List<Value> screens() {
    return List.copyOf(screens);
  }

  /** How the last screen ended. */
  public synchronized Ending ending() {
    return lastEnding;
  }

  /** The start of a screen or a reply. */
  public static Value endingIn(Ending ending) {
    return Value.object("ending", Value.of(Text.codeOf(ending)));
  }

  Desktop desktop() {
    if (desktop == null) {
      desktop = new Desktop(this);
    }
    return desktop;
  }

  boolean showsAWindow() {
    return desktop != null && desktop.showsAWindow();
  }

  boolean isOnMainThread() {
    return Thread.currentThread().equals(mainThread);
  }

  void adopt(Thread thread) {
    threads.add(thread);
  }

  synchronized void print(byte[] bytes, int offset, int length) {
    requireRunning();
    printed.write(bytes, offset, length);
    if (printed.size() > MAX_PRINTED) {
      byte[] flood = printed.toByteArray();
      printed.reset();
      printed.write(flood, 0, KEPT_OF_A_FLOOD);
      throw stop(Ending.TIMED_OUT, Value.NOTHING);
    }
  }

  /** Records a screen, and gives the next action if it is of one of these kinds. */
  synchronized Value await(Ending waiting, String... kinds) {
    requireRunning();
    record(waiting);
    Value action = actions.poll();
    for (String kind : kinds) {
      if (action != null && !action.get(kind).isNothing()) {
        return action;
      }
    }
    throw abandon();
  }

  /** Whether the next action is a click that does not wait for timers. */
  synchronized boolean isHasty() {
    Value next = actions.peek();
    return next != null && next.get("hasty").isTrue();
  }

  /** Ends the run at its last screen, and gives what the caller must throw. */
  Over abandon() {
    close();
    return new Over();
  }

  /** Ends the run with a last screen, and gives what the caller must throw. */
  Over stop(Ending ending, Value cause) {
    finish(ending, cause);
    return new Over();
  }

  /** Runs a task whose error is noted, and does not end the run. */
  void attempt(Task task) {
    try {
      task.run();
    } catch (ReflectiveOperationException | RuntimeException | Error error) {
      outlive(error);
    }
  }

  /** Waits until the program's other threads have done what they can. */
  void letThreadsSettle() {
    while (isAThreadBusy()) {
      requireRunning();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
  }

  /**
   * A pause takes no time here, but must outlast the listener that started its thread. The thread
   * stays busy meanwhile, so that no screen is recorded without it.
   */
  @SuppressWarnings("ThreadPriorityCheck")
  void letTheMainThreadFinish() {
    while (mainThread != null && ThreadStates.isBusy(mainThread)) {
      requireRunning();
      Thread.yield();
    }
  }

  void requireRunning() {
    if (end.getCount() == 0) {
      throw new Over();
    }
  }

  private void runToTheEnd(Task main) {
    attempt(main);
    attempt(
        () -> {
          letThreadsSettle();
          if (desktop != null) {
            desktop.takeClicksWhileShown();
          }
        });
    finishAsItStands();
  }

  private synchronized void outlive(Throwable thrown) {
    Throwable error = Faults.unwrap(thrown);
    if (error instanceof OutOfMemoryError) {
      finish(Ending.ENDED, Value.NOTHING);
    } else if (end.getCount() > 0 && trouble.isNothing()) {
      trouble = faults.describe(error);
    }
  }

  /** It goes by index, so as to see a thread that another started just before it ended. */
  private boolean isAThreadBusy() {
    for (int i = 0; i < threads.size(); i++) {
      Thread thread = threads.get(i);
      if (ThreadStates.isBusy(thread) && !thread.isDaemon()) {
        return true;
      }
    }
    return false;
  }

  private void look() {
    requireRunning();
    stepsUntilLook = STEPS_BETWEEN_LOOKS;
    if (++looksSinceScreen < LOOKS_WHILE_SPINNING) {
      return;
    }
    if (desktop != null && desktop.showsAWindow() && !desktop.isInAListener()) {
      throw stop(Ending.THREW, Faults.lacking(THREADS));
    } else if (isBrief) {
      throw stop(Ending.TIMED_OUT, Value.NOTHING);
    }
  }

  private synchronized void finishAsItStands() {
    finish(trouble.isNothing() ? Ending.RETURNED : Ending.THREW, trouble);
  }

  private synchronized void finish(Ending ending, Value cause) {
    if (end.getCount() > 0) {
      trouble = cause.isNothing() ? trouble : cause;
      try {
        record(ending);
      } finally {
        close();
      }
    }
  }

  private void close() {
    end.countDown();
    stepsUntilLook = 0;
  }

  private void record(Ending ending) {
    Value screen =
        endingIn(ending)
            .with("printed", Value.of(printed.toString(UTF_8)))
            .with("trouble", trouble);
    looksSinceScreen = 0;
    lastEnding = ending;
    screens.add(desktop == null ? screen : desktop.addViewsTo(screen));
    printed.reset();
    trouble = Value.NOTHING;
    clock.noteAWait();
  }

  private static final class ScreenStream extends OutputStream {
    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      current.print(bytes, offset, length);
    }
  }
}
