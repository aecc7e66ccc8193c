#include <signal.h>
#include <unistd.h>

// Runs a command with every signal blocked, and none ignored.
int main(int count, char **words) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    for (int number = 1; number < 32; number++) signal(number, SIG_DFL);
    return execv(words[1], words + 1);
}
