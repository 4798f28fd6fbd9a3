package tictactoe.cli.jvm.rewrite;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;
import tictactoe.cli.jvm.standin.AwtLabel;
import tictactoe.cli.jvm.standin.Chance;
import tictactoe.cli.jvm.standin.Clock;
import tictactoe.cli.jvm.standin.Dialogs;
import tictactoe.cli.jvm.standin.OwnFolder;
import tictactoe.cli.jvm.standin.Processes;
import tictactoe.cli.jvm.standin.Replaces;
import tictactoe.cli.jvm.standin.Swing;
import tictactoe.cli.jvm.standin.SwingTimer;
import tictactoe.cli.jvm.standin.Terminal;
import tictactoe.cli.jvm.standin.Window;

/** Which of our classes and methods take the place of which of Java's. */
final class StandIns {
  private static final String PACKAGE = Window.class.getPackageName().replace('.', '/') + "/";

  private static final Map<String, Class<?>> CLASSES =
      Map.ofEntries(
          Map.entry("javax/swing/JFrame", Window.class),
          Map.entry("javax/swing/JDialog", Window.class),
          Map.entry("java/awt/Frame", Window.class),
          Map.entry("java/awt/Window", Window.class),
          Map.entry("java/awt/Button", JButton.class),
          Map.entry("java/awt/Label", AwtLabel.class),
          Map.entry("java/awt/TextField", JTextField.class),
          Map.entry("javax/swing/Timer", SwingTimer.class),
          Map.entry("java/io/Console", Terminal.class),
          Map.entry("java/lang/IO", Terminal.class),
          Map.entry("java/security/SecureRandom", Chance.class),
          Map.entry("java/util/concurrent/ThreadLocalRandom", Chance.class));

  /** By the replaced method's class and name, and the stand-in's descriptor. */
  private static final Map<String, Handle> METHODS =
      methodsIn(
          Chance.class,
          Clock.class,
          Dialogs.class,
          OwnFolder.class,
          Processes.class,
          Swing.class,
          Terminal.class);

  private StandIns() {}

  static boolean isOne(String className) {
    return className.startsWith(PACKAGE);
  }

  static Remapper forClasses() {
    Map<String, String> names = new HashMap<>();
    CLASSES.forEach((name, standIn) -> names.put(name, Type.getInternalName(standIn)));
    return new SimpleRemapper(Opcodes.ASM9, names);
  }

  static @Nullable Handle forMethod(Use use) {
    String receiver = use.isStatic() ? "" : "L" + use.owner() + ";";
    return METHODS.get(
        use.owner() + "." + use.name() + "(" + receiver + use.descriptor().substring(1));
  }

  private static Map<String, Handle> methodsIn(Class<?>... classes) {
    Map<String, Handle> methods = new HashMap<>();
    for (Class<?> type : classes) {
      methods.putAll(methodsIn(type.getDeclaredClasses()));
      for (Method method : type.getDeclaredMethods()) {
        Replaces replaces = method.getAnnotation(Replaces.class);
        if (replaces != null) {
          String owner = Type.getInternalName(type);
          String descriptor = Type.getMethodDescriptor(method);
          methods.put(
              Type.getInternalName(replaces.value()) + "." + method.getName() + descriptor,
              new Handle(Opcodes.H_INVOKESTATIC, owner, method.getName(), descriptor, false));
        }
      }
    }
    return methods;
  }
}
