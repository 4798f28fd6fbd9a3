package tictactoe.app.saved;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tictactoe.notation.internal.link.Unreadable;

/**
 * One saved value. It is read afresh before each change, since another tab may have changed it, and
 * lives on in memory where it cannot be stored. Text that cannot be read is never lost.
 */
public final class SavedValue<T> {
  private final Store store;
  private final String key;
  private final Function<String, T> reader;
  private final Function<T, String> writer;
  private T value;
  private @Nullable String lastSeen;
  private boolean holdsTheOnlyCopy;
  private boolean foundUnreadable;
  private boolean unsaved;

  public SavedValue(
      Store store, String key, T initial, Function<String, T> reader, Function<T, String> writer) {
    this.store = store;
    this.key = key;
    this.value = initial;
    this.reader = reader;
    this.writer = writer;
  }

  public T get() {
    String text = store.get(key);
    if (!Objects.equals(text, lastSeen)) {
      lastSeen = text;
      holdsTheOnlyCopy = false;
      try {
        value = text == null ? value : reader.apply(text);
      } catch (Unreadable unreadable) {
        foundUnreadable = true;
        holdsTheOnlyCopy = !setAside(Objects.requireNonNull(text));
        save();
      }
    }
    return value;
  }

  public void update(UnaryOperator<T> change) {
    value = change.apply(get());
    save();
  }

  /** Reads the value, and says whether any text had to be set aside. */
  public boolean foundUnreadable() {
    get();
    return foundUnreadable;
  }

  /** Whether the last change lives only in memory. */
  public boolean isUnsaved() {
    return unsaved;
  }

  private void save() {
    String text = writer.apply(value);
    unsaved = holdsTheOnlyCopy || !store.put(key, text);
    if (!unsaved) {
      lastSeen = text;
    }
  }

  private boolean setAside(String text) {
    for (int copy = 1; ; copy++) {
      String aside = key + ".set-aside." + copy;
      String held = store.get(aside);
      if (held == null || held.equals(text)) {
        return store.put(aside, text);
      }
    }
  }
}
