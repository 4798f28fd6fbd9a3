package tictactoe.cli.jvm.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;
import tictactoe.cli.jvm.standin.FirstObjects;
import tictactoe.cli.jvm.standin.Run;

/** A program's classes, set up as far as its first question, with one object of each. */
final class LoadedProgram {
  private static final int USUAL_SIZE = 3;

  private final Compiled program;
  private final ProgramLoader loader;
  private final Random dice = new Random(0);
  private final List<Class<?>> classes = new ArrayList<>();
  private final Map<Class<?>, Object> objects = new ConcurrentHashMap<>();
  private final Set<Class<?>> tried = new HashSet<>();
  private String printed = "";

  private LoadedProgram(Compiled program) {
    this.program = program;
    loader = new ProgramLoader(program);
    FirstObjects.keepIn(objects);
    for (String name : program.classes().keySet()) {
      try {
        Class<?> type = loader.loadClass(name);
        if (!type.isAnonymousClass() && !type.isSynthetic()) {
          classes.add(type);
        }
      } catch (ClassNotFoundException | LinkageError needsWhatIsMissing) {
        // Playing says what it lacks, and the other classes may not need it.
      }
    }
  }

  /**
   * Lets {@code main} set up the board. If it does anything but stop to wait for a person, it may
   * have played a whole game, so the classes are loaded afresh.
   */
  static LoadedProgram of(Compiled program) throws InterruptedException {
    LoadedProgram started = new LoadedProgram(program);
    if (program.mainClass().isEmpty()) {
      return started;
    }
    Run run = started.begin();
    run.playBriefly(started.loader::runMain, started.loader);
    Value screen = run.screens().get(0);
    LoadedProgram loaded = run.ending().waits() ? started : new LoadedProgram(program);
    loaded.printed = screen.get("printed").asText();
    return loaded;
  }

  /** A run with no actions, in which some of the program can be called. */
  Run begin() {
    return Run.begin(List.of(), dice, program.fileOfClass());
  }

  String printed() {
    return printed;
  }

  List<Class<?>> classes() {
    return classes;
  }

  boolean isSupplied(Class<?> type) {
    return program.isSupplied(type);
  }

  /** The first object of a class that the program made, or else a new one, or else null. */
  @Nullable Object objectOf(Class<?> type) {
    if (!objects.containsKey(type) && tried.add(type)) {
      classes.stream()
          .filter(each -> type.isAssignableFrom(each) && objects.containsKey(each))
          .findFirst()
          .ifPresentOrElse(each -> objects.put(type, objects.get(each)), () -> construct(type));
    }
    return objects.get(type);
  }

  /** The object is kept even if its constructor starts the game, and so never ends. */
  private void construct(Class<?> type) {
    if (type.isEnum() || Modifier.isAbstract(type.getModifiers())) {
      return;
    }
    Constructor<?> simplest =
        Stream.of(type.getDeclaredConstructors())
            .min(Comparator.comparingInt(Constructor::getParameterCount))
            .orElseThrow();
    simplest.setAccessible(true);
    Deque<String> marks = new ArrayDeque<>(List.of("X", "O"));
    Object[] arguments =
        Stream.of(simplest.getParameterTypes()).map(each -> guess(each, marks)).toArray();
    begin().callBriefly(() -> simplest.newInstance(arguments));
  }

  /** A likely argument for a constructor: a number is mostly the size, and a text the next mark. */
  private @Nullable Object guess(Class<?> type, Deque<String> marks) {
    return switch (type.getName()) {
      case "int" -> USUAL_SIZE;
      case "char" -> next(marks).charAt(0);
      case "java.lang.String" -> next(marks);
      case "boolean" -> false;
      case "java.util.Scanner" -> new java.util.Scanner(System.in, UTF_8);
      default -> classes.contains(type) ? objectOf(type) : null;
    };
  }

  private static String next(Deque<String> marks) {
    marks.addLast(marks.getFirst());
    return marks.removeFirst();
  }
}
