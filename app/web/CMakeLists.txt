# In the build for WebAssembly, which the one below starts.
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
    add_executable(player EXCLUDE_FROM_ALL Exports.cpp)
    set_target_properties(player PROPERTIES SUFFIX .wasm CXX_VISIBILITY_PRESET hidden)
    target_link_libraries(player PRIVATE carom_static carom_scene)
    target_link_options(player PRIVATE -mexec-model=reactor
        LINKER:--export-dynamic,--export=carom_pack_read,--export=malloc,--export=free,--strip-all)
    return()
endif()

# What links this can publish.
add_library(carom_web INTERFACE)

option(CAROM_WITH_WEB "Build the web player, if its tools are there" ON)
find_program(CAROM_NODE node)
find_program(CAROM_WASM_COMPILER clang++-16)
find_program(CAROM_WASM_LINKER wasm-ld-16)
find_path(CAROM_WASM_HEADERS wasm32-wasi/c++/v1/vector)
if(NOT CAROM_WITH_WEB)
    return()
elseif(NOT (CAROM_NODE AND CAROM_WASM_COMPILER AND CAROM_WASM_LINKER AND CAROM_WASM_HEADERS AND
        EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/esbuild))
    message(WARNING "Carom is built without its web player. ./dev build installs the tools for it.")
    return()
endif()

include(ExternalProject)
set(here ${CMAKE_CURRENT_BINARY_DIR})
ExternalProject_Add(carom-wasm SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${here}/wasm
    CMAKE_ARGS --toolchain ${PROJECT_SOURCE_DIR}/tests/portable/toolchains/wasi.cmake
        --log-level=WARNING -DCMAKE_BUILD_TYPE=MinSizeRel -DCAROM_BUILD_PROGRAMS=OFF
    BUILD_COMMAND ${CMAKE_COMMAND} --build . --target player --parallel 2
    COMMAND ${CMAKE_COMMAND} -E copy_if_different bin/player.wasm ${here}
    BUILD_ALWAYS ON BUILD_BYPRODUCTS ${here}/player.wasm INSTALL_COMMAND "")

file(GLOB sources CONFIGURE_DEPENDS src/* ${PROJECT_SOURCE_DIR}/resources/shaders/*
    ${PROJECT_SOURCE_DIR}/translations/*.ts)
add_custom_command(OUTPUT page.html player.js DEPENDS ${sources} bundle.js package-lock.json
    COMMAND ${CAROM_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/bundle.js ${here} VERBATIM)

set(files page.html player.js player.wasm)
list(JOIN files "</file><file>" listed)
file(CONFIGURE OUTPUT web.qrc CONTENT "<RCC><qresource prefix='/web'><file>@listed@</file></qresource></RCC>")
list(TRANSFORM files PREPEND ${here}/)
add_custom_command(OUTPUT web.cpp DEPENDS ${files} COMMAND Qt6::rcc --name web web.qrc -o web.cpp)
add_library(carom_web_files OBJECT web.cpp)
target_link_libraries(carom_web INTERFACE $<TARGET_OBJECTS:carom_web_files>)
