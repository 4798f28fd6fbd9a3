package tictactoe.cli.jvm.driver;

import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;

/** A button or a label counts as its text. */
final class Captions {
  private Captions() {}

  static boolean isOne(Class<?> type) {
    return AbstractButton.class.isAssignableFrom(type) || JLabel.class.isAssignableFrom(type);
  }

  static String textOf(Object caption) {
    return caption instanceof JLabel label ? label.getText() : ((AbstractButton) caption).getText();
  }

  static void show(Object caption, String text) {
    if (caption instanceof JLabel label) {
      label.setText(text);
    } else {
      ((AbstractButton) caption).setText(text);
    }
  }

  /** The old one with this text, or else a new one. */
  static Object showing(Class<?> type, String text, @Nullable Object old) {
    Object caption = old != null ? old : type == JLabel.class ? new JLabel() : new JButton();
    show(caption, text);
    return caption;
  }
}
