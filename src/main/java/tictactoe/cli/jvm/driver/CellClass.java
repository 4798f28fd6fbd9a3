package tictactoe.cli.jvm.driver;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class of the program's, such as {@code Cell}, whose objects each hold one mark. */
final class CellClass {
  private static final ClassValue<List<Field>> MARK_FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return Stream.of(type.getDeclaredFields())
              .filter(field -> holdsMark(field) && field.trySetAccessible())
              .toList();
        }
      };

  private CellClass() {}

  /** Its only field that is a char, a string or an enum and can change. Null for other types. */
  static @Nullable Field markField(Type type) {
    if (!(type instanceof Class<?> own) || own.isEnum() || own.getModule().isNamed()) {
      return null;
    }
    List<Field> marks = MARK_FIELDS.get(own);
    return marks.size() == 1 ? marks.get(0) : null;
  }

  private static boolean holdsMark(Field field) {
    Class<?> type = field.getType();
    return (field.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == 0
        && (type == char.class || type == String.class || type.isEnum());
  }
}
