package tictactoe.cli.jvm.driver;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;

/** An accessible field, with its object unless it is static. */
record Variable(Field field, @Nullable Object owner) {
  @Nullable Object get() {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  Value value() {
    return Values.spell(get());
  }

  /** Refills the old array where it can, which a final field allows. */
  void set(Value value) {
    hold(Values.make(field.getGenericType(), value, get()));
  }

  @SuppressWarnings("ReferenceEquality") // Learners compare strings with ==.
  void hold(@Nullable Object object) {
    try {
      if (object != get()) {
        field.set(owner, object);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalArgumentException(field.getName() + " is final", e);
    }
  }

  String typeName() {
    return String.valueOf(Values.typeName(field.getGenericType()));
  }

  boolean isPlain() {
    return Values.itemType(field.getGenericType()) == null;
  }

  boolean isConstant() {
    return isPlain() && Modifier.isFinal(field.getModifiers()) && !Captions.isOne(field.getType());
  }
}
