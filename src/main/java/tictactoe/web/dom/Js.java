package tictactoe.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** Questions about a JavaScript value of unknown type, which TeaVM has no binding for. */
public final class Js {
  private Js() {}

  /** Unlike TeaVM's {@code JSObjects.typeOf}, this does not wrap a string or a number first. */
  @JSBody(params = "value", script = "return typeof value;")
  public static native String typeOf(@Nullable JSObject value);

  /** Whether the value is {@code null} or {@code undefined}. */
  @JSBody(params = "value", script = "return value == null;")
  public static native boolean isMissing(@Nullable JSObject value);

  /** What {@code String(value)} gives, or the value's type where that would throw. */
  @JSBody(
      params = "value",
      script = "try { return String(value); } catch (e) { return typeof value; }")
  public static native String text(@Nullable JSObject value);

  /** The value as an array, or null if it is anything else. */
  @JSBody(params = "value", script = "return Array.isArray(value) ? value : null;")
  public static native @Nullable JSArray<JSObject> asArray(@Nullable JSObject value);

  /** A property whose name is not known until the script runs. */
  @JSBody(
      params = {"object", "key"},
      script = "return object[key];")
  public static native JSObject get(JSObject object, String key);

  @JSBody(
      params = {"object", "key"},
      script = "return Object.prototype.hasOwnProperty.call(object, key);")
  public static native boolean hasOwn(JSObject object, String key);

  @JSBody(
      params = {"object", "key"},
      script = "delete object[key];")
  public static native void delete(JSObject object, String key);

  /** The names of an object's own properties. A missing object has none. */
  @JSBody(params = "object", script = "return Object.keys(object || {});")
  public static native String[] keys(@Nullable JSObject object);

  /** Writes a warning in the console. */
  @JSBody(
      params = {"message", "subject"},
      script = "console.warn(message, subject);")
  public static native void warn(String message, JSObject subject);

  @JSBody(params = "object", script = "return Object.assign({}, object);")
  public static native JSObject copy(JSObject object);

  @JSBody(
      params = {"a", "b"},
      script = "return Object.is(a, b);")
  public static native boolean same(JSObject a, JSObject b);

  /** The value that the text spells in JSON, or else the text itself. */
  @JSBody(
      params = "text",
      script = "try { return JSON.parse(text) || text; } catch (e) { return text; }")
  public static native JSObject parsedIfJson(String text);

  /** The text of a {@code Buffer} or {@code Uint8Array}, or else the value itself. */
  @JSBody(
      params = "value",
      script = "return ArrayBuffer.isView(value) ? new TextDecoder().decode(value) : value;")
  public static native JSObject decodedIfBytes(JSObject value);

  /** Throws a JavaScript value as it is. */
  @JSBody(params = "error", script = "throw error;")
  public static native void raise(JSObject error);
}
