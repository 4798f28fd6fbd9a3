package tictactoe.web.element.check.sandbox;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.ajax.ProgressEvent;
import org.teavm.jso.ajax.XMLHttpRequest;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import tictactoe.check.driver.CannotCheck;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.io.ScriptFolder;

/** The files of a language's runtime, in a folder beside the script. Each is fetched once. */
final class RuntimeFiles {
  private static final int OK = 200;
  private static final int MEGABYTE = 1_000_000;

  private final ScriptFolder site;
  private final String folder;
  private final String label;
  private final int totalBytes;
  private final List<String> ours;
  private final List<String> missing;
  private final JSMapLike<JSObject> files = JSObjects.create();
  private int bytesFetched;

  /**
   * Names the files.
   *
   * @param label what the reader knows the runtime as
   * @param totalBytes about their size together, which a host that compresses them does not say
   * @param ours those that change from release to release
   * @param theirs the rest, whose addresses stay the same so that the browser's cache keeps them
   */
  RuntimeFiles(
      ScriptFolder site,
      String folder,
      String label,
      int totalBytes,
      List<String> ours,
      List<String> theirs) {
    this.site = site;
    this.folder = folder;
    this.label = label;
    this.totalBytes = totalBytes;
    this.ours = ours;
    missing = new ArrayList<>(ours);
    missing.addAll(theirs);
  }

  String label() {
    return label;
  }

  /** What to tell a reader before the download. */
  Sentence notice() {
    return Sentence.of("check.willDownload", label, megabytes());
  }

  boolean areHere() {
    return missing.isEmpty();
  }

  /**
   * Each file as a {@code Blob}, by its name.
   *
   * @throws CannotCheck if one cannot be had
   */
  JSObject fetch(Job job) {
    while (!missing.isEmpty()) {
      String name = missing.get(0);
      Blob file = download(job, name);
      if (missing.remove(name)) {
        files.set(name, file);
        bytesFetched += file.getSize();
      }
    }
    return files;
  }

  CannotCheck unavailable() {
    return new CannotCheck(Toolchains.MISSING_TOOL, Sentence.of("check.noRuntime", label));
  }

  private Blob download(Job job, String name) {
    String path = folder + "/" + name;
    String address = ours.contains(name) ? site.addressInRelease(path) : site.addressOf(path);
    if (address == null) {
      throw unavailable();
    }
    report(job, 0);
    XMLHttpRequest request = new XMLHttpRequest();
    request.open("GET", address);
    request.setResponseType("blob");
    request.addEventListener("progress", event -> report(job, ((ProgressEvent) event).getLoaded()));
    JSPromise<JSObject> ended =
        new JSPromise<>((resolve, reject) -> request.addEventListener("loadend", resolve::accept));
    request.send();
    job.await(ended, request::abort);
    if (request.getStatus() != OK || Js.isMissing(request.getResponse())) {
      throw unavailable();
    }
    return (Blob) request.getResponse();
  }

  private void report(Job job, int bytesOfThisFile) {
    int percent = Math.min(100, (int) (100.0 * (bytesFetched + bytesOfThisFile) / totalBytes));
    job.report(Sentence.of("check.downloading", label, megabytes()), percent);
  }

  private int megabytes() {
    return (totalBytes + MEGABYTE - 1) / MEGABYTE;
  }
}
