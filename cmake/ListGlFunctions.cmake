# cmake -DDIRECTORY=src -DOUTPUT=file.inc -P ListGlFunctions.cmake
# Lists the GL functions that the library calls, so that it can name one that the loader lacks.
file(GLOB sources ${DIRECTORY}/gl/*.[ch] ${DIRECTORY}/stream/*.[ch] ${DIRECTORY}/particles/*.[ch])
set(names "")
foreach(source IN LISTS sources)
    file(READ ${source} text)
    string(REGEX MATCHALL "gl(->|\\.)[A-Z][a-z][A-Za-z0-9_]*" calls "${text}")
    list(APPEND names ${calls})
endforeach()
list(TRANSFORM names REPLACE "^gl(->|\\.)(.*)" "USED(\\2)")
list(REMOVE_DUPLICATES names)
list(JOIN names "\n" text)
file(WRITE ${OUTPUT} "${text}\n")
