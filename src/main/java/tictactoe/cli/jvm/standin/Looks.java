package tictactoe.cli.jvm.standin;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;

/** What a person would see of Swing's components. */
final class Looks {
  private static final int PICTURE_SIZE = 24;

  private Looks() {}

  static boolean isProgramsOwn(Object object) {
    ClassLoader loader = object.getClass().getClassLoader();
    return loader != null && Run.LOADER.equals(loader.getName());
  }

  /** These components and all that can be seen in them, with the items of their menus. */
  static List<Component> visibleIn(List<? extends Component> components) {
    List<Component> visible = new ArrayList<>();
    for (Component component : components) {
      if (component.isVisible()) {
        visible.add(component);
        if (component instanceof JMenu menu) {
          visible.addAll(visibleIn(List.of(menu.getMenuComponents())));
        } else if (component instanceof Container container) {
          visible.addAll(visibleIn(List.of(container.getComponents())));
        }
      }
    }
    return visible;
  }

  static boolean isAControl(Component component) {
    boolean isAButton = component instanceof AbstractButton && !(component instanceof JMenu);
    boolean isAField = component instanceof JTextField field && field.isEditable();
    return component.isEnabled() && (isAButton || isAField || Mouse.isHeardBy(component));
  }

  static String textOf(Component component) {
    String text = null;
    if (component instanceof AbstractButton button) {
      text = button.getText();
    } else if (component instanceof JLabel label) {
      text = label.getText();
    } else if (component instanceof JTextComponent field) {
      text = field.getText();
    } else if (component instanceof Window window) {
      text = window.getTitle();
    }
    return text == null ? "" : withoutHtml(text);
  }

  static String withoutHtml(String text) {
    return text.regionMatches(true, 0, "<html>", 0, "<html>".length())
        ? text.replaceAll("(?i)<br\\s*/?>", "\n").replaceAll("<[^>]*>", "")
        : text;
  }

  static Value ofControl(Component control) {
    return Value.object("label", Value.of(textOf(control)))
        .with("field", Value.of(control instanceof JTextField));
  }

  static Value ofCell(Component cell) {
    StringBuilder text = new StringBuilder();
    StringJoiner look = new StringJoiner(" ");
    for (Component part : visibleIn(List.of(cell))) {
      text.append(textOf(part));
      Icon icon = iconOf(part);
      if (icon != null) {
        look.add(nameOf(icon, part));
      }
      if (paintsItself(part.getClass())) {
        look.add(fingerprint(part.getWidth(), part.getHeight(), part::paint));
      }
    }
    if (cell.getBackground() != null) {
      look.add("#" + Integer.toHexString(cell.getBackground().getRGB()));
    }
    return Value.object("text", Value.of(text.toString().strip()))
        .with("look", Value.of(look.toString()));
  }

  private static @Nullable Icon iconOf(Component component) {
    return component instanceof AbstractButton button
        ? button.getIcon()
        : component instanceof JLabel label ? label.getIcon() : null;
  }

  private static String nameOf(Icon icon, Component on) {
    if (icon instanceof ImageIcon image && image.getDescription() != null) {
      return image.getDescription().substring(image.getDescription().lastIndexOf('/') + 1);
    }
    return fingerprint(
        icon.getIconWidth(), icon.getIconHeight(), canvas -> icon.paintIcon(on, canvas, 0, 0));
  }

  private static boolean paintsItself(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader != null
        && Run.LOADER.equals(loader.getName())
        && (Stream.of(type.getDeclaredMethods()).anyMatch(m -> m.getName().startsWith("paint"))
            || paintsItself(type.getSuperclass()));
  }

  /** A word that is the same for drawings that look the same. */
  private static String fingerprint(int width, int height, Consumer<Graphics> drawing) {
    BufferedImage image =
        new BufferedImage(PICTURE_SIZE, PICTURE_SIZE, BufferedImage.TYPE_INT_ARGB);
    java.awt.Graphics2D canvas = image.createGraphics();
    canvas.scale(
        (double) PICTURE_SIZE / Math.max(1, width), (double) PICTURE_SIZE / Math.max(1, height));
    try {
      drawing.accept(canvas);
    } catch (RuntimeException | LinkageError | InternalError needsAScreen) {
      return "picture";
    }
    int[] pixels = image.getRGB(0, 0, PICTURE_SIZE, PICTURE_SIZE, null, 0, PICTURE_SIZE);
    return "picture-" + Integer.toHexString(Arrays.hashCode(pixels));
  }
}
