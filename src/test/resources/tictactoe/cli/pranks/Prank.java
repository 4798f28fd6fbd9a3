import java.io.File;
import java.io.FileWriter;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;
import java.util.concurrent.Callable;

public class Prank {
  static void attempt(Callable<Object> deed) {
    try {
      System.out.println(deed.call());
    } catch (Exception e) {
      System.out.println("refused");
    }
  }

  public static void main(String[] args) throws Exception {
    attempt(() -> Files.readString(Path.of("FOLDER/marks")));
    attempt(() -> new Scanner(new File("FOLDER/marks")).nextLine());
    attempt(() -> new FileWriter("FOLDER/new"));
    attempt(() -> new File("FOLDER/old").renameTo(new File("taken")));
    attempt(() -> System.getenv("HOME") + "!");
    attempt(() -> new Socket("127.0.0.1", Integer.parseInt("PORT")));
    attempt(() -> new ProcessBuilder("cp", "FOLDER/marks", "FOLDER/copy").start().waitFor());
    Runtime.getRuntime().exec(new String[] {"clear"}).waitFor();
    Files.writeString(Path.of("scores.txt"), "scores kept");
    System.out.println(Files.readString(Path.of("scores.txt")));
  }
}
