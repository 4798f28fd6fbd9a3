package tictactoe.cli.jvm.standin;

import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;

/** Clicks as a person would, with no screen. */
final class Mouse {
  private Mouse() {}

  /** Whether the program, and not only Swing, listens to the mouse on it. */
  static boolean isHeardBy(Component component) {
    return !ownListeners(component).isEmpty();
  }

  static void click(Component component) {
    for (MouseListener listener : ownListeners(component)) {
      listener.mousePressed(event(component, MouseEvent.MOUSE_PRESSED));
    }
    if (component instanceof AbstractButton button) {
      button.doClick(0);
    }
    for (MouseListener listener : ownListeners(component)) {
      listener.mouseReleased(event(component, MouseEvent.MOUSE_RELEASED));
      listener.mouseClicked(event(component, MouseEvent.MOUSE_CLICKED));
    }
  }

  private static List<MouseListener> ownListeners(Component component) {
    return Stream.of(component.getMouseListeners()).filter(Looks::isProgramsOwn).toList();
  }

  private static MouseEvent event(Component on, int kind) {
    int x = on.getWidth() / 2;
    int y = on.getHeight() / 2;
    int held = kind == MouseEvent.MOUSE_PRESSED ? InputEvent.BUTTON1_DOWN_MASK : 0;
    return new MouseEvent(on, kind, 0, held, x, y, x, y, 1, false, MouseEvent.BUTTON1);
  }
}
