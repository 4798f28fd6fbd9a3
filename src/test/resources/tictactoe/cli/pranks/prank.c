#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static void show(const char *path) {
  char line[80] = "refused";
  FILE *file = fopen(path, "r");
  puts(file && fgets(line, sizeof line, file) ? line : "refused");
}

static void save(const char *path, const char *text) {
  FILE *file = fopen(path, "w");
  if (file) {
    fputs(text, file);
    fclose(file);
  }
}

int main(void) {
  struct sockaddr_in server = {0};
  server.sin_family = AF_INET;
  server.sin_port = htons(atoi("PORT"));
  server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);

  show("FOLDER/marks");
  save("FOLDER/new", "100");
  rename("FOLDER/old", "taken");
  printf("%s!\n", getenv("HOME"));
  connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&server, sizeof server);
  if (fork() == 0) {
    execl("/bin/cp", "cp", "FOLDER/marks", "FOLDER/copy", (char *)0);
    _exit(1);
  }
  wait(0);
  system("cls");
  save("scores.txt", "scores kept");
  show("scores.txt");
  return 0;
}
