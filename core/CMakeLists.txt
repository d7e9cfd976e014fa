find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
include(Arithmetic.cmake)
include(Headers.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE qt_sources CONFIGURE_DEPENDS formats/qt/*.cpp publish/*.cpp report/*.cpp scene/qt/*.cpp)
file(GLOB_RECURSE scene_sources CONFIGURE_DEPENDS scene/*.cpp)
list(REMOVE_ITEM sources ${qt_sources} ${scene_sources})
list(FILTER sources EXCLUDE REGEX "/core/api/")
list(REMOVE_ITEM scene_sources ${qt_sources})
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
    # It has neither threads nor std::filesystem. What is left reads, plays and describes a pack.
    list(FILTER sources EXCLUDE REGEX "/core/(checks|lab)/")
    list(FILTER sources EXCLUDE REGEX "/core/formats/")
    file(GLOB readers CONFIGURE_DEPENDS formats/carom/*.cpp formats/json/*.cpp)
    list(APPEND sources ${readers})
else()
    list(FILTER sources EXCLUDE REGEX "/wasi/")
    find_package(Threads REQUIRED)
    set(threads Threads::Threads)
endif()
set(data_pattern "/core/(level/|formats/carom/|formats/json/Json(Out|Reader))")
set(data_sources ${sources})
list(FILTER data_sources INCLUDE REGEX ${data_pattern})
list(FILTER sources EXCLUDE REGEX ${data_pattern})

# For code that is long and seldom run, to keep the C library small.
function(carom_optimise_for_size target)
    string(TOUPPER "CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE}" flags)
    if("${${flags}}" MATCHES "-O[23]")
        target_compile_options(${target} PRIVATE -Os)
    endif()
endfunction()

add_library(carom_data OBJECT ${data_sources})
carom_optimise_for_size(carom_data)
add_library(carom_core STATIC ${sources} $<TARGET_OBJECTS:carom_data>)
add_library(Carom::Core ALIAS carom_core)
# Apart from the games, since what is only for show may use the system's maths library.
add_library(carom_scene STATIC ${scene_sources})
target_link_libraries(carom_scene PUBLIC carom_core)

foreach(target carom_data carom_core carom_scene)
    carom_join_sources(${target})
    carom_use_exact_arithmetic(${target})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/carom>)
    target_include_directories(${target} SYSTEM PUBLIC $<BUILD_INTERFACE:${PCG_INCLUDE_DIR}>
        PRIVATE ${UTF8_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_link_libraries(${target} PUBLIC glm::glm tl::expected ${threads}
        PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
    # Else, in code that may go into a shared library, it inlines no function that has a public name.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    if(NOT MSVC)
        # So that the C library can leave out what it does not call.
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
    endif()
endforeach()
carom_forward_old_headers(carom_core)
target_precompile_headers(carom_core PRIVATE
    <algorithm> <map> <memory> <optional> <span> <string> <vector>
    <glm/geometric.hpp> <pcg_random.hpp> <tl/expected.hpp>)
add_subdirectory(api)

if(PROJECT_IS_TOP_LEVEL)
    include(CMakePackageConfigHelpers)
    set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Carom)
    set_target_properties(carom_core PROPERTIES EXPORT_NAME Core)
    install(TARGETS carom_core EXPORT CaromTargets COMPONENT Library)
    install(EXPORT CaromTargets NAMESPACE Carom:: DESTINATION ${config_folder} COMPONENT Library)
    carom_install_headers(${CMAKE_INSTALL_INCLUDEDIR}/carom Library)
    write_basic_package_version_file(CaromConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES CaromConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/CaromConfigVersion.cmake
        DESTINATION ${config_folder} COMPONENT Library)
endif()
if(NOT CAROM_BUILD_PROGRAMS)
    return()
endif()

# The part of file handling that needs Qt, kept apart so that games can embed the rest.
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
add_library(carom_files STATIC ${qt_sources})
carom_join_sources(carom_files)
target_link_libraries(carom_files PUBLIC carom_scene Qt6::Gui
    PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY} LibArchive::LibArchive)
target_precompile_headers(carom_files PRIVATE
    <QFileInfo> <QImage> <QXmlStreamReader> <glm/geometric.hpp> <pcg_random.hpp> <tl/expected.hpp>)
