// at-console KEYS COMMAND...
//
// Plays a user. It runs the command in a console of its own, and waits for the screen to show "ready". Then it presses
// the keys: ^C, ^Break and then ^C, or a line of text. At the end it prints the screen in UTF-8, and the exit status.
#include <stdio.h>
#include <windows.h>

enum { MAX_WIDTH = 500, PATIENCE_MS = 60000, GLANCE_MS = 50 };

static HANDLE keyboard, screen;

static HANDLE open_console(const WCHAR *name) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE;
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, shared, &inherited, OPEN_EXISTING, 0, NULL);
}

static HANDLE start(WCHAR *command, DWORD flags, HANDLE input, HANDLE output) {
    STARTUPINFOW streams = {
        .cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = input, .hStdOutput = output, .hStdError = output};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, flags, NULL, NULL, &streams, &child)) ExitProcess(2);
    return child.hProcess;
}

static DWORD await_end(HANDLE process) {
    DWORD status;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    return status;
}

// The text of a row without its trailing spaces, or NULL below the cursor.
static const WCHAR *row(SHORT number) {
    static WCHAR text[MAX_WIDTH + 1];
    CONSOLE_SCREEN_BUFFER_INFO state;
    DWORD length;
    GetConsoleScreenBufferInfo(screen, &state);
    if (number >= state.dwCursorPosition.Y) return NULL;
    ReadConsoleOutputCharacterW(screen, text, state.dwSize.X, (COORD){0, number}, &length);
    while (length > 0 && text[length - 1] == L' ') length--;
    text[length] = 0;
    return text;
}

static void await_text(const WCHAR *wanted, HANDLE child) {
    for (int waited = 0; waited < PATIENCE_MS; waited += GLANCE_MS) {
        for (SHORT number = 0; row(number); number++) {
            if (wcsstr(row(number), wanted)) return;
        }
        if (WaitForSingleObject(child, GLANCE_MS) != WAIT_TIMEOUT) return;
    }
}

static void press(WCHAR character, WORD key) {
    INPUT_RECORD event = {KEY_EVENT, {.KeyEvent = {TRUE, 1, key, 0, {character}, 0}}};
    DWORD count;
    WriteConsoleInputW(keyboard, &event, 1, &count);
}

static BOOL WINAPI stay(DWORD event) {
    return TRUE;
}

static void act(const WCHAR *keys, HANDLE child) {
    if (wcscmp(keys, L"^Break") == 0) {
        // Wine 8 does not send this event, so do as Windows does: start a thread at the routine for console events.
        void *routine = GetProcAddress(GetModuleHandleW(L"kernelbase"), "CtrlRoutine");
        CreateRemoteThread(child, NULL, 0, routine, (void *)CTRL_BREAK_EVENT, 0, NULL);
        await_text(L"Main.main", child);
    }
    if (keys[0] == L'^') {
        SetConsoleCtrlHandler(stay, TRUE);
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
        return;
    }
    for (; *keys; keys++) press(*keys, 0);
    press(L'\r', VK_RETURN);
}

// What follows a word of the command line that has no space in it.
static WCHAR *after_word(WCHAR *line) {
    line += wcscspn(line, L" ");
    return line + wcsspn(line, L" ");
}

int wmain(int count, WCHAR **words) {
    if (!GetEnvironmentVariableW(L"AT_CONSOLE", NULL, 0)) {
        SetEnvironmentVariableW(L"AT_CONSOLE", L"1");
        return await_end(start(GetCommandLineW(), CREATE_NO_WINDOW, NULL, GetStdHandle(STD_OUTPUT_HANDLE)));
    }
    keyboard = open_console(L"CONIN$");
    screen = open_console(L"CONOUT$");
    SetConsoleScreenBufferSize(screen, (COORD){MAX_WIDTH, 1000});
    // A shell starts what runs in the background with Ctrl-C ignored.
    SetConsoleCtrlHandler(NULL, FALSE);

    HANDLE child = start(after_word(after_word(GetCommandLineW())), 0, keyboard, screen);
    await_text(L"ready", child);
    act(words[1], child);
    DWORD status = await_end(child), mode;

    for (SHORT number = 0; row(number); number++) {
        char text[4 * MAX_WIDTH];
        WideCharToMultiByte(CP_UTF8, 0, row(number), -1, text, sizeof text, NULL, NULL);
        puts(text);
    }
    GetConsoleMode(screen, &mode);
    printf("status %lu, colors %s\n", status, mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING ? "on" : "off");
    return 0;
}
