package tictactoe.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Turns off HotSpot's optimising compiler, which a jar cannot do by an option. The command mostly
 * waits for the programs that it checks, and that compiler would take a processor from them.
 */
final class JustInTime {
  private static final String DIRECTIVE = "{match: \"*.*\", c2: {Exclude: true}}";

  private JustInTime() {}

  static void compileOnlyQuickly() {
    try {
      MBeanServer jvm = ManagementFactory.getPlatformMBeanServer();
      Path file = Files.writeString(Files.createTempFile("tic-tac-toe-", ".json"), DIRECTIVE);
      try {
        jvm.invoke(
            new ObjectName("com.sun.management:type=DiagnosticCommand"),
            "compilerDirectivesAdd",
            new Object[] {new String[] {file.toString()}},
            new String[] {String[].class.getName()});
      } finally {
        Files.delete(file);
      }
    } catch (IOException | JMException anotherJvm) {
      // The command is only slower.
    }
  }
}
