#include "platform.h"

bool platform_same_file(FileStatus a, FileStatus b) {
    return a.regular && b.regular && a.volume == b.volume && a.index == b.index;
}

#ifdef _WIN32
#include <errno.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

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

bool platform_replace_file(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))
        return true;
    errno = EACCES;
    return false;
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

bool platform_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO) == 1;
}

uint32_t platform_process_id(void) {
    return (uint32_t)getpid();
}
#endif
