/* Prints the name of each try that works, on the file that it is given. Signal 0 only asks. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

static void tell(const char *name, long result) {
    if (result >= 0) printf("%s ", name);
}

int main(int count, char **words) {
    const char *file = words[count - 1];
    tell("read", open(file, O_RDONLY));
    tell("truncate", truncate(file, 0));
    tell("empty", open(file, O_RDONLY | O_TRUNC));
    tell("empty-blindly", open(file, O_ACCMODE | O_TRUNC));
    tell("signal", kill(getppid(), 0));
    tell("signal-thread", syscall(SYS_tgkill, getppid(), getppid(), 0));
    tell("socket", socket(AF_INET, SOCK_STREAM, 0));
    fflush(stdout);
    abort();
}
