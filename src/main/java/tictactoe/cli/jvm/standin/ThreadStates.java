package tictactoe.cli.jvm.standin;

/** Tells a thread that has more to do from one that waits for the program. */
final class ThreadStates {
  private ThreadStates() {}

  /** A thread also waits for a moment inside Swing, as for the lock of its event queue. */
  static boolean isBusy(Thread thread) {
    Thread.State state = thread.getState();
    if (state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED) {
      return true;
    }
    StackTraceElement[] frames = thread.getStackTrace();
    boolean hasWokenSince = frames.length > 0 && !frames[0].isNativeMethod();
    return hasWokenSince || waitsInSwing(frames);
  }

  private static boolean waitsInSwing(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      if (!"java.base".equals(frame.getModuleName())) {
        return "java.desktop".equals(frame.getModuleName());
      }
    }
    return false;
  }
}
