package tictactoe.cli.jvm.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Variables as they once were, with all that their arrays, lists, cells and buttons held. */
final class Snapshot {
  private final List<Runnable> steps = new ArrayList<>();

  Snapshot(Collection<Variable> variables) {
    variables.forEach(this::keep);
  }

  void restore() {
    steps.forEach(Runnable::run);
  }

  private void keep(Variable variable) {
    Object object = variable.get();
    steps.add(() -> variable.hold(object));
    if (object != null) {
      keepContents(object);
    }
  }

  private void keepContents(@Nullable Object object) {
    Field mark = object == null ? null : CellClass.markField(object.getClass());
    if (mark != null) {
      keep(new Variable(mark, object));
    } else if (object instanceof ArrayList<?> list) {
      keepItems(list);
    } else if (object != null && object.getClass().isArray()) {
      int length = Array.getLength(object);
      Object copy = Array.newInstance(object.getClass().getComponentType(), length);
      System.arraycopy(object, 0, copy, 0, length);
      steps.add(() -> System.arraycopy(copy, 0, object, 0, length));
      Values.itemsOf(object).forEach(this::keepContents);
    } else if (object != null && Captions.isOne(object.getClass())) {
      String text = Captions.textOf(object);
      steps.add(() -> Captions.show(object, text));
    }
  }

  private <T> void keepItems(List<T> list) {
    List<T> items = new ArrayList<>(list);
    steps.add(
        () -> {
          list.clear();
          list.addAll(items);
        });
    items.forEach(this::keepContents);
  }
}
