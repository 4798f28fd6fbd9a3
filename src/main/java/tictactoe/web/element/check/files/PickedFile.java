package tictactoe.web.element.check.files;

import org.teavm.jso.file.Blob;

/**
 * A file that the reader has dropped or chosen, not yet read.
 *
 * @param path with forward slashes, beginning with the name of any folder that was picked
 */
public record PickedFile(String path, Blob blob) {}
