#include "platform.h"

bool platform_same_file(FileStatus a, FileStatus b) {
    return a.regular && b.regular && a.volume == b.volume && a.index == b.index;
}

#ifdef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum {
    MOST_PAUSES = 50,
    PAUSE_MS = 10,
    PATH_SIZE = 4096,
    CONSOLE_BUFFER_SIZE = 16384
};

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

FileStatus platform_file_status(const char *path) {
    const HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return (FileStatus){0};
    BY_HANDLE_FILE_INFORMATION info = {0};
    const bool on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &info);
    CloseHandle(file);
    return (FileStatus){
        .exists = true,
        .directory = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
        .regular = on_disk && !(info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY),
        .volume = info.dwVolumeSerialNumber,
        .index = join(info.nFileIndexHigh, info.nFileIndexLow),
        .size = join(info.nFileSizeHigh, info.nFileSizeLow),
        .modified = join(info.ftLastWriteTime.dwHighDateTime, info.ftLastWriteTime.dwLowDateTime),
    };
}

char *platform_follow_links(const char *path) {
    return _strdup(path);
}

/* Windows replaces no file that is open, and a viewer or a virus scanner may have it open for a
 * moment. */
bool platform_replace_file(const char *from, const char *to) {
    for (int pauses = 0;; pauses++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))
            return true;
        const DWORD error = GetLastError();
        if (pauses == MOST_PAUSES ||
            (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            break;
        Sleep(PAUSE_MS);
    }
    errno = EACCES;
    return false;
}

/* The wide functions, since a name in UTF-8 may be too long for the narrow ones' result. */
static HANDLE find_first(const char *pattern, WIN32_FIND_DATAW *found) {
    wchar_t wide[PATH_SIZE];
    return MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide, PATH_SIZE)
               ? FindFirstFileW(wide, found)
               : INVALID_HANDLE_VALUE;
}

void platform_expand_wildcards(const char *pattern, void (*visit)(void *user, const char *path),
                               void *user) {
    int folder = (int)strlen(pattern);
    while (folder > 0 && !strchr("/\\:", pattern[folder - 1]))
        folder--;
    bool matched = false;
    WIN32_FIND_DATAW found;
    const HANDLE search = folder < PATH_SIZE && strpbrk(pattern + folder, "*?")
                              ? find_first(pattern, &found)
                              : INVALID_HANDLE_VALUE;
    if (search != INVALID_HANDLE_VALUE) {
        char path[PATH_SIZE + 3 * MAX_PATH];
        memcpy(path, pattern, (size_t)folder);
        do {
            if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) ||
                !WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, path + folder, 3 * MAX_PATH,
                                     NULL, NULL))
                continue;
            matched = true;
            visit(user, path);
        } while (FindNextFileW(search, &found));
        FindClose(search);
    }
    if (!matched)
        visit(user, pattern);
}

/* The console outlives the program, and keeps its code page. */
static UINT usual_code_page;

static BOOL WINAPI restore_at_interrupt(DWORD event) {
    (void)event;
    SetConsoleOutputCP(usual_code_page);
    return FALSE;
}

/* In text mode the runtime may recode them, and unbuffered it would split a character. */
static void pass_bytes_whole(FILE *stream) {
    if (!_isatty(_fileno(stream)))
        return;
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, CONSOLE_BUFFER_SIZE);
}

void platform_prepare_console(void) {
    usual_code_page = GetConsoleOutputCP();
    if (!usual_code_page || !SetConsoleOutputCP(CP_UTF8))
        return;
    SetConsoleCtrlHandler(restore_at_interrupt, TRUE);
    pass_bytes_whole(stdout);
    pass_bytes_whole(stderr);
}

void platform_restore_console(void) {
    fflush(stdout);
    fflush(stderr);
    if (usual_code_page)
        SetConsoleOutputCP(usual_code_page);
}

bool platform_stderr_is_terminal(void) {
    return _isatty(_fileno(stderr)) != 0;
}

uint32_t platform_process_id(void) {
    return GetCurrentProcessId();
}
#else
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FileStatus platform_file_status(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStatus){0};
    return (FileStatus){
        .exists = true,
        .directory = S_ISDIR(status.st_mode),
        .regular = S_ISREG(status.st_mode),
        .volume = status.st_dev,
        .index = status.st_ino,
        .size = (uint64_t)status.st_size,
        .modified =
            (uint64_t)status.st_mtim.tv_sec * 1000000000U + (uint64_t)status.st_mtim.tv_nsec,
    };
}

char *platform_follow_links(const char *path) {
    char *resolved = realpath(path, NULL);
    return resolved ? resolved : strdup(path);
}

bool platform_replace_file(const char *from, const char *to) {
    struct stat replaced;
    if (stat(to, &replaced) == 0 && chmod(from, replaced.st_mode & 0777U) != 0)
        return false;
    return rename(from, to) == 0;
}

void platform_expand_wildcards(const char *pattern, void (*visit)(void *user, const char *path),
                               void *user) {
    visit(user, pattern);
}

void platform_prepare_console(void) {
}

void platform_restore_console(void) {
}

bool platform_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO) == 1;
}

uint32_t platform_process_id(void) {
    return (uint32_t)getpid();
}
#endif
