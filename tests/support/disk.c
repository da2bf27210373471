#include "support/disk.h"

#include <stdlib.h>

#define FOLDER_NAME "ringfx é火 "

static void require(bool condition, const char *what) {
    if (condition)
        return;
    perror(what);
    exit(EXIT_FAILURE);
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct WidePath {
    wchar_t text[DISK_PATH_SIZE];
} WidePath;

static WidePath widen(const char *path) {
    WidePath wide;
    require(MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, DISK_PATH_SIZE), path);
    return wide;
}

DiskPath disk_make_folder(void) {
    WidePath wide;
    DiskPath parent;
    require(
        GetTempPathW(DISK_PATH_SIZE, wide.text) &&
            WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, parent.text, DISK_PATH_SIZE, NULL, NULL),
        "GetTempPath");
    for (unsigned number = 0;; number++) {
        char name[64];
        snprintf(name, sizeof name, FOLDER_NAME "%u", number);
        const DiskPath folder = disk_join(parent, name);
        if (CreateDirectoryW(widen(folder.text).text, NULL))
            return folder;
        require(GetLastError() == ERROR_ALREADY_EXISTS, folder.text);
    }
}

FILE *disk_open(const char *path, const char *mode) {
    return _wfopen(widen(path).text, widen(mode).text);
}

bool disk_remove(const char *path) {
    return DeleteFileW(widen(path).text) || RemoveDirectoryW(widen(path).text);
}
#else
DiskPath disk_make_folder(void) {
    DiskPath folder = {P_tmpdir "/" FOLDER_NAME "XXXXXX"};
    require(mkdtemp(folder.text), folder.text);
    return folder;
}

FILE *disk_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool disk_remove(const char *path) {
    return remove(path) == 0;
}
#endif

DiskPath disk_join(DiskPath folder, const char *name) {
    DiskPath path;
    require(snprintf(path.text, DISK_PATH_SIZE, "%s/%s", folder.text, name) < DISK_PATH_SIZE, name);
    return path;
}

char *disk_read_and_close(FILE *file) {
    require(file && fseek(file, 0, SEEK_END) == 0, "seeking in a file");
    const size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    rewind(file);
    require(text && fread(text, 1, size, file) == size, "reading a file");
    fclose(file);
    return text;
}
