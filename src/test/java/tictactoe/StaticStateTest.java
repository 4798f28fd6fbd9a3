package tictactoe;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.build.Folders;

/** Elements on one page, and calls from many threads, must not reach each other by a static. */
class StaticStateTest {
  private static final String WRITE =
      String.join(
          "|",
          "\\bNAME(\\[[^]]*])+\\s*([-+*|&^]?=[^=]|\\+\\+|--)",
          "\\bNAME\\s*\\.(add|put|set|remove|clear|sort|compute|merge|replace)",
          "(fill|sort|reverse|shuffle)\\(NAME\\b");

  /**
   * The Java driver is left out. It has a process to itself, where it stands in for the JDK's own
   * static state, such as {@code System.in}.
   */
  private static final JavaClasses SHARED =
      ArchitectureTest.PRODUCT.that(
          resideOutsideOfPackages("..cli.jvm.driver", "..cli.jvm.standin"));

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(SHARED);
  }

  @Test
  void onlyTheLanguagesAndTheQueueOfProofsChangeInside() throws IOException {
    List<String> changing = new ArrayList<>();
    for (JavaClass type : SHARED) {
      for (JavaField declared : type.getFields()) {
        Field field = declared.reflect();
        if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && canChange(field)) {
          changing.add(type.getSimpleName() + "." + field.getName());
        }
      }
    }
    assertThat(changing).containsExactlyInAnyOrder("Languages.ADDED", "EngineFunctions.PROOFS");
  }

  private static boolean canChange(Field field) throws IOException {
    Class<?> type = field.getType();
    if (type.isArray() || Collection.class.isAssignableFrom(type) || type == Map.class) {
      return isWrittenTo(field);
    }
    return type != String.class
        && type != Pattern.class
        && Stream.of(type.getDeclaredFields(), superFields(type))
            .flatMap(Stream::of)
            .map(Field::getModifiers)
            .anyMatch(modifiers -> !Modifier.isStatic(modifiers) && !Modifier.isFinal(modifiers));
  }

  private static Field[] superFields(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    return parent == null || parent == Enum.class ? new Field[0] : parent.getDeclaredFields();
  }

  /** Reads the source: the field's own file if it is private, and else every file. */
  private static boolean isWrittenTo(Field field) throws IOException {
    Path sources = Path.of("src/main/java");
    String owner = field.getDeclaringClass().getNestHost().getName().replace('.', '/') + ".java";
    boolean isPrivate = Modifier.isPrivate(field.getModifiers());
    Pattern write = Pattern.compile(WRITE.replace("NAME", field.getName()));
    for (Path file : isPrivate ? List.of(sources.resolve(owner)) : Folders.files(sources)) {
      if (write.matcher(Files.readString(file)).find()) {
        return true;
      }
    }
    return false;
  }
}
