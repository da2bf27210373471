# cmake -DDIRECTORY=glsl -DOUTPUT=file.c -P EmbedShaders.cmake
# Writes each shader as an array of bytes, because MSVC limits the length of a string literal.
include(${CMAKE_CURRENT_LIST_DIR}/Glob.cmake)
ringfx_glob(paths ${DIRECTORY}/*)
set(arrays "")
set(rows "")
foreach(path IN LISTS paths)
    file(RELATIVE_PATH name ${DIRECTORY} ${path})
    string(MAKE_C_IDENTIFIER "text_${name}" identifier)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    string(APPEND arrays "static const char ${identifier}[] = {\n${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", ${identifier}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"gl/shader_source.h\"\n${arrays}"
     "const ShaderFile ringfx_shader_files[] = {\n${rows}    {NULL, NULL}};\n")
