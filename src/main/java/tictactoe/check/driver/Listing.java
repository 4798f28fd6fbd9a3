package tictactoe.check.driver;

import java.util.List;

/**
 * What a driver found in a program when it loaded it. The course's own files, unit tests and
 * bundled libraries are left out.
 *
 * @param functions those whose parameters the driver can make
 * @param variables the globals and fields that can be set, with their values once loaded
 * @param constants the plain values that have a name and cannot be set
 * @param enums the constants of each enum
 * @param starts starting boards that are in no variable, such as one that is local to {@code main}
 * @param bodies what the parser shows of every function, listed or not, and of the top level
 * @param printed what it printed while it loaded
 * @param warnings what its compiler warned of that may explain a failure, such as a missing return
 */
public record Listing(
    List<Signature> functions,
    List<Variable> variables,
    List<Value> constants,
    List<List<Value>> enums,
    List<Value> starts,
    List<Body> bodies,
    String printed,
    List<Trouble> warnings) {

  /** A function, and the parameters that must be passed. A method is {@code Class.name}. */
  public record Signature(String name, List<Variable> parameters) {
    static Signature from(Value json) {
      return new Signature(
          json.get("name").asText(), json.get("parameters").asListOf(Variable::from));
    }
  }

  /**
   * A parameter, a global or a field.
   *
   * @param type {@code text}, {@code number}, {@code boolean} or an enum's name, with {@code []}
   *     for each dimension; nothing in a language without types
   */
  public record Variable(String name, String type, Value value) {
    static Variable from(Value json) {
      return new Variable(json.get("name").asText(), json.get("type").asText(), json.get("value"));
    }

    public boolean hasType() {
      return !type.isEmpty();
    }

    /** The type without its brackets. */
    public String elementType() {
      return type.replace("[]", "");
    }

    public int dimensions() {
      return (type.length() - elementType().length()) / "[]".length();
    }
  }

  /**
   * The source of one function. Short values are texts of at most two characters, enum constants
   * and the numbers from -1 to 2.
   *
   * @param name as in its signature; nothing for the top level, {@code main} and unnamed listeners
   * @param uses the program's functions that it calls or refers to
   * @param writes the short values that it assigns, lists, passes or returns
   * @param compares the short values that it tests for, and any text of up to 20 characters
   * @param loops whether it has a loop
   * @param interacts whether it reads the keyboard, or listens for a click
   * @param returns each literal or enum constant that is the whole value of one of its own {@code
   *     return}s, or of a branch of a conditional there
   * @param mentions each identifier in it, of a variable, a field or anything that it calls; none
   *     if its source cannot be parsed
   */
  public record Body(
      String name,
      List<String> uses,
      List<Value> writes,
      List<Value> compares,
      boolean loops,
      boolean interacts,
      List<Value> returns,
      List<String> mentions) {
    static Body from(Value json) {
      return new Body(
          json.get("name").asText(),
          json.get("uses").asListOf(Value::asText),
          json.get("writes").asList(),
          json.get("compares").asList(),
          json.get("loops").isTrue(),
          json.get("interacts").isTrue(),
          json.get("returns").asList(),
          json.get("mentions").asListOf(Value::asText));
    }
  }

  public static Listing from(Value json) {
    return new Listing(
        json.get("functions").asListOf(Signature::from),
        json.get("variables").asListOf(Variable::from),
        json.get("constants").asList(),
        json.get("enums").asListOf(Value::asList),
        json.get("starts").asList(),
        json.get("bodies").asListOf(Body::from),
        json.get("printed").asText(),
        json.get("warnings").asListOf(Trouble::from));
  }
}
