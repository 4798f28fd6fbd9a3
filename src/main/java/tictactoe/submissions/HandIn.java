package tictactoe.submissions;

import java.util.List;

/**
 * What one student handed in.
 *
 * @param path where it is among the teacher's files
 * @param student the name from the course site, or else that of the file or the folder
 * @param id the course site's number for the student, or nothing
 * @param files under their real names, with their paths from the student's own folder
 */
public record HandIn(String path, String student, String id, Kind kind, List<Upload> files) {
  /** How much is known of whose the files are. */
  public enum Kind {
    /** One program, which its first file starts. */
    PROGRAM,
    /** One student's files, which get one row. */
    STUDENT,
    /** A folder that may be several students', so that each game in it gets a row. */
    FOLDER
  }
}
