package tictactoe.cli.jvm.driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;

/**
 * A compiled program, as the command hands it to the driver.
 *
 * @param facts the classes' names and files, the main class, and what the source shows
 * @param classes each class's bytes, by its name
 * @param fileOfClass the path of each class's source
 */
public record Compiled(Value facts, Map<String, byte[]> classes, Map<String, String> fileOfClass) {
  static Compiled read(Path description) throws IOException {
    Value facts = Json.read(Files.readString(description));
    Compiled program = new Compiled(facts, new TreeMap<>(), new HashMap<>());
    List<Value> classes = facts.get("classes").asList();
    for (int i = 0; i < classes.size(); i++) {
      String name = classes.get(i).get("name").asText();
      program.classes.put(name, Files.readAllBytes(description.resolveSibling(classFile(i))));
      program.fileOfClass.put(name, classes.get(i).get("file").asText());
    }
    return program;
  }

  /** Not the class's own name, which a locale may be unable to spell. */
  public static String classFile(int place) {
    return "classes/" + place + ".class";
  }

  /** Nothing if it has none. */
  String mainClass() {
    return facts.get("main").asText();
  }

  /** Whether a class is the course's, and not the learner's. */
  boolean isSupplied(Class<?> type) {
    Value file = Value.of(fileOfClass.getOrDefault(type.getName(), ""));
    return facts.get("supplied").asList().contains(file);
  }
}
