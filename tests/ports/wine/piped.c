// piped COMMAND...
//
// Runs the command with its input in a pipe of Windows. A JDK asks its input how much is waiting, which Wine cannot tell
// of a pipe of Unix.
#include <windows.h>

static DWORD WINAPI relay(void *pipe) {
    char bytes[4096];
    DWORD count;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, sizeof bytes, &count, NULL) && count > 0) {
        WriteFile(pipe, bytes, count, &count, NULL);
    }
    return CloseHandle(pipe);
}

int wmain(void) {
    HANDLE writer;
    STARTUPINFOW streams = {.cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES};
    CreatePipe(&streams.hStdInput, &writer, NULL, 0);
    SetHandleInformation(streams.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);

    WCHAR *command = wcschr(GetCommandLineW(), L' ') + 1;
    PROCESS_INFORMATION child;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &child)) return 2;
    CreateThread(NULL, 0, relay, writer, 0, NULL);

    DWORD status;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    ExitProcess(status);
}
