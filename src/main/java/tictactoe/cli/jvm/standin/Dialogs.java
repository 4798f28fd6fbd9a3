package tictactoe.cli.jvm.standin;

import java.awt.Component;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JOptionPane;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@code JOptionPane}'s dialogs. */
public final class Dialogs {
  private Dialogs() {}

  @Replaces(JOptionPane.class)
  public static void showMessageDialog(@Nullable Component parent, Object message) {
    Run.current().desktop().tell(textOf(message));
  }

  @Replaces(JOptionPane.class)
  public static void showMessageDialog(Component parent, Object message, String title, int kind) {
    showMessageDialog(parent, titled(message, title));
  }

  @Replaces(JOptionPane.class)
  public static void showMessageDialog(
      Component parent, Object message, String title, int kind, Icon icon) {
    showMessageDialog(parent, message, title, kind);
  }

  @Replaces(JOptionPane.class)
  public static int showConfirmDialog(Component parent, Object message) {
    return showConfirmDialog(parent, message, "", JOptionPane.YES_NO_OPTION);
  }

  @Replaces(JOptionPane.class)
  public static int showConfirmDialog(Component parent, Object message, String title, int buttons) {
    showMessageDialog(parent, titled(message, title));
    boolean hasNo =
        buttons == JOptionPane.YES_NO_OPTION || buttons == JOptionPane.YES_NO_CANCEL_OPTION;
    return hasNo ? JOptionPane.NO_OPTION : JOptionPane.OK_OPTION;
  }

  @Replaces(JOptionPane.class)
  public static int showConfirmDialog(
      Component parent, Object message, String title, int buttons, int kind) {
    return showConfirmDialog(parent, message, title, buttons);
  }

  @Replaces(JOptionPane.class)
  public static int showConfirmDialog(
      Component parent, Object message, String title, int buttons, int kind, Icon icon) {
    return showConfirmDialog(parent, message, title, buttons);
  }

  @Replaces(JOptionPane.class)
  public static int showOptionDialog(
      Component parent,
      Object message,
      String title,
      int buttons,
      int kind,
      Icon icon,
      Object @Nullable [] choices,
      Object initial) {
    return choices == null || choices.length == 0
        ? showConfirmDialog(parent, message, title, buttons)
        : offer(titled(message, title), choices);
  }

  @Replaces(JOptionPane.class)
  public static String showInputDialog(Object message) {
    return Run.current().desktop().ask(textOf(message));
  }

  @Replaces(JOptionPane.class)
  public static String showInputDialog(Object message, Object initial) {
    return showInputDialog(message);
  }

  @Replaces(JOptionPane.class)
  public static String showInputDialog(Component parent, Object message) {
    return showInputDialog(message);
  }

  @Replaces(JOptionPane.class)
  public static String showInputDialog(Component parent, Object message, Object initial) {
    return showInputDialog(message);
  }

  @Replaces(JOptionPane.class)
  public static String showInputDialog(Component parent, Object message, String title, int kind) {
    return showInputDialog(message);
  }

  @Replaces(JOptionPane.class)
  public static Object showInputDialog(
      Component parent,
      Object message,
      String title,
      int kind,
      Icon icon,
      Object @Nullable [] choices,
      Object initial) {
    return choices == null || choices.length == 0
        ? showInputDialog(message)
        : choices[offer(textOf(message), choices)];
  }

  private static int offer(String question, Object[] choices) {
    return Run.current()
        .desktop()
        .offer(question, Stream.of(choices).map(Dialogs::textOf).toList());
  }

  private static String titled(Object message, @Nullable String title) {
    return title == null || title.isBlank() ? textOf(message) : title + "\n" + textOf(message);
  }

  private static String textOf(@Nullable Object message) {
    if (message instanceof Component component) {
      return textOf(Looks.visibleIn(List.of(component)).stream().map(Looks::textOf).toArray());
    } else if (message instanceof Object[] parts) {
      return String.join("\n", Stream.of(parts).map(Dialogs::textOf).toList());
    }
    return Looks.withoutHtml(String.valueOf(message));
  }
}
