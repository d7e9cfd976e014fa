cmake_minimum_required(VERSION 3.25)
project(Carom VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Level editor and sandbox for ball-and-brick games")

option(CAROM_BUILD_PROGRAMS "Build carom and carom-cli, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(CAROM_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(CAROM_JOIN_SOURCES "Compile the sources of a folder together, which is much faster" ON)
option(CAROM_BUILD_FUZZER "Build carom-fuzz, which needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the sloppiness, ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(MSVC)
    add_compile_options(/W3 /utf-8 /Zc:preprocessor)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

# Most of a compiler's time goes to headers, so it reads them once for each folder. That is why two
# files of a folder cannot have the same private name.
function(carom_join_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${CAROM_JOIN_SOURCES} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
        cmake_path(GET name PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# CMake runs moc again when an included script changes, but not when a glob finds a new file.
function(carom_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    get_target_property(sources ${target} SOURCES)
    file(CONFIGURE OUTPUT ${target}-sources.cmake CONTENT "# @sources@\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/${target}-sources.cmake)
endfunction()

include(GNUInstallDirs)
if(CAROM_BUILD_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg)
    add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
endif()

add_subdirectory(core)
if(CAROM_BUILD_PROGRAMS)
    add_subdirectory(editor)
    add_subdirectory(app)
    add_subdirectory(resources/package)
elseif(CMAKE_SYSTEM_NAME STREQUAL WASI)
    add_subdirectory(app/web)
endif()

if(CAROM_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
