package tictactoe.cli.jvm.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.cli.jvm.standin.OwnFolder;
import tictactoe.cli.jvm.standin.Run;

/** A fresh copy of a program's classes, which see Java's library and the stand-ins, and no more. */
final class ProgramLoader extends ClassLoader {
  private static final String STAND_INS = Run.class.getPackageName() + ".";
  private static final List<List<Class<?>>> MAIN_PARAMETERS =
      List.of(List.of(String[].class), List.of());

  private final Compiled program;

  ProgramLoader(Compiled program) {
    super(Run.LOADER, getPlatformClassLoader());
    this.program = program;
  }

  /**
   * Starts the program as Java 25 would, so {@code main} need not be static or take arguments. With
   * no {@code main}, it only makes an object, as BlueJ would.
   */
  void runMain() throws ReflectiveOperationException {
    Class<?> type = loadClass(program.mainClass());
    Method main = mainOf(type);
    Object owner = null;
    if (main == null || !Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      owner = constructor.newInstance();
    }
    if (main != null) {
      main.setAccessible(true);
      main.invoke(owner, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    }
  }

  private static @Nullable Method mainOf(Class<?> type) {
    return Stream.of(type.getDeclaredMethods())
        .filter(method -> method.getName().equals("main"))
        .filter(method -> MAIN_PARAMETERS.contains(List.of(method.getParameterTypes())))
        .max(Comparator.comparingInt(Method::getParameterCount))
        .orElse(null);
  }

  /** The program's own come first, which spares the parent a search that would fail. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = program.classes().get(name);
    if (name.startsWith(STAND_INS)) {
      return Class.forName(name);
    } else if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }

  @Override
  protected @Nullable URL findResource(String name) {
    return OwnFolder.resource(name);
  }
}
