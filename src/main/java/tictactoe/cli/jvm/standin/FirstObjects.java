package tictactoe.cli.jvm.standin;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the first object of each of a program's classes, even if its constructor never ends. */
public final class FirstObjects {
  private static volatile @Nullable Map<Class<?>, Object> kept;

  private FirstObjects() {}

  /** Takes the map to fill from now on, or null to keep none. */
  public static void keepIn(@Nullable Map<Class<?>, Object> objects) {
    kept = objects;
  }

  /** Comes early in each constructor. */
  public static void note(Object made) {
    Map<Class<?>, Object> objects = kept;
    if (objects != null) {
      objects.putIfAbsent(made.getClass(), made);
    }
  }
}
