package tictactoe.web.element.check.sandbox;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A message to {@code src/main/js/worker.js}. One with nothing set asks whether it has started. */
interface WorkerMessage extends JSObject {
  /** A runtime's files by name: runs its {@code start.js}. */
  @JSProperty
  void setRuntime(JSObject files);

  /** Opens a program, in whatever form its driver takes. */
  @JSProperty
  void setProgram(JSObject program);

  /** With a page's program: the script that runs beside the page. */
  @JSProperty
  void setRunner(String script);

  /** Asks for a JavaScript program as a worker's source, if it cannot be evaluated as text. */
  @JSProperty
  void setCompile(String program);

  /** Requests for the open program's driver, each of which gets a reply. */
  @JSProperty
  void setRequests(JSObject requests);
}
