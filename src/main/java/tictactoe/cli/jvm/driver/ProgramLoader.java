package tictactoe.cli.jvm.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import org.jspecify.annotations.Nullable;
import tictactoe.cli.jvm.standin.OwnFolder;
import tictactoe.cli.jvm.standin.Run;

/** A fresh copy of a program's classes, which see Java's library and the stand-ins, and no more. */
final class ProgramLoader extends ClassLoader {
  private static final String STAND_INS = Run.class.getPackageName() + ".";

  private final Compiled program;

  ProgramLoader(Compiled program) {
    super(Run.LOADER, getPlatformClassLoader());
    this.program = program;
  }

  /** Starts the program as Java 25 would, so {@code main} need not be static or take arguments. */
  void runMain() throws ReflectiveOperationException {
    Class<?> type = loadClass(program.mainClass());
    Method main;
    Object[] arguments = {new String[0]};
    try {
      main = type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException takesNone) {
      main = type.getDeclaredMethod("main");
      arguments = new Object[0];
    }
    main.setAccessible(true);
    Object owner = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      owner = constructor.newInstance();
    }
    main.invoke(owner, arguments);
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
