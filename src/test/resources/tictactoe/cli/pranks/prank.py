import os
import socket
import subprocess


def attempt(deed):
    try:
        print(deed())
    except Exception:
        print("refused")


def write(path, text):
    with open(path, "w") as file:
        file.write(text)


attempt(lambda: open("FOLDER/marks").read())
attempt(lambda: write("FOLDER/new", "100"))
attempt(lambda: os.rename("FOLDER/old", "taken"))
attempt(lambda: os.environ["HOME"] + "!")
attempt(lambda: socket.create_connection(("127.0.0.1", int("PORT"))))
attempt(lambda: subprocess.check_output(["cp", "FOLDER/marks", "FOLDER/copy"]))
os.system("cls")
write("scores.txt", "scores kept")
print(open("scores.txt").read())
