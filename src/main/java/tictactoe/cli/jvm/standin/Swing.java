package tictactoe.cli.jvm.standin;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.util.TimerTask;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Takes the place of the parts of Swing that need a screen, or a thread of their own. */
public final class Swing {
  private Swing() {}

  @Replaces(SwingUtilities.class)
  public static void invokeLater(Runnable work) {
    Run.current().desktop().post(0, work);
  }

  @Replaces(SwingUtilities.class)
  public static void invokeAndWait(Runnable work) {
    work.run();
  }

  @Replaces(java.util.Timer.class)
  public static void schedule(java.util.Timer timer, TimerTask task, long delayMs) {
    timer.cancel();
    Run.current().desktop().post(delayMs, task);
  }

  @Replaces(SwingUtilities.class)
  public static @Nullable Window getWindowAncestor(Component component) {
    return (Window) SwingUtilities.getAncestorOfClass(Window.class, component);
  }

  @Replaces(Toolkit.class)
  public static Dimension getScreenSize(Toolkit toolkit) {
    return new Dimension(1920, 1080);
  }

  @Replaces(Toolkit.class)
  public static int getMenuShortcutKeyMask(Toolkit toolkit) {
    return InputEvent.CTRL_DOWN_MASK;
  }

  @Replaces(Toolkit.class)
  public static int getMenuShortcutKeyMaskEx(Toolkit toolkit) {
    return InputEvent.CTRL_DOWN_MASK;
  }

  @Replaces(UIManager.class)
  public static void setLookAndFeel(String className) {}

  @Replaces(UIManager.class)
  public static void setLookAndFeel(LookAndFeel look) {}

  /** The same two methods as in {@code SwingUtilities}. */
  public static final class OfEventQueue {
    private OfEventQueue() {}

    @Replaces(EventQueue.class)
    public static void invokeLater(Runnable work) {
      Swing.invokeLater(work);
    }

    @Replaces(EventQueue.class)
    public static void invokeAndWait(Runnable work) {
      work.run();
    }
  }
}
